"""The head of a puzzle's page: its number, title, author and difficulty, and a line for a pupil's name."""

from typing import get_args

from lexicon.export.printing.lettering import CENTER, RIGHT, Font
from lexicon.export.printing.look import Look
from lexicon.export.printing.marks import Figure, Mark, Shape, rectangle, rounded, rule, stack
from lexicon.export.wording import plain
from lexicon.puzzles.model import Difficulty

DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


def masthead(
    title: str,
    look: Look,
    *,
    author: str = "",
    number: tuple[int, int] | None = None,
    difficulty: Difficulty | None = None,
) -> Figure:
    """A title over a heavy rule, between its number in a book (and the last number) and its difficulty."""
    size = 24 if look.width > 400 else 20
    badge = _badge(*number, size) if number else Figure(0, 0)
    gauge = _gauge(difficulty, look) if difficulty else Figure(0, 0)
    width = look.width - badge.width - gauge.width
    font = Font(size, 900, spacing=1.1).shrunk(title, width, max(look.body, 15))
    font = font.shrunk(title, width, max(look.body, 12), lines=2)
    lines = [font.paragraph(title, width)]
    if plain(author):
        lines.append(Font(look.body, ink="grey").paragraph(look.language.label("by", author), width, above=1))
    words = stack(lines)
    height = max(words.height, badge.height)
    marks = [
        badge.at(0, (height - badge.height) / 2),
        words.at(badge.width, (height - words.height) / 2),
        gauge.at(look.width - gauge.width, height / 2),
    ]
    return Figure(look.width, height + 6, [*marks, rule(look.width, height + 5, "accent", 2)])


def _badge(number: int, total: int, size: float) -> Figure:
    """All of a book's badges are equally wide."""
    font, height = Font(max(16, 0.75 * size), 900, "white"), 1.1 * size
    width = max(height, font.width(str(total)) + 10)
    plate = rounded([rectangle(3, 3, width - 6, height - 6)], 3, "accent")
    return Figure(width + 8, height, [plate, font.at(width / 2, height / 2, str(number), CENTER)])


def _gauge(difficulty: Difficulty, look: Look) -> Figure:
    """The difficulty in a word and, on a wide page, in squares. It is centred on its origin's level."""
    font = Font(look.caption, 700, "grey")
    side = 0.7 * font.size
    start = font.width(look.language.label(difficulty)) + 12
    marks: list[Mark] = [font.at(start, 0, look.language.label(difficulty), RIGHT)]
    if look.width < 25 * font.size:
        return Figure(start, 0, marks)
    squares = [rectangle(start + side * (0.8 + 1.4 * i), -side / 2, side, side) for i in range(3)]
    marks += [Shape(squares[: DIFFICULTIES.index(difficulty) + 1], "accent"), Shape(squares, stroke="accent")]
    return Figure(start + 4.6 * side, 0, marks)


def name_line(look: Look) -> Figure:
    font, marks = Font(look.body, 700), list[Mark]()
    for key, start, end in (("name", 0, 0.62 * look.width), ("date", 0.66 * look.width, look.width)):
        label = look.language.label(key)
        blank = start + font.width(label) + 5
        marks += [font.at(start, font.size / 2, label), rule(end - blank, font.size, x=blank)]
    return Figure(look.width, font.leading, marks, above=20)
