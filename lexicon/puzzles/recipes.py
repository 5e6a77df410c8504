"""A kind's part in this layer: its model, its generator, and the words that suit it."""

import inspect
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from lexicon.puzzles.model import Puzzle
from lexicon.registry import part_of
from lexicon.store.lexicon import Lexicon
from lexicon.wordlist import WordList


class Vocabulary(NamedTuple):
    """What to ask `Lexicon.words` for."""

    profile: str = "common"
    kinds: tuple[str, ...] | None = None
    edited_kinds: tuple[str, ...] = ()  # too uneven to use, unless the editorial source has picked them

    def words(self, lexicon: Lexicon) -> WordList:
        kinds = self.kinds
        if kinds and "editorial" in lexicon.build.record["sources"]:
            kinds += self.edited_kinds
        return lexicon.words(self.profile, kinds=kinds)


@dataclass(frozen=True)
class Recipe:
    model: type[Puzzle]
    generate: Callable[..., Puzzle]  # takes words, `seed` and options, and runs the kind's checker
    vocabulary: Callable[[Mapping[str, Any]], Vocabulary] = lambda options: Vocabulary()
    needs_clues: bool = False
    rotate_clues: Callable[[Any, WordList, Counter[str]], Puzzle] | None = None  # given the uses of clues

    def __post_init__(self) -> None:
        members = inspect.getmembers(self.model)
        if lacking := [name for name, member in members if getattr(member, "__isabstractmethod__", False)]:
            raise TypeError(f"{self.model.__name__} lacks {', '.join(lacking)}.")


def recipe_of(kind: str) -> Recipe:
    recipe: Recipe = part_of(kind, "recipe")
    return recipe
