"""Prefect flows: build the lexicon, audit it, and make puzzles in bulk."""
