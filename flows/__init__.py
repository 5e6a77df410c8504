"""Prefect flows: build the lexicon, audit it, and make puzzles in bulk."""

from flows.batching import BatchResult, batch
from flows.building import build

__all__ = ["BatchResult", "batch", "build"]
