"""Draws a grid, or a part of one: empty for solving, or filled in."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from lexicon.export.notation import Point
from lexicon.export.printing.clue_cells import Inset
from lexicon.export.printing.lettering import CENTER, Font
from lexicon.export.printing.marks import Figure, Ink, Mark, Moved, Polyline, Shape, rectangle, rule
from lexicon.puzzles.crosswords.model import FillIn, GridPuzzle, letters, numbers
from lexicon.puzzles.model import BLOCK, CLUE_CELL, OPEN, STEPS, Cell, style_of

_CIRCLE_SIDES = 48  # so many look round at any size of cell


@dataclass(frozen=True)
class Viewport:
    """Some rows and columns of a grid, at one size of cell."""

    rows: range
    cols: range
    cell: float

    def __contains__(self, place: Cell) -> bool:
        return place[0] in self.rows and place[1] in self.cols

    def square(self, place: Cell) -> Polyline:
        return rectangle(place[1] * self.cell, place[0] * self.cell, self.cell, self.cell)

    def circle(self, place: Cell) -> Polyline:
        x, y, radius = (place[1] + 0.5) * self.cell, (place[0] + 0.5) * self.cell, 0.48 * self.cell
        angles = (math.tau * (i % _CIRCLE_SIDES) / _CIRCLE_SIDES for i in range(_CIRCLE_SIDES + 1))
        return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def whole(puzzle: GridPuzzle, cell: float) -> Viewport:
    return Viewport(range(puzzle.height), range(puzzle.width), cell)


def tiles(puzzle: GridPuzzle, width: float, height: float, least: float, most: float) -> list[Viewport]:
    """The fewest equal parts that fit a page each, with cells no smaller than `least`."""
    rows = math.ceil(puzzle.height / math.ceil(puzzle.height / max(1, height // least)))
    cols = math.ceil(puzzle.width / math.ceil(puzzle.width / max(1, width // least)))
    cell = min(most, width / cols, height / rows)
    return [
        Viewport(range(puzzle.height)[top : top + rows], range(puzzle.width)[left : left + cols], cell)
        for top, left in product(range(0, puzzle.height, rows), range(0, puzzle.width, cols))
    ]


def empty_grid(puzzle: GridPuzzle, view: Viewport, insets: Sequence[Inset], numerals: float) -> Figure:
    """`numerals` is the least size wanted for numbers, which get it where the cells are large enough."""
    marks = _cells(puzzle, view, "tint")
    if isinstance(puzzle, FillIn):
        marks += some_letters(puzzle, view, puzzle.givens, Font(max(0.6 * view.cell, numerals), 700))
    elif insets:
        marks += _insets(insets, view, numerals)
    else:
        marks += _numbers(puzzle, view, numerals)
    return _framed(marks, view)


def solved_grid(puzzle: GridPuzzle, view: Viewport, least: float) -> Figure:
    letters = all_letters(puzzle, view, max(least, 0.62 * view.cell))
    return _framed(_cells(puzzle, view, "block") + letters, view)


def all_letters(puzzle: GridPuzzle, view: Viewport, size: float) -> list[Mark]:
    return some_letters(puzzle, view, list(letters(puzzle)), Font(size))


def _framed(marks: list[Mark], view: Viewport) -> Figure:
    shown = Moved(-view.cols.start * view.cell, -view.rows.start * view.cell, marks)
    return Figure(len(view.cols) * view.cell, len(view.rows) * view.cell, [shown])


def _cells(puzzle: GridPuzzle, view: Viewport, clue_cells: Ink) -> list[Mark]:
    style = style_of(puzzle)
    margin = _margin(puzzle) if style == "freeform" else set()
    places = [place for place in product(view.rows, view.cols) if place not in margin]
    inks: dict[str, Ink] = {BLOCK: "black" if style == "american" else "block", CLUE_CELL: clue_cells}
    fills = [
        Shape([view.square((row, col)) for row, col in places if puzzle.grid[row][col] == sign], fill=ink)
        for sign, ink in inks.items()
    ]
    thin = min(0.6, 0.2 + view.cell / 60)
    if shaded := [view.square(place) for place in puzzle.shaded if place in view]:
        fills.append(Shape(shaded, fill="shade"))
    if circled := [view.circle(place) for place in puzzle.circled if place in view]:
        fills.append(Shape(circled, stroke="grey", thickness=thin))
    if margin:
        return [*fills, Shape([view.square(place) for place in places], stroke="black", thickness=1.3 * thin)]
    top, bottom, left, right = (
        x * view.cell for span in (view.rows, view.cols) for x in (span.start, span.stop)
    )
    lines = [[(left, row * view.cell), (right, row * view.cell)] for row in view.rows[1:]]
    lines += [[(col * view.cell, top), (col * view.cell, bottom)] for col in view.cols[1:]]
    border = Shape([rectangle(left, top, right - left, bottom - top)], stroke="black", thickness=2.5 * thin)
    return [*fills, Shape(lines, stroke="black", thickness=thin), border]


def _margin(puzzle: GridPuzzle) -> set[Cell]:
    """Empty cells that reach the edge. They are left bare; an enclosed one would pass for a square."""
    left = set(product(range(-1, puzzle.height + 1), range(-1, puzzle.width + 1)))
    left -= letters(puzzle).keys()
    margin, frontier = set(), {(-1, -1)}
    while frontier:
        margin |= frontier
        frontier = {(r + dr, c + dc) for r, c in frontier for dr, dc in STEPS.values()} & left - margin
    return margin


def some_letters(puzzle: GridPuzzle, view: Viewport, places: Sequence[Cell], font: Font) -> list[Mark]:
    return [
        font.at((col + 0.5) * view.cell, (row + 0.5) * view.cell, puzzle.grid[row][col], CENTER)
        for row, col in places
        if (row, col) in view and puzzle.grid[row][col] != OPEN
    ]


def _numbers(puzzle: GridPuzzle, view: Viewport, numerals: float) -> list[Mark]:
    cell, numbered = view.cell, numbers(puzzle)
    widest = Font(1).width(str(len(numbered)))
    font = Font(min(max(numerals, min(0.28 * cell, 11)), cell / 2, 0.86 * cell / widest))
    marks: list[Mark] = []
    for place, number in numbered.items():
        if place not in view:
            continue
        left, top = place[1] * cell + 0.6 + cell / 32, place[0] * cell + 1 + cell / 32
        if place in puzzle.circled:  # the circle would run through the number
            patch = rectangle(left - 0.2, top - 0.5, font.width(str(number)) + 0.8, 0.7 * font.size + 1.2)
            marks.append(Shape([patch], fill="shade" if place in puzzle.shaded else "white"))
        marks.append(font.at(left, top + font.size / 3, str(number)))
    return marks


def _insets(insets: Sequence[Inset], view: Viewport, numerals: float) -> Iterator[Mark]:
    cell = view.cell
    widest = Font(1, 700).width(str(max(inset.number or 1 for inset in insets)))
    for inset in insets:
        box = inset.box
        if box.cell not in view:
            continue
        left, top, height = box.cell[1] * cell, (box.cell[0] + box.top) * cell, box.height * cell
        if box.top:
            yield rule(cell, top, thickness=0.35, x=left)
        if inset.number:
            size = min(max(numerals, min(0.42 * cell, 12)), 1.08 * height, 0.86 * cell / widest)
            yield Font(size, 700).at(left + cell / 2, top + height / 2, str(inset.number), CENTER)
        else:
            clue = inset.font.lines(inset.lines, cell, CENTER)
            yield clue.at(left, top + (height - clue.height) / 2 - 0.05 * inset.font.size)
    yield from _arrows([x.box.arrow for x in insets if (x.box.entry.row, x.box.entry.col) in view], cell)


def _arrows(arrows: Sequence[Sequence[Point]], cell: float) -> list[Mark]:
    length = min(0.17 * cell, 2.6 + 0.08 * cell)
    shafts, heads = [], []
    for arrow in arrows:
        *shaft, (x, y) = [(x * cell, y * cell) for x, y in arrow]
        dx, dy = (
            (to - start) * length / math.dist(shaft[-1], (x, y))
            for start, to in zip(shaft[-1], (x, y), strict=True)
        )
        shafts.append([*shaft, (x - 0.8 * dx, y - 0.8 * dy)])
        heads.append([(x, y), (x - dx + dy / 2, y - dy - dx / 2), (x - dx - dy / 2, y - dy + dx / 2), (x, y)])
    return [Shape(shafts, stroke="black", thickness=length / 6), Shape(heads, fill="black")]
