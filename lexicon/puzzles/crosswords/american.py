"""The American style: symmetric, with every letter in two words."""

import random

from lexicon import limits
from lexicon.puzzles.crosswords.dense.compose import compose
from lexicon.puzzles.crosswords.dense.pattern_kernel import FAULT, Taste
from lexicon.puzzles.crosswords.dense.patterns import Brief
from lexicon.puzzles.crosswords.request import Layout, Request


def lay_out(request: Request) -> Layout:
    for side in (request.width, request.height):
        limits.require_between("A side of an American grid", side, 3, limits.AMERICAN_SIDE)
    return compose(request, _brief)


def most_words(width: int, height: int) -> int:
    """The newspapers' 78 at 15x15 and 140 at 21x21, and in proportion at other sizes."""
    return 78 + (width * height - 15 * 15) * (140 - 78) // (21 * 21 - 15 * 15)


def _brief(rng: random.Random, width: int, height: int) -> Brief:
    cells = width * height
    mini = cells < 50  # has no room for a wall, so its variety is in its corners
    taste = Taste(
        arrows=False,
        most_words=most_words(width, height),
        most_blocks=rng.randint(cells // 20, cells * 24 // 100) if mini else cells * 19 // 100,
        block=-1.0 if mini else 0.0,
        idle_block=0.0 if mini else 2.0,
        neighbours=0.2,
        clump=3.0,
        pinch=2.0,
    )
    pairs = (width >= 11 and height >= 9) + (cells >= 300)
    features = [rng.randint(min(width - 4, 9), min(width - 1, 11)) for _ in range(pairs)] * 2
    return Brief(
        taste,
        {2: FAULT, 3: 0.0 if mini else 1.0 if cells < 300 else 0.3},
        caution=min(0.52, 0.62 - cells / 2400),
        features=features,
    )
