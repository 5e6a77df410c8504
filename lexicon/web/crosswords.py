"""Crosswords and fill-ins in the browser. Each style is a game of its own."""

from typing import Any, get_args

from lexicon.export import notation
from lexicon.puzzles.crosswords.model import GridPuzzle
from lexicon.puzzles.model import Difficulty, Envelope, style_of
from lexicon.web.menus import GameRequest, Games, Menu


def _menu(*sizes: str, usual: str) -> Menu:
    return Menu({"size": sizes, "difficulty": get_args(Difficulty)}, f"{usual}-easy", themed=True)


def _crossword(request: GameRequest) -> Envelope:
    size, difficulty = int(request.chosen["size"]), request.chosen["difficulty"]
    return request.generate("crossword", style=request.game, size=size, difficulty=difficulty)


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
        for heading, entries in notation.clue_lists(puzzle, puzzle.locale).items()
        for number, entry in entries
    ]


CROSSWORD = Games[GridPuzzle](
    menus={
        "american": _menu("5", "9", "15", usual="9"),
        "swedish": _menu("8", "11", "15", usual="8"),
        "arrow": _menu("9", "12", "15", usual="9"),
        "freeform": _menu("9", "12", "15", usual="9"),
    },
    make=_crossword,
    letters=lambda puzzle: "/".join(puzzle.grid),
    payload=lambda puzzle: {"entries": _entries(notation.as_shown(puzzle))},
)
FILL_IN = Games[GridPuzzle](
    menus={"fill-in": Menu({"size": ("9", "13", "17")}, "9", themed=True)},
    make=lambda request: request.generate("fill-in", size=int(request.chosen["size"])),
    letters=CROSSWORD.letters,
    payload=CROSSWORD.payload,
)
