"""Designs a pattern to suit a style and a stock of words."""

import math
import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lexicon.puzzles.crosswords.dense.pattern_kernel import FAULT, Sketch, Taste, anneal
from lexicon.puzzles.crosswords.dense.slots import OPEN, Pattern
from lexicon.puzzles.crosswords.dense.stock import Stock
from lexicon.puzzles.jit import dice
from lexicon.puzzles.model import BLOCK

_TEMPERATURES = (9.0, 7.0, 5.5, 4.3, 3.4, 2.7, 2.1, 1.6, 1.2, 0.9, 0.6)
_UNCROSSED = 1.5  # the freedom that a letter gains by being in one word only
_RARE_LENGTH = 8  # a grid has few slots so long
_PLENTY = 65_000  # more words than these should buy a better fill, not a harder pattern
_FINE = 70.0  # rises as the pattern cools, until no fault is worth keeping
_MOVES_A_CELL = 14  # at each temperature


@dataclass(frozen=True)
class Brief:
    """What one pattern should be like."""

    taste: Taste
    prices: Mapping[int, float]  # of a run, by its length; a run of 1 is a fault unless it has a price
    caution: float  # the greater, the easier to fill
    heat: float = 1.0  # scales the temperatures to the prices
    features: Sequence[int] = ()  # lengths of long slots that must run across
    given: Sequence[int] = ()  # lengths of more such slots, whose words are already chosen


def design(brief: Brief, width: int, height: int, stock: Stock, seed: int) -> Pattern | None:
    """None if the search met no pattern that keeps all the rules."""
    counts = [len(stock.of_length(length)) for length in range(max(width, height) + 1)]
    prices = _prices(brief, counts)
    long = [length for length in brief.given if length >= _RARE_LENGTH]
    start = _edged(width, height) if brief.taste.arrows else _themed(long, width, height, random.Random(seed))
    blocks = np.pad(start, 1, constant_values=1)
    sketch = Sketch(
        blocks=blocks,
        best=blocks.copy(),
        best_price=np.array([math.inf]),
        prices=prices,
        shortest=max(1, int(np.argmax(prices != FAULT))),
        wanted=np.bincount(np.array([*brief.features, *brief.given], np.int64), minlength=len(counts)),
        freedom=_freedom(counts, long),
        crossing=_log(_agreement(stock)),
        caution=brief.caution,
        dice=dice(seed),
        before=np.zeros_like(blocks),
        across=np.zeros_like(blocks),
        down=np.zeros_like(blocks),
        found=np.zeros(len(counts), np.int64),
        sums=np.zeros(blocks.shape),
        queue=np.zeros(blocks.size, np.int64),
    )
    for degrees in _TEMPERATURES * (2 if width * height < 300 else 1):
        temperature, fine = brief.heat * degrees, brief.heat * _FINE / degrees
        anneal(sketch, brief.taste, temperature, fine, _MOVES_A_CELL * width * height)
    if sketch.best_price[0] == math.inf:
        return None
    return tuple("".join(BLOCK if x else OPEN for x in row) for row in sketch.best[1:-1, 1:-1])


def _prices(brief: Brief, counts: Sequence[int]) -> NDArray[np.float64]:
    prices = np.full(len(counts), FAULT)
    prices[1] = brief.prices.get(1, FAULT)
    for length in range(2, len(counts)):
        if counts[length] or length in brief.given:
            prices[length] = brief.prices.get(length, 0)
    return prices


def _freedom(counts: Sequence[int], given: Sequence[int]) -> NDArray[np.float64]:
    share = min(1, _PLENTY / sum(counts))
    freedom = np.array([_log(max(count * share, 1)) / max(length, 1) for length, count in enumerate(counts)])
    freedom[1] = _UNCROSSED
    freedom[list(given)] /= 2  # long slots come in pairs, and a given word leaves one of the two no freedom
    return freedom


def _edged(width: int, height: int) -> NDArray[np.int64]:
    """An arrowword's start: every other cell of the top and left edges is a block."""
    blocks = np.zeros((height, width), np.int64)
    blocks[0, ::2] = blocks[::2, 0] = 1
    return blocks


def _themed(lengths: Sequence[int], width: int, height: int, rng: random.Random) -> NDArray[np.int64]:
    """A symmetric start, with slots of these lengths where a constructor would put them: well apart.

    Annealing seldom moves a long slot, so left to itself it would keep the first that it chanced on.
    """
    blocks = np.zeros((height, width), np.int64)
    counts = Counter(rng.sample(lengths, len(lengths)))
    central = [length for length, count in counts.items() if count % 2 and (width - length) % 2 == 0]
    if central and height % 2 and rng.random() < 0.8:
        counts[central[0]] -= 1
        end = (width + central[0]) // 2
        blocks[height // 2, end : width if width - end < 4 else end + 1] = 1
    pairs = [length for length, count in counts.items() for _ in range((count + 1) // 2)]
    top, side = rng.randint(2, 3), rng.choice((1, -1))
    for i, length in enumerate(pairs):
        row = blocks[(top + (height // 2 - top) * i // len(pairs)) % height, :: side * (-1) ** i]
        row[length : width if width - length < 4 else length + 1] = 1
    return blocks | blocks[::-1, ::-1]


def _agreement(stock: Stock) -> float:
    """The chance that two letters, drawn from all the words, are the same."""
    return sum(count**2 for count in np.bincount(stock.letters).tolist()) / len(stock.letters) ** 2


def _log(number: float) -> float:
    return round(math.log(number), 3)  # machines may differ in the last digit
