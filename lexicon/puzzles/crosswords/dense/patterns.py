"""Designs a pattern to suit a style and the words at hand."""

import math
import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lexicon.puzzles import clock
from lexicon.puzzles.crosswords.dense.pattern_kernel import FAULT, PatternState, StyleRules, anneal
from lexicon.puzzles.crosswords.dense.slots import OPEN, Pattern
from lexicon.puzzles.crosswords.dense.word_table import WordTable
from lexicon.puzzles.jit import new_rng
from lexicon.puzzles.model import BLOCK

_TEMPERATURES = (9.0, 7.0, 5.5, 4.3, 3.4, 2.7, 2.1, 1.6, 1.2, 0.9, 0.6)
_UNCROSSED = 1.5  # the freedom that a letter gains by being in one word only
_RARE_LENGTH = 8  # a grid has few slots so long
_PLENTY = 65_000  # more words than these should buy a better fill, not a harder pattern
_FAULT_PRICE = 70.0  # divided by the temperature, so that in the end no fault is worth keeping
_MOVES_A_CELL = 14  # at each temperature
_CENTRAL_CHANCE = 0.8  # that a long slot with no partner goes in the middle row
_ROOM_FOR_A_WORD = 4  # cells: a block, and three letters
LARGE_GRID = 300  # cells


@dataclass(frozen=True)
class PatternSpec:
    """What one pattern should be like."""

    rules: StyleRules
    prices: Mapping[int, float]  # of a run, by its length; a run of 1 is a fault unless it has a price
    least_freedom: float  # that a cell should have; the greater, the easier to fill
    heat: float = 1.0  # scales the temperatures to the prices
    long_slots: Sequence[int] = ()  # lengths of long slots that must run across
    included: Sequence[int] = ()  # lengths of more such slots, whose words are already chosen


def design(
    spec: PatternSpec, width: int, height: int, table: WordTable, seed: int, deadline: float = math.inf
) -> Pattern | None:
    """None if the search met no pattern that keeps all the rules, or if time ran out."""
    counts = [len(table.of_length(length)) for length in range(max(width, height) + 1)]
    prices = _prices(spec, counts)
    long = [length for length in spec.included if length >= _RARE_LENGTH]
    if spec.rules.arrows:
        start = _arrow_start(width, height)
    else:
        start = _symmetric_start(long, width, height, random.Random(seed))
    blocks = np.pad(start, 1, constant_values=1)
    state = PatternState(
        blocks=blocks,
        best=blocks.copy(),
        best_price=np.array([math.inf]),
        prices=prices,
        shortest=max(1, int(np.argmax(prices != FAULT))),
        wanted=np.bincount(np.array([*spec.long_slots, *spec.included], np.int64), minlength=len(counts)),
        freedom=_freedom(counts, long),
        crossing=_log(_agreement(table)),
        least_freedom=spec.least_freedom,
        rng=new_rng(seed),
        before=np.zeros_like(blocks),
        across=np.zeros_like(blocks),
        down=np.zeros_like(blocks),
        found=np.zeros(len(counts), np.int64),
        sums=np.zeros(blocks.shape),
        queue=np.zeros(blocks.size, np.int64),
    )
    coolings = 2 if width * height < LARGE_GRID else 1
    for degrees in _TEMPERATURES * coolings:
        temperature, fault_price = spec.heat * degrees, spec.heat * _FAULT_PRICE / degrees
        for _ in range(_MOVES_A_CELL):
            if clock.now() >= deadline:
                return None
            anneal(state, spec.rules, temperature, fault_price, width * height)
    if state.best_price[0] == math.inf:
        return None
    return tuple("".join(BLOCK if x else OPEN for x in row) for row in state.best[1:-1, 1:-1])


def _prices(spec: PatternSpec, counts: Sequence[int]) -> NDArray[np.float64]:
    prices = np.full(len(counts), FAULT)
    prices[1] = spec.prices.get(1, FAULT)
    for length in range(2, len(counts)):
        if counts[length] or length in spec.included:
            prices[length] = spec.prices.get(length, 0)
    return prices


def _freedom(counts: Sequence[int], given: Sequence[int]) -> NDArray[np.float64]:
    share = min(1, _PLENTY / sum(counts))
    freedom = np.array([_log(max(count * share, 1)) / max(length, 1) for length, count in enumerate(counts)])
    freedom[1] = _UNCROSSED
    freedom[list(given)] /= 2  # long slots come in pairs, and a given word leaves one of the two no freedom
    return freedom


def _arrow_start(width: int, height: int) -> NDArray[np.int64]:
    """An arrowword's start: every other cell of the top and left edges is a block."""
    blocks = np.zeros((height, width), np.int64)
    blocks[0, ::2] = blocks[::2, 0] = 1
    return blocks


def _symmetric_start(
    lengths: Sequence[int], width: int, height: int, rng: random.Random
) -> NDArray[np.int64]:
    """A symmetric start, with slots of these lengths where a constructor would put them: well apart.

    Annealing seldom moves a long slot, so left to itself it would keep the first that it chanced on.
    """
    blocks = np.zeros((height, width), np.int64)
    counts = Counter(rng.sample(lengths, len(lengths)))
    central = [length for length, count in counts.items() if count % 2 and (width - length) % 2 == 0]
    if central and height % 2 and rng.random() < _CENTRAL_CHANCE:
        counts[central[0]] -= 1
        end = (width + central[0]) // 2
        _end_slot(blocks[height // 2], end)
    pairs = [length for length, count in counts.items() for _ in range((count + 1) // 2)]
    top, side = rng.randint(2, 3), rng.choice((1, -1))
    for i, length in enumerate(pairs):
        row = blocks[(top + (height // 2 - top) * i // len(pairs)) % height]
        _end_slot(row if side == 1 else row[::-1], length)
        side = -side
    return blocks | blocks[::-1, ::-1]


def _end_slot(row: NDArray[np.int64], end: int) -> None:
    """Puts a block at `end`, and blocks the rest of the row too if no word would fit there."""
    if len(row) - end < _ROOM_FOR_A_WORD:
        row[end:] = 1
    else:
        row[end] = 1


def _agreement(table: WordTable) -> float:
    """The chance that two letters, drawn from all the words, are the same."""
    return sum(count**2 for count in np.bincount(table.letters).tolist()) / len(table.letters) ** 2


def _log(number: float) -> float:
    return round(math.log(number), 3)  # machines may differ in the last digit
