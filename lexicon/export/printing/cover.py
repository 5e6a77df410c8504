"""A paperback's cover, as one sheet: the back, the spine and the front, with bleed all round."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from lexicon.export.printing import front_matter
from lexicon.export.printing.front_matter import Imprint
from lexicon.export.printing.lettering import CENTER, RIGHT, Font
from lexicon.export.printing.look import LARGE_PRINT, Look
from lexicon.export.printing.marks import Figure, Mark, Moved, Shape, Text, rectangle, rounded, rule, stack
from lexicon.export.printing.presses import BLEED, INCH, SPINE_A_PAGE
from lexicon.export.printing.printer import printer_of
from lexicon.export.printing.typeset import Document
from lexicon.export.wording import plain
from lexicon.puzzles.model import Puzzle

_MARGIN = 0.6 * INCH  # from the trimmed edges and the spine
_BARCODE = 2 * INCH, 1.2 * INCH  # left blank at the foot of the back, for the printer to fill
_BARCODE_MARGIN = 0.25 * INCH
_PAGES_FOR_SPINE_TEXT = 80
_SPINE_MARGIN = 0.0625 * INCH  # the folds may stray so far
_LEAST_TYPE = 7
_KINDS_ON_THE_FRONT = 2
_MAT = 12  # white around the picture
_BLURB_LENGTH = 600  # characters


def cover_of(book: Document, look: Look, puzzles: Sequence[Puzzle], imprint: Imprint) -> Document:
    spine = len(book.pages) * SPINE_A_PAGE
    width, height = 2 * (book.width + BLEED) + spine, book.height + 2 * BLEED
    panel = replace(look, width=book.width - 2 * _MARGIN, height=book.height - 2 * _MARGIN)
    x, y = (
        length - size - _BARCODE_MARGIN
        for length, size in zip((book.width, book.height), _BARCODE, strict=True)
    )
    marks: list[Mark] = [
        Shape([rectangle(0, 0, width, height)], fill="accent"),
        Moved(BLEED + _MARGIN, BLEED + _MARGIN, _back(panel, puzzles, imprint)),
        Shape([rectangle(BLEED + x, BLEED + y, *_BARCODE)], fill="white"),
        Moved(BLEED + book.width, BLEED, _spine(spine, book, imprint)),
        Moved(BLEED + book.width + spine + _MARGIN, BLEED + _MARGIN, _front(panel, puzzles, imprint)),
    ]
    return replace(book, width=width, height=height, pages=[marks], color=True)


def _front(look: Look, puzzles: Sequence[Puzzle], imprint: Imprint) -> list[Mark]:
    width, size = look.width, look.width // 22
    title = Font(width // 7, 900, "white", spacing=1.02).shrunk(imprint.title, width, width // 11, lines=2)
    title = title.shrunk(imprint.title, width, 14, lines=4)
    lines = front_matter.tally(puzzles, look)
    if len(lines) > _KINDS_ON_THE_FRONT:
        lines = [f"{len(puzzles)} {look.language.label('book')}"]
    if look.body >= LARGE_PRINT:
        lines.append(look.language.label("large-print"))
    top = stack(
        [
            title.paragraph(imprint.title, width, CENTER),
            *(Font(size, 700, "gold").paragraph(line, width, CENTER, above=size / 2) for line in lines),
        ]
    )
    author = Font(1.1 * size, 700, "white").shrunk(imprint.author, width, 10, lines=2)
    foot = author.paragraph(imprint.author, width, CENTER)
    room = look.height - top.height - foot.height - 2 * size
    picture = _picture(puzzles, min(0.9 * width, room - size) - 2 * _MAT, look)
    return [
        top.at(0, 0),
        picture.at((width - picture.width) / 2, top.height + size + (room - picture.height) / 2),
        foot.at(0, look.height - foot.height),
    ]


def _picture(puzzles: Sequence[Puzzle], span: float, look: Look) -> Figure:
    """The smallest puzzle of the book's commonest kind, on a white mat."""
    [(commonest, _)] = Counter(printer_of(puzzle).name() for puzzle in puzzles).most_common(1)
    printers = (printer for printer in map(printer_of, puzzles) if printer.name() == commonest)
    modest = replace(look, inset=_LEAST_TYPE, numerals=_LEAST_TYPE)
    drawn = min(printers, key=lambda printer: printer.length()).cover_picture(span, modest)
    mat = rounded([rectangle(_MAT / 2, _MAT / 2, drawn.width + _MAT, drawn.height + _MAT)], _MAT / 2, "white")
    return Figure(drawn.width + 2 * _MAT, drawn.height + 2 * _MAT, [mat, drawn.at(_MAT, _MAT)])


def _back(look: Look, puzzles: Sequence[Puzzle], imprint: Imprint) -> list[Mark]:
    """The introduction's first paragraph is the blurb, if it is short. What the book holds follows."""
    width, size = look.width, look.width // 28
    body, bold = Font(size, ink="white", spacing=1.35), Font(size, 700, "gold", spacing=1.35)
    figures = [
        Font(2 * size, 900, "white")
        .shrunk(imprint.title, width, size, lines=2)
        .paragraph(imprint.title, width),
        Figure(width, 3, [rule(70, 1, "gold", 3)], above=size),
    ]
    if imprint.intro and len(imprint.intro[0]) <= _BLURB_LENGTH:
        figures.append(body.paragraph(imprint.intro[0], width, above=1.5 * size))
    features = front_matter.tally(puzzles, look)
    if len({puzzle.difficulty for puzzle in puzzles}) > 1:
        features.append(look.language.label("easy-to-hard"))
    if look.body >= LARGE_PRINT:
        features.append(look.language.label("large-print"))
    features.append(look.language.label("with-solutions"))
    figures.append(bold.lines([f"•  {line}" for line in features], width, above=1.5 * size))
    if len(subjects := list(dict.fromkeys(plain(x.title) for x in puzzles if x.subject))) > 1:
        figures.append(body.paragraph(" · ".join(subjects), width, above=1.5 * size))
    while stack(figures).height > look.height - _BARCODE[1]:
        figures.pop()
    return [stack(figures).at(0, 0)]


def _spine(width: float, book: Document, imprint: Imprint) -> list[Mark]:
    size, length = min(18, width - 2 * _SPINE_MARGIN), book.height - 2 * _MARGIN
    title, author = plain(imprint.title), plain(imprint.author)
    size = min(size, length / (Font(1, 900).width(f"{title} {author}") + 2))
    if len(book.pages) < _PAGES_FOR_SPINE_TEXT or size < _LEAST_TYPE:
        return []
    x = width / 2 - 0.25 * size  # off centre, to leave room for the tails of letters
    return [
        Text(x, _MARGIN, title, size, 900, "white", upright=True),
        Text(x, _MARGIN + length, author, size, 700, "gold", RIGHT, upright=True),
    ]
