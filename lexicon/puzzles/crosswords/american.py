"""The American style: symmetric, with every letter in two words."""

import random
from dataclasses import replace
from functools import partial

from lexicon import limits
from lexicon.errors import BadInput
from lexicon.puzzles.crosswords.dense.compose import compose
from lexicon.puzzles.crosswords.dense.pattern_kernel import FAULT, StyleRules
from lexicon.puzzles.crosswords.dense.patterns import LARGE_GRID, PatternSpec
from lexicon.puzzles.crosswords.request import GridLayout, Request

_SHORTEST = 3
_THEME_SHARE = 0.165
_CELLS_A_WORD_FEWER = 37  # in a hard grid: 72 at 15x15, as in a newspaper's themeless
_MINI = 50  # cells. A smaller grid has no room for a wall, so its variety is in its corners
# Up to so many cells, every seed would find the one cheapest pattern. So each puts its own price on lengths.
_MIDI, _MOST_DISTASTE = 100, 4.0


def lay_out(request: Request) -> GridLayout:
    for side in (request.width, request.height):
        limits.require_between("A side of an American grid", side, _SHORTEST, limits.AMERICAN_SIDE)
    if short := [word for word in request.include if len(word) < _SHORTEST]:
        raise BadInput(
            f"Cannot include {short[0]!r}: an American grid has no word of under {_SHORTEST} letters."
        )
    return compose(replace(request, theme_share=_THEME_SHARE), partial(_pattern_spec, hard=request.is_open))


def most_words(width: int, height: int) -> int:
    """The newspapers' 78 at 15x15 and 140 at 21x21, and in proportion at other sizes."""
    return 78 + (width * height - 15 * 15) * (140 - 78) // (21 * 21 - 15 * 15)


def _pattern_spec(rng: random.Random, width: int, height: int, hard: bool = False) -> PatternSpec:
    cells = width * height
    rules = StyleRules(
        arrows=False,
        most_words=most_words(width, height) - (cells // _CELLS_A_WORD_FEWER if hard else 0),
        most_blocks=cells * 19 // 100,  # a little more than a newspaper's usual sixth
        block=0.0,
        idle_block=2.0,
        neighbours=0.2,  # walls are a part of the style
        clump=3.0,
        pinch=2.0,
    )
    if cells < _MINI:  # blocks are welcome, up to a number that each seed chooses
        most_blocks = rng.randint(cells // 20, cells * 24 // 100)
        rules = rules._replace(most_blocks=most_blocks, block=-1.0, idle_block=0.0)
        three_letter_price = 0.0
    elif cells < LARGE_GRID:
        three_letter_price = 1.0  # there are few such words, and solvers tire of them
    else:
        three_letter_price = 0.3  # the limit on words already keeps them few
    prices = {2: FAULT, 3: three_letter_price}
    if _MINI <= cells <= _MIDI:
        prices |= {length: rng.uniform(0, _MOST_DISTASTE) for length in range(4, width + 1)}
        prices[3] += _MOST_DISTASTE / 2  # as much as the others gain on average
    return PatternSpec(
        rules,
        prices,
        least_freedom=min(0.52, 0.62 - cells / 2400),  # less beyond 15x15, where the word limit forces it
        long_slots=_long_slots(rng, width, height),
    )


def _long_slots(rng: random.Random, width: int, height: int) -> list[int]:
    """A symmetric pair of 9 to 11 letters if there is room, and a second pair in a large grid."""
    pairs = 0
    if width * height >= LARGE_GRID:
        pairs = 2
    elif width >= 11 and height >= 9:
        pairs = 1
    return [rng.randint(min(width - 4, 9), min(width - 1, 11)) for _ in range(pairs)] * 2
