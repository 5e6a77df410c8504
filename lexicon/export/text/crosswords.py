"""Crosswords and fill-ins for a terminal or a text file."""

import textwrap
from collections import defaultdict

from lexicon.export import notation
from lexicon.export.text.terminal import WIDTH, byline, pad, pinned, width
from lexicon.export.wording import by_length
from lexicon.puzzles.crosswords.model import Crossword, FillIn, GridPuzzle, letters, numbered_cell, numbers
from lexicon.puzzles.model import Cell, Entry

# By the side that the arrow leaves its clue cell, then the way that the answer runs.
_ARROWS = {
    "right": {"right": "→", "down": "↴", "up": "⬏", "left": "↩"},
    "down": {"down": "↓", "right": "↳", "left": "↲", "up": "↑"},
    "left": {"left": "←", "down": "⬐", "up": "⬑", "right": "↪"},
    "up": {"up": "↑", "right": "↱", "left": "↰", "down": "↓"},
}


def grid_text(puzzle: GridPuzzle, solution: bool) -> str:
    parts = [byline(puzzle), _grid(puzzle, _marks(puzzle)), *_lists(notation.as_shown(puzzle))]
    if solution:
        parts += [puzzle.locale.label("solution"), _solved_grid(puzzle)]
    return "\n\n".join(filter(None, parts))


CROSSWORD = FILL_IN = grid_text


def _solved_grid(puzzle: GridPuzzle) -> str:
    filled = letters(puzzle)
    cell = 1 + max(map(width, filled.values()), default=1)
    rows = (
        "".join(pad(pinned(filled.get((row, col), "·")), cell) for col in range(puzzle.width)).rstrip()
        for row in range(puzzle.height)
    )
    return "\n".join(rows)


def _marks(puzzle: GridPuzzle) -> dict[Cell, str]:
    """What the empty grid shows: a fill-in's given letters, or a crossword's numbers and arrows."""
    if isinstance(puzzle, FillIn):
        return {(row, col): f" {pinned(puzzle.grid[row][col])}" for row, col in puzzle.givens}
    arrows: dict[Cell, str] = defaultdict(str)
    for entry in puzzle.entries:
        arrows[numbered_cell(entry)] += _arrow(entry)
    return {cell: f"{number}{arrows[cell]}" for cell, number in numbers(puzzle).items()}


def _arrow(entry: Entry) -> str:
    return _ARROWS[notation.exit_side(entry)][entry.direction] if entry.clue_cell else ""


def _grid(puzzle: GridPuzzle, marks: dict[Cell, str]) -> str:
    filled = letters(puzzle)
    size = max([3, *(width(mark) + (place in puzzle.circled) for place, mark in marks.items())])

    def cell(place: Cell) -> str:
        if place in filled:
            circle = "○" if place in puzzle.circled else ""
            return pad(marks.get(place, "") + circle, size, "▒" if place in puzzle.shaded else " ")
        return pad(marks[place], size, "░") if place in marks else "█" * size

    def rule(left: str, joint: str, right: str) -> str:
        return left + joint.join(["─" * size] * puzzle.width) + right

    rows = (
        "│" + "│".join(cell((row, col)) for col in range(puzzle.width)) + "│" for row in range(puzzle.height)
    )
    return "\n".join([rule(*"┌┬┐"), f"\n{rule(*'├┼┤')}\n".join(rows), rule(*"└┴┘")])


def _lists(puzzle: GridPuzzle) -> list[str]:
    if not isinstance(puzzle, Crossword):
        groups = by_length((entry.answer for entry in puzzle.entries), puzzle.locale)
        return [_words(heading, words) for heading, words in groups.items()]
    digits = len(str(len(numbers(puzzle))))
    lists = [
        "\n".join([heading, *(_clue(f"{number:>{digits + 1}}", entry) for number, entry in entries)])
        for heading, entries in notation.clue_lists(puzzle, puzzle.locale).items()
    ]
    if puzzle.word_bank:
        lists.append(_words(puzzle.locale.label("word-bank"), notation.word_bank(puzzle)))
    return lists


def _clue(number: str, entry: Entry) -> str:
    label = f"{number}{_arrow(entry)}  "
    clue = textwrap.fill(notation.clue_text(entry), WIDTH - len(label))
    return (label + clue.replace("\n", "\n" + " " * len(label))).rstrip()


def _words(heading: str, words: list[str]) -> str:
    unbroken = "  ".join(word.replace(" ", "\xa0") for word in words)  # a phrase stays on one line
    lines = textwrap.wrap(unbroken, WIDTH - 2, break_long_words=False, break_on_hyphens=False)
    return "\n  ".join([heading, *lines]).replace("\xa0", " ")
