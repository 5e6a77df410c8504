"""A book's opening pages: its title, copyright, introduction, how to play, and contents."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from string import capwords

from lexicon.export.printing import grids, headings
from lexicon.export.printing.columns import PageFlow, column_width, columns_across, heading, paragraphs
from lexicon.export.printing.lettering import CENTER, RIGHT, Font
from lexicon.export.printing.look import LARGE_PRINT, Look
from lexicon.export.printing.marks import Bookmark, Figure, Mark, rule, stack
from lexicon.export.printing.printer import printer_of
from lexicon.export.wording import counted
from lexicon.languages import UNNAMED, Language
from lexicon.puzzles.crosswords.model import Crossword
from lexicon.puzzles.model import Puzzle

_EMBLEM = Crossword(style="freeform", grid=("####C##", "PUZZLES", "####U##", "####E##"), entries=())


@dataclass(frozen=True)
class Imprint:
    """What a publisher says of a book."""

    title: str
    author: str = ""
    copyright: str = ""
    isbn: str = ""
    intro: Sequence[str] = ()  # paragraphs
    language: Language = UNNAMED


def tally(puzzles: Sequence[Puzzle], look: Look) -> list[str]:
    """How many puzzles there are of each kind."""
    counts = Counter(printer_of(puzzle).name() for puzzle in puzzles).items()
    return [counted(n, capwords(name)) if look.language.is_english else f"{name} × {n}" for name, n in counts]


def add_title_page(flow: PageFlow, look: Look, puzzles: Sequence[Puzzle], imprint: Imprint) -> None:
    title, author, width = imprint.title, imprint.author, 0.86 * look.width
    font = Font(look.width // 9, 900, spacing=1.05).shrunk(title, width, max(14, look.body), lines=3)
    lines = tally(puzzles, look)
    if look.body >= LARGE_PRINT:
        lines.append(look.language.label("large-print"))
    blurb = Font(max(look.body, 14), ink="grey", spacing=1.3)
    top = stack(
        [
            font.paragraph(title, width, CENTER),
            Figure(width, 2, [rule(70, 1, thickness=2.5, x=width / 2 - 35)], above=18),
            blurb.lines(lines, width, CENTER, above=18),
            Font(max(look.body, 15), 700).paragraph(author, width, CENTER, above=24),
        ]
    )
    emblem = grids.solved_grid(_EMBLEM, grids.whole(_EMBLEM, 26), LARGE_PRINT).centered(width, above=50)
    page = stack([top, emblem]) if top.height + 200 < look.height and look.language.is_english else top
    flow.add(
        Figure(
            look.width, look.height, [page.at(0.07 * look.width, 0.42 * max(0, look.height - page.height))]
        )
    )


def add_copyright_page(flow: PageFlow, look: Look, imprint: Imprint, credits: Sequence[str]) -> None:
    """At the foot of the back of the title page, where a reader expects it."""
    size, figures = max(look.small, 8.5), []
    rights = [f"ISBN {imprint.isbn}"] if imprint.isbn else []
    if imprint.copyright:
        opening = "Copyright " if look.language.is_english else ""
        rights.insert(0, f"{opening}{imprint.copyright.rstrip('.')}. {look.language.label('rights')}.")
    if rights:
        figures += [heading(imprint.title, size, look.width), *paragraphs(rights, size, look.width)]
    notes = [*credits, "Made with wordquarry."]
    figures += [
        heading(look.language.label("credits"), size, look.width),
        *paragraphs(notes, size, look.width),
    ]
    flow.turn()
    flow.y = max(0, look.height - stack(figures).height - 1)
    flow.pour(figures)


def add_section(flow: PageFlow, look: Look, title: str) -> None:
    flow.turn()
    flow.pages[-1].append(Bookmark(title))
    flow.add(headings.masthead(title, look))


def add_introduction(flow: PageFlow, look: Look, intro: Sequence[str]) -> None:
    add_section(flow, look, look.language.label("introduction"))
    font, lines = Font(max(look.body, 12), spacing=1.35), []
    for paragraph in intro:
        first, *rest = font.wrap(paragraph, look.width)
        lines += [
            font.lines([first], look.width, above=0.7 * font.size),
            *(font.lines([x], look.width) for x in rest),
        ]
    flow.pour(lines, above=14)


def chapter_opening(title: str, puzzles: Sequence[Puzzle], look: Look) -> list[Mark]:
    font = Font(look.width // 11, 900).shrunk(title, look.width, max(14, look.body), lines=3)
    figure = stack(
        [
            font.paragraph(title, look.width, CENTER),
            Figure(look.width, 2, [rule(70, 1, thickness=2.5, x=look.width / 2 - 35)], above=18),
            Font(max(look.body, 14), ink="grey").lines(tally(puzzles, look), look.width, CENTER, above=18),
        ]
    )
    return [Bookmark(title), figure.at(0, 0.38 * (look.height - figure.height))]


def add_how_to_play(flow: PageFlow, look: Look, puzzles: Sequence[Puzzle]) -> None:
    add_section(flow, look, look.language.label("how-to-play"))
    font = Font(max(look.body, 11), spacing=1.3)
    opening = f"{look.language.label('with-solutions')}."
    if len({puzzle.difficulty for puzzle in puzzles}) > 1:
        opening = f"{look.language.label('easy-to-hard')}. {opening}"
    flow.add(font.paragraph(opening, look.width, above=14))
    for rules, alike in _by_rules(puzzles).items():
        names = dict.fromkeys(printer_of(puzzle).name() for puzzle in alike)
        picture, caption, width = Figure(0, 0), "", look.width
        if alike[0].locale.is_english:  # as the examples are
            (picture, caption), width = printer_of(alike[0]).example(look), look.width - 150
        words = font.paragraph(f"{rules} {caption}", width)
        body = Figure(
            look.width,
            max(words.height, picture.height),
            [words.at(0, 0), picture.at(look.width - 68 - picture.width / 2, 3)],
            above=6,
        )
        title = (" and " if look.language.is_english else ", ").join(names)
        flow.add(stack([heading(title, font.size + 2, look.width), body], above=20))


def _by_rules(puzzles: Sequence[Puzzle]) -> dict[str, list[Puzzle]]:
    groups: dict[str, list[Puzzle]] = {}
    for puzzle in puzzles:
        groups.setdefault(printer_of(puzzle).rules(), []).append(puzzle)
    return groups


def add_contents(flow: PageFlow, look: Look, sections: dict[str, list[tuple[str, int]]]) -> None:
    """Under each heading, names and their pages."""
    add_section(flow, look, look.language.label("contents"))
    font = Font(look.body, spacing=1.35)
    widest = max(font.width(f"{name} . . 0000") for lines in sections.values() for name, _ in lines)
    count = columns_across(look.width, max(widest, 105))
    for title, lines in sections.items():
        top = heading(title, font.size + 1, look.width) if title else Figure(0, 0, above=font.size)
        if flow.room < top.above + top.height + 3 * font.leading:
            flow.turn()
        flow.add(top)
        width = column_width(look.width, count)
        flow.pour([_contents_line(name, page, font, width) for name, page in lines], count, above=3)


def _contents_line(name: str, page: int, font: Font, width: float) -> Figure:
    while len(name) > 2 and font.width(f"{name} . {page}") > width:
        name = name[:-2] + "…"
    dots = " ." * int((width - font.width(f"{name} {page}")) / font.width(" ."))
    middle = font.leading / 2
    marks = [
        font.at(0, middle, name),
        font.at(width - font.width(f" {page}"), middle, dots.strip(), RIGHT),
        font.at(width, middle, str(page), RIGHT),
    ]
    return Figure(width, font.leading, marks)
