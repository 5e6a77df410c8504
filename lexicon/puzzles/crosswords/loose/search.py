"""Drives the kernel: one search is one grid of one size, improved step by step."""

import time
from collections.abc import Sequence
from copy import deepcopy

import numpy as np

from lexicon.normalize import to_lower, to_upper
from lexicon.puzzles.crosswords.loose import kernel
from lexicon.puzzles.crosswords.loose.kernel import BANNED, MISSING, NONE, REQUIRED, Grid, Stock
from lexicon.puzzles.crosswords.loose.stock import INCLUDED, Inventory
from lexicon.puzzles.crosswords.request import Request
from lexicon.puzzles.jit import dice
from lexicon.puzzles.model import STEPS, Cell, Entry

DIRECTIONS = list(STEPS)
SLICE = 200  # repairs between looks at the clock
TOLERANCE = 16  # the loss that a repair may be forgiven at first; by the last, none is


class Search:
    def __init__(self, request: Request, inventory: Inventory) -> None:
        self.words, self.stock, clue_cells = inventory
        self.grid = _empty_grid(request, self.stock, clue_cells)
        self.deadline = request.deadline
        self.late = False

    @property
    def missing(self) -> int:
        """How many required words have no place."""
        return int(self.grid.tally[MISSING])

    @property
    def shortfall(self) -> tuple[int, int]:
        """How many included words have no place, and how many required ones in all."""
        return int(np.count_nonzero(self.grid.first[self.stock.worth >= INCLUDED // 2] == NONE)), self.missing

    @property
    def letters(self) -> int:
        return int(np.count_nonzero(self.grid.cells >= 0))

    def load_kernel(self) -> None:
        kernel.repair(self.grid, self.stock, 0, 0)

    def improve(self, repairs: int) -> None:
        """Repairs, forgiving less and less."""
        slices = -(-repairs // SLICE)
        for left in reversed(range(slices)):
            kernel.repair(self.grid, self.stock, SLICE, TOLERANCE * left // slices)
            if left and self._out_of_time():
                break

    def insist(self, repairs: int, enough: tuple[int, int] = (0, 0)) -> None:
        """Repairs until the shortfall is small enough, and ends on the grid that came nearest.

        A word that stays out grows in worth, until it pushes out others that are easier to place again.
        """
        worth, nearest = self.stock.worth.copy(), None
        insistent = self.stock._replace(worth=worth)
        for _ in range(-(-repairs // SLICE)):
            kernel.repair(self.grid, insistent, SLICE, TOLERANCE)
            if nearest is None or self.shortfall < nearest[0]:
                nearest = self.shortfall, deepcopy(self.grid)
            if self.shortfall <= enough or self._out_of_time():
                break
            out = (self.stock.pool == REQUIRED) & (self.grid.first == NONE)
            worth[out] += self.stock.worth[out] // 4
        self.grid = nearest[1] if nearest else self.grid

    def _out_of_time(self) -> bool:
        self.late = time.monotonic() > self.deadline
        return self.late

    def mend(self, draft: Sequence[Entry]) -> None:
        """Takes up an earlier layout, and replaces its banned words."""
        numbers = {word: number for number, word in enumerate(self.words)}
        placings = [
            (
                numbers[to_lower(e.answer)],
                (e.row + 1) * self.grid.stride + e.col + 1,
                DIRECTIONS.index(e.direction),
            )
            for e in draft
        ]
        for placing in placings:
            kernel.toggle(self.grid, self.stock, *placing)
        for word, _, _ in placings:
            if self.stock.pool[word] == BANNED and self.grid.first[word] != NONE:
                kernel.replace_word(self.grid, self.stock, word)

    def entries(self) -> tuple[Entry, ...]:
        return tuple(map(self._entry, np.flatnonzero(self.grid.first != NONE).tolist()))

    def _entry(self, word: int) -> Entry:
        first, direction = int(self.grid.first[word]), int(self.grid.heading[word])
        home = self._cell(kernel.clue_cell(self.grid, first, direction)) if self.grid.clue_cells else None
        return Entry(to_upper(self.words[word]), *self._cell(first), DIRECTIONS[direction], clue_cell=home)

    def _cell(self, number: int) -> Cell:
        return divmod(number - self.grid.stride - 1, self.grid.stride)


def _empty_grid(request: Request, stock: Stock, clue_cells: bool) -> Grid:
    inside = np.full((request.height, request.width), kernel.EMPTY)
    cells = np.pad(inside, 1, constant_values=kernel.RIM).ravel()
    members = stock.pool == np.arange(BANNED + 1)[:, None]
    lengths = np.diff(stock.starts)
    tally = np.zeros(5, np.int64)
    tally[MISSING] = members[kernel.REQUIRED].sum()
    return Grid(
        cells=cells,
        owner=np.full((2, len(cells)), NONE),
        first=np.full(len(stock.pool), NONE),
        heading=np.zeros_like(stock.pool),
        free=np.packbits(members, axis=1, bitorder="little").view(np.uint64),
        spare=np.array([np.bincount(lengths[pool], minlength=len(stock.crowding)) for pool in members]),
        used=np.zeros(4, np.int64),
        sized=np.zeros_like(stock.crowding),
        shares=np.array(request.directions) / sum(request.directions),
        tally=tally,
        journal=np.zeros((4 * len(cells), 3), np.int64),  # lift all, place as many, and undo both
        stamps=np.zeros_like(stock.pool),
        queue=np.zeros_like(cells),
        fitting=np.zeros(stock.blocks[-1], np.uint64),
        dice=dice(request.seed),
        stride=request.width + 2,
        clue_cells=clue_cells,
    )
