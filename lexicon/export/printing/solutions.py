"""The solutions at the back of a book, several to a page."""

from collections.abc import Sequence
from typing import NamedTuple

from lexicon.export.printing.columns import PageFlow, column_width, columns, columns_across
from lexicon.export.printing.lettering import RIGHT, Font
from lexicon.export.printing.look import Look
from lexicon.export.printing.marks import Bookmark, Figure, Mark, stack
from lexicon.export.printing.printer import Thumbnail, printer_of
from lexicon.puzzles.model import Puzzle

_GAP = 14
_HEADINGS_ROOM = 90  # for the section's masthead and a caption
_CAPTION_EMS = 9  # the width that a caption needs
_NARROWEST = 110  # of columns


class PlacedPuzzle(NamedTuple):
    """A puzzle in its book."""

    number: int
    page: int
    puzzle: Puzzle

    @property
    def solution(self) -> Bookmark:
        return Bookmark(f"Solution {self.number}", level=2)


def add_solutions(flow: PageFlow, look: Look, puzzles: Sequence[PlacedPuzzle]) -> None:
    for row in _rows(puzzles, look):
        if count := min(_across(placed.puzzle, look) for placed in row):
            flow.add(_side_by_side(look, row, count))
        else:
            printer_of(row[0].puzzle).add_book_solution(flow, look, _caption(look, row[0], look.width))


def _rows(puzzles: Sequence[PlacedPuzzle], look: Look) -> list[list[PlacedPuzzle]]:
    """In order, as many to a row as its widest grid allows."""
    rows: list[list[PlacedPuzzle]] = []
    for placed in puzzles:
        if rows and len(rows[-1]) < min(_across(x.puzzle, look) for x in (*rows[-1], placed)):
            rows[-1].append(placed)
        else:
            rows.append([placed])
    return rows


def _across(puzzle: Puzzle, look: Look) -> int:
    """How many such grids fit across a page: 0 if not even one does, or it is no grid."""
    grid, cell = printer_of(puzzle).thumbnail(look), look.solution_cell
    if grid is None or grid.width * cell > look.width or grid.height * cell > look.height - _HEADINGS_ROOM:
        return 0
    return columns_across(look.width, max(grid.width * cell, _CAPTION_EMS * look.caption, _NARROWEST))


def _caption(look: Look, placed: PlacedPuzzle, width: float) -> Figure:
    size = look.caption
    marks: list[Mark] = [
        placed.solution,
        Font(size, 900).at(0, size / 2, look.language.label("puzzle", str(placed.number))),
        Font(size, ink="grey").at(width, size / 2, look.language.label("page", str(placed.page)), RIGHT),
    ]
    return Figure(width, size + 3, marks, above=_GAP, leads=True)


def _cell(look: Look, grid: Thumbnail, width: float) -> float:
    """As large as the column allows, or a little less if one more row of grids then fits on a page."""
    overhead = look.caption + 3 + _GAP
    page = look.height + _GAP - 0.1
    roomy = min(width / grid.width, max(13, 1.3 * look.small, min(22, 120 / grid.height)))
    down = max(1, page // (grid.height * max(0.85 * roomy, look.solution_cell) + overhead))
    return min(roomy, (page / down - overhead) / grid.height)


def _side_by_side(look: Look, run: Sequence[PlacedPuzzle], count: int) -> Figure:
    width, figures = column_width(look.width, count), []
    for placed in run:
        thumbnail = printer_of(placed.puzzle).thumbnail(look)
        assert thumbnail
        grid = thumbnail.draw(_cell(look, thumbnail, width))
        span = max(grid.width, min(width, _CAPTION_EMS * look.caption))
        figures.append(stack([_caption(look, placed, span), grid.centered(span)]).centered(width))
    marks = [
        figure.at(*column) for figure, column in zip(figures, columns(look.width, [0] * count), strict=False)
    ]
    return Figure(look.width, max(figure.height for figure in figures), marks, above=_GAP)
