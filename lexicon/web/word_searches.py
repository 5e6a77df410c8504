"""Word searches in the browser."""

from dataclasses import replace
from typing import Any, get_args

from lexicon.puzzles.model import Difficulty, Envelope
from lexicon.puzzles.word_searches.model import WordSearch, spelling_note
from lexicon.web.menus import GameRequest, Games, Menu


def _make(request: GameRequest) -> Envelope:
    size, difficulty = int(request.chosen["size"]), request.chosen["difficulty"]
    return request.generate("word-search", size=size, difficulty=difficulty)


def _payload(puzzle: WordSearch) -> dict[str, Any]:
    entries = [{"answer": x.answer, "label": x.label, "cells": x.cells} for x in puzzle.entries]
    in_english = replace(puzzle, language=None)  # as the page's own sentences are
    return {"entries": entries, "ways": in_english.ways, "note": spelling_note(puzzle)}


WORD_SEARCH = Games[WordSearch](
    menus={
        "word-search": Menu(
            {"size": ("9", "12", "15"), "difficulty": get_args(Difficulty)},
            "12-medium",
            quick=True,
            themed=True,
        )
    },
    make=_make,
    letters=lambda puzzle: "/".join(puzzle.grid),
    payload=_payload,
)
