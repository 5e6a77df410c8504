"""One puzzle on sheets of its own, with its solution after it."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from html import escape

from lexicon.export import notation
from lexicon.export.printing import grid_pages, grids, headings, letter_pages
from lexicon.export.printing.columns import Flow, Listing, column_width, columns_across, listed
from lexicon.export.printing.lettering import RIGHT, Type
from lexicon.export.printing.look import Look, paper_size
from lexicon.export.printing.marks import Mark, Moved
from lexicon.export.printing.typeset import Document, typeset
from lexicon.puzzles.bees.model import Bee
from lexicon.puzzles.crosswords.model import GridPuzzle
from lexicon.puzzles.model import Puzzle, style_of
from lexicon.puzzles.squaredles.model import Squaredle

_MARGIN = 36
_FOOTER = 8  # more than the margin, for the page's number


def pdf(puzzle: Puzzle, paper: str, *, solution: bool, name_line: bool) -> bytes:
    width, height = paper_size(paper)
    look = Look(width - 2 * _MARGIN, height - 2 * _MARGIN - _FOOTER)
    flow = _puzzle_pages(puzzle, look, name_line)
    if solution:
        flow.turn()
        _add_solution(flow, puzzle, look)
    type, pages = Type(look.small, ink="grey"), []
    for number, marks in enumerate(flow.pages, 1):
        folio = type.at(look.width, look.height + 14, f"Page {number} of {len(flow.pages)}", RIGHT)
        pages.append([Moved(_MARGIN, _MARGIN, [*marks, folio] if len(flow.pages) > 1 + solution else marks)])
    return typeset(_document(puzzle, width, height, pages))


def svg(puzzle: Puzzle, *, solution: bool, name_line: bool) -> bytes:
    """One picture, as large as the puzzle needs. Its letters are outlines, so it needs no font."""
    rows, cols = (puzzle.height, puzzle.width) if isinstance(puzzle, GridPuzzle) else (0, 0)
    cell = 42 if style_of(puzzle) in ("arrow", "swedish") else 30
    look = Look(max(540, cell * cols), math.inf if rows else 712, sizes=(12,), body=12, cell=cell)
    flow = _puzzle_pages(puzzle, look, name_line)
    if solution:
        flow.height = math.inf
        _add_solution(flow, puzzle, look)
    marks: list[Mark] = [Moved(_MARGIN / 2, _MARGIN / 2, flow.pages[0])]
    picture = typeset(_document(puzzle, look.width + _MARGIN, flow.y + _MARGIN, [marks]), "svg").decode()
    title = f"<title>{escape(headings.title_of(puzzle))}</title>"
    return re.sub("<svg[^>]*>", lambda root: root[0] + title, picture, count=1).encode()


def add_puzzle(flow: Flow, puzzle: Puzzle, look: Look) -> None:
    if isinstance(puzzle, GridPuzzle):
        grid_pages.add_puzzle(flow, puzzle, look)
    elif isinstance(puzzle, Squaredle | Bee):
        letter_pages.add_puzzle(flow, puzzle, look)


def _document(puzzle: Puzzle, width: float, height: float, pages: Sequence[Sequence[Mark]]) -> Document:
    return Document(
        width, height, pages, headings.title_of(puzzle), puzzle.author, puzzle.credits, color=True
    )


def _puzzle_pages(puzzle: Puzzle, look: Look, name_line: bool) -> Flow:
    notation.require_printable(puzzle.title, puzzle.author)
    flow = Flow(look.width, look.height)
    # A difficulty means something only if the words were drawn from the lexicon's ranking.
    rated = puzzle.difficulty if puzzle.credits and puzzle.seed is not None else None
    flow.add(headings.masthead(headings.title_of(puzzle), look, author=puzzle.author, difficulty=rated))
    if name_line:
        flow.add(headings.name_line(look))
    if style_of(puzzle) not in ("american", "freeform"):
        flow.add(Type(9.5, ink="grey").paragraph(headings.rules(puzzle), look.width, above=7))
    add_puzzle(flow, puzzle, look)
    return flow


def _add_solution(flow: Flow, puzzle: Puzzle, look: Look) -> None:
    flow.add(replace(headings.masthead(f"Solution: {headings.title_of(puzzle)}", look), above=36))
    if isinstance(puzzle, GridPuzzle):
        _add_solved_grid(flow, puzzle, look)
    elif isinstance(puzzle, Squaredle | Bee):
        _add_answers(flow, puzzle, look)
    type = Type(7, ink="grey")
    lines = type.wrap(" ".join(puzzle.credits), look.width)
    if lines and flow.height < math.inf:
        flow.y = max(flow.y, flow.height - len(lines) * type.leading - 13)
    flow.pour([type.lines([line], look.width) for line in lines], above=12)


def _add_solved_grid(flow: Flow, puzzle: GridPuzzle, look: Look) -> None:
    cell = min(30 if puzzle.width > 8 else 44, flow.width / puzzle.width, (flow.room - 70) / puzzle.height)
    if cell >= 1.15 * look.small:
        flow.add(grids.solved_grid(puzzle, grids.whole(puzzle, cell), look.small).centered(flow.width, 20))
    else:
        grid_pages.add_tiles(flow, puzzle, look, lambda view: grids.solved_grid(puzzle, view, look.small), 10)


def _add_answers(flow: Flow, puzzle: Squaredle | Bee, look: Look) -> None:
    words, lists = letter_pages.required(puzzle), letter_pages.answer_lists(puzzle)
    size = 12 if len(words) <= 100 else 9.5
    longest = max((Type(size).width(word) for word in words), default=0)
    count = columns_across(flow.width, max(longest + 1, 7 * size))
    flow.pour(listed(lists, size, column_width(flow.width, count)), count, above=16)
    extras = [Listing(name, [("", ", ".join(x))]) for name, x in letter_pages.extras(puzzle).items()]
    flow.pour(listed(extras, size, flow.width), above=16)
