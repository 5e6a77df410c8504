"""Words in, puzzle out. Nothing here reads or writes a file."""

from lexicon.puzzles.bees.generating import bee, bee_series
from lexicon.puzzles.bees.model import Bee
from lexicon.puzzles.bees.solving import Hints, bee_hints, bee_points, solve_bee
from lexicon.puzzles.crosswords.fill_ins import fill_in
from lexicon.puzzles.crosswords.filling import fill
from lexicon.puzzles.crosswords.making import crossword
from lexicon.puzzles.crosswords.model import Crossword, FillIn
from lexicon.puzzles.crosswords.samplers import gamma, uniform
from lexicon.puzzles.model import Entry, Puzzle
from lexicon.puzzles.pangrams.finding import Pangram, Pangrams
from lexicon.puzzles.squaredles.generating import squaredle
from lexicon.puzzles.squaredles.model import BoardWord, Squaredle
from lexicon.puzzles.squaredles.scoring import score_boards
from lexicon.puzzles.squaredles.solving import solve_squaredle

__all__ = [
    "Bee",
    "BoardWord",
    "Crossword",
    "Entry",
    "FillIn",
    "Hints",
    "Pangram",
    "Pangrams",
    "Puzzle",
    "Squaredle",
    "bee",
    "bee_hints",
    "bee_points",
    "bee_series",
    "crossword",
    "fill",
    "fill_in",
    "gamma",
    "score_boards",
    "solve_bee",
    "solve_squaredle",
    "squaredle",
    "uniform",
]
