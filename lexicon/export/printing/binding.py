"""Puts a book's pages in order, numbers them, and gives each its margins and its references."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from lexicon.export.notes import setters_notes
from lexicon.export.printing import front_matter, headings
from lexicon.export.printing.columns import PageFlow
from lexicon.export.printing.front_matter import Imprint
from lexicon.export.printing.lettering import LEFT, RIGHT, Font
from lexicon.export.printing.look import Look, large_print, paper_size
from lexicon.export.printing.marks import Bookmark, Figure, Mark, Moved, Text, flatten, mirrored, stack
from lexicon.export.printing.presses import Press, inner_margin
from lexicon.export.printing.printer import forwards, printer_of
from lexicon.export.printing.solutions import PlacedPuzzle, add_solutions
from lexicon.export.printing.typeset import Document
from lexicon.languages import Language
from lexicon.puzzles.model import Puzzle, style_of

Pages = list[list[Mark]]

OUTER, TOP, BOTTOM = 36, 40, 54
# The name of a puzzle's chapter, for each way to divide a book.
CHAPTERS: Mapping[str | None, Callable[[Puzzle], str]] = {
    None: lambda puzzle: "",
    "difficulty": lambda puzzle: puzzle.locale.label(puzzle.difficulty),
    "kind": lambda puzzle: printer_of(puzzle).name(),
    "topic": lambda puzzle: printer_of(puzzle).title(),
}


@dataclass(frozen=True, kw_only=True)
class Design:
    paper: str
    large_print: bool
    chapters: str | None
    press: Press


class Spread(NamedTuple):
    """A puzzle and its pages."""

    puzzle: Puzzle
    chapter: str
    pages: Pages


@dataclass(frozen=True)
class BoundBook:
    document: Document
    look: Look
    puzzles: list[Puzzle]  # in order
    smallest_type: list[float]  # on each puzzle's pages


def bind(puzzles: Sequence[Puzzle], imprint: Imprint, design: Design) -> BoundBook:
    """A thicker book needs a wider gutter, which may make it thicker still."""
    is_mirrored = all(puzzle.right_to_left for puzzle in puzzles)
    if is_mirrored:
        puzzles = list(map(forwards, puzzles))
    inner = inner_margin(len(puzzles))
    while True:
        book = _bound(puzzles, imprint, design, inner)
        if (needed := inner_margin(len(book.document.pages))) <= inner:
            return replace(book, document=replace(book.document, mirrored=is_mirrored))
        inner = needed


def _bound(puzzles: Sequence[Puzzle], imprint: Imprint, design: Design, inner: float) -> BoundBook:
    width, height = paper_size(design.paper)
    look = _look(width - inner - OUTER, height - TOP - BOTTOM, imprint.language, design)
    notes = {note for puzzle in puzzles for note in setters_notes(puzzle)}
    credits = list(dict.fromkeys(x for puzzle in puzzles for x in puzzle.credits if x not in notes))
    spreads = _spreads(puzzles, look, design.chapters)
    puzzles = [spread.puzzle for spread in spreads]

    flow = PageFlow(look.width, look.height)
    front_matter.add_title_page(flow, look, puzzles, imprint)
    front_matter.add_copyright_page(flow, look, imprint, credits)
    unnumbered = len(flow.pages)
    if imprint.intro:
        front_matter.add_introduction(flow, look, imprint.intro)
    front_matter.add_how_to_play(flow, look, puzzles)
    # The contents take the same room whatever their page numbers, so a draft holds their place.
    before = len(flow.pages) + len(_contents(spreads, [0] * len(spreads), 0, look))
    body, placed = _body(spreads, before, look)
    contents = _contents(spreads, [each.page for each in placed], before + len(body) + 1, look)
    pages = flow.pages + contents + body + _solutions(placed, look)
    if len(pages) % 2:  # a leaf has two sides
        pages.append(_notes_page(look))

    references = _references(placed, spreads, pages, look)
    for page, marks in enumerate(pages[unnumbered:], unnumbered + 1):
        marks += _footer(page, references.get(page, ""), look)
    finished = [[Moved(inner if page % 2 else OUTER, TOP, marks)] for page, marks in enumerate(pages, 1)]
    press = design.press
    document = Document(
        width,
        height,
        finished,
        imprint.title,
        imprint.author,
        credits,
        color=False,
        thinnest_line=press.thinnest_line,
        bare=press.bare,
    )
    return BoundBook(document, look, puzzles, [min(map(smallest_type, x.pages)) for x in spreads])


def _look(width: float, height: float, language: Language, design: Design) -> Look:
    if design.large_print:
        return replace(large_print(width, height), language=language)
    look, least = Look(width, height, language=language), design.press.least_type
    sizes = tuple(size for size in look.sizes if 8 <= size <= 12)
    inset, numerals = max(look.inset, least), max(look.numerals, least)
    return replace(look, sizes=sizes, cell=17, inset=inset, numerals=numerals, least=least)


def _spreads(puzzles: Sequence[Puzzle], look: Look, chapters: str | None) -> list[Spread]:
    """By chapter; then by difficulty; then by kind, in the order given; then the smaller first."""
    styles = list(dict.fromkeys(map(style_of, puzzles)))
    names = list(dict.fromkeys(map(CHAPTERS[chapters], puzzles)))

    def place(spread: Spread) -> tuple[int, ...]:
        puzzle, chapter, pages = spread
        level = headings.DIFFICULTIES.index(puzzle.difficulty)
        first = level if chapters == "difficulty" else names.index(chapter)
        return first, level, styles.index(style_of(puzzle)), len(pages), printer_of(puzzle).length()

    spreads = sorted(
        (Spread(x, CHAPTERS[chapters](x), _pages(x, len(puzzles), look)) for x in puzzles), key=place
    )
    for number, (puzzle, chapter, pages) in enumerate(spreads, 1):
        bookmark = Bookmark(f"{number}. {printer_of(puzzle).title()}", level=2 if chapter else 1)
        pages[0][:0] = [bookmark, *_masthead(puzzle, number, len(puzzles), look).marks]
        if puzzle.right_to_left:  # in a book that is not
            pages[:] = [mirrored(page, look.width) for page in pages]
    return spreads


def _pages(puzzle: Puzzle, total: int, look: Look) -> Pages:
    """Room is left for the masthead, which waits for the puzzle's number."""
    flow = PageFlow(look.width, look.height, y=_masthead(puzzle, total, total, look).height)
    printer_of(forwards(puzzle)).add_puzzle(flow, look)
    if len(flow.pages) == 1 and flow.room > look.height / 5:
        flow.add_writing_lines(look.body)
    return flow.pages


def _masthead(puzzle: Puzzle, number: int, total: int, look: Look) -> Figure:
    title = printer_of(puzzle).title()
    masthead = headings.masthead(
        title, look, author=puzzle.author, number=(number, total), difficulty=puzzle.difficulty
    )
    note = Font(look.body).paragraph(" ".join(setters_notes(puzzle)), look.width, above=6)
    return stack([masthead, note]) if note.height else masthead


def smallest_type(page: Sequence[Mark]) -> float:
    sizes = (mark.size for _, _, mark in flatten(page) if isinstance(mark, Text) and mark.text)
    return min(sizes, default=math.inf)


def _body(spreads: Sequence[Spread], before: int, look: Look) -> tuple[Pages, list[PlacedPuzzle]]:
    """The puzzles' pages, and where each puzzle falls when so many pages come `before`."""
    pages: Pages = []
    placed: list[PlacedPuzzle] = []
    for chapter, members in groupby(spreads, lambda spread: spread.chapter):
        held = list(members)
        if chapter:
            pages.append(front_matter.chapter_opening(chapter, [spread.puzzle for spread in held], look))
        for spread in held:
            if len(spread.pages) == 2 and (before + len(pages)) % 2 == 0:
                pages.append(_notes_page(look))  # so that the grid and its clues face each other
            placed.append(PlacedPuzzle(len(placed) + 1, before + len(pages) + 1, spread.puzzle))
            pages += spread.pages
    return pages, placed


def _contents(spreads: Sequence[Spread], pages: Sequence[int], solutions: int, look: Look) -> Pages:
    """A puzzle is listed by what sets it apart from the others of its chapter: its title, or its kind."""
    names: list[str] = []
    for _, members in groupby(spreads, lambda spread: spread.chapter):
        printers = [printer_of(spread.puzzle) for spread in members]
        choices = [x.title() for x in printers], [x.name() for x in printers]
        names += next((choice for choice in choices if len(set(choice)) > 1), [""] * len(printers))
    lines: dict[str, list[tuple[str, int]]] = {}
    for number, (spread, name, page) in enumerate(zip(spreads, names, pages, strict=True), 1):
        section = lines.setdefault(spread.chapter or look.language.label(spread.puzzle.difficulty), [])
        section.append((f"{number}. {name}" if name else look.language.label("puzzle", str(number)), page))
    *_, last = lines
    end = look.language.label("solutions"), solutions
    apart, together = PageFlow(look.width, look.height), PageFlow(look.width, look.height)
    front_matter.add_contents(apart, look, lines | {"": [end]})
    front_matter.add_contents(together, look, lines | {last: [*lines[last], end]})
    return min(apart.pages, together.pages, key=len)  # one line is not worth a page


def _solutions(puzzles: Sequence[PlacedPuzzle], look: Look) -> Pages:
    flow = PageFlow(look.width, look.height)
    front_matter.add_section(flow, look, look.language.label("solutions"))
    add_solutions(flow, look, puzzles)
    return flow.pages


def _notes_page(look: Look) -> list[Mark]:
    flow = PageFlow(look.width, look.height)
    flow.add(headings.masthead(look.language.label("notes"), look))
    flow.add_writing_lines(look.body)
    return flow.pages[0]


def _references(
    puzzles: Sequence[PlacedPuzzle], spreads: Sequence[Spread], pages: Pages, look: Look
) -> dict[int, str]:
    """What the foot of each puzzle's pages says, by page."""
    found = {
        mark: page
        for page, marks in enumerate(pages, 1)
        for _, _, mark in flatten(marks)
        if isinstance(mark, Bookmark)
    }
    references = {}
    for placed, spread in zip(puzzles, spreads, strict=True):
        references[placed.page] = look.language.label("solution-page", str(found[placed.solution]))
        for page in range(placed.page + 1, placed.page + len(spread.pages)):
            references[page] = look.language.label("continued", str(placed.number))
    return references


def _footer(page: int, reference: str, look: Look) -> list[Mark]:
    """Odd pages are on the right, with the gutter on their left and their number at the outer corner."""
    outer, inner = (RIGHT, LEFT) if page % 2 else (LEFT, RIGHT)
    size, level = max(look.small, 9), look.height + 19
    return [
        Font(size, 700).at(outer * look.width, level, str(page), outer),
        Font(size, ink="grey").at(inner * look.width, level, reference, inner),
    ]
