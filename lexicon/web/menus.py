"""A kind's part in this layer: its games, the variants of each, and what their pages are sent."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any, Generic, TypeVar

from lexicon.puzzles.model import Envelope
from lexicon.puzzles.recipes import Vocabulary, recipe_of
from lexicon.wordlist import WordList

Played = TypeVar("Played", bound=Envelope)


@dataclass(frozen=True)
class Menu:
    """A variant is one value from each of the choices, joined by hyphens.

    In a themed game, `children` and then a curated topic may follow: `9-easy-children-solar_system`.
    """

    choices: Mapping[str, tuple[str, ...]]
    usual: str
    quick: bool = False  # made in a blink, so the browser may ask for the next one early
    themed: bool = False

    def variants(self) -> Iterator[str]:
        return map("-".join, product(*self.choices.values()))


@dataclass(frozen=True)
class GameRequest:
    game: str
    chosen: Mapping[str, str]  # a value for each of the menu's choices
    seed: int
    words: Callable[[Vocabulary], WordList]

    def generate(self, kind: str, **options: object) -> Envelope:
        recipe = recipe_of(kind)
        return recipe.generate(self.words(recipe.vocabulary(options)), seed=self.seed, **options)


@dataclass(frozen=True)
class Games(Generic[Played]):
    menus: Mapping[str, Menu]  # by game. Nothing else can be asked of the server, which bounds its work
    make: Callable[[GameRequest], Envelope]
    letters: Callable[[Played], str]  # saved games are filed under their hash, so they must never change
    payload: Callable[[Played], dict[str, Any]]  # what a page needs besides the puzzle's own fields
