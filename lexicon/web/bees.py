"""Spelling Bees in the browser."""

from typing import Any

from lexicon.puzzles.bees.model import Bee
from lexicon.puzzles.bees.solving import bee_hints, bee_points
from lexicon.puzzles.model import Envelope
from lexicon.web.menus import GameRequest, Games, Menu

_CHOICES = {"letters": ("5", "6", "7", "8", "9"), "mood": ("laconic", "classic", "garrulous")}


def _make(request: GameRequest) -> Envelope:
    size, mood = int(request.chosen["letters"]), request.chosen["mood"]
    return request.generate("bee", hive_size=size, mood=None if mood == "classic" else mood)


def _payload(bee: Bee) -> dict[str, Any]:
    return {
        "ranks": bee.ladder or {"Beginner": 0},
        "points": bee_points(bee),
        "perfect": [word for word in bee.pangrams if len(word) == len(set(word))],
        "bingo": bee_hints(bee).bingo,
    }


BEE = Games[Bee](
    menus={"bee": Menu(_CHOICES, "7-classic", quick=True)},
    make=_make,
    letters=lambda bee: bee.center + "".join(sorted(bee.outer)),
    payload=_payload,
)
