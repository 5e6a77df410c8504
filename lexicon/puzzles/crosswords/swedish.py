"""The Swedish style, the arrowword of magazines: the blocks hold the clues.

A clue is in the block just before its word. Words that start on the top or left edge have no such block,
and are reached by a bent arrow from the block beside their first letter. So a block has at most one arrow
out of its right side and one out of its foot, and no arrow can be mistaken for another.
"""

import random
from dataclasses import replace
from functools import partial

from lexicon import limits
from lexicon.puzzles.crosswords.dense.compose import compose
from lexicon.puzzles.crosswords.dense.pattern_kernel import StyleRules
from lexicon.puzzles.crosswords.dense.patterns import PatternSpec
from lexicon.puzzles.crosswords.request import GridLayout, Request
from lexicon.puzzles.model import Cell, Entry

_THEME_SHARE = 0.25


def lay_out(request: Request) -> GridLayout:
    for side in (request.width, request.height):
        limits.require_between("A side of a Swedish grid", side, 4, limits.SWEDISH_SIDE)
    layout = compose(replace(request, theme_share=_THEME_SHARE), partial(_pattern_spec, hard=request.is_open))
    return replace(layout, entries=tuple(replace(x, clue_cell=_clue_cell(x)) for x in layout.entries))


def _clue_cell(entry: Entry) -> Cell:
    from_the_left = entry.col > 0 if entry.direction == "right" else entry.row == 0
    return (entry.row, entry.col - 1) if from_the_left else (entry.row - 1, entry.col)


def _pattern_spec(rng: random.Random, width: int, height: int, hard: bool = False) -> PatternSpec:
    rules = StyleRules(
        arrows=True,
        most_words=width * height,
        most_blocks=width * height,
        block=0.5,
        idle_block=8.0,  # magazines print hardly a block without a clue
        neighbours=1.5,
        clump=3.0,
        pinch=0.0,
    )
    # One long word; or in a small grid, where one pattern would always win, any word that makes it differ.
    long_slots = [rng.randint(8, min(width - 1, 11)) if width >= 10 else rng.randint(3, width)]
    short_runs = {1: 0.8, 2: 1.5, 3: 0.8}  # all are allowed, but there are very few two-letter words
    if hard:
        short_runs |= {2: 2.5, 3: 1.6, 4: 0.5}
        return PatternSpec(rules, short_runs, least_freedom=0.55, heat=0.5, long_slots=long_slots)
    return PatternSpec(rules, short_runs, least_freedom=0.65, heat=0.5, long_slots=long_slots)
