"""Tallies the words on many boards, by walking a trie and a board together.

The walk is breadth-first, from a queue. Whether a path goes on is a coin toss to a branch predictor, so
the loop never asks: it writes each new entry, and then moves the end of the queue by 0 or 1.

A set of cells is 64 bits, and a board may have 100. So there are two *views*, of cells 0 to 63 and of
cells 36 to 99, and the neighbours of any cell lie within one of them.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexicon.limits import ALPHABET
from lexicon.puzzles.jit import count_bits, encode_words, kernel, lowest_bit, subroutine
from lexicon.puzzles.squaredles.boards import Board

Records = NDArray[Any]
Codes = NDArray[np.uint8]

NO_LETTER = ALPHABET  # the code of a gap, and of any letter that the trie lacks
GAVE_UP = -1
UNUSED, STEPS = -2, -1  # the last columns of a tally

_U = np.uint64
_SECOND_VIEW = 36
_QUEUE = 1 << 21  # memory is only taken as it is touched
_NODE = np.dtype([("children", _U), ("first_child", np.uint32), ("word", np.uint32)])
_CELL = np.dtype([("neighbours", _U), ("view", _U), ("low", _U), ("high", _U)])
_PATH = np.dtype([("node", np.uint32), ("view", np.uint32), ("onward", _U), ("low", _U), ("high", _U)])


class Trie:
    """Words and a row of values for each, in the list's 64 commonest letters, `favoured` ones first.

    Nodes lie breadth-first, so a node's children are side by side, in the order of its `children` bits.
    """

    def __init__(self, words: Sequence[str], values: NDArray[np.int8], favoured: str = "") -> None:
        listed, letters, starts = encode_words(words)
        counts = dict(zip(listed, np.bincount(letters).tolist(), strict=True))
        ranked = "".join(dict.fromkeys([*favoured, *sorted(listed, key=lambda x: -counts[x])]))
        self.alphabet, self.left_out = ranked[:ALPHABET], frozenset(ranked[ALPHABET:])
        self._codes = np.full(0x110000, NO_LETTER, np.uint8)
        self._codes[[ord(letter) for letter in self.alphabet]] = np.arange(len(self.alphabet))
        self.nodes = _nodes(self.encode(listed)[letters], starts)
        # Words are numbered again from 1, in their nodes' order, which keeps those often found together.
        ends = np.flatnonzero(self.nodes["word"])
        self.values = np.zeros((len(ends) + 1, values.shape[1]), np.int8)
        self.values[1:] = values[self.nodes["word"][ends] - 1]
        self.nodes["word"][ends] = np.arange(1, len(self.values))

    def encode(self, text: str) -> Codes:
        return self._codes[np.frombuffer(text.encode("utf-32-le"), np.uint32)]


def _nodes(codes: Codes, starts: NDArray[np.int64]) -> Records:
    """Built a level at a time: the distinct pairs of a node and a next letter are the next level."""
    levels, total = [np.zeros(1, _NODE)], 1
    words = np.arange(len(starts) - 1)
    nodes = np.zeros_like(words)  # the one that each word has reached in the last level
    while len(words):
        level, places = levels[-1], starts[words] + len(levels) - 1
        ended = places == starts[words + 1]
        level["word"][nodes[ended]] = words[ended] + 1
        letters = codes.take(places, mode="clip")
        going = ~ended & (letters != NO_LETTER)
        words, parents, bits = words[going], nodes[going], _U(1) << letters[going].astype(_U)
        children = np.zeros(len(level), _U)
        np.bitwise_or.at(children, parents, bits)
        child_counts = np.bitwise_count(children).astype(np.int64)
        firsts = np.cumsum(child_counts) - child_counts
        nodes = firsts[parents] + np.bitwise_count(children[parents] & (bits - _U(1)))
        level["children"], level["first_child"] = children, total + firsts
        levels.append(np.zeros(child_counts.sum(), _NODE))
        total += len(levels[-1])
    return np.concatenate(levels)


@cache
def _cells(count: int, width: int) -> Records:
    cells = np.zeros(count, _CELL)
    for cell, near in enumerate(Board("x" * count, width).neighbours()):
        view = _SECOND_VIEW if max([cell, *near]) >= 64 else 0
        low, high = (1 << cell) % 2**64, 1 << cell >> _SECOND_VIEW
        cells[cell] = (sum(1 << other - view for other in near), view, low, high)
    return cells


class Walker:
    """A trie, and room to walk it in. Each thread needs its own."""

    def __init__(self, trie: Trie) -> None:
        self._trie = trie
        self._scratch = (
            np.zeros((2, 4 if len(trie.alphabet) <= 32 else 8, 256), _U),
            np.empty(_QUEUE, _PATH),
            np.empty(_QUEUE, np.uint32),
            np.zeros(len(trie.values), np.bool_),
        )

    def tally(self, boards: Codes, width: int) -> NDArray[np.int64]:
        """A row for each board: the sums of its distinct words' values, then the cells that no word uses,
        then the steps taken, or GAVE_UP for a board with too many paths. Gaps count as unused."""
        nodes, values = self._trie.nodes, self._trie.values
        tallies = np.zeros((len(boards), values.shape[1] + 2), np.int64)
        _tally(boards, tallies, nodes, values, _cells(boards.shape[1], width), *self._scratch)
        return tallies


@kernel("Squaredle boards")
def _tally(
    boards: Codes,
    tallies: NDArray[np.int64],
    nodes: Records,
    values: NDArray[np.int8],
    cells: Records,
    holding: NDArray[np.uint64],
    queue: Records,
    finds: NDArray[np.uint32],
    seen: NDArray[np.bool_],
) -> None:
    for at in range(len(boards)):
        _locate_letters(boards[at], holding)
        steps, found, used = _walk(boards[at], nodes, cells, holding, queue, finds)
        _add_up(finds[:found], values, seen, tallies[at])
        tallies[at, UNUSED], tallies[at, STEPS] = len(cells) - used, steps


@subroutine
def _locate_letters(board: Codes, holding: NDArray[np.uint64]) -> None:
    """`holding[view, i, byte]` becomes the cells that hold any letter in byte `i` of a set of letters."""
    for view in range(2 if len(board) > 64 else 1):
        start = view * _SECOND_VIEW
        for i in range(holding.shape[1]):
            for bit in range(8):
                holding[view, i, 1 << bit] = 0
        for cell in range(start, min(start + 64, len(board))):
            if board[cell] != NO_LETTER:
                holding[view, board[cell] >> 3, 1 << (board[cell] & 7)] |= _U(1) << _U(cell - start)
        for i in range(holding.shape[1]):
            table = holding[view, i]
            for bit in range(1, 8):
                half, single = _U(1 << bit), table[1 << bit]
                for lower in range(half):
                    table[half + lower] = single | table[lower]


@subroutine
def _holding_any(letters: np.uint64, view: np.uint64, holding: NDArray[np.uint64]) -> np.uint64:
    """Loops of a fixed length are unrolled, and most alphabets need only the first."""
    cells = _U(0)
    for i in range(4):
        cells |= holding[_U(view != 0), i, letters >> _U(8 * i) & _U(255)]
    if letters >> _U(32):
        for i in range(4, 8):
            cells |= holding[_U(view != 0), i, letters >> _U(8 * i) & _U(255)]
    return cells


@subroutine
def _enqueue(
    path: Any, node: np.uint64, view: np.uint64, onward: np.uint64, low: np.uint64, high: np.uint64
) -> np.uint64:
    """Writes a path at the end of the queue, and gives 1 if it should stay there."""
    path["node"], path["view"], path["onward"], path["low"], path["high"] = node, view, onward, low, high
    return _U(onward != 0)


@subroutine
def _walk(
    board: Codes,
    nodes: Records,
    cells: Records,
    holding: NDArray[np.uint64],
    queue: Records,
    finds: NDArray[np.uint32],
) -> tuple[int, int, int]:
    """Puts the word that each path spells in `finds`. Gives the numbers of steps, finds, and cells in them.

    A path knows its node, the cells that it has used in each view, and those that it has yet to try `onward`.
    """
    head = tail = found = all_low = all_high = none = _U(0)
    one, second = _U(1), _U(_SECOND_VIEW)
    tail += _enqueue(queue[tail], none, none, _holding_any(nodes[0]["children"], none, holding), none, none)
    if len(board) > 64:
        beyond = _holding_any(nodes[0]["children"], second, holding) & ~_U(0) << _U(64 - _SECOND_VIEW)
        tail += _enqueue(queue[tail], none, second, beyond, none, none)
    while head < tail:
        if tail >= _U(_QUEUE - 2):
            return GAVE_UP, 0, 0
        path = queue[head]
        head += one
        at, view = _U(path["node"]), _U(path["view"])
        onward, low, high = path["onward"], path["low"], path["high"]
        tail += _enqueue(queue[tail], at, view, onward & (onward - one), low, high)

        place = view + _U(lowest_bit(onward))
        cell, parent = cells[place], nodes[at]
        at = _U(parent["first_child"]) + _U(count_bits(parent["children"] & ((one << board[place]) - one)))
        view, low, high = cell["view"], low | cell["low"], high | cell["high"]
        onward = (
            _holding_any(nodes[at]["children"], view, holding) & cell["neighbours"] & ~(high if view else low)
        )
        tail += _enqueue(queue[tail], at, view, onward, low, high)

        finds[found], is_word = nodes[at]["word"], _U(nodes[at]["word"] != 0)
        found, all_low, all_high = found + is_word, all_low | low * is_word, all_high | high * is_word
    used = count_bits(all_low) + count_bits(all_high >> _U(64 - _SECOND_VIEW))
    return int(np.int64(head)), int(np.int64(found)), used


@subroutine
def _add_up(
    finds: NDArray[np.uint32], values: NDArray[np.int8], seen: NDArray[np.bool_], tally: NDArray[np.int64]
) -> None:
    """A word that was found by several paths counts once."""
    distinct = _U(0)
    for i in range(len(finds)):
        word = finds[distinct] = finds[i]
        distinct += _U(not seen[word])
        seen[word] = True
    for i in range(distinct):
        seen[finds[i]] = False
    for column in range(values.shape[1]):
        total = 0
        for i in range(distinct):
            total += values[finds[i], column]
        tally[column] = total
