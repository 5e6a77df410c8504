"""Words in, puzzle out. Nothing here reads or writes a file."""

from lexicon.puzzles.model import Bee, BoardWord, Crossword, Entry, FillIn, Puzzle, Squaredle

__all__ = [
    "Bee",
    "BoardWord",
    "Crossword",
    "Entry",
    "FillIn",
    "Puzzle",
    "Squaredle",
]
