"""Squaredles in the browser."""

from lexicon.puzzles.model import Envelope
from lexicon.puzzles.squaredles.model import Squaredle
from lexicon.web.menus import GameRequest, Games, Menu

_SHAPES = {
    "square": {"3": ".../.../...", "4": "..../..../..../....", "5": "...../...../...../...../....."},
    "gaps": {"3": ".../._./...", "4": "_.../..../..../..._", "5": "_..._/...../.._../...../_..._"},
}


def _make(request: GameRequest) -> Envelope:
    return request.generate("squaredle", shape=_SHAPES[request.chosen["shape"]][request.chosen["size"]])


SQUAREDLE = Games[Squaredle](
    menus={"squaredle": Menu({"size": ("3", "4", "5"), "shape": tuple(_SHAPES)}, "4-square", quick=True)},
    make=_make,
    letters=lambda puzzle: "/".join(puzzle.board),
    payload=lambda puzzle: {"words": [vars(word) for word in puzzle.words]},
)
