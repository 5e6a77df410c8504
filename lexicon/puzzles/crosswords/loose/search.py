"""Drives the kernel: one search is one grid of one size, improved step by step."""

import math
from collections.abc import Sequence
from copy import deepcopy

import numpy as np

from lexicon.normalize import to_lower, to_upper
from lexicon.puzzles import clock
from lexicon.puzzles.crosswords.loose import kernel
from lexicon.puzzles.crosswords.loose.indexing import INCLUDED, IndexedWords
from lexicon.puzzles.crosswords.loose.state import (
    BANNED,
    COUNTERS,
    EMPTY,
    MISSING,
    NONE,
    REQUIRED,
    RIM,
    GridState,
    WordIndex,
)
from lexicon.puzzles.crosswords.request import Request
from lexicon.puzzles.jit import new_rng
from lexicon.puzzles.model import STEPS, Cell, Entry

DIRECTIONS = list(STEPS)
SLICE = 200  # repairs between looks at the clock
TOLERANCE = 16  # the loss that a repair may be forgiven at first; by the last, none is
_RAISE = 4  # a required word gains this part of its value for each slice that leaves it out


class LooseSearch:
    def __init__(self, request: Request, indexed: IndexedWords) -> None:
        self.words, self.index, clue_cells = indexed
        self._included = self.index.value >= INCLUDED // 2
        self.grid = _empty_grid(request, self.index, clue_cells)
        self._language = request.words.language
        self.deadline = request.deadline
        self.timed_out = False

    @property
    def missing(self) -> int:
        """How many required words have no place."""
        return int(self.grid.counters[MISSING])

    @property
    def shortfall(self) -> tuple[int, int]:
        """How many included words have no place, and how many required ones in all."""
        return int(np.count_nonzero(self.grid.first[self._included] == NONE)), self.missing

    @property
    def letters(self) -> int:
        return int(np.count_nonzero(self.grid.cells >= 0))

    def repair(self, times: int, tolerance: int = 0, unwanted: Sequence[int] = ()) -> None:
        kernel.repair(self.grid, self.index, np.array(unwanted, np.int64), times, tolerance)

    def improve(self, repairs: int, enough_letters: int | None = None) -> None:
        """Repairs, forgiving less and less."""
        slices = math.ceil(repairs / SLICE)
        for left in reversed(range(slices)):
            self.repair(SLICE, TOLERANCE * left // slices)
            if enough_letters and self.letters >= enough_letters:
                break
            if left and self._out_of_time():
                break

    def place_required(self, repairs: int, enough: tuple[int, int] = (0, 0)) -> None:
        """Repairs until the shortfall is small enough, and ends on the grid that came nearest.

        A word that stays out grows in value, until it pushes out others that are easier to place again.
        """
        usual, nearest = self.index, None
        self.index = usual._replace(value=usual.value.copy())
        for _ in range(math.ceil(repairs / SLICE)):
            self.repair(SLICE, TOLERANCE)
            if nearest is None or self.shortfall < nearest[0]:
                nearest = self.shortfall, deepcopy(self.grid)
            if self.shortfall <= enough or self._out_of_time():
                break
            out = (usual.pool == REQUIRED) & (self.grid.first == NONE)
            self.index.value[out] += usual.value[out] // _RAISE
        self.index = usual
        if nearest:
            self.grid = nearest[1]

    def _out_of_time(self) -> bool:
        self.timed_out = clock.now() > self.deadline
        return self.timed_out

    def mend(self, draft: Sequence[Entry]) -> None:
        """Takes up an earlier layout, and replaces its banned words."""
        numbers = {word: number for number, word in enumerate(self.words)}
        drafted = [numbers[to_lower(entry.answer, self._language)] for entry in draft]
        for word, entry in zip(drafted, draft, strict=True):
            first = (entry.row + 1) * self.grid.stride + entry.col + 1
            kernel.toggle(self.grid, self.index, word, first, DIRECTIONS.index(entry.direction))
        self.repair(0, unwanted=[word for word in drafted if self.index.pool[word] == BANNED])

    def entries(self) -> tuple[Entry, ...]:
        return tuple(map(self._entry, np.flatnonzero(self.grid.first != NONE).tolist()))

    def _entry(self, word: int) -> Entry:
        first, direction = int(self.grid.first[word]), int(self.grid.heading[word])
        clue = self._cell(kernel.clue_cell(self.grid, first, direction)) if self.grid.clue_cells else None
        return Entry(
            to_upper(self.words[word], self._language),
            *self._cell(first),
            DIRECTIONS[direction],
            clue_cell=clue,
        )

    def _cell(self, number: int) -> Cell:
        return divmod(number - self.grid.stride - 1, self.grid.stride)


def _empty_grid(request: Request, index: WordIndex, clue_cells: bool) -> GridState:
    inside = np.full((request.height, request.width), EMPTY)
    cells = np.pad(inside, 1, constant_values=RIM).ravel()
    members = index.pool == np.arange(BANNED + 1)[:, None]
    lengths = np.diff(index.starts)
    counters = np.zeros(COUNTERS, np.int64)
    counters[MISSING] = members[REQUIRED].sum()
    return GridState(
        cells=cells,
        owner=np.full((2, len(cells)), NONE),
        first=np.full(len(index.pool), NONE),
        heading=np.zeros_like(index.pool),
        free=np.packbits(members, axis=1, bitorder="little").view(np.uint64),
        free_counts=np.array([np.bincount(lengths[pool], minlength=len(index.crowding)) for pool in members]),
        by_direction=np.zeros(4, np.int64),
        by_length=np.zeros_like(index.crowding),
        shares=np.array(request.directions) / sum(request.directions),
        counters=counters,
        journal=np.zeros((4 * len(cells), 3), np.int64),  # lift all, place as many, and undo both
        stamps=np.zeros_like(index.pool),
        queue=np.zeros_like(cells),
        fitting=np.zeros(index.blocks[-1], np.uint64),
        rng=new_rng(request.seed),
        stride=request.width + 2,
        clue_cells=clue_cells,
    )
