"""Prefect flows: build the lexicon, audit it, and make puzzles in bulk."""

from flows.building import build

__all__ = ["build"]
