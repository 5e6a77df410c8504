"""Designs a pattern to suit a style and a stock of words."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from lexicon.puzzles.crosswords.dense.pattern_kernel import FAULT, Sketch, Taste, anneal
from lexicon.puzzles.crosswords.dense.slots import OPEN, Pattern
from lexicon.puzzles.crosswords.dense.stock import Stock
from lexicon.puzzles.jit import dice
from lexicon.puzzles.model import BLOCK

_TEMPERATURES = (5.0, 4.0, 3.2, 2.6, 2.1, 1.7, 1.4, 1.1, 0.8, 0.6, 0.4)
_FINE = 28.0  # rises as the pattern cools, until no fault is worth keeping
_MOVES_A_CELL = 14  # at each temperature


@dataclass(frozen=True)
class Brief:
    """What one pattern should be like."""

    taste: Taste
    prices: Mapping[int, float]  # of a run, by its length; a run of 1 is a fault unless it has a price
    caution: float  # the greater, the easier to fill
    features: Sequence[int] = ()  # lengths of long slots that must run across


def design(brief: Brief, width: int, height: int, stock: Stock, seed: int) -> Pattern | None:
    """None if the search met no pattern that keeps all the rules."""
    lengths = range(max(width, height) + 1)
    counts = [len(stock.of_length(length)) if length > 1 else 0 for length in lengths]
    prices = [
        brief.prices.get(length, 0) if count or length in brief.features else FAULT
        for length, count in enumerate(counts)
    ]
    prices[1] = brief.prices.get(1, FAULT)
    blocks = np.pad(np.zeros((height, width), np.int64), 1, constant_values=1)
    sketch = Sketch(
        blocks=blocks,
        best=blocks.copy(),
        best_price=np.array([math.inf]),
        prices=np.array(prices, np.float64),
        wanted=np.bincount(np.array(brief.features, np.int64), minlength=len(lengths)),
        freedom=np.array([_log(count) / length if count else 1.5 for length, count in enumerate(counts)]),
        crossing=_log(_agreement(stock)),
        caution=brief.caution,
        dice=dice(seed),
        across=np.zeros_like(blocks),
        down=np.zeros_like(blocks),
        found=np.zeros(len(lengths), np.int64),
        sums=np.zeros(blocks.shape),
        queue=np.zeros(blocks.size, np.int64),
    )
    for temperature in _TEMPERATURES:
        anneal(sketch, brief.taste, temperature, _FINE / temperature, _MOVES_A_CELL * width * height)
    if sketch.best_price[0] == math.inf:
        return None
    return tuple("".join(BLOCK if x else OPEN for x in row) for row in sketch.best[1:-1, 1:-1])


def _agreement(stock: Stock) -> float:
    """The chance that two letters, drawn from all the words, are the same."""
    return sum(count**2 for count in np.bincount(stock.letters).tolist()) / len(stock.letters) ** 2


def _log(number: float) -> float:
    return round(math.log(number), 3)  # machines may differ in the last digit
