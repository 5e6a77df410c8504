"""The JSON that the pages read. It spells out what follows from the rules, so that they need not."""

import hashlib
import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from lexicon.export import notation
from lexicon.puzzles import bee_hints, bee_points
from lexicon.puzzles.bees.model import Bee
from lexicon.puzzles.crosswords.model import GridPuzzle
from lexicon.puzzles.letters import SHORTEST
from lexicon.puzzles.model import Envelope, Puzzle, style_of
from lexicon.puzzles.squaredles.model import Squaredle
from lexicon.web.games import MENUS
from lexicon.web.racks import Rack
from lexicon.wordlist import WordList

STATIC = Path(__file__).parent / "static"


def encoded(payload: Mapping[str, Any]) -> bytes:
    return json.dumps(payload, separators=(",", ":"), default=dict).encode()


def fingerprint(puzzle: Envelope) -> str:
    """Names a puzzle by its letters. Saved games are filed under it, so it must never change."""
    match puzzle:
        case GridPuzzle():
            letters = "/".join(puzzle.grid)
        case Squaredle():
            letters = "/".join(puzzle.board)
        case Bee():
            letters = puzzle.center + "".join(sorted(puzzle.outer))
        case Rack():
            letters = f"{puzzle.alphabet}/{puzzle.seed}"  # or every game of 26 would be the same one
    return hashlib.sha256(f"{puzzle.kind}:{letters}".encode()).hexdigest()[:16]


def file_address(puzzle: Puzzle) -> str:
    """The address of a puzzle that the user gave, which no seed names."""
    return f"{style_of(puzzle)}/file/{fingerprint(puzzle)}"


def puzzle_json(puzzle: Envelope) -> bytes:
    payload = vars(puzzle) | {"id": fingerprint(puzzle)}
    del payload["options"]
    match puzzle:
        case GridPuzzle():
            payload["entries"] = _entries(puzzle)
        case Squaredle():
            payload["words"] = [vars(word) for word in puzzle.words]
        case Bee():
            payload["ranks"] = puzzle.ranks or {"Beginner": 0}
            payload["points"] = bee_points(puzzle)
            payload["perfect"] = [word for word in puzzle.pangrams if len(word) == len(set(word))]
            payload["bingo"] = bee_hints(puzzle).bingo
    return encoded(payload)


def _entries(puzzle: GridPuzzle) -> list[dict[str, Any]]:
    """In the order of their clues. One with a clue cell has a `box` in it, and an arrow from there."""
    style = style_of(puzzle)
    boxes = {
        box.entry: {"top": box.top, "height": box.height, "arrow": box.arrow}
        for box in notation.clue_boxes(puzzle)
    }
    return [
        {
            "answer": entry.answer,
            "cells": entry.cells,
            "direction": entry.direction,
            "heading": heading,
            "number": None if style in ("swedish", "fill-in") else number,
            "clue": notation.clue_text(entry) if entry.clue else "",
            "clue_cell": entry.clue_cell,
            "box": boxes.get(entry),
        }
        for heading, entries in notation.clue_lists(puzzle).items()
        for number, entry in entries
    ]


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
    return encoded({"served": served, "menus": menus, "stock": stock, "opened": files})
