"""Lays out a crossword or fill-in: on one page if it can be, else on several, else in tiles."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import product
from typing import NamedTuple

from lexicon.export import notation
from lexicon.export.printing import clue_cells, grids
from lexicon.export.printing.clue_cells import Inset
from lexicon.export.printing.columns import (
    GUTTER,
    Listing,
    PageFlow,
    TextColumn,
    column_width,
    columns,
    columns_across,
    fits,
    listed,
    pages_needed,
)
from lexicon.export.printing.grids import Viewport
from lexicon.export.printing.lettering import Font
from lexicon.export.printing.look import Look
from lexicon.export.printing.marks import Figure, Shape, rectangle, stack
from lexicon.export.wording import by_length
from lexicon.puzzles.crosswords.model import Crossword, GridPuzzle
from lexicon.puzzles.model import style_of

_GAP = 14  # over and under the grid
_LARGEST_CELL = 64
_SMALLEST_CELL = 13.5  # any smaller, and the grid is tiled
_LEGIBLE = 8  # points; where a least size is set, a grid is tiled before its numbers go under this or that
_TILED_CELL = 19
_EASY_CELL, _EASY_TYPE = 28, 10  # beyond these, more room adds little comfort
_CLUE_EMS = 11  # the narrowest column of clues
_OVERLEAF_EMS = 13, 9.5  # wide columns read best, but short clues take fewer pages in narrow ones

# A page is only as comfortable as the weaker of its cells and its type, until both are ample.
_WEAKER_WEIGHT, _AMPLE = 3, 1.1
_BESIDE_COST, _COLUMN_COST = 0.05, 0.02  # these only break ties: for clues under the grid, in few columns
_FRESH_PAGE_WORTH, _WIDE_COLUMN_WORTH = 1.5, 2  # for lists overleaf, in points of type


class _Plan(NamedTuple):
    """The grid stands at the top right, over `span` of the columns; the others run the page's length."""

    size: float
    across: int  # columns
    span: int
    cell: float

    @property
    def comfort(self) -> float:
        cell, size = self.cell / _EASY_CELL, self.size / _EASY_TYPE
        comfort = _WEAKER_WEIGHT * min(cell, size, _AMPLE) + cell + size
        if self.span < self.across:
            comfort -= _BESIDE_COST
        return comfort - _COLUMN_COST * self.across


def add_puzzle(flow: PageFlow, puzzle: GridPuzzle, look: Look) -> None:
    """Continues a page that has its heading."""
    words = ", ".join(notation.word_bank(puzzle)) if isinstance(puzzle, Crossword) else ""
    bank = (
        listed([Listing(puzzle.locale.label("word-bank"), [("", words)])], look.caption, flow.width)
        if words
        else []
    )
    # Room is held back for a word bank, unless it is so long that it must run over anyway.
    needed, height = stack(bank).height + _GAP, flow.height
    if bank and needed < flow.room / 4:
        flow.height -= needed
    _add_grid_and_lists(flow, puzzle, look)
    flow.height = height
    flow.pour(bank, above=_GAP - 1)


def _add_grid_and_lists(flow: PageFlow, puzzle: GridPuzzle, look: Look) -> None:
    largest = min(_LARGEST_CELL, flow.width / puzzle.width, (flow.room - _GAP) / puzzle.height)
    insets = clue_cells.numbered(puzzle)
    if insets and _add_inset_clues(flow, puzzle, look, largest):
        return

    def draw(view: Viewport) -> Figure:
        return grids.empty_grid(puzzle, view, insets, look.numerals)

    if largest < max(_SMALLEST_CELL, 2 * min(look.least, look.numerals, _LEGIBLE)):
        add_tiles(flow, puzzle, look, draw, max(_TILED_CELL, look.cell))
    elif _add_one_page(flow, puzzle, insets, look, (min(largest, look.cell), largest)):
        return
    else:
        flow.add(draw(grids.whole(puzzle, min(largest, 1.5 * look.cell + 12))).centered(flow.width, _GAP))
    _add_overleaf(flow, _listings(puzzle, insets), look)


def _add_inset_clues(flow: PageFlow, puzzle: GridPuzzle, look: Look, largest: float) -> bool:
    """Prints the clues in their cells, if they are legible there and what must be listed fits below."""
    swedish = style_of(puzzle) == "swedish"  # the one style that gives up some size to avoid a list
    least = look.inset if swedish else max(look.inset, 6)
    modest = replace(look, sizes=tuple(size for size in look.sizes if size <= look.body))
    for cell in (largest, 0.95 * largest, 0.9 * largest, 0.85 * largest):
        if not (insets := clue_cells.inside(puzzle, cell, least)):
            break
        if _add_one_page(flow, puzzle, insets, modest, (cell, cell)):
            return True
    return False


def _listings(puzzle: GridPuzzle, insets: Sequence[Inset]) -> list[Listing]:
    if not isinstance(puzzle, Crossword):
        groups = by_length((entry.answer for entry in puzzle.entries), puzzle.locale)
        return [Listing(heading, [("", word) for word in words]) for heading, words in groups.items()]
    clues = notation.clue_lists(puzzle, puzzle.locale)
    if insets:
        numbered = [(inset.number, inset.box.entry) for inset in insets if inset.number]
        clues = {puzzle.locale.label("clues" if len(numbered) == len(insets) else "longer-clues"): numbered}
    return [
        Listing(heading, [(str(number), notation.clue_text(entry)) for number, entry in entries])
        for heading, entries in clues.items()
    ]


def _counts(lists: Sequence[Listing], size: float, width: float, ems: float = _CLUE_EMS) -> list[int]:
    """The numbers of columns worth trying, the greatest first."""
    if any(label for x in lists for label, _ in x.rows):
        most = columns_across(width, ems * size)
        return list(range(most, max(1, most - 3), -1)) or [1]
    longest = max((Font(size).width(text) for x in lists for _, text in x.rows), default=0)
    heading = max((Font(size, 900).width(x.heading) for x in lists), default=0)
    return [columns_across(width, max(longest, heading, 5 * size) + 1)]


def _add_one_page(
    flow: PageFlow, puzzle: GridPuzzle, insets: Sequence[Inset], look: Look, cells: tuple[float, float]
) -> bool:
    """Finds the most comfortable sizes of cell and type that fit the rest of the page, if any do."""
    lists = _listings(puzzle, insets)
    figures = cache(lambda size, count: listed(lists, size, column_width(flow.width, count)))
    top = flow.y + _GAP

    def around(plan: _Plan) -> list[TextColumn]:
        below = top + plan.cell * puzzle.height + _GAP
        return columns(flow.width, [top] * (plan.across - plan.span) + [below] * plan.span)

    plans = sorted(_plans(puzzle, lists, look, *cells), key=lambda plan: -plan.comfort)
    plan = next((x for x in plans if fits(figures(x.size, x.across), around(x), flow.height)), None)
    if plan:
        grid = grids.empty_grid(puzzle, grids.whole(puzzle, plan.cell), insets, look.numerals)
        spare = flow.width - grid.width
        flow.pages[-1].append(grid.at(spare if plan.span < plan.across else spare / 2, top))
        flow.y = top + grid.height
        flow.pour_into(figures(plan.size, plan.across), around(plan))
    return plan is not None


def _plans(
    puzzle: GridPuzzle, lists: Sequence[Listing], look: Look, least: float, most: float
) -> Iterator[_Plan]:
    for size in look.sizes:
        for count in _counts(lists, size, look.width):
            yield from (_Plan(size, count, count, most - step) for step in range(int(most - least) + 1))
            for span in range(max(2, count - 2), count):
                cell = (span * (look.width + GUTTER) / count - GUTTER) / puzzle.width
                if least <= cell <= most:
                    yield _Plan(size, count, span, cell)


def _add_overleaf(flow: PageFlow, lists: Sequence[Listing], look: Look) -> None:
    """The lists in the fewest pages, then the largest type. They start under the grid only if that helps."""
    attempts = []
    sizes = [size for size in look.sizes if size >= look.body - 2]
    for size, ems in product(sizes, _OVERLEAF_EMS):
        count = _counts(lists, size, flow.width, ems)[0]
        figures = listed(lists, size, column_width(flow.width, count))
        for y in (flow.height, flow.y) if flow.room > 50 + 3 * size else (flow.height,):
            pages = pages_needed(figures, count, flow.height - y - _GAP, flow.height)
            comfort = size
            if y > flow.y:
                comfort += _FRESH_PAGE_WORTH
            if ems > _CLUE_EMS:
                comfort += _WIDE_COLUMN_WORTH
            attempts.append(((pages, -comfort), figures, count, y))
    _, figures, count, flow.y = min(attempts, key=lambda attempt: attempt[0])
    flow.pour(figures, count, _GAP)


def add_tiles(
    flow: PageFlow, puzzle: GridPuzzle, look: Look, draw: Callable[[Viewport], Figure], cell: float
) -> None:
    """A grid in parts, one to a page, each with a key to where it belongs."""
    font = Font(look.body, 700)
    key = 2.4 * font.size
    views = grids.tiles(puzzle, flow.width, flow.room - key - 2 * _GAP, cell, 1.5 * cell)
    for number, view in enumerate(views, 1):
        if number > 1:
            flow.turn()
        rows, cols = (f"{span.start + 1}–{span.stop}" for span in (view.rows, view.cols))
        lines = [f"Part {number} of {len(views)}", f"Rows {rows}, columns {cols}"]
        scale = key / max(puzzle.width, puzzle.height)
        parts = {
            x: rectangle(x.cols.start * scale, x.rows.start * scale, len(x.cols) * scale, len(x.rows) * scale)
            for x in views
        }
        marks = [
            Shape([parts[view]], fill="accent"),
            Shape(list(parts.values()), stroke="grey", thickness=0.4),
        ]
        caption = Figure(flow.width, key, [*marks, font.lines(lines, flow.width).at(key + 8, 0)])
        flow.add(stack([caption, replace(draw(view), above=_GAP / 2)], above=_GAP))
