"""Puts a book's pages in order, numbers them, and gives each its margins and its references."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from lexicon.export.printing import front_matter, headings
from lexicon.export.printing.columns import PageFlow
from lexicon.export.printing.lettering import LEFT, RIGHT, Font
from lexicon.export.printing.look import Look, large_print, paper_size
from lexicon.export.printing.marks import Bookmark, Figure, Mark, Moved, Text, flatten
from lexicon.export.printing.printer import printer_of
from lexicon.export.printing.solutions import PlacedPuzzle, add_solutions
from lexicon.export.printing.typeset import Document
from lexicon.puzzles.model import Puzzle, style_of

Pages = list[list[Mark]]

# The inner margin is wider by the gutter, which the binding swallows.
INNER, OUTER, TOP, BOTTOM = 54, 36, 40, 54


class Chapter(NamedTuple):
    """A puzzle and its pages."""

    puzzle: Puzzle
    pages: Pages


@dataclass(frozen=True)
class BoundBook:
    document: Document
    smallest_type: list[float]  # on each puzzle's pages


def bind(puzzles: Sequence[Puzzle], paper: str, *, large: bool, title: str, author: str) -> BoundBook:
    width, height = paper_size(paper)
    look = _look(width - INNER - OUTER, height - TOP - BOTTOM, large)
    credits = list(dict.fromkeys(credit for puzzle in puzzles for credit in puzzle.credits))
    chapters = _chapters(puzzles, look)
    puzzles = [chapter.puzzle for chapter in chapters]

    flow = PageFlow(look.width, look.height)
    front_matter.add_title_page(flow, look, puzzles, title, author)
    front_matter.add_credits(flow, look, credits)
    unnumbered = len(flow.pages)
    front_matter.add_how_to_play(flow, look, puzzles)
    # The contents take the same room whatever their page numbers, so a draft holds their place.
    draft = _contents([PlacedPuzzle(number, 0, puzzle) for number, puzzle in enumerate(puzzles, 1)], 0, look)
    before = len(flow.pages) + len(draft)
    body, placed = _body(chapters, before, look)
    pages = flow.pages + _contents(placed, before + len(body) + 1, look) + body + _solutions(placed, look)
    if len(pages) % 2:  # a leaf has two sides
        pages.append(_notes_page(look))

    references = _references(placed, chapters, pages)
    finished = [
        _with_margins(marks, page, references.get(page, ""), look, numbered=page > unnumbered)
        for page, marks in enumerate(pages, 1)
    ]
    document = Document(width, height, finished, title, author, credits, color=False)
    return BoundBook(document, [_smallest_type(chapter.pages) for chapter in chapters])


def _look(width: float, height: float, large: bool) -> Look:
    if large:
        return large_print(width, height)
    look = Look(width, height)
    return replace(look, sizes=tuple(size for size in look.sizes if 8 <= size <= 12), cell=17)


def _chapters(puzzles: Sequence[Puzzle], look: Look) -> list[Chapter]:
    """By difficulty; then by kind, in the order given; then the shorter and smaller first."""
    styles = list(dict.fromkeys(map(style_of, puzzles)))

    def place(chapter: Chapter) -> tuple[int, ...]:
        puzzle, pages = chapter
        level = headings.DIFFICULTIES.index(puzzle.difficulty)
        return level, styles.index(style_of(puzzle)), len(pages), printer_of(puzzle).length()

    chapters = sorted((_chapter(puzzle, len(puzzles), look) for puzzle in puzzles), key=place)
    for number, (puzzle, pages) in enumerate(chapters, 1):
        bookmark = Bookmark(f"{number}. {printer_of(puzzle).title()}")
        pages[0][:0] = [bookmark, *_masthead(puzzle, number, len(puzzles), look).marks]
    return chapters


def _chapter(puzzle: Puzzle, total: int, look: Look) -> Chapter:
    """Room is left for the masthead, which waits for the puzzle's number."""
    flow = PageFlow(look.width, look.height, y=_masthead(puzzle, total, total, look).height)
    printer_of(puzzle).add_puzzle(flow, look)
    if len(flow.pages) == 1 and flow.room > look.height / 5:
        flow.add_writing_lines(look.body)
    return Chapter(puzzle, flow.pages)


def _masthead(puzzle: Puzzle, number: int, total: int, look: Look) -> Figure:
    title = printer_of(puzzle).title()
    return headings.masthead(
        title, look, author=puzzle.author, number=(number, total), difficulty=puzzle.difficulty
    )


def _smallest_type(pages: Pages) -> float:
    return min(mark.size for page in pages for _, _, mark in flatten(page) if isinstance(mark, Text))


def _body(chapters: Sequence[Chapter], before: int, look: Look) -> tuple[Pages, list[PlacedPuzzle]]:
    """The puzzles' pages, and where each puzzle falls when so many pages come `before`."""
    pages: Pages = []
    placed = []
    for number, chapter in enumerate(chapters, 1):
        if len(chapter.pages) == 2 and (before + len(pages)) % 2 == 0:
            pages.append(_notes_page(look))  # so that the grid and its clues face each other
        placed.append(PlacedPuzzle(number, before + len(pages) + 1, chapter.puzzle))
        pages += chapter.pages
    return pages, placed


def _contents(puzzles: Sequence[PlacedPuzzle], solutions: int, look: Look) -> Pages:
    mixed = len({style_of(placed.puzzle) for placed in puzzles}) > 1
    sections: dict[str, list[tuple[str, int]]] = {}
    for number, page, puzzle in puzzles:
        name = f"{number}. {printer_of(puzzle).name()}" if mixed else f"Puzzle {number}"
        sections.setdefault(puzzle.difficulty.capitalize(), []).append((name, page))
    flow = PageFlow(look.width, look.height)
    front_matter.add_contents(flow, look, sections | {"At the back": [("Solutions", solutions)]})
    return flow.pages


def _solutions(puzzles: Sequence[PlacedPuzzle], look: Look) -> Pages:
    flow = PageFlow(look.width, look.height)
    front_matter.add_section(flow, look, "Solutions")
    add_solutions(flow, look, puzzles)
    return flow.pages


def _notes_page(look: Look) -> list[Mark]:
    flow = PageFlow(look.width, look.height)
    flow.add(headings.masthead("Notes", look))
    flow.add_writing_lines(look.body)
    return flow.pages[0]


def _references(puzzles: Sequence[PlacedPuzzle], chapters: Sequence[Chapter], pages: Pages) -> dict[int, str]:
    """What the foot of each puzzle's pages says, by page."""
    found = {
        mark: page
        for page, marks in enumerate(pages, 1)
        for _, _, mark in flatten(marks)
        if isinstance(mark, Bookmark)
    }
    references = {}
    for placed, chapter in zip(puzzles, chapters, strict=True):
        references[placed.page] = f"Solution on page {found[placed.solution]}"
        for page in range(placed.page + 1, placed.page + len(chapter.pages)):
            references[page] = f"Puzzle {placed.number}, continued"
    return references


def _with_margins(marks: list[Mark], page: int, reference: str, look: Look, *, numbered: bool) -> list[Mark]:
    """Odd pages are on the right, with the gutter on their left and their number at the outer corner."""
    outer, inner = (RIGHT, LEFT) if page % 2 else (LEFT, RIGHT)
    size, level = max(look.small, 9), look.height + 19
    footer = [
        Font(size, 700).at(outer * look.width, level, str(page), outer),
        Font(size, ink="grey").at(inner * look.width, level, reference, inner),
    ]
    return [Moved(INNER if page % 2 else OUTER, TOP, [*marks, *footer] if numbered else marks)]
