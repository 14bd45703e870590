"""Cases, reviews and the audit log."""
