"""A book's opening pages: its title, credits, how to play, and contents."""

from collections import Counter
from collections.abc import Sequence

from lexicon.export.printing import grids, headings
from lexicon.export.printing.columns import PageFlow, column_width, columns_across, heading, paragraphs
from lexicon.export.printing.lettering import CENTER, RIGHT, Font
from lexicon.export.printing.look import LARGE_PRINT, Look
from lexicon.export.printing.marks import Bookmark, Figure, rule, stack
from lexicon.export.printing.printer import printer_of
from lexicon.export.wording import counted
from lexicon.puzzles.crosswords.model import Crossword
from lexicon.puzzles.model import Puzzle

_EMBLEM = Crossword(style="freeform", grid=("####C##", "PUZZLES", "####U##", "####E##"), entries=())


def add_title_page(flow: PageFlow, look: Look, puzzles: Sequence[Puzzle], title: str, author: str) -> None:
    width = 0.86 * look.width
    font = Font(look.width // 9, 900, spacing=1.05).shrunk(title, width, max(14, look.body), lines=3)
    counts = Counter(printer_of(puzzle).name() for puzzle in puzzles)
    lines = [counted(count, name) for name, count in counts.items()]
    if look.body >= LARGE_PRINT:
        lines.append("Large print edition")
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
    page = stack([top, emblem]) if top.height + 200 < look.height else top
    flow.add(
        Figure(
            look.width, look.height, [page.at(0.07 * look.width, 0.42 * max(0, look.height - page.height))]
        )
    )


def add_credits(flow: PageFlow, look: Look, credits: Sequence[str]) -> None:
    """At the foot of the back of the title page, where a reader expects them."""
    size = max(look.small, 8.5)
    notes = [*credits, "Made with wordquarry, and set in Source Sans Pro."]
    figures = [
        heading("Credits", size, look.width),
        *paragraphs(notes, size, look.width),
    ]
    flow.turn()
    flow.y = max(0, look.height - stack(figures).height - 1)
    flow.pour(figures)


def add_section(flow: PageFlow, look: Look, title: str) -> None:
    flow.turn()
    flow.pages[-1].append(Bookmark(title))
    flow.add(headings.masthead(title, look))


def add_how_to_play(flow: PageFlow, look: Look, puzzles: Sequence[Puzzle]) -> None:
    add_section(flow, look, "How to play")
    font = Font(max(look.body, 11), spacing=1.3)
    opening = "The solutions are at the back, on the page given under each puzzle."
    if len({puzzle.difficulty for puzzle in puzzles}) > 1:
        opening = f"The puzzles run from easy to hard. {opening}"
    flow.add(font.paragraph(opening, look.width, above=14))
    for rules, alike in _by_rules(puzzles).items():
        names = dict.fromkeys(printer_of(puzzle).name() for puzzle in alike)
        picture, caption = printer_of(alike[0]).example(look)
        width = look.width - 150
        words = font.paragraph(f"{rules} {caption}", width)
        body = Figure(
            look.width,
            max(words.height, picture.height),
            [words.at(0, 0), picture.at(look.width - 68 - picture.width / 2, 3)],
            above=6,
        )
        flow.add(stack([heading(" and ".join(names), font.size + 2, look.width), body], above=20))


def _by_rules(puzzles: Sequence[Puzzle]) -> dict[str, list[Puzzle]]:
    groups: dict[str, list[Puzzle]] = {}
    for puzzle in puzzles:
        groups.setdefault(printer_of(puzzle).rules(), []).append(puzzle)
    return groups


def add_contents(flow: PageFlow, look: Look, sections: dict[str, list[tuple[str, int]]]) -> None:
    """Under each heading, names and their pages."""
    add_section(flow, look, "Contents")
    font = Font(look.body, spacing=1.35)
    widest = max(font.width(f"{name} . . 0000") for lines in sections.values() for name, _ in lines)
    count = columns_across(look.width, max(widest, 105))
    for title, lines in sections.items():
        top = heading(title, font.size + 1, look.width)
        if flow.room < top.above + top.height + 3 * font.leading:
            flow.turn()
        flow.add(top)
        width = column_width(look.width, count)
        flow.pour([_contents_line(name, page, font, width) for name, page in lines], count, above=3)


def _contents_line(name: str, page: int, font: Font, width: float) -> Figure:
    dots = " ." * int((width - font.width(f"{name} {page}")) / font.width(" ."))
    middle = font.leading / 2
    marks = [font.at(0, middle, name), font.at(width, middle, f"{dots} {page}".strip(), RIGHT)]
    return Figure(width, font.leading, marks)
