"""How a Squaredle is made, for the registry."""

from lexicon.puzzles.recipes import Recipe
from lexicon.puzzles.squaredles.generating import squaredle
from lexicon.puzzles.squaredles.model import Squaredle

SQUAREDLE = Recipe(Squaredle, squaredle)
