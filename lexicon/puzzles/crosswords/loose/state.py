"""The arrays that the kernel searches: the indexed words, and the grid.

Cells are numbered along the rows of a grid that has a rim, so a direction is a step in that number. The
directions are right, down, left and up; `direction & 1` is the axis.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexicon.puzzles.jit import RngState

Numbers = NDArray[np.int64]
Bits = NDArray[np.uint64]

NONE = -1
EMPTY, CLUE, RIM = -1, -2, -3  # a cell holds one of these, or a letter
REQUIRED, OPTIONAL, BANNED = 0, 1, 2  # the pools that words are in
SCORE, PLACED, MISSING, CHANGES, STAMP, COUNTERS = range(6)  # places in `counters`, and their number


class WordIndex(NamedTuple):
    """The words by length, then by frequency. A set of words is an array of 64-bit blocks."""

    letters: NDArray[np.int32]
    starts: Numbers  # of each word in `letters`
    pool: Numbers
    value: Numbers
    same_root: Numbers  # the next word in a ring of those with one root
    blocks: Numbers  # the words of length n fill blocks[n] up to blocks[n + 1]
    crowding: Numbers  # by length: what each word takes from the value of the next, in 256ths
    bitsets: Bits  # for each length, position and letter, the words that have it
    offsets: Numbers  # where each length starts in `bitsets`
    alphabet: int
    places: NDArray[np.float64]  # drawn from the sampler
    crossing: int  # the value of one
    last_pool: int  # that words are taken from


class GridState(NamedTuple):
    cells: Numbers
    owner: Numbers  # by axis and cell: the word
    first: Numbers  # by word: its first cell
    heading: Numbers  # by word: its direction
    free: Bits  # by pool: the words that may still be placed
    free_counts: Numbers  # by pool and length: how many of those there are
    by_direction: Numbers  # how many words are placed
    by_length: Numbers
    shares: NDArray[np.float64]  # by direction: the share of words asked for
    counters: Numbers
    journal: Numbers  # word, first cell and direction of each change in this repair
    stamps: Numbers  # by word: the last flood that reached it
    queue: Numbers
    fitting: Bits
    rng: RngState
    stride: int
    clue_cells: bool
