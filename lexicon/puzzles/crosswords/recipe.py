"""How crosswords and fill-ins are made, for the registry."""

from collections.abc import Mapping
from typing import Any

from lexicon.puzzles.crosswords.fill_ins import fill_in
from lexicon.puzzles.crosswords.making import crossword
from lexicon.puzzles.crosswords.model import Crossword, FillIn
from lexicon.puzzles.recipes import Recipe, Vocabulary


def _vocabulary(options: Mapping[str, Any]) -> Vocabulary:
    profile = "standard" if options.get("difficulty") == "hard" else "common"
    if options.get("style") == "american":
        return Vocabulary(profile, kinds=("word", "name", "phrase"), edited_kinds=("abbreviation",))
    return Vocabulary(profile)


CROSSWORD = Recipe(Crossword, crossword, _vocabulary, needs_clues=True)
FILL_IN = Recipe(FillIn, fill_in, _vocabulary)
