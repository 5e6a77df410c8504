"""Patterns, and the slots that their blocks leave."""

import re
from collections.abc import Mapping, Sequence

from lexicon.languages import UNNAMED, Language
from lexicon.normalize import to_upper
from lexicon.puzzles.model import BLOCK, Cell, Entry
from lexicon.puzzles.model import OPEN as OPEN

Pattern = tuple[str, ...]  # rows of BLOCK, OPEN and lower-case letters
Slot = tuple[Cell, ...]  # the cells of one word
Fill = Mapping[Slot, str]

_RUN = re.compile(f"[^{BLOCK}]{{2,}}")


def transposed(pattern: Sequence[str]) -> Pattern:
    return tuple(map("".join, zip(*pattern, strict=True)))


def slots_of(pattern: Sequence[str]) -> list[Slot]:
    """Every run of two cells or more: those across, then those down."""
    slots: list[Slot] = []
    for r, row in enumerate(pattern):
        slots += (tuple((r, c) for c in range(*run.span())) for run in _RUN.finditer(row))
    for c, column in enumerate(transposed(pattern)):
        slots += (tuple((r, c) for r in range(*run.span())) for run in _RUN.finditer(column))
    return slots


def text_of(slot: Slot, pattern: Sequence[str]) -> str:
    return "".join(pattern[r][c] for r, c in slot)


def is_across(slot: Slot) -> bool:
    return slot[0][0] == slot[1][0]


def mirrored(slot: Slot, pattern: Sequence[str]) -> Slot:
    """The slot that takes this one's place when the grid is turned upside down."""
    return tuple((len(pattern) - 1 - r, len(pattern[0]) - 1 - c) for r, c in reversed(slot))


def written_in(pattern: Sequence[str], fill: Fill) -> Pattern:
    letters = {cell: x for slot, word in fill.items() for cell, x in zip(slot, word, strict=True)}
    return tuple("".join(letters.get((r, c), x) for c, x in enumerate(row)) for r, row in enumerate(pattern))


def entries_of(fill: Fill, language: Language = UNNAMED) -> tuple[Entry, ...]:
    return tuple(
        Entry(to_upper(word, language), *slot[0], "right" if is_across(slot) else "down")
        for slot, word in fill.items()
    )


def describe(slot: Slot, pattern: Sequence[str]) -> str:
    """`5-Across (C.T, row 1, column 6)`."""
    number = sorted({other[0] for other in slots_of(pattern)}).index(slot[0]) + 1
    name = f"{number}-{'Across' if is_across(slot) else 'Down'}"
    return f"{name} ({to_upper(text_of(slot, pattern))}, row {slot[0][0] + 1}, column {slot[0][1] + 1})"
