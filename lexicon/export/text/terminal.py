"""Laying text out for a terminal, where a character may be two columns wide, or none."""

import math
from collections.abc import Iterable, Sequence
from unicodedata import combining, east_asian_width

from lexicon.export.wording import plain
from lexicon.languages import is_right_to_left
from lexicon.puzzles.model import Puzzle

WIDTH = 80
INDENT = "  "
_LEFT_TO_RIGHT = "\u200e"


def byline(puzzle: Puzzle) -> str:
    """The title, and the author under it."""
    return "\n".join(
        filter(None, [plain(puzzle.title), puzzle.author and puzzle.locale.label("by", plain(puzzle.author))])
    )


def width(text: str) -> int:
    return sum(
        2 if east_asian_width(x) in "WF" else 1 for x in text if not combining(x) and x != _LEFT_TO_RIGHT
    )


def pinned(letter: str) -> str:
    """A grid's letter, which a terminal must not reorder with its neighbours as if they were a word."""
    return _LEFT_TO_RIGHT + letter + _LEFT_TO_RIGHT if is_right_to_left(letter) else letter


def pad(text: str, size: int, filler: str = " ") -> str:
    return text + filler * (size - width(text))


def columns(items: Sequence[str], indent: str = INDENT, across: bool = False) -> list[str]:
    """As many columns as fit, to be read downwards unless `across`."""
    size = max(map(width, items), default=0) + 2
    fitting = max(1, (WIDTH - len(indent) + 2) // size)
    height = math.ceil(len(items) / fitting)
    rows = (items[i * fitting : (i + 1) * fitting] if across else items[i::height] for i in range(height))
    return [indent + "".join(pad(item, size) for item in row).rstrip() for row in rows]


def table(rows: Iterable[Sequence[object]]) -> list[str]:
    """Each column flush right."""
    cells = [[str(cell) for cell in row] for row in rows]
    sizes = [max(map(width, column)) + 2 for column in zip(*cells, strict=True)]
    return ["".join(" " * (n - width(x)) + x for x, n in zip(row, sizes, strict=True)) for row in cells]
