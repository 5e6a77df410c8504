"""A clue that has been worded, and may yet be dropped."""

import re
from dataclasses import dataclass

from lexicon.schema import SHORT_CLUE_LENGTH

_TOO_WIDE = re.compile("[^ -]{13}")  # so long a word would have to be broken to fit a cell


@dataclass(slots=True)
class Candidate:
    text: str
    source: str
    sense: int | None  # that it was cut from
    score: float
    defects: tuple[str, ...] = ()
    short: str | None = None
    difficulty: str = "medium"


def capitalised(text: str) -> str:
    start = 1 if text.startswith('"') else 0
    return text[: start + 1].upper() + text[start + 1 :]


def short_form(text: str) -> str | None:
    """The clue itself, if it fits a cell."""
    return text if len(text) <= SHORT_CLUE_LENGTH and not _TOO_WIDE.search(text) else None
