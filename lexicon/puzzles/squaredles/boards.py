"""Boards: how they are typed, and which cells touch."""

import re
from collections.abc import Callable, Sequence
from math import isqrt
from typing import NamedTuple

from lexicon import limits
from lexicon.errors import BadInput
from lexicon.languages import UNNAMED, Language
from lexicon.puzzles.letters import read_letters
from lexicon.puzzles.model import GAP

_SPACING = re.compile(r"[\s,;]+")
_ROW_END = re.compile(r"[/|\n]")


class Board(NamedTuple):
    """A cell is a place in `letters`, which holds the rows end to end."""

    letters: str
    width: int

    @property
    def rows(self) -> tuple[str, ...]:
        return tuple(self.letters[at : at + self.width] for at in range(0, len(self.letters), self.width))

    @property
    def cells(self) -> list[int]:
        return [cell for cell, letter in enumerate(self.letters) if letter != GAP]

    def neighbours(self) -> list[list[int]]:
        """For each cell, the cells that touch it by a side or a corner. A gap touches nothing."""
        places = {divmod(cell, self.width): cell for cell in self.cells}
        around = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
        near: list[list[int]] = [[] for _ in self.letters]
        for (row, col), cell in places.items():
            near[cell] = [
                places[at] for down, across in around if (at := (row + down, col + across)) in places
            ]
        return near


def read_board(
    text: str | Sequence[str], language: Language = UNNAMED, pad: Callable[[int], str] | None = None
) -> Board:
    """A board from its rows, or from text such as `GAC/SNE/W_D`. A square one needs no slashes.

    If it is short of letters, `pad` is asked for that many more.
    """
    rows = [GAP.join(read_letters(part, language) for part in row.split(GAP)) for row in _rows(text)]
    if not "".join(rows).strip(GAP):
        raise BadInput("The board has no letters. Type them row by row, such as gac/sne/wid.")
    if len(rows) == 1 and isinstance(text, str) and "/" not in text:
        return _square(rows[0], pad)
    width = max(map(len, rows))
    require_size(width, len(rows))
    if pad:
        rows = [row + pad(width - len(row)) for row in rows]
    if min(map(len, rows)) < width:
        lengths = ", ".join(str(len(row)) for row in rows)
        raise BadInput(f"The rows have {lengths} cells. Make them equal, with {GAP} for a gap.")
    return Board("".join(rows), width)


def read_shape(shape: str | Sequence[str]) -> Board:
    """A board with `.` for each cell that is to hold a letter."""
    if isinstance(shape, str):
        return read_board(shape.replace(".", "x"))
    return read_board([row.replace(".", "x") for row in shape])


def require_size(width: int, height: int) -> None:
    limits.require_between("The board's width", width, 1, limits.BOARD_SIDE)
    limits.require_between("The board's height", height, 1, limits.BOARD_SIDE)


def _rows(text: str | Sequence[str]) -> list[str]:
    rows = _ROW_END.split(text.strip()) if isinstance(text, str) else text
    if len(rows) == 1 and all(len(part) > 1 for part in _SPACING.split(rows[0])):
        rows = _SPACING.split(rows[0])  # gac sne wid
    return [cells for row in rows if (cells := _SPACING.sub("", row))]


def _square(letters: str, pad: Callable[[int], str] | None) -> Board:
    limits.require_between("The number of cells", len(letters), 1, limits.BOARD_SIDE**2)
    side = isqrt(len(letters) - 1) + 1
    missing = side * side - len(letters)
    if missing and not pad:
        nearest = " and ".join(f"{n * n} ({n}x{n})" for n in (side - 1, side))
        raise BadInput(
            f"{len(letters)} letters make no square board; the nearest sizes are {nearest}. "
            "Put / between the rows, or have `squaredle solve --pad` add random letters."
        )
    return Board(letters + (pad(missing) if pad else ""), side)
