"""Words in, puzzle out. Nothing here reads or writes a file."""

from lexicon.puzzles.crosswords.fill_ins import fill_in
from lexicon.puzzles.crosswords.making import crossword
from lexicon.puzzles.crosswords.samplers import gamma, uniform
from lexicon.puzzles.model import Bee, BoardWord, Crossword, Entry, FillIn, Puzzle, Squaredle

__all__ = [
    "Bee",
    "BoardWord",
    "Crossword",
    "Entry",
    "FillIn",
    "Puzzle",
    "Squaredle",
    "crossword",
    "fill_in",
    "gamma",
    "uniform",
]
