"""The gates that a build must pass, and the audit of its definitions."""
