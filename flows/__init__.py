"""Prefect flows: build the lexicon, audit and review it, and make puzzles in bulk."""

from typing import TYPE_CHECKING, Any

from flows.auditing import audit
from flows.batching import BatchResult, batch
from flows.building import build
from flows.reviewing import ReviewResult, export_review, import_review, review
from lexicon.quality.report import Audit

if TYPE_CHECKING:
    from flows.build_flow import build_lexicon
    from flows.schedules import daily_puzzle, puzzle_batch, refresh_lexicon

__all__ = [
    "Audit",
    "BatchResult",
    "ReviewResult",
    "audit",
    "batch",
    "build",
    "build_lexicon",
    "daily_puzzle",
    "export_review",
    "import_review",
    "puzzle_batch",
    "refresh_lexicon",
    "review",
]


def __getattr__(name: str) -> Any:
    """The flows to deploy are Prefect's own objects, and Prefect is slow to import, so they wait."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from flows import schedules  # first, since it turns Prefect's telemetry off

    if name == "build_lexicon":
        from flows.build_flow import build_lexicon

        return build_lexicon
    return getattr(schedules, name)
