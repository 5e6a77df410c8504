from .bees.generating import bee, bee_series
from .bees.model import Bee
from .bees.solving import Hints, bee_hints, bee_points, solve_bee
from .crosswords.editing.clues import next_clue, set_clue
from .crosswords.editing.replacing import replace_answers
from .crosswords.fill_ins import fill_in
from .crosswords.filling import fill
from .crosswords.making import crossword
from .crosswords.model import Crossword, FillIn
from .crosswords.proofreading import Finding, Report, check
from .crosswords.samplers import gamma, uniform
from .model import Entry, Puzzle
from .pangrams.finding import Pangram, Pangrams
from .squaredles.generating import squaredle
from .squaredles.model import BoardWord, Squaredle
from .squaredles.scoring import score_boards
from .squaredles.solving import solve_squaredle
from .word_searches.generating import word_search
from .word_searches.model import HiddenWord, WordSearch

__all__ = [
    "Bee",
    "BoardWord",
    "Crossword",
    "Entry",
    "FillIn",
    "Finding",
    "HiddenWord",
    "Hints",
    "Pangram",
    "Pangrams",
    "Puzzle",
    "Report",
    "Squaredle",
    "WordSearch",
    "bee",
    "bee_hints",
    "bee_points",
    "bee_series",
    "check",
    "crossword",
    "fill",
    "fill_in",
    "gamma",
    "next_clue",
    "replace_answers",
    "score_boards",
    "set_clue",
    "solve_bee",
    "solve_squaredle",
    "squaredle",
    "uniform",
    "word_search",
]
