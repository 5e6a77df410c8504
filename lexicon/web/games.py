"""The games on offer. A puzzle is named by its game, its variant and its seed: `bee/7-laconic/12`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import cast, get_args

from lexicon import puzzles
from lexicon.errors import BadInput
from lexicon.puzzles.bees.generating import Mood
from lexicon.puzzles.crosswords.making import vocabulary
from lexicon.puzzles.model import GAP, Difficulty, Envelope, Style
from lexicon.store.lexicon import Lexicon
from lexicon.web.racks import deal_rack
from lexicon.wordlist import WordList


@dataclass(frozen=True)
class Menu:
    """A variant is one value from each of the choices, joined by hyphens."""

    choices: Mapping[str, tuple[str, ...]]
    usual: str
    quick: bool = False  # made in a blink, so the browser may ask for the next one early

    def variants(self) -> Iterator[str]:
        return map("-".join, product(*self.choices.values()))


def _crossword_menu(*sizes: str, usual: str) -> Menu:
    return Menu({"size": sizes, "difficulty": get_args(Difficulty)}, f"{usual}-easy")


# Nothing else can be asked of the server, which is what bounds the size of its work.
MENUS = {
    "bee": Menu(
        {"letters": ("5", "6", "7", "8", "9"), "mood": ("laconic", "classic", "garrulous")},
        "7-classic",
        quick=True,
    ),
    "squaredle": Menu({"size": ("3", "4", "5"), "shape": ("square", "gaps")}, "4-square", quick=True),
    "american": _crossword_menu("5", "9", "15", usual="9"),
    "swedish": _crossword_menu("8", "11", "15", usual="8"),
    "arrow": _crossword_menu("9", "12", "15", usual="9"),
    "freeform": _crossword_menu("9", "12", "15", usual="9"),
    "fill-in": Menu({"size": ("9", "13", "17")}, "9"),
    "pangrams": Menu({"letters": ("10", "14", "18", "26")}, "14"),
}

_GAPS = {"3": {(1, 1)}, "4": {(0, 0), (3, 3)}, "5": {(0, 0), (0, 4), (2, 2), (4, 0), (4, 4)}}


def require_on_menu(game: str, variant: str) -> Menu:
    if game not in MENUS:
        raise BadInput(f"There is no such game. The games are {', '.join(MENUS)}.")
    if variant not in MENUS[game].variants():
        raise BadInput(f"That is not one of this game's variants. Try {MENUS[game].usual}.")
    return MENUS[game]


class Maker:
    """Makes puzzles from a lexicon. It keeps each word list, because generators index a list only once."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._lists: dict[tuple[str, tuple[str, ...] | None], WordList] = {}

    def words(self, profile: str = "common", kinds: tuple[str, ...] | None = None) -> WordList:
        if (profile, kinds) not in self._lists:
            self._lists[profile, kinds] = self._lexicon.words(profile, kinds=kinds)
        return self._lists[profile, kinds]

    @cached_property
    def _with_bonus(self) -> WordList:
        """For a game that suggests words of its own accord, and so should suggest no rude ones."""
        family = self.words("family")
        return replace(family, words=(*family, *family.bonus))

    def puzzle(self, game: str, variant: str, seed: int) -> Envelope:
        require_on_menu(game, variant)
        number, _, manner = variant.partition("-")
        size = int(number)
        match game:
            case "bee":
                mood = None if manner == "classic" else cast(Mood, manner)
                return puzzles.bee(self.words(), seed=seed, hive_size=size, mood=mood)
            case "squaredle":
                gaps = _GAPS[number] if manner == "gaps" else set()
                rows = (
                    "".join(GAP if (row, col) in gaps else "." for col in range(size)) for row in range(size)
                )
                return puzzles.squaredle(self.words(), seed=seed, shape="/".join(rows))
            case "pangrams":
                return deal_rack(self.words("family"), self._with_bonus, size, seed)
            case "fill-in":
                return puzzles.fill_in(self.words(), seed=seed, size=size)
        style, difficulty = cast(Style, game), cast(Difficulty, manner)
        words = self.words(*vocabulary(style, difficulty))
        return puzzles.crossword(words, seed=seed, style=style, size=size, difficulty=difficulty)
