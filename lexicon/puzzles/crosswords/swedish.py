"""The Swedish style, the arrowword of magazines: the blocks hold the clues.

A clue is in the block just before its word. Words that start on the top or left edge have no such block,
and are reached by a bent arrow from the block beside their first letter. So a block has at most one arrow
out of its right side and one out of its foot, and no arrow can be mistaken for another.
"""

import random
import time

from lexicon import limits
from lexicon.puzzles.crosswords.dense.compose import compose
from lexicon.puzzles.crosswords.dense.pattern_kernel import Taste
from lexicon.puzzles.crosswords.dense.patterns import Brief
from lexicon.puzzles.crosswords.dense.slots import Slot, entry_of, is_across
from lexicon.puzzles.crosswords.request import Layout, Request
from lexicon.puzzles.model import Cell


def lay_out(request: Request) -> Layout:
    for side in (request.width, request.height):
        limits.require_between("A side of a Swedish grid", side, 4, limits.SWEDISH_SIDE)
    fill = compose(request, _brief)
    entries = tuple(entry_of(slot, word, _clue_cell(slot)) for slot, word in fill.items())
    return Layout(entries, complete=time.monotonic() < request.deadline)


def _clue_cell(slot: Slot) -> Cell:
    row, col = slot[0]
    from_the_left = col > 0 if is_across(slot) else row == 0
    return (row, col - 1) if from_the_left else (row - 1, col)


def _brief(rng: random.Random, width: int, height: int) -> Brief:
    taste = Taste(
        arrows=True,
        most_words=width * height,
        most_blocks=width * height,
        block=0.5,
        idle_block=6.0,
        neighbours=1.5,
        clump=3.0,
        pinch=0.0,
    )
    features = [rng.randint(8, min(width - 1, 11))] if width >= 10 else []
    return Brief(taste, {1: 0.8, 2: 1.5, 3: 0.8}, caution=0.65, features=features)
