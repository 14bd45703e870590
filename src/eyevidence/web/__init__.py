"""The workstation: the HTTP API and its pages."""
