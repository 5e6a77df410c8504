"""The solutions at the back of a book, several to a page."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from lexicon.export.printing import grid_pages, grids, letter_pages
from lexicon.export.printing.columns import Flow, column_width, columns, columns_across, paragraphs
from lexicon.export.printing.lettering import RIGHT, Type
from lexicon.export.printing.look import Look
from lexicon.export.printing.marks import Bookmark, Figure, Mark, rule, stack
from lexicon.puzzles.bees.model import Bee
from lexicon.puzzles.crosswords.model import GridPuzzle
from lexicon.puzzles.model import Puzzle
from lexicon.puzzles.squaredles.model import Squaredle

_GAP = 14


class Placed(NamedTuple):
    """A puzzle in its book."""

    number: int
    page: int
    puzzle: Puzzle

    @property
    def solution(self) -> Bookmark:
        return Bookmark(f"Solution {self.number}", level=2)


def add_solutions(flow: Flow, look: Look, puzzles: Sequence[Placed]) -> None:
    for row in _rows(puzzles, look):
        puzzle = row[0].puzzle
        if isinstance(puzzle, Squaredle | Bee):
            _add_words(flow, look, row[0], puzzle)
        elif count := min(_across(placed.puzzle, look) for placed in row):
            flow.add(_side_by_side(look, row, count))
        elif isinstance(puzzle, GridPuzzle):
            _add_tiled(flow, look, row[0], puzzle)


def _rows(puzzles: Sequence[Placed], look: Look) -> list[list[Placed]]:
    """In order, as many to a row as its widest grid allows."""
    rows: list[list[Placed]] = []
    for placed in puzzles:
        if rows and len(rows[-1]) < min(_across(x.puzzle, look) for x in (*rows[-1], placed)):
            rows[-1].append(placed)
        else:
            rows.append([placed])
    return rows


def _least_cell(look: Look) -> float:
    """Capitals are narrower than their size, so large ones can nearly fill a cell."""
    return max(9.6, 0.97 * look.small)


def _across(puzzle: Puzzle, look: Look) -> int:
    """How many such grids fit across a page: 0 if not even one does, or it is no grid."""
    if not isinstance(puzzle, GridPuzzle):
        return 0
    cell = _least_cell(look)
    if puzzle.width * cell > look.width or puzzle.height * cell > look.height - 90:
        return 0
    return columns_across(look.width, max(puzzle.width * cell, 9 * _caption_size(look), 110))


def _caption_size(look: Look) -> float:
    return max(look.small, 9.5)


def _caption(look: Look, placed: Placed, width: float) -> Figure:
    size = _caption_size(look)
    marks: list[Mark] = [
        placed.solution,
        Type(size, 900).at(0, size / 2, f"Puzzle {placed.number}"),
        Type(size, ink="grey").at(width, size / 2, f"page {placed.page}", RIGHT),
    ]
    return Figure(width, size + 3, marks, above=_GAP, leads=True)


def _cell(look: Look, puzzle: GridPuzzle, width: float) -> float:
    """As large as the column allows, or a little less if one more row of grids then fits on a page."""
    overhead = _caption_size(look) + 3 + _GAP
    page = look.height + _GAP - 0.1
    roomy = min(width / puzzle.width, max(13, 1.3 * look.small, min(22, 120 / puzzle.height)))
    down = max(1, page // (puzzle.height * max(0.85 * roomy, _least_cell(look)) + overhead))
    return min(roomy, (page / down - overhead) / puzzle.height)


def _side_by_side(look: Look, run: Sequence[Placed], count: int) -> Figure:
    width, figures = column_width(look.width, count), []
    for placed in run:
        puzzle = placed.puzzle
        assert isinstance(puzzle, GridPuzzle)
        cell = _cell(look, puzzle, width)
        grid = grids.solved_grid(puzzle, grids.whole(puzzle, cell), look.small)
        span = max(grid.width, min(width, 9 * _caption_size(look)))
        figures.append(stack([_caption(look, placed, span), grid.centered(span)]).centered(width))
    marks = [
        figure.at(*column) for figure, column in zip(figures, columns(look.width, [0] * count), strict=False)
    ]
    return Figure(look.width, max(figure.height for figure in figures), marks, above=_GAP)


def _add_tiled(flow: Flow, look: Look, placed: Placed, puzzle: GridPuzzle) -> None:
    if flow.room < 0.8 * look.height:
        flow.turn()
    flow.add(_caption(look, placed, look.width))
    grid_pages.add_tiles(
        flow, puzzle, look, lambda view: grids.solved_grid(puzzle, view, look.small), _least_cell(look)
    )


def _add_words(flow: Flow, look: Look, placed: Placed, puzzle: Squaredle | Bee) -> None:
    caption = _caption(look, placed, look.width)
    ruled = replace(caption, marks=[*caption.marks, rule(look.width, caption.height - 1)])
    lists = [", ".join(sorted(letter_pages.required(puzzle))) or "No words"]
    lists += [f"{name}: {', '.join(words)}" for name, words in letter_pages.extras(puzzle).items()]
    figures = [ruled, *paragraphs(lists, _caption_size(look), look.width)]
    together = stack(figures, above=_GAP)
    flow.pour([together] if together.height < look.height / 2 else figures, above=_GAP)
