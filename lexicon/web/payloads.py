"""The JSON that the pages read. It spells out what follows from the rules, so that they need not."""

import hashlib
import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from lexicon.puzzles.letters import SHORTEST
from lexicon.puzzles.model import Envelope, Puzzle, style_of
from lexicon.web.games import GAMES, MENUS, topics_on_menu
from lexicon.wordlist import WordList

STATIC = Path(__file__).parent / "static"


def encoded(payload: Mapping[str, Any]) -> bytes:
    return json.dumps(payload, separators=(",", ":"), default=dict).encode()


def game_id(puzzle: Envelope) -> str:
    """Names a puzzle by its letters. Saved games are filed under it, so it must never change."""
    letters = GAMES[puzzle.kind].letters(puzzle)
    return hashlib.sha256(f"{puzzle.kind}:{letters}".encode()).hexdigest()[:16]


def file_address(puzzle: Puzzle) -> str:
    """The address of a puzzle that the user gave, which no seed names."""
    return f"{style_of(puzzle)}/file/{game_id(puzzle)}"


def puzzle_json(puzzle: Envelope) -> bytes:
    payload = vars(puzzle) | {"id": game_id(puzzle), "spelled": puzzle.locale.spelled}
    del payload["options"]
    return encoded(payload | GAMES[puzzle.kind].payload(puzzle))


def words_json(words: WordList) -> bytes:
    """What the Squaredle solver searches for."""
    lists: dict[str, Collection[str]] = {"required": words, "bonus": words.bonus}
    return encoded({name: sorted(x for x in found if len(x) >= SHORTEST) for name, found in lists.items()})


def site_json(
    *, served: bool, usual: Mapping[str, str], stock: Mapping[str, Sequence[int]], opened: Sequence[Puzzle]
) -> bytes:
    """What the site has: the games in `usual`, each with the variant to start on, and the user's files."""
    menus = {game: asdict(MENUS[game]) | {"usual": variant} for game, variant in usual.items()}
    titles = {file_address(puzzle): puzzle.title for puzzle in opened}  # one card for a puzzle given twice
    files = [{"address": address, "title": title} for address, title in titles.items()]
    topics = {name: topic.title for name, topic in topics_on_menu().items()} if served else {}
    return encoded({"served": served, "menus": menus, "stock": stock, "opened": files, "topics": topics})
