"""One puzzle on sheets of its own, with its solution after it."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from html import escape

from lexicon.export.printing import headings
from lexicon.export.printing.columns import PageFlow
from lexicon.export.printing.lettering import RIGHT, Font
from lexicon.export.printing.look import Look, paper_size
from lexicon.export.printing.marks import Mark, Moved
from lexicon.export.printing.printer import forwards, printer_of
from lexicon.export.printing.typeset import Document, typeset
from lexicon.export.wording import require_printable
from lexicon.puzzles.model import Puzzle

_MARGIN = 36
_FOOTER = 8  # more than the margin, for the page's number
_SVG_LOOK = Look(540, 712, sizes=(12,), body=12, cell=30)  # a Letter page within its margins


def pdf(puzzle: Puzzle, paper: str, *, solution: bool, name_line: bool) -> bytes:
    width, height = paper_size(paper)
    puzzle, is_mirrored = forwards(puzzle), puzzle.right_to_left
    look = Look(width - 2 * _MARGIN, height - 2 * _MARGIN - _FOOTER, language=puzzle.locale)
    flow = _puzzle_pages(puzzle, look, name_line)
    if solution:
        flow.turn()
        _add_solution(flow, puzzle, look)
    numbered = len(flow.pages) > (2 if solution else 1)
    font, pages = Font(look.small, ink="grey"), []
    for number, marks in enumerate(flow.pages, 1):
        folio = font.at(
            look.width, look.height + 14, look.language.label("page-of", number, len(flow.pages)), RIGHT
        )
        pages.append([Moved(_MARGIN, _MARGIN, [*marks, folio] if numbered else marks)])
    return typeset(_document(puzzle, width, height, pages, is_mirrored))


def svg(puzzle: Puzzle, *, solution: bool, name_line: bool) -> bytes:
    """One picture, as large as the puzzle needs. Its letters are outlines, so it needs no font."""
    puzzle, is_mirrored = forwards(puzzle), puzzle.right_to_left
    look = printer_of(puzzle).svg_look(replace(_SVG_LOOK, language=puzzle.locale))
    flow = _puzzle_pages(puzzle, look, name_line)
    if solution:
        flow.height = math.inf
        _add_solution(flow, puzzle, look)
    marks: list[Mark] = [Moved(_MARGIN / 2, _MARGIN / 2, flow.pages[0])]
    document = _document(puzzle, look.width + _MARGIN, flow.y + _MARGIN, [marks], is_mirrored)
    picture = typeset(document, "svg").decode()
    title = f"<title>{escape(printer_of(puzzle).title())}</title>"
    return re.sub("<svg[^>]*>", lambda root: root[0] + title, picture, count=1).encode()


def _document(
    puzzle: Puzzle, width: float, height: float, pages: Sequence[Sequence[Mark]], is_mirrored: bool
) -> Document:
    return Document(
        width,
        height,
        pages,
        printer_of(puzzle).title(),
        puzzle.author,
        puzzle.credits,
        color=True,
        mirrored=is_mirrored,
    )


def _puzzle_pages(puzzle: Puzzle, look: Look, name_line: bool) -> PageFlow:
    require_printable(puzzle.title, puzzle.author)
    printer, flow = printer_of(puzzle), PageFlow(look.width, look.height)
    # A difficulty means something only if the words were drawn from the lexicon's ranking.
    rated = puzzle.difficulty if puzzle.credits and puzzle.seed is not None else None
    flow.add(headings.masthead(printer.title(), look, author=puzzle.author, difficulty=rated))
    if name_line:
        flow.add(headings.name_line(look))
    if not printer.is_well_known():
        flow.add(Font(9.5, ink="grey").paragraph(printer.rules(), look.width, above=7))
    printer.add_puzzle(flow, look)
    return flow


def _add_solution(flow: PageFlow, puzzle: Puzzle, look: Look) -> None:
    title = f"{look.language.label('solution')}: {printer_of(puzzle).title()}"
    flow.add(replace(headings.masthead(title, look), above=36))
    printer_of(puzzle).add_solution(flow, look)
    font = Font(7, ink="grey")
    lines = font.wrap(" ".join(puzzle.credits), look.width)
    if lines and flow.height < math.inf:
        flow.y = max(flow.y, flow.height - len(lines) * font.leading - 13)
    flow.pour([font.lines([line], look.width) for line in lines], above=12)
