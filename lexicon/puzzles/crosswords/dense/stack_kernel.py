"""Lists every way to stack three words, by intersecting sets of bits. stacks.py explains the terms."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexicon.puzzles.jit import kernel, subroutine

Bits = NDArray[np.uint64]  # along the last axis, a bit for each word of a tier

BITS = 64
_RUNGS_A_LOOK = 4  # to look whether a set is empty costs as much as to intersect it


class StackTables(NamedTuple):
    firsts: NDArray[np.int64]  # by word of the first tier and rung, the letter that it has there
    seconds: NDArray[np.int64]
    thirds: NDArray[np.int64]
    after_one: Bits  # by rung and first letter, the second words that the rung allows
    after_two: Bits  # by rung and first and second letters, the third words
    # By link, which is a rung's crossing with a neighbour.
    link_rungs: NDArray[np.int64]
    link_sets: NDArray[np.int32]  # and by the rung's three letters, a place in `beside`
    first_links: NDArray[np.int64]  # by neighbour, with one more at the end
    neighbour_blocks: NDArray[np.int64]  # by neighbour, how many of a set's blocks it uses
    beside: Bits  # the words of a neighbour that a link allows
    found: NDArray[np.int64]  # the first, second and third word of each way
    second_set: Bits  # scratch
    third_set: Bits
    neighbour_set: Bits


@kernel("dense grids")
def stack_on(t: StackTables, first: int) -> tuple[int, int]:
    """How many ways to stack on this first word were put in `found`, and how many sets were searched."""
    seconds, thirds, count, searched = t.second_set, t.third_set, 0, 0
    _take_all(seconds)
    for rung, letter in enumerate(t.firsts[first]):
        _intersect(seconds, t.after_one[rung, letter])
    for second in range(len(t.seconds)):
        if not _has(seconds, second):
            continue
        searched += 1
        if _find_thirds(t, first, second, thirds):
            for block in range(len(thirds)):
                for third in range(block * BITS, (block + 1) * BITS if thirds[block] else 0):
                    if _has(thirds, third) and count < len(t.found):
                        searched += 1
                        if _suits_neighbours(t, first, second, third):
                            t.found[count, 0], t.found[count, 1], t.found[count, 2] = first, second, third
                            count += 1
    return count, searched


@subroutine
def _find_thirds(t: StackTables, first: int, second: int, thirds: Bits) -> bool:
    _take_all(thirds)
    for rung in range(t.firsts.shape[1]):
        _intersect(thirds, t.after_two[rung, t.firsts[first, rung], t.seconds[second, rung]])
        if rung % _RUNGS_A_LOOK == _RUNGS_A_LOOK - 1 and _is_empty(thirds):
            return False
    return True


@subroutine
def _suits_neighbours(t: StackTables, first: int, second: int, third: int) -> bool:
    for neighbour, blocks in enumerate(t.neighbour_blocks):
        words = t.neighbour_set[:blocks]
        _take_all(words)
        for link in range(t.first_links[neighbour], t.first_links[neighbour + 1]):
            rung = t.link_rungs[link]
            allowed = t.link_sets[link, t.firsts[first, rung], t.seconds[second, rung], t.thirds[third, rung]]
            _intersect(words, t.beside[allowed])
            if _is_empty(words):
                return False
    return True


@subroutine
def _take_all(bits: Bits) -> None:
    for block in range(len(bits)):
        bits[block] = ~np.uint64(0)


@subroutine
def _intersect(bits: Bits, others: Bits) -> None:
    for block in range(len(bits)):
        bits[block] &= others[block]


@subroutine
def _is_empty(bits: Bits) -> bool:
    union = np.uint64(0)
    for block in range(len(bits)):
        union |= bits[block]
    return bool(union == 0)


@subroutine
def _has(bits: Bits, word: int) -> bool:
    return bool(bits[word // BITS] >> np.uint64(word % BITS) & np.uint64(1))
