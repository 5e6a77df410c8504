"""Prefect flows: build the lexicon, audit it, and make puzzles in bulk."""

from flows.auditing import audit
from flows.batching import BatchResult, batch
from flows.building import build
from lexicon.quality.report import Audit

__all__ = ["Audit", "BatchResult", "audit", "batch", "build"]
