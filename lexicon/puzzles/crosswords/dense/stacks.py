"""Stacks: three long slots side by side, each a *tier*. A *rung* is a slot that crosses two tiers or three.

A search by letters sees that three long words cannot be stacked only when it has nearly spelled them, and
it has millions to try. So few ever stack that it is quicker to list them all, as one would join three tables.
Most of those ways leave no word for some *neighbour*, a slot just above or below the stack, and are dropped.
"""

import math
from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from lexicon.puzzles.crosswords.dense.slots import Slot, is_across
from lexicon.puzzles.crosswords.dense.stack_kernel import BITS, StackTables, stack_on
from lexicon.puzzles.crosswords.dense.word_table import WordTable
from lexicon.puzzles.model import STEPS

Stack = tuple[int, ...]  # three slots, by number
Numbers = NDArray[np.int64]
Shortlist = dict[int, list[int]]  # for each tier, the only words that it may take

_LEAST_RUNGS = 12  # through all three tiers; a narrower stack has hundreds of millions of ways
_MOST_LETTERS = 40  # in the alphabet, whose cube is the size of a rung's table
_MOST_WAYS = 200_000


def shortlists(
    slots: Sequence[Slot], pools: Sequence[Numbers], table: WordTable, spend: Callable[[int], None]
) -> list[Shortlist] | None:
    """Every way to fill the tightest stack, grouped by its first word, the most promising first.

    None if there is no stack, or it has too many ways. `spend` is told of the steps as they are taken.
    """
    stacks = {stack: _Rungs(stack, slots, pools, table) for stack in _stacks(slots, table)}
    if not stacks:
        return None
    stack, rungs = min(stacks.items(), key=lambda item: item[1].looseness())
    tables, groups, ways = rungs.tables(), [], 0
    for first in range(len(tables.firsts)):
        count, searched = stack_on(tables, first)
        spend(searched * len(tables.third_set))
        if (ways := ways + count) >= _MOST_WAYS:
            return None
        if count:
            found = tables.found[:count].T
            words = {tier: np.unique(pools[tier][x]).tolist() for tier, x in zip(stack, found, strict=True)}
            groups.append((rungs.promise(found), words))
    return [words for _, words in sorted(groups, key=lambda group: -group[0])]


def _stacks(slots: Sequence[Slot], table: WordTable) -> list[Stack]:
    long = {number: slot for number, slot in enumerate(slots) if len(slot) >= _LEAST_RUNGS}
    through = {(cell, is_across(slot)): number for number, slot in long.items() for cell in slot}
    widths: Counter[Stack] = Counter()
    for (row, col), across in through:
        side_by_side = [((row + i, col) if across else (row, col + i), across) for i in range(3)]
        if all(place in through for place in side_by_side):
            widths[tuple(through[place] for place in side_by_side)] += 1
    wide = [stack for stack, width in widths.items() if width >= _LEAST_RUNGS]
    return wide if len(table.alphabet) <= _MOST_LETTERS else []


class _Rungs:
    """For each rung of a stack, the weight of its words by the three letters that the tiers would need."""

    def __init__(
        self, stack: Stack, slots: Sequence[Slot], pools: Sequence[Numbers], table: WordTable
    ) -> None:
        self._stack, self._slots, self._pools, self._table = stack, slots, pools, table
        self._absent = len(table.alphabet)  # the letter of a tier that a rung does not cross
        weights = {}
        for rung in range(len(slots)):
            if rung not in stack and sum(self._cross(rung, tier) for tier in stack) > 1:
                weights[rung] = np.zeros((self._absent + 1,) * 3)
                np.add.at(weights[rung], self._on_tiers(rung), table.weights[pools[rung]])
        self._rungs = sorted(weights, key=lambda rung: np.count_nonzero(weights[rung]))  # the choosiest first
        self._weights = np.array([weights[rung] for rung in self._rungs])
        # By tier, word and rung.
        self._letters = [np.array([self._at(tier, rung) for rung in self._rungs]).T.copy() for tier in stack]

    def _cross(self, slot: int, other: int) -> bool:
        return slot != other and not set(self._slots[slot]).isdisjoint(self._slots[other])

    def _at(self, slot: int, other: int) -> Numbers:
        """The letter of each word in the slot's pool, where the other slot crosses it."""
        places = [i for i, cell in enumerate(self._slots[slot]) if cell in self._slots[other]]
        if not places:
            return np.full(len(self._pools[slot]), self._absent)
        return self._table.letters[self._table.starts[self._pools[slot]] + places[0]].astype(np.int64)

    def _on_tiers(self, rung: int) -> tuple[Numbers, ...]:
        return tuple(self._at(rung, tier) for tier in self._stack)

    def looseness(self) -> int:
        return math.prod(int(np.count_nonzero(weights)) for weights in self._weights)

    def promise(self, ways: Numbers) -> float:
        """How much choice the best of these ways leaves to the rungs."""
        letters = (tier[words] for tier, words in zip(self._letters, ways, strict=True))
        return float(self._weights[np.arange(len(self._weights)), *letters].prod(axis=1).max())

    def tables(self) -> StackTables:
        firsts, seconds, thirds = self._letters
        after_one = np.array([_bits(x.any(axis=2), seconds[:, i]) for i, x in enumerate(self._weights)])
        after_two = np.array([_bits(x > 0, thirds[:, i]) for i, x in enumerate(self._weights)])
        neighbours = self._neighbours()
        links = [(neighbour, rung) for neighbour, rungs in neighbours.items() for rung in rungs]
        blocks = np.array([_blocks(len(self._pools[neighbour])) for neighbour in neighbours], np.int64)
        link_sets = np.zeros((len(links), *self._weights.shape[1:]), np.int32)
        beside = np.zeros((0, blocks.max(initial=0)), np.uint64)
        for link, (neighbour, rung) in enumerate(links):
            places, sets = self._allowed_beside(neighbour, rung)
            link_sets[link] = len(beside) + places
            beside = np.vstack([beside, np.pad(sets, ((0, 0), (0, beside.shape[1] - sets.shape[1])))])
        return StackTables(
            firsts=firsts,
            seconds=seconds,
            thirds=thirds,
            after_one=after_one,
            after_two=after_two,
            link_rungs=np.array([self._rungs.index(rung) for _, rung in links], np.int64),
            link_sets=link_sets,
            first_links=np.cumsum([0, *map(len, neighbours.values())], dtype=np.int64),
            neighbour_blocks=blocks,
            beside=beside,
            found=np.zeros((_MOST_WAYS, 3), np.int64),
            second_set=np.zeros(after_one.shape[-1], np.uint64),
            third_set=np.zeros(after_two.shape[-1], np.uint64),
            neighbour_set=np.zeros(beside.shape[-1], np.uint64),
        )

    def _neighbours(self) -> dict[int, list[int]]:
        """Each with the rungs that cross it. Those with the most come first, as the likeliest to fail."""
        tiers = {cell for tier in self._stack for cell in self._slots[tier]}
        around = {(r + down, c + across) for r, c in tiers for down, across in STEPS.values()}
        near = (i for i, slot in enumerate(self._slots) if tiers.isdisjoint(slot) and around & set(slot))
        crossed = {slot: [rung for rung in self._rungs if self._cross(slot, rung)] for slot in near}
        return {x: crossed[x] for x in sorted(crossed, key=lambda x: -len(crossed[x])) if len(crossed[x]) > 1}

    def _allowed_beside(self, neighbour: int, rung: int) -> tuple[Numbers, NDArray[np.uint64]]:
        """By a rung's three letters, a place among the sets of the neighbour's words; and those sets."""
        masks = np.zeros(self._weights.shape[1:], np.int64)
        np.bitwise_or.at(masks, self._on_tiers(rung), 1 << self._at(rung, neighbour))
        distinct, places = np.unique(masks, return_inverse=True)
        allowed = (distinct[:, None] >> np.arange(self._absent) & 1).astype(np.bool_)
        return places.reshape(masks.shape), _bits(allowed, self._at(neighbour, rung))


def _blocks(words: int) -> int:
    return -(-words // BITS)


def _bits(allowed: NDArray[np.bool_], letters: Numbers) -> NDArray[np.uint64]:
    """Turns the last axis, of letters, into the set of the words that have an allowed one."""
    having = np.zeros((allowed.shape[-1], _blocks(len(letters)) * BITS), np.bool_)
    having[letters, np.arange(len(letters))] = True
    sets = np.packbits(having, axis=1, bitorder="little").view("<u8")
    # No word has two letters in one place, so to add the sets is to unite them.
    return np.asarray(allowed.astype(np.uint64) @ sets, np.uint64)
