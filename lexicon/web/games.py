"""The games on offer. A puzzle is named by its game, its variant and its seed: `bee/7-laconic/12`."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from lexicon.errors import BadInput
from lexicon.puzzles.model import Envelope
from lexicon.puzzles.recipes import Vocabulary
from lexicon.registry import KINDS, part_of
from lexicon.store.lexicon import Lexicon
from lexicon.topics.curated import Topic, curated_topics
from lexicon.topics.finding import topic_words
from lexicon.web.menus import GameRequest, Games
from lexicon.web.racks import PANGRAMS, Rack
from lexicon.wordlist import WordList

# Pangrams are only played, never saved or printed, so they are not a registered kind.
GAMES: dict[str, Games[Any]] = {kind: part_of(kind, "games") for kind in KINDS} | {Rack.kind: PANGRAMS}
MENUS = {game: menu for games in GAMES.values() for game, menu in games.menus.items()}
_MAKERS = {game: games.make for games in GAMES.values() for game in games.menus}


class Variant(NamedTuple):
    chosen: Mapping[str, str]  # a value for each of the menu's choices
    for_children: bool
    topic: Topic | None


def topics_on_menu() -> dict[str, Topic]:
    """By the names that they have in a variant."""
    return {topic.name.replace("-", "_"): topic for topic in curated_topics()}


def read_variant(game: str, variant: str) -> Variant:
    if game not in MENUS:
        raise BadInput(f"There is no such game. The games are {', '.join(MENUS)}.")
    menu, values = MENUS[game], variant.split("-")
    topic = topics_on_menu().get(values[-1]) if menu.themed else None
    if topic:
        values.pop()
    if for_children := menu.themed and values[-1:] == ["children"]:
        values.pop()
    if "-".join(values) not in menu.variants():
        raise BadInput(f"That is not one of this game's variants. Try {menu.usual}.")
    return Variant(dict(zip(menu.choices, values, strict=True)), for_children, topic)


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
        asked = read_variant(game, variant)
        return _MAKERS[game](GameRequest(game, asked.chosen, seed, partial(self._suited, asked)))

    def _suited(self, variant: Variant, vocabulary: Vocabulary) -> WordList:
        if variant.for_children:
            vocabulary = vocabulary._replace(profile="children")
        words = self.words(vocabulary)
        if variant.topic is None:
            return words
        return words.preferring(topic_words(self._lexicon, variant.topic.name, vocabulary.profile))
