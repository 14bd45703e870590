"""The Python API: a module or package for each verb. `eyevidence` re-exports them on use."""
