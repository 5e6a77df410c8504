"""Making a board to order, by simulated annealing over its letters.

A board's *faults* are how far it is from the order, and must come to nothing. Its *flaws* are what an
editor would dislike. The early rounds weigh both; if they find no board, the later ones weigh faults alone.
"""

import random
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import count
from math import inf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexicon.errors import Impossible, OutOfBudget
from lexicon.puzzles.letters import LISTS_KEPT, SHORTEST, familiar
from lexicon.puzzles.model import GAP
from lexicon.puzzles.squaredles.boards import Board
from lexicon.puzzles.squaredles.kernel import GAVE_UP, NO_LETTER, Trie, Walker
from lexicon.puzzles.squaredles.laying import Layer
from lexicon.puzzles.squaredles.orders import SHORTEST_BARRED, Order, barred_within
from lexicon.wordlist import WordList

Letters = NDArray[np.uint8]

_WORK = 1_200_000_000  # in steps of the kernel; a few seconds
_MOVE_WORK = 2_500  # what the rest of a move costs, in the same unit
_LAYING_STEPS = 5_000
_MOVES_A_CELL = 150  # in the first round; each round takes longer
_PICKY_ROUNDS = 3
_SHOWPIECE = 8  # letters in the long word that a board should have


class Tally(NamedTuple):
    words: int
    barred: int
    showpieces: int
    short: int
    plurals: int
    unfamiliar: int
    unused: int  # cells, gaps among them
    steps: int


class _Stock:
    """What the search needs of a word list."""

    def __init__(self, words: WordList, extra: Sequence[str] = (), favoured: str = "") -> None:
        self.words = [word for word in (*words, *extra) if len(word) >= SHORTEST]
        barred = {word for word in words.barred if len(word) >= SHORTEST_BARRED}
        listed = [*self.words, *sorted(barred.difference(self.words))]
        known = familiar(words)
        lengths = np.array([len(word) for word in listed])
        required = np.arange(len(listed)) < len(self.words)
        plural = np.array([word[-1] == "s" and word[:-1] in words for word in listed], bool)
        unfamiliar = np.array([word not in known for word in listed], bool)
        showpiece = (lengths >= _SHOWPIECE) & ~plural & ~unfamiliar
        traits = [showpiece, lengths == SHORTEST, plural, unfamiliar]
        columns = [required, [word in barred for word in listed], *(required & trait for trait in traits)]
        self.trie = Trie(listed, np.array(columns, np.int8).T, favoured)
        self.bag = self.trie.encode("".join(self.words)).tobytes().replace(bytes([NO_LETTER]), b"")
        self.showpieces = [listed[at] for at in np.flatnonzero(required & showpiece)]


_stock = lru_cache(LISTS_KEPT)(_Stock)


def anneal(words: WordList, order: Order, dice: random.Random, timeout: float) -> Board:
    stock, given = _stock(words), "".join(order.include) + order.letters
    extra = [word for word in order.include if word not in words]
    if extra or not set(given) <= set(stock.trie.alphabet):
        stock = _Stock(words, extra, given)
    # Nobody minds three rude letters in the middle of a word that they asked for.
    excused = len(barred_within(order.include, words, SHORTEST_BARRED))
    search = _Search(stock, order, excused, dice, timeout)
    letters = next(found for found in map(search.run, count()) if found is not None)
    return Board(
        "".join(GAP if x == NO_LETTER else stock.trie.alphabet[x] for x in letters), order.shape.width
    )


class _Search:
    def __init__(
        self, stock: _Stock, order: Order, excused: int, dice: random.Random, timeout: float
    ) -> None:
        self._stock, self._order, self._excused, self._dice = stock, order, excused, dice
        self._walker = Walker(stock.trie)
        self._layer = Layer(order.shape, dice)
        self._cells = len(order.shape.cells)
        self._gaps = len(order.shape.letters) - self._cells
        self._bounds = order.min_words or 0, inf if order.max_words is None else order.max_words
        # Left to itself, a 4x4 board has 30 to 80 words.
        usual = self._cells * dice.uniform(2.2, 4.4)
        self._usual = (0.87 * usual, 1.13 * usual) if self._bounds == (0, inf) else self._bounds
        self._wants_showpiece = bool(stock.showpieces) and self._cells > _SHOWPIECE and not order.letters
        self._pinned: dict[int, str] = {}
        self._free: list[int] = []
        self._work = 0
        self._timeout = timeout
        self._deadline = inf  # the clock starts once the kernel is compiled

    def run(self, round_: int) -> Letters | None:
        """The least flawed of the faultless boards that one round of cooling meets."""
        if (letters := self._start()) is None:
            return None
        picky = round_ < _PICKY_ROUNDS
        moves = _MOVES_A_CELL * len(self._free) * (1 + round_ % 12) + 1
        heat = (0.5, 1.0, 0.25)[round_ % 3]
        best, least_flaws, cost, trial = None, inf, inf, letters
        for move in range(moves):
            tally = self._tally(trial)
            faults, flaws = self._faults(tally), self._flaws(tally, trial) if picky else 0
            if not faults and flaws < least_flaws:
                best, least_flaws = trial, flaws
            if best is not None and (not least_flaws or self._work > _WORK):
                break
            self._require_budget()
            # In place of the usual logarithm, whose last digit differs between machines.
            allowance = heat * (1.1 - move / moves) * (1 / (self._dice.random() + 0.1) - 0.9) / 1.5
            if faults + flaws <= cost + allowance:
                letters, cost = trial, faults + flaws
            trial = self._moved(letters) if self._free else letters
        return best

    def _start(self) -> Letters | None:
        order, encode = self._order, self._stock.trie.encode
        pinned = self._layer.lay(sorted(order.include, key=len, reverse=True), {}, _LAYING_STEPS)
        spare = Counter(order.letters)
        spare.subtract((pinned or {}).values())
        if pinned is None or (order.letters and min(spare.values()) < 0):
            self._work += _LAYING_STEPS * _MOVE_WORK // 4
            self._require_budget()
            return None
        self._pinned, self._free = pinned, [cell for cell in order.shape.cells if cell not in pinned]
        letters = np.full(len(order.shape.letters), NO_LETTER, np.uint8)
        letters[list(pinned)] = encode("".join(pinned.values()))
        if order.letters:
            letters[self._dice.sample(self._free, len(self._free))] = encode("".join(spare.elements()))
        else:
            letters[self._free] = self._dice.choices(self._stock.bag, k=len(self._free))
            if self._wants_showpiece and max(map(len, order.include), default=0) < _SHOWPIECE:
                self._plant(letters, self._stock.showpieces)
        return letters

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
        if len(word) <= self._cells and self._stock.trie.left_out.isdisjoint(word):
            with suppress(Impossible):
                laid = self._layer.lay([word], self._pinned, 4 * len(word)) or {}
                letters[list(laid)] = self._stock.trie.encode("".join(laid.values()))

    def _tally(self, letters: Letters) -> Tally:
        tally = Tally._make(self._walker.tally(letters[np.newaxis], self._order.shape.width)[0].tolist())
        self._work += _MOVE_WORK + (_WORK // 100 if tally.steps == GAVE_UP else tally.steps)
        return tally

    def _faults(self, tally: Tally) -> float:
        order = self._order
        return (
            _outside(tally.words, *self._bounds)
            + 2 * (tally.barred - self._excused) * order.decent
            + (tally.unused - self._gaps) * order.every_cell
            + 1000 * (tally.steps == GAVE_UP)
        )

    def _flaws(self, tally: Tally, letters: Letters) -> float:
        """Too many or too few words, no long one, a glut of one sort of word, or of one letter."""
        words = tally.words
        gluts = (tally.short - 0.55 * words, tally.plurals - 0.15 * words, tally.unfamiliar - 0.45 * words)
        repeats = 0 if self._order.letters else self._cells - len(set(letters.tobytes()) - {NO_LETTER})
        return (
            _outside(words, *self._usual) / 2
            + 3 * (self._wants_showpiece and not tally.showpieces)
            + 10 * sum(glut for glut in gluts if glut > 0) / max(words, 10)
            + max(0, repeats - self._cells + min(0.7 * self._cells, 0.8 * len(self._stock.trie.alphabet))) / 2
            + (tally.unused - self._gaps) * (not self._order.every_cell)
        )

    def _require_budget(self) -> None:
        way_out = "Widen the range of words, include fewer, or try another seed or size."
        if self._work > _WORK:
            raise OutOfBudget(f"No such board was found, though one may exist. {way_out}")
        self._deadline = min(self._deadline, time.monotonic() + self._timeout)
        if time.monotonic() > self._deadline:
            raise OutOfBudget(
                f"The search for a board was cut short at {self._timeout:g} s. Raise --timeout."
            )


def _outside(words: int, least: float, most: float) -> float:
    """How far a count is from a range: a point for about every 5%."""
    return 20 * max(0, least - words, words - most) / max(20, min(max(words, least), most))
