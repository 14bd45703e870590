"""Every feature's time and memory, beside its peer and its target."""
