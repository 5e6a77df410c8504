"""How crosswords and fill-ins are made, for the registry."""

from collections.abc import Mapping
from typing import Any

from lexicon.puzzles.crosswords.fill_ins import fill_in
from lexicon.puzzles.crosswords.making import crossword
from lexicon.puzzles.crosswords.model import Crossword, FillIn
from lexicon.puzzles.crosswords.rotating import rotate_clues
from lexicon.puzzles.recipes import Recipe, Vocabulary


def _crossword_words(options: Mapping[str, Any]) -> Vocabulary:
    """Hard is a matter of clues and of long answers, so every difficulty draws on words that people know."""
    if options.get("style") == "american":
        return Vocabulary(kinds=("word", "name", "phrase"), edited_kinds=("abbreviation",))
    if options.get("style") == "swedish" and options.get("difficulty") == "hard":
        return Vocabulary(kinds=("word",), edited_kinds=("phrase",))
    return Vocabulary()


def _fill_in_words(options: Mapping[str, Any]) -> Vocabulary:
    return Vocabulary("standard" if options.get("difficulty") == "hard" else "common")


CROSSWORD = Recipe(Crossword, crossword, _crossword_words, needs_clues=True, rotate_clues=rotate_clues)
FILL_IN = Recipe(FillIn, fill_in, _fill_in_words)
