"""The kernel's tables, and its answers about any state: its moves, its counts and its least rank."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexicon import limits
from lexicon.errors import OutOfBudget
from lexicon.puzzles.pangrams import kernel
from lexicon.puzzles.pangrams.kernel import CHUNK, FINISHED, KEY, NO_COVER, TAG, Sets

State = tuple[int, int]  # as the kernel has it
END: State = (0, FINISHED)
SPARE = -1  # the move that leaves a letter unused

_U = np.uint64
_STATES_A_CALL = 200_000  # so that Ctrl-C is soon heard
_FIRST_ROWS = 1 << 12
_LARGE_ROWS = 1 << 22  # a smaller memo is kept sparse, for speed; a larger one fills further, to spare memory


class CoverRules(NamedTuple):
    letters: int  # the mask to cover
    spare: int
    fewest: int  # words
    most: int


class Covers:
    """The ways to cover some letters with `masks`, which come the best rank first."""

    def __init__(
        self, masks: NDArray[np.uint64], sizes: Sequence[int], ranks: Sequence[int] | None, rules: CoverRules
    ) -> None:
        self._sets, self._places = _filed_sets(masks, sizes, ranks, rules.letters)
        left = _U(2 ** rules.letters.bit_count() - 1)
        left, tag = kernel.state_after(self._sets, left, rules.spare, rules.fewest, rules.most)
        self.start: State | None = (int(left), tag) if tag else None
        self._fits = np.zeros(self._sets.within.shape[2], _U)
        self._moves = np.zeros(len(self._places) + 1, kernel.MOVE)
        self._frames = np.zeros(limits.ALPHABET + 1, kernel.FRAME)
        self._counts, self._ranks = _MemoTable([1, 1]), _MemoTable([0])

    def moves(self, state: State) -> list[tuple[int, State]]:
        """The place among the masks, or SPARE, of each set that can come next, and the state after it."""
        end = kernel.list_moves(self._sets, _U(state[0]), state[1], self._fits, self._moves, 0)
        return [(self._places[chosen], (left, tag)) for left, tag, chosen in self._moves[:end].tolist()]

    def count(self, state: State) -> tuple[int, int]:
        """The covers from here, by letter sets and by words."""
        digits = self._solve(self._counts, state, None)
        return _number(digits[0::2]), _number(digits[1::2])

    def least_rank(self, state: State, most_states: int | None = None) -> int | None:
        """The best that the worst set of a cover from here can be; None if there is no cover."""
        [rank] = self._solve(self._ranks, state, most_states)
        return None if rank == NO_COVER else rank

    def _solve(self, memo: "_MemoTable", state: State, most_states: int | None) -> list[int]:
        left, tag = _U(state[0]), _U(state[1])
        while not (row := memo.rows[kernel.row_of(memo.rows, left, tag)].tolist())[TAG]:
            if most_states is not None and memo.states > most_states:
                raise OutOfBudget("The search has too many states.")
            room = min(memo.make_room(), _STATES_A_CALL)
            totals = np.empty((len(self._frames), memo.rows.shape[1] - KEY), _U)
            outcome, added = kernel.solve(
                self._sets, memo.rows, left, tag, room, self._fits, self._moves, self._frames, totals
            )
            memo.states += added
            if outcome == kernel.OVERFLOWED:
                memo.resize(len(memo.rows), memo.rows.shape[1] + 2)
        return list(row[KEY:])


class _MemoTable:
    def __init__(self, at_end: list[int]) -> None:
        self.rows = np.array([[0, 0, FINISHED, *at_end]], np.uint32)
        self.states = 1
        self.resize(_FIRST_ROWS, self.rows.shape[1])

    def make_room(self) -> int:
        """How many more states will fit. A table is never let fill, as that would slow every search of it."""
        size, columns = self.rows.shape
        if self.states >= self._capacity:
            self.resize(size * 4 if size < _LARGE_ROWS else size * 2, columns)
        return self._capacity - self.states

    @property
    def _capacity(self) -> int:
        size = len(self.rows)
        return size // 4 if size < _LARGE_ROWS else size * 3 // 4

    def resize(self, size: int, columns: int) -> None:
        if size * columns * self.rows.itemsize > limits.PANGRAM_BYTES:
            raise OutOfBudget(
                f"The search needs over {limits.PANGRAM_BYTES // 10**6:,} MB. "
                "Narrow it: longer words, fewer letters, or a word to include."
            )
        old, self.rows = self.rows, np.zeros((size, columns), np.uint32)
        kernel.rehash(old, self.rows)


def _number(digits: list[int]) -> int:
    return sum(digit << 32 * place for place, digit in enumerate(digits))


def _bits(masks: NDArray[np.uint64]) -> NDArray[np.uint8]:
    return np.unpackbits(masks.astype("<u8").view(np.uint8).reshape(-1, 8), axis=1, bitorder="little")


def _masks(bits: NDArray[np.uint8] | NDArray[np.bool_]) -> NDArray[np.uint64]:
    """Each 64 along the last axis as a number."""
    return np.ascontiguousarray(np.packbits(bits, axis=-1, bitorder="little")).view("<u8").astype(_U)


def _rarest_first(masks: NDArray[np.uint64], letters: int) -> list[tuple[int, NDArray[np.intp]]]:
    """Each letter with the sets that it is the rarest of.

    A letter's rarity leaves out the sets that rarer letters took. So letters that go together come
    together, and the search finishes with one knot of them before it starts on the next.
    """
    bits, left = _bits(masks), np.arange(len(masks))
    counts, waiting = bits.sum(axis=0, dtype=np.int64), [x for x in range(64) if letters >> x & 1]
    filed = []
    while waiting:
        waiting.remove(letter := min(waiting, key=counts.__getitem__))
        taken = masks[left] >> _U(letter) & _U(1) == 1
        filed.append((letter, left[taken]))
        counts -= bits[left[taken]].sum(axis=0, dtype=np.int64)
        left = left[~taken]
    return filed


def _filed_sets(
    masks: NDArray[np.uint64], sizes: Sequence[int], ranks: Sequence[int] | None, letters: int
) -> tuple[Sets, list[int]]:
    """The kernel's sets, and the place among the masks of each."""
    filed = _rarest_first(masks, letters)[::-1]
    blocks = np.cumsum([0, *(len(taken) // 64 + 1 for _, taken in filed)])
    places, real = np.full(64 * blocks[-1], SPARE), np.zeros(64 * blocks[-1], np.bool_)
    for start, (_, taken) in zip(64 * blocks, filed, strict=False):
        places[start + 1 : start + 1 + len(taken)] = taken
        real[start : start + 1 + len(taken)] = True
    bits = np.zeros((len(places), 64), np.uint8)
    bits[:, : len(filed)] = _bits(np.append(masks, _U(0))[places])[:, [letter for letter, _ in filed]]
    lengths = bits.sum(axis=1, dtype=np.uint8)
    bits[64 * blocks[:-1], np.arange(len(filed))] = 1
    sets = Sets(
        masks=_masks(bits)[:, 0].copy(),
        lengths=lengths,
        sizes=np.array([*sizes, 1], np.uint32)[places],
        ranks=np.array([*ranks, 0], np.uint32)[places] if ranks else np.zeros(len(places), np.uint32),
        blocks=blocks.astype(_U),
        within=_within(_masks(bits.T[: len(filed)]), _masks(real)),
        most_words=np.arange(limits.ALPHABET + 1) // int(lengths[lengths > 0].min(initial=limits.ALPHABET)),
        longest=int(lengths.max(initial=0)),
    )
    return sets, places.tolist()


def _within(having: NDArray[np.uint64], real: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """From the sets that have each letter, those that have no letter of a chunk but certain ones."""
    within = np.tile(real, (len(having) // CHUNK + 1, 2**CHUNK, 1))
    for letter, sets in enumerate(having):
        chunk, bit = divmod(letter, CHUNK)
        within[chunk, np.arange(2**CHUNK) >> bit & 1 == 0] &= ~sets
    return within
