"""A kind's part in this layer: its model, its generator, and the words that suit it."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from lexicon.puzzles.model import Puzzle
from lexicon.registry import part_of


class Vocabulary(NamedTuple):
    """What to ask `Lexicon.words` for."""

    profile: str = "common"
    kinds: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Recipe:
    model: type[Puzzle]
    generate: Callable[..., Puzzle]  # takes words, `seed` and options, and runs the kind's checker
    vocabulary: Callable[[Mapping[str, Any]], Vocabulary] = lambda options: Vocabulary()
    needs_clues: bool = False

    def __post_init__(self) -> None:
        if inspect.isabstract(self.model):
            raise TypeError(
                f"{self.model.__name__} lacks {', '.join(sorted(self.model.__abstractmethods__))}."
            )


def recipe_of(kind: str) -> Recipe:
    recipe: Recipe = part_of(kind, "recipe")
    return recipe
