"""How a Spelling Bee is made, for the registry."""

from lexicon.puzzles.bees.generating import bee
from lexicon.puzzles.bees.model import Bee
from lexicon.puzzles.recipes import Recipe

BEE = Recipe(Bee, bee)
