"""Exact covers of an alphabet by letter sets, by a search that remembers every state.

It is Knuth's Algorithm X on bit sets, with memoisation, so that covers are counted without being listed.

The highest bit of a mask is the rarest letter. Each move covers the rarest letter left, so a cover is met in
one order only, and few sets are worth trying. A *state* is the letters `left` and a `tag`, which packs
how many letters must still be spared, and the fewest and most words still to come.

The memo is a hash table with a row for each state: three columns of key, then what is known of the state.
That is either its least rank, or its two counts in base 2**32, with as many digits as they need.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexicon.puzzles.jit import count_bits, kernel, lowest_bit, subroutine

Records = NDArray[Any]
Memo = NDArray[np.uint32]

MOVE = np.dtype([("left", np.uint64), ("tag", np.uint32), ("set", np.uint32)])
FRAME = np.dtype([("left", np.uint64), ("tag", np.uint64), ("next", np.int64), ("end", np.int64)])
LOW, HIGH, TAG, KEY = range(4)  # the columns of a key: the halves of `left`, and the tag; and their number
FINISHED = 1 << 24  # the tag when nothing is left to cover; all tags have this bit, so 0 marks a free row
NO_COVER = 2**32 - 1  # as a rank
CHUNK = 6  # letters looked up at once
SOLVED, PAUSED, OVERFLOWED = range(3)

_U = np.uint64


class Sets(NamedTuple):
    """Letter sets, filed under their highest bit in blocks of 64, the best rank first.

    Each letter's first set stands for leaving that letter spare, and has no length.
    """

    masks: NDArray[np.uint64]
    lengths: NDArray[np.uint8]
    sizes: NDArray[np.uint32]  # the number of anagrams
    ranks: NDArray[np.uint32]
    blocks: NDArray[np.uint64]  # a letter's are from `blocks[letter]` up to `blocks[letter + 1]`
    within: NDArray[np.uint64]  # [chunk, letters, block]: the sets that need no others of that chunk
    most_words: NDArray[np.int64]  # that can cover so many letters
    longest: int


@kernel("pangrams")
def state_after(sets: Sets, left: np.uint64, spare: int, fewest: int, most: int) -> tuple[np.uint64, int]:
    """A state in its one standard form, or a tag of 0 if it plainly has no cover."""
    needed = count_bits(left) - spare
    fewest, most = max(fewest, 0), min(most, sets.most_words[_U(max(needed, 0))])
    # With `&` there is no branch here for the processor to mispredict.
    possible = (spare >= 0) & (needed >= 0) & (fewest <= most) & (most * sets.longest >= needed)
    if needed <= 0:
        left, spare = _U(0), 0
    tag = FINISHED | spare | fewest << 8 | most << 16
    return left, tag if possible else 0


@kernel("pangrams")
def list_moves(
    sets: Sets, left: np.uint64, tag: int, fits: NDArray[np.uint64], moves: Records, end: int
) -> int:
    """Writes the state's moves from `moves[end]` on, and gives their new end."""
    letter = _U(0)
    for shift in (32, 16, 8, 4, 2, 1):  # a binary search for the highest bit
        if left >> letter >> _U(shift):
            letter += _U(shift)
    first, blocks = sets.blocks[letter], sets.blocks[letter + _U(1)] - sets.blocks[letter]
    for block in range(blocks):
        fits[block] = ~_U(0)
    for chunk in range(letter // _U(CHUNK) + _U(1)):
        within = sets.within[chunk, left >> chunk * _U(CHUNK) & _U(2**CHUNK - 1)]
        for block in range(blocks):
            fits[block] &= within[first + block]
    spare, fewest, most = tag & 255, tag >> 8 & 255, tag >> 16 & 255
    for block in range(blocks):
        bits = fits[block]
        while bits:
            chosen = (first + block) * _U(64) + _U(lowest_bit(bits))
            bits &= bits - _U(1)
            word = 1 if sets.lengths[chosen] else 0
            move = moves[_U(end)]
            move["left"], move["tag"] = state_after(
                sets, left ^ sets.masks[chosen], spare - 1 + word, fewest - word, most - word
            )
            move["set"] = chosen
            end += 1 if move["tag"] else 0
    return end


@subroutine
def _letters_left(memo: Memo, row: np.uint64) -> np.uint64:
    return _U(memo[row, LOW]) | _U(memo[row, HIGH]) << _U(32)


@kernel("pangrams")
def row_of(memo: Memo, left: np.uint64, tag: np.uint64) -> np.uint64:
    """The state's row, or the free one where it belongs, by double hashing."""
    last = _U(len(memo) - 1)
    # The first try keeps like states near each other, which the processor's cache repays.
    row = (left + (((left & ~last) + (tag & _U(0xFFFF))) * _U(0x9E3779B97F4A7C15) >> _U(32))) & last
    while memo[row, TAG] and (memo[row, TAG] != tag or _letters_left(memo, row) != left):
        stride = (left ^ left >> _U(29) ^ tag << _U(13)) * _U(0xBF58476D1CE4E5B9) >> _U(32) | _U(1)
        row = (row + stride) & last
    return row


@kernel("pangrams")
def rehash(old: Memo, new: Memo) -> None:
    for at in range(len(old)):
        if old[at, TAG]:
            row = row_of(new, _letters_left(old, _U(at)), _U(old[at, TAG]))
            for column in range(old.shape[1]):
                new[row, column] = old[at, column]


@kernel("pangrams")
def solve(
    sets: Sets,
    memo: Memo,
    left: np.uint64,
    tag: np.uint64,
    room: int,
    fits: NDArray[np.uint64],
    moves: Records,
    frames: Records,
    totals: NDArray[np.uint64],
) -> tuple[int, int]:
    """Puts a state in the memo, or stops after putting in `room` others. Says which, and how many it put.

    A call that starts again finds its earlier work in the memo, so nothing else need be kept.
    """
    ranking, depth, added = memo.shape[1] == KEY + 1, -1, 0
    while True:
        depth += 1
        frame, total = frames[depth], totals[depth]
        start = frames[depth - 1]["end"] if depth else 0
        frame["left"], frame["tag"], frame["next"] = left, tag, start
        frame["end"] = list_moves(sets, left, int(np.int64(tag)), fits, moves, start)
        for column in range(len(total)):
            total[column] = NO_COVER if ranking else 0
        while _rank(sets, memo, moves, frame, total) if ranking else _count(sets, memo, moves, frame, total):
            if not ranking and not _carry(total):
                return OVERFLOWED, added
            row = row_of(memo, frame["left"], frame["tag"])
            memo[row, LOW], memo[row, HIGH] = frame["left"], frame["left"] >> _U(32)
            memo[row, TAG] = frame["tag"]
            for column in range(len(total)):
                memo[row, KEY + column] = total[column]
            added += 1
            if depth == 0 or added == room:
                return PAUSED if depth else SOLVED, added
            depth -= 1
            frame, total = frames[depth], totals[depth]
        left, tag = moves[frame["next"]]["left"], _U(moves[frame["next"]]["tag"])


@subroutine
def _count(sets: Sets, memo: Memo, moves: Records, frame: Any, total: NDArray[np.uint64]) -> bool:
    """Adds up the frame's moves. False if it had to stop at one whose state is not yet known.

    The digits of the two counts, of letter sets and of words, take turns.
    """
    for at in range(_U(frame["next"]), _U(frame["end"])):
        row = row_of(memo, moves[at]["left"], _U(moves[at]["tag"]))
        if not memo[row, TAG]:
            frame["next"] = at
            return False
        anagrams, column = _U(sets.sizes[moves[at]["set"]]), _U(0)
        while column < _U(len(total)):
            total[column] += memo[row, _U(KEY) + column]
            total[column + _U(1)] += memo[row, _U(KEY + 1) + column] * anagrams
            column += _U(2)
    return True


@subroutine
def _rank(sets: Sets, memo: Memo, moves: Records, frame: Any, total: NDArray[np.uint64]) -> bool:
    """Likewise finds the least rank that the worst set of a cover can have."""
    for at in range(_U(frame["next"]), _U(frame["end"])):
        rank = sets.ranks[moves[at]["set"]]
        if rank >= total[0]:
            break
        row = row_of(memo, moves[at]["left"], _U(moves[at]["tag"]))
        if not memo[row, TAG]:
            frame["next"] = at
            return False
        total[0] = min(total[0], _U(max(rank, memo[row, KEY])))
    return True


@subroutine
def _carry(total: NDArray[np.uint64]) -> bool:
    """False if there are too few digits for the count of words, which is never the smaller."""
    for column in range(len(total) - 2):
        total[column + 2] += total[column] >> _U(32)
    return bool(total[-1] >> _U(32) == 0)
