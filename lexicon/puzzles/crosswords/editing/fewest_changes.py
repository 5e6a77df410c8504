"""The search for the fewest entries to change, once one of them has had to.

It grows a set of changed slots outwards, each with the pool of words that it could take. Every slot that
crosses the set is in turn *kept*, which fixes its letters in the pools, or else changed too. The size of the
set is capped, and the cap raised by one until a fill appears: iterative deepening, with arc consistency.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import islice

from lexicon.puzzles.crosswords.editing.pools import Crossings, Pools

Changes = dict[int, str]  # slots by number, and their new words
Edge = tuple[int, int, int]  # a changed slot, an undecided one that crosses it, and the pool that spares that

_RIVALS = 12  # fills of one size that are compared


class Search:
    def __init__(
        self,
        crossings: Crossings,
        answers: Sequence[str],
        across: Sequence[bool],
        choices: Sequence[int],
        fits: Callable[[str, Collection[str]], bool],
    ) -> None:
        """`choices` are the pools that slots may change to. `fits` judges a word beside other new ones."""
        self._crossings, self._answers, self._across = crossings, answers, across
        self._choices, self._fits = choices, fits
        self._last_step = 0

    def fills(self, changed: Sequence[int], most: int, last_step: int) -> list[Changes]:
        """Some ways to change these slots, and at most so many in all."""
        self._last_step = last_step
        kept = frozenset(slot for slot, pool in enumerate(self._choices) if not pool).difference(changed)
        pools = {slot: self._start(slot, kept) for slot in changed}
        if self._crossings.narrow(pools, changed) is not None:
            return []
        return list(islice(self._grow(pools, kept, most - len(pools)), _RIVALS))

    def _start(self, slot: int, kept: frozenset[int]) -> int:
        pool = self._choices[slot]
        for position, other, other_position in self._crossings.of[slot]:
            if other in kept:
                pool &= self._crossings.having(slot, position).get(self._answers[other][other_position], 0)
        return pool

    def _grow(self, pools: Pools, kept: frozenset[int], spare: int) -> Iterator[Changes]:
        crossings = self._crossings
        if crossings.steps > self._last_step or not self._bound(pools, kept, spare):
            return
        if not (edges := self._edges(pools, kept)):
            yield from islice(self._words(pools, {}), 1)
            return
        # First a slot that cannot be kept, and otherwise one that crosses the smallest pool.
        _, other, _ = min(edges, key=lambda edge: (bool(edge[2]), pools[edge[0]].bit_count()))
        sparing = {slot: pool for slot, crossing, pool in edges if crossing == other}
        if all(sparing.values()) and crossings.narrow(narrowed := pools | sparing, sparing) is None:
            yield from self._grow(narrowed, kept | {other}, spare)
        wider = pools | {other: self._start(other, kept)}
        around = [slot for _, slot, _ in crossings.of[other] if slot in pools]
        if spare and crossings.narrow(wider, [*around, other]) is None:
            yield from self._grow(wider, kept, spare - 1)

    def _edges(self, pools: Pools, kept: frozenset[int]) -> list[Edge]:
        edges = []
        for slot, pool in pools.items():
            self._crossings.steps += 1
            for position, other, other_position in self._crossings.of[slot]:
                if other not in pools and other not in kept:
                    having = self._crossings.having(slot, position)
                    if (sparing := pool & having.get(self._answers[other][other_position], 0)) != pool:
                        edges.append((slot, other, sparing))
        return edges

    def _bound(self, pools: Pools, kept: frozenset[int], spare: int) -> bool:
        """Drops the words that would spoil over `spare` more slots. False if that leaves a slot with none.

        An across word spoils only down slots, so what the two directions must spoil adds up.
        """
        spoiling: dict[int, list[int]] = {}  # by slot, the words that spoil at most 0, 1, 2... others
        for slot, _, sparing in self._edges(pools, kept):
            within = spoiling.get(slot) or [pools[slot]] * (spare + 1)
            spoiling[slot] = [
                words & sparing | fewer for fewer, words in zip([0, *within], within, strict=False)
            ]
        least = {True: 0, False: 0}
        for slot, within in spoiling.items():
            least[self._across[slot]] = max(least[self._across[slot]], within.count(0))
        if sum(least.values()) > spare:
            return False
        left = {slot: within[spare - least[not self._across[slot]]] for slot, within in spoiling.items()}
        changed = [slot for slot, pool in left.items() if pool != pools[slot]]
        pools.update(left)
        return self._crossings.narrow(pools, changed) is None

    def _words(self, pools: Pools, chosen: Changes) -> Iterator[Changes]:
        """A word from each pool, the best first."""
        if len(chosen) == len(pools):
            yield chosen
            return
        slot = min((slot for slot in pools if slot not in chosen), key=lambda slot: pools[slot].bit_count())
        for bit, word in self._crossings.shelves[slot].each(pools[slot]):
            if self._crossings.steps > self._last_step:
                return
            if not self._fits(word, chosen.values()):
                continue
            if self._crossings.narrow(narrowed := pools | {slot: bit}, [slot]) is None:
                yield from self._words(narrowed, chosen | {slot: word})
