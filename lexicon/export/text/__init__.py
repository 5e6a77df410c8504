"""Puzzles for a terminal or a text file. A kind's part is a function like `to_text`."""

from lexicon.puzzles.model import Puzzle
from lexicon.registry import part_of


def to_text(puzzle: Puzzle, solution: bool = False) -> str:
    """The empty puzzle with its clues or words and, if `solution`, the answers after it."""
    text: str = part_of(puzzle.kind, "text")(puzzle, solution)
    return text
