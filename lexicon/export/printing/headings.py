"""What is printed about a puzzle: its name, its difficulty and its rules."""

from typing import get_args

from lexicon.export.notation import plain
from lexicon.export.printing.lettering import CENTER, RIGHT, Type
from lexicon.export.printing.look import Look
from lexicon.export.printing.marks import Figure, Mark, Shape, rectangle, rounded, rule, stack
from lexicon.puzzles.bees.model import Bee
from lexicon.puzzles.model import Difficulty, Puzzle, style_of

DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)

NAMES = {
    "american": "Crossword",
    "freeform": "Freeform crossword",
    "arrow": "Arrow crossword",
    "swedish": "Arrowword",
    "fill-in": "Fill-in",
    "squaredle": "Squaredle",
    "bee": "Spelling Bee",
}

_NUMBERED = (
    "Write each answer across or down from the square that has its clue's number, one letter to a square. "
    "Figures after a clue, such as (3,5), give the lengths of a phrase's words."
)
_ARROWED = "Start each answer at the arrow that leaves its clue's square, and follow the way it points."
_RULES = {
    "american": _NUMBERED,
    "freeform": _NUMBERED,
    "arrow": _ARROWED,
    "swedish": _ARROWED,
    "fill-in": "Fit every word into the grid, using each once. There is only one way to do it.",
    "squaredle": (
        "Find words of four letters or more by moving from tile to touching tile, in any direction, "
        "diagonals too. No word may use a tile twice."
    ),
    "bee": (
        "Make words of four letters or more. Each must use the center letter, and letters may repeat. "
        "A four-letter word scores 1, and a longer one scores its length. "
        "A pangram, which uses every letter, scores {} more."
    ),
}


def rules(puzzle: Puzzle) -> str:
    return _RULES[style_of(puzzle)].format(1 + len(puzzle.outer) if isinstance(puzzle, Bee) else "")


def title_of(puzzle: Puzzle) -> str:
    return plain(puzzle.title) or NAMES[style_of(puzzle)]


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
    type = Type(size, 900, spacing=1.1).shrunk(title, width, max(look.body, 15))
    type = type.shrunk(title, width, max(look.body, 12), lines=2)
    lines = [type.paragraph(title, width)]
    if plain(author):
        lines.append(Type(look.body, ink="grey").paragraph(f"by {author}", width, above=1))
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
    type, height = Type(max(16, 0.75 * size), 900, "white"), 1.1 * size
    width = max(height, type.width(str(total)) + 10)
    plate = rounded([rectangle(3, 3, width - 6, height - 6)], 3, "accent")
    return Figure(width + 8, height, [plate, type.at(width / 2, height / 2, str(number), CENTER)])


def _gauge(difficulty: Difficulty, look: Look) -> Figure:
    """The difficulty in a word and, on a wide page, in squares. It is centred on its origin's level."""
    type = Type(max(look.small, 9.5), 700, "grey")
    side = 0.7 * type.size
    start = type.width(difficulty.capitalize()) + 12
    marks: list[Mark] = [type.at(start, 0, difficulty.capitalize(), RIGHT)]
    if look.width < 25 * type.size:
        return Figure(start, 0, marks)
    squares = [rectangle(start + side * (0.8 + 1.4 * i), -side / 2, side, side) for i in range(3)]
    marks += [Shape(squares[: DIFFICULTIES.index(difficulty) + 1], "accent"), Shape(squares, stroke="accent")]
    return Figure(start + 4.6 * side, 0, marks)


def name_line(look: Look) -> Figure:
    type, marks = Type(look.body, 700), list[Mark]()
    for label, start, end in (("Name", 0, 0.62 * look.width), ("Date", 0.66 * look.width, look.width)):
        blank = start + type.width(label) + 5
        marks += [type.at(start, type.size / 2, label), rule(end - blank, type.size, x=blank)]
    return Figure(look.width, type.leading, marks, above=20)
