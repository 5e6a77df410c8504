"""How a word search is made, for the registry."""

from lexicon.puzzles.recipes import Recipe, Vocabulary
from lexicon.puzzles.word_searches.generating import word_search
from lexicon.puzzles.word_searches.model import WordSearch

WORD_SEARCH = Recipe(WordSearch, word_search, lambda options: Vocabulary("family"))
