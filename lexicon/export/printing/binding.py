"""Puts a book's pages in order, numbers them, and gives each its margins and its references."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lexicon.export.notation import style_of
from lexicon.export.printing import front_matter, headings, letter_pages, sheets
from lexicon.export.printing.columns import Flow
from lexicon.export.printing.lettering import LEFT, RIGHT, Type
from lexicon.export.printing.look import Look, large_print, paper_size
from lexicon.export.printing.marks import Bookmark, Mark, Moved, flatten
from lexicon.export.printing.solutions import Placed, add_solutions
from lexicon.export.printing.typeset import Document
from lexicon.puzzles.model import Puzzle

Pages = list[list[Mark]]

# The inner margin is wider by the gutter, which the binding swallows.
INNER, OUTER, TOP, BOTTOM = 54, 36, 40, 54


@dataclass(frozen=True)
class Bound:
    document: Document
    puzzle_pages: dict[int, Pages]  # by the puzzle's number


def bind(puzzles: Sequence[Puzzle], paper: str, *, large: bool, title: str, author: str) -> Bound:
    """`puzzles` are in the book's order."""
    width, height = paper_size(paper)
    look = _look(width - INNER - OUTER, height - TOP - BOTTOM, large)
    credits = list(dict.fromkeys(credit for puzzle in puzzles for credit in puzzle.credits))
    laid_out = {number: _puzzle_pages(number, puzzle, look) for number, puzzle in enumerate(puzzles, 1)}

    flow = Flow(look.width, look.height)
    front_matter.add_title_page(flow, look, puzzles, title, author)
    front_matter.add_credits(flow, look, credits)
    unnumbered = len(flow.pages)
    front_matter.add_how_to_play(flow, look, puzzles)
    # The contents take the same room whatever their page numbers, so a blank draft holds their place.
    contents_at = len(flow.pages)
    pages = flow.pages + _contents([Placed(n, 0, puzzle) for n, puzzle in enumerate(puzzles, 1)], 0, look)
    placed = []
    for (number, own), puzzle in zip(laid_out.items(), puzzles, strict=True):
        if len(own) > 1 and len(pages) % 2 == 0:
            pages.append(_notes_page(look))  # so that the grid and its clues face each other
        placed.append(Placed(number, len(pages) + 1, puzzle))
        pages += own
    contents = _contents(placed, len(pages) + 1, look)
    pages[contents_at : contents_at + len(contents)] = contents
    pages += _solution_pages(placed, look)
    pages += [_notes_page(look)] * (len(pages) % 2)

    references = _references(placed, laid_out, pages)
    finished = [
        _with_margins(marks, page, references.get(page, ""), look, numbered=page > unnumbered)
        for page, marks in enumerate(pages, 1)
    ]
    return Bound(Document(width, height, finished, title, author, credits, color=False), laid_out)


def _look(width: float, height: float, large: bool) -> Look:
    if large:
        return large_print(width, height)
    look = Look(width, height)
    return replace(look, sizes=tuple(size for size in look.sizes if 8 <= size <= 12))


def _puzzle_pages(number: int, puzzle: Puzzle, look: Look) -> Pages:
    title = headings.title_of(puzzle)
    flow = Flow(look.width, look.height, [[Bookmark(f"{number}. {title}")]])
    flow.add(
        headings.masthead(title, look, author=puzzle.author, number=number, difficulty=puzzle.difficulty)
    )
    sheets.add_puzzle(flow, puzzle, look)
    return flow.pages


def _contents(puzzles: Sequence[Placed], solutions: int, look: Look) -> Pages:
    sections: dict[str, list[tuple[str, int]]] = {}
    for number, page, puzzle in puzzles:
        name = f"{headings.NAMES[style_of(puzzle)]}s, {puzzle.difficulty}"
        sections.setdefault(name, []).append((f"Puzzle {number}", page))
    flow = Flow(look.width, look.height)
    front_matter.add_contents(flow, look, sections | {"At the back": [("Solutions", solutions)]})
    return flow.pages


def _solution_pages(puzzles: Sequence[Placed], look: Look) -> Pages:
    flow = Flow(look.width, look.height)
    front_matter.add_section(flow, look, "Solutions")
    add_solutions(flow, look, puzzles)
    return flow.pages


def _notes_page(look: Look) -> list[Mark]:
    flow = Flow(look.width, look.height)
    flow.add(headings.masthead("Notes", look))
    letter_pages.add_lines(flow, look, 1)
    return flow.pages[0]


def _references(puzzles: Sequence[Placed], laid_out: dict[int, Pages], pages: Pages) -> dict[int, str]:
    """What the foot of each puzzle's pages says, by page."""
    found = {
        mark: page
        for page, marks in enumerate(pages, 1)
        for _, _, mark in flatten(marks)
        if isinstance(mark, Bookmark)
    }
    return {
        placed.page + i: f"Puzzle {placed.number}, continued"
        if i
        else f"Solution on page {found[placed.solution]}"
        for placed in puzzles
        for i in range(len(laid_out[placed.number]))
    }


def _with_margins(marks: list[Mark], page: int, reference: str, look: Look, *, numbered: bool) -> list[Mark]:
    """Odd pages are on the right, with the gutter on their left and their number at the outer corner."""
    outer, inner = (RIGHT, LEFT) if page % 2 else (LEFT, RIGHT)
    size, level = max(look.small, 9), look.height + 19
    footer = [
        Type(size, 700).at(outer * look.width, level, str(page), outer),
        Type(size, ink="grey").at(inner * look.width, level, reference, inner),
    ]
    return [Moved(INNER if page % 2 else OUTER, TOP, marks + footer * numbered)]
