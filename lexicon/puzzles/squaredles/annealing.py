"""Making a board to order, by simulated annealing over its letters.

The early rounds lower both faults and flaws. If they meet no faultless board, the rest lower faults alone.
"""

import random
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import count
from math import inf

import numpy as np
from numpy.typing import NDArray

from lexicon.errors import Impossible, OutOfBudget
from lexicon.puzzles.letters import LISTS_KEPT
from lexicon.puzzles.model import GAP
from lexicon.puzzles.squaredles.boards import Board
from lexicon.puzzles.squaredles.judging import SHOWPIECE, Judge, Stock, Tally
from lexicon.puzzles.squaredles.kernel import GAVE_UP, NO_LETTER, Walker
from lexicon.puzzles.squaredles.laying import Layer
from lexicon.puzzles.squaredles.orders import SHORTEST_BARRED, Order, barred_within
from lexicon.wordlist import WordList

Letters = NDArray[np.uint8]

_WORK = 1_200_000_000  # in steps of the kernel; a few seconds
_MOVE_WORK = 2_500  # what the rest of a move costs, in the same unit
_LAYING_STEPS = 5_000
_MOVES_A_CELL = 150  # in the first round; each round takes longer
_PICKY_ROUNDS = 3

_stock = lru_cache(LISTS_KEPT)(Stock)


def anneal(words: WordList, order: Order, dice: random.Random, timeout: float) -> Board:
    # Nobody minds three rude letters in the middle of a word that they asked for.
    excused = barred_within(order.include, words, SHORTEST_BARRED) if order.decent else words.barred
    barred = frozenset(words.barred).difference(excused)
    stock, given = _stock(words, barred), "".join(order.include) + order.letters
    extra = tuple(word for word in order.include if word not in words)
    if extra or not set(given) <= set(stock.trie.alphabet):
        stock = _stock(words, barred, extra, given)
    search = _Search(stock, _judge(stock, order, dice), dice, timeout)
    letters = next(found for found in map(search.run, count()) if found is not None)
    spelled = (GAP if code == NO_LETTER else stock.trie.alphabet[code] for code in letters)
    return Board("".join(spelled), order.shape.width)


def _judge(stock: Stock, order: Order, dice: random.Random) -> Judge:
    cells = len(order.shape.cells)
    aim = cells * dice.uniform(2.2, 4.4)  # varied, so that boards differ in difficulty
    bounded = order.min_words or order.max_words is not None
    return Judge(
        order,
        gaps=len(order.shape.letters) - cells,
        liked=(0, inf) if bounded else (0.87 * aim, 1.13 * aim),
        wants_showpiece=bool(stock.showpieces) and cells > SHOWPIECE and not order.letters,
        variety=0 if order.letters else min(0.7 * cells, 0.8 * len(stock.trie.alphabet)),
    )


class _Search:
    def __init__(self, stock: Stock, judge: Judge, dice: random.Random, timeout: float) -> None:
        self._stock, self._judge, self._order, self._dice = stock, judge, judge.order, dice
        self._walker, self._layer = Walker(stock.trie), Layer(judge.order.shape, dice)
        self._pinned: dict[int, str] = {}  # the cells of the included words
        self._free: list[int] = []
        self._work, self._timeout = 0, timeout
        self._deadline = inf  # the clock starts once the kernel is compiled

    def run(self, round_: int) -> Letters | None:
        """The least flawed of the faultless boards that one round of cooling meets."""
        letters = self._start()
        picky = round_ < _PICKY_ROUNDS
        moves = _MOVES_A_CELL * len(self._free) * (1 + round_ % 12) + 1
        heat = (0.5, 1.0, 0.25)[round_ % 3]
        best, least_flaws, cost, trial = None, inf, inf, letters
        for move in range(moves):
            tally = self._tally(trial)
            faults = self._judge.faults(tally)
            flaws = self._judge.flaws(tally, trial.tobytes()) if picky else 0
            if not faults and flaws < least_flaws:
                best, least_flaws = trial, flaws
            if best is not None and (not least_flaws or self._work > _WORK):
                break
            self._require_budget()
            # A worse board is sometimes taken. The usual logarithm's last digit differs between machines.
            allowance = heat * (1.1 - move / moves) * (1 / (self._dice.random() + 0.1) - 0.9) / 1.5
            if faults + flaws <= cost + allowance:
                letters, cost = trial, faults + flaws
            trial = self._moved(letters) if self._free else letters
        return best

    def _start(self) -> Letters:
        order, encode = self._order, self._stock.trie.encode
        while (letters := self._pin()) is None:
            self._require_budget()
        self._free = [cell for cell in order.shape.cells if cell not in self._pinned]
        if order.letters:
            spare = Counter(order.letters) - Counter(self._pinned.values())
            letters[self._dice.sample(self._free, len(self._free))] = encode("".join(spare.elements()))
        else:
            letters[self._free] = self._dice.choices(self._stock.bag, k=len(self._free))
            if self._judge.wants_showpiece and max(map(len, order.include), default=0) < SHOWPIECE:
                self._plant(letters, self._stock.showpieces)
        return letters

    def _pin(self) -> Letters | None:
        """A board of just the included words, laid afresh; None if that came to nothing."""
        order = self._order
        pinned = self._layer.lay(sorted(order.include, key=len, reverse=True), {}, _LAYING_STEPS)
        self._work += _MOVE_WORK * (_LAYING_STEPS // 4 if pinned is None else 2 * len(pinned))
        if pinned is None or (order.letters and not Counter(pinned.values()) <= Counter(order.letters)):
            return None
        self._pinned, letters = pinned, np.full(len(order.shape.letters), NO_LETTER, np.uint8)
        letters[list(pinned)] = self._stock.trie.encode("".join(pinned.values()))
        return None if self._judge.hopeless(self._tally(letters)) else letters

    def _moved(self, letters: Letters) -> Letters:
        """The board with two letters swapped, with one replaced, or now and then with a new word on it."""
        moved, choice, roll = letters.copy(), self._dice.choice, self._dice.random()
        cell = choice(self._free)
        if self._order.letters or roll < 0.35:
            other = choice(self._free)
            moved[cell], moved[other] = moved[other], moved[cell]
        elif roll < 0.85:
            moved[cell] = choice(self._stock.bag)
        elif roll < 0.98:
            moved[cell] = self._dice.randrange(len(self._stock.trie.alphabet))
        else:
            self._plant(moved, self._stock.words)
        return moved

    def _plant(self, letters: Letters, choices: Sequence[str]) -> None:
        word = self._dice.choice(choices)
        if len(word) <= len(self._free) + len(self._pinned) and self._stock.trie.left_out.isdisjoint(word):
            with suppress(Impossible):
                laid = self._layer.lay([word], self._pinned, 4 * len(word)) or {}
                letters[list(laid)] = self._stock.trie.encode("".join(laid.values()))

    def _tally(self, letters: Letters) -> Tally:
        tally = Tally._make(self._walker.tally(letters[np.newaxis], self._order.shape.width)[0].tolist())
        self._work += _MOVE_WORK + (_WORK // 100 if tally.steps == GAVE_UP else tally.steps)
        return tally

    def _require_budget(self) -> None:
        way_out = "Widen the range of words, include fewer, or try another seed or size."
        if self._work > _WORK:
            raise OutOfBudget(f"No such board was found, though one may exist. {way_out}")
        self._deadline = min(self._deadline, time.monotonic() + self._timeout)
        if time.monotonic() > self._deadline:
            raise OutOfBudget(
                f"The search for a board was cut short at {self._timeout:g} s. Raise --timeout."
            )
