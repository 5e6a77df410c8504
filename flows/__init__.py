"""Prefect flows: build the lexicon, audit it, and make puzzles in bulk."""

from typing import TYPE_CHECKING, Any

from flows.auditing import audit
from flows.batching import BatchResult, batch
from flows.building import build
from lexicon.quality.report import Audit

if TYPE_CHECKING:
    from flows.schedules import daily_puzzle, puzzle_batch, refresh_lexicon

__all__ = [
    "Audit",
    "BatchResult",
    "audit",
    "batch",
    "build",
    "daily_puzzle",
    "puzzle_batch",
    "refresh_lexicon",
]


def __getattr__(name: str) -> Any:
    """The flows to deploy are Prefect's own objects, and Prefect is slow to import, so they wait."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from flows import schedules

    return getattr(schedules, name)
