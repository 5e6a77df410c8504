"""Arrowword clues inside their cells. One that will not fit legibly gives way to a number, and is listed."""

from dataclasses import dataclass
from itertools import count

from lexicon.export import notation
from lexicon.export.notation import ClueBox
from lexicon.export.printing.lettering import Type
from lexicon.puzzles.crosswords.model import GridPuzzle
from lexicon.puzzles.model import Entry

_SPACING = 1.0  # of lines, in ems
_PADDING = 1.1
_HYPHEN_COST = 0.5  # in points: smaller type is better than a broken word, but only a little smaller
_MOST_LISTED = 0.2


@dataclass(frozen=True)
class Inset:
    """What a clue box shows: the lines of its clue, or the number of a clue that is listed."""

    box: ClueBox
    lines: list[str]
    type: Type
    number: int | None = None


def numbered(puzzle: GridPuzzle) -> list[Inset]:
    """Every clue listed."""
    homes = notation.clue_cells(puzzle).values()
    boxes = (box for entries in homes for box in notation.share_cell(entries, [1] * len(entries)))
    return [Inset(box, [], Type(0), number) for number, box in enumerate(boxes, 1)]


def inside(puzzle: GridPuzzle, cell: float, least: float) -> list[Inset] | None:
    """The clues in cells of this size, in type no smaller than `least`; None if too many must be listed."""
    usual = max(least, min(cell / 5.4, 5 + cell / 14))
    types = [Type(usual - step / 4, spacing=_SPACING) for step in range(int(4 * (usual - least)) + 1)]
    insets: list[Inset] = []
    numbers, listed = count(1), 0
    for entries in notation.clue_cells(puzzle).values():
        type, clues = _set_cell(entries, cell, types)
        shares = [len(lines) * type.leading + 2 * _PADDING if lines else cell / 3 for lines in clues]
        for box, lines in zip(notation.share_cell(entries, shares), clues, strict=True):
            insets.append(Inset(box, lines, type, None if lines else next(numbers)))
        listed += clues.count([])
        if listed > _MOST_LISTED * len(puzzle.entries):
            return None
    return insets


def _set_cell(entries: list[Entry], cell: float, types: list[Type]) -> tuple[Type, list[list[str]]]:
    """The type and lines that suit a cell best. While none fits, its longest clue is left out."""
    texts = [notation.clue_text(entry) for entry in entries]
    width = cell - 2 * _PADDING - 0.5
    while any(texts):
        settings = [
            (type, clues)
            for type in types
            if all(type.breaks_well(text, width) for text in texts)
            and _height(clues := [type.wrap(text, width) for text in texts], type, cell) <= cell
        ]
        if settings:
            return max(settings, key=lambda setting: _merit(*setting))
        texts[texts.index(max(texts, key=len))] = ""
    return types[0], [[] for _ in texts]


def _height(clues: list[list[str]], type: Type, cell: float) -> float:
    return sum(len(lines) * type.leading + 1.5 * _PADDING if lines else cell / 3 for lines in clues)


def _merit(type: Type, clues: list[list[str]]) -> float:
    return type.size - _HYPHEN_COST * sum(line.endswith("-") for lines in clues for line in lines)
