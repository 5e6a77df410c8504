"""The work of a build: what its stages are, which of them are due, and how each is run."""
