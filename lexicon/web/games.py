"""The games on offer. A puzzle is named by its game, its variant and its seed: `bee/7-laconic/12`."""

from typing import Any

from lexicon.errors import BadInput
from lexicon.puzzles.model import Envelope
from lexicon.puzzles.recipes import Vocabulary
from lexicon.registry import KINDS, part_of
from lexicon.store.lexicon import Lexicon
from lexicon.web.menus import GameRequest, Games, Menu
from lexicon.web.racks import PANGRAMS, Rack
from lexicon.wordlist import WordList

# Pangrams are only played, never saved or printed, so they are not a registered kind.
GAMES: dict[str, Games[Any]] = {kind: part_of(kind, "games") for kind in KINDS} | {Rack.kind: PANGRAMS}
MENUS = {game: menu for games in GAMES.values() for game, menu in games.menus.items()}
_MAKERS = {game: games.make for games in GAMES.values() for game in games.menus}


def require_on_menu(game: str, variant: str) -> Menu:
    if game not in MENUS:
        raise BadInput(f"There is no such game. The games are {', '.join(MENUS)}.")
    if variant not in MENUS[game].variants():
        raise BadInput(f"That is not one of this game's variants. Try {MENUS[game].usual}.")
    return MENUS[game]


class PuzzleMaker:
    """Makes puzzles from a lexicon. It keeps each word list, because generators index a list only once."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._lists: dict[Vocabulary, WordList] = {}

    def words(self, vocabulary: Vocabulary) -> WordList:
        if vocabulary not in self._lists:
            self._lists[vocabulary] = vocabulary.words(self._lexicon)
        return self._lists[vocabulary]

    def puzzle(self, game: str, variant: str, seed: int) -> Envelope:
        chosen = dict(zip(require_on_menu(game, variant).choices, variant.split("-"), strict=True))
        return _MAKERS[game](GameRequest(game, chosen, seed, self.words))
