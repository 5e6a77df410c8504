"""Arrowword clues inside their cells. One that will not fit legibly gives way to a number, and is listed."""

from dataclasses import dataclass
from itertools import count

from lexicon.export import notation
from lexicon.export.notation import ClueBox
from lexicon.export.printing.lettering import Font
from lexicon.puzzles.crosswords.model import GridPuzzle
from lexicon.puzzles.model import Entry

_SPACING = 1.0  # of lines, in ems
_PADDING = 1.1  # in points, round a clue
_HYPHEN_COST = 0.5  # in points: smaller type is better than a broken word, but only a little smaller
_MOST_LISTED = 0.2  # the share of clues; with more, the grid is better numbered throughout


@dataclass(frozen=True)
class Inset:
    """What a clue box shows: the lines of its clue, or the number of a clue that is listed."""

    box: ClueBox
    lines: list[str]
    font: Font
    number: int | None = None


def numbered(puzzle: GridPuzzle) -> list[Inset]:
    """Every clue listed."""
    homes = notation.clue_cells(puzzle).values()
    boxes = (box for entries in homes for box in notation.share_cell(entries, [1] * len(entries)))
    return [Inset(box, [], Font(0), number) for number, box in enumerate(boxes, 1)]


def inside(puzzle: GridPuzzle, cell: float, least: float) -> list[Inset] | None:
    """The clues in cells of this size, in type no smaller than `least`; None if too many must be listed."""
    usual = max(least, min(cell / 5.4, 5 + cell / 14))
    sizes = (usual - step / 4 for step in range(int(4 * (usual - least)) + 1))
    fonts = [Font(size, spacing=_SPACING, hyphenation=puzzle.locale.hyphenation) for size in sizes]
    insets: list[Inset] = []
    numbers, listed = count(1), 0
    for entries in notation.clue_cells(puzzle).values():
        font, clues = _set_cell(entries, cell, fonts)
        shares = [len(lines) * font.leading + 2 * _PADDING if lines else cell / 3 for lines in clues]
        for box, lines in zip(notation.share_cell(entries, shares), clues, strict=True):
            insets.append(Inset(box, lines, font, None if lines else next(numbers)))
        listed += clues.count([])
        if listed > _MOST_LISTED * len(puzzle.entries):
            return None
    return insets


def _set_cell(entries: list[Entry], cell: float, fonts: list[Font]) -> tuple[Font, list[list[str]]]:
    """The type and lines that suit a cell best. While none fits, its longest clue is left out."""
    texts = [notation.clue_text(entry) for entry in entries]
    width = cell - 2 * _PADDING - 0.5
    while any(texts):
        settings = [
            (font, clues)
            for font in fonts
            if all(font.breaks_well(text, width) for text in texts)
            and _height(clues := [font.wrap(text, width) for text in texts], font, cell) <= cell
        ]
        if settings:
            return max(settings, key=lambda setting: _merit(*setting))
        texts[texts.index(max(texts, key=len))] = ""
    return fonts[0], [[] for _ in texts]


def _height(clues: list[list[str]], font: Font, cell: float) -> float:
    return sum(len(lines) * font.leading + 1.5 * _PADDING if lines else cell / 3 for lines in clues)


def _merit(font: Font, clues: list[list[str]]) -> float:
    return font.size - _HYPHEN_COST * sum(line.endswith("-") for lines in clues for line in lines)
