"""The letter sets of a word list, and their covers in order of familiarity or at random."""

import heapq
import random
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate, count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexicon import limits
from lexicon.errors import OutOfBudget
from lexicon.puzzles.jit import encode_words
from lexicon.puzzles.letters import LISTS_KEPT
from lexicon.puzzles.pangrams.covers import END, SPARE, CoverRules, Covers, State
from lexicon.wordlist import WordList

Cover = tuple[int, ...]  # the ranks of its words; for a letter set, that of its most frequent word

_FIRST_BAND = 1_000  # words
_RANKING_STATES = 500_000  # that may be spent on keeping order, in an alphabet larger than English


class Isograms(NamedTuple):
    """Words with no letter twice, the most frequent first. A word's *rank* is its place in the whole list."""

    ranks: NDArray[np.int64]
    masks: NDArray[np.uint64]

    def within(self, letters: int, shortest: int, longest: int) -> "Isograms":
        lengths = np.bitwise_count(self.masks)
        kept = (self.masks & ~np.uint64(letters) == 0) & (lengths >= shortest) & (lengths <= longest)
        return Isograms(self.ranks[kept], self.masks[kept])

    def top(self, number: int) -> "Isograms":
        return Isograms(self.ranks[:number], self.masks[:number])


@lru_cache(LISTS_KEPT)
def isograms(words: WordList, alphabet: str) -> Isograms:
    """Bit 0 of a mask is the alphabet's first letter."""
    listed, letters, starts = encode_words(words.words)
    bits = np.array([1 << alphabet.index(x) if x in alphabet else 0 for x in listed], np.uint64)
    masks = np.bitwise_or.reduceat(bits[letters], starts[:-1])
    ranks = np.flatnonzero(np.bitwise_count(masks) == np.diff(starts))
    return Isograms(ranks, masks[ranks])


class LetterSets:
    """Isograms gathered into sets of anagrams, and the covers that those make."""

    def __init__(self, words: Isograms, rules: CoverRules, *, ranked: bool = False) -> None:
        masks, firsts, sizes = np.unique(words.masks, return_index=True, return_counts=True)
        best_first = np.argsort(firsts)
        self._ranks: list[int] = words.ranks[np.argsort(words.masks, kind="stable")].tolist()
        self._ends: list[int] = np.cumsum(sizes)[best_first].tolist()
        self._sizes: list[int] = sizes[best_first].tolist()
        ranks = words.ranks[firsts[best_first]].tolist() if ranked else None
        self.covers = Covers(masks[best_first], self._sizes, ranks, rules)

    def moves(self, state: State, grouped: bool) -> Iterator[tuple[Cover, State]]:
        """Each word that can come next, or no word for a spare letter, and the state after it."""
        for chosen, after in self.covers.moves(state):
            if chosen == SPARE:
                yield (), after
                continue
            start = self._ends[chosen] - self._sizes[chosen]
            for rank in self._ranks[start : start + 1 if grouped else self._ends[chosen]]:
                yield (rank,), after


def familiar_covers(words: Isograms, rules: CoverRules, grouped: bool) -> Iterator[Cover]:
    """Covers in order of their rarest word, for as long as that can be afforded; then the rest as found.

    Keeping order takes memory for each cover, and on a large alphabet it can be too hard to prove one best.
    """
    seen: set[Cover] = set()
    with suppress(OutOfBudget):
        for cover in _ranked(words, rules, grouped):
            if cover not in seen:
                seen.add(cover)
                yield cover
            if len(seen) == limits.RANKED_PANGRAMS:
                break
        else:
            return
    yield from (cover for cover in _depth_first(LetterSets(words, rules), grouped) if cover not in seen)


def _ranked(words: Isograms, rules: CoverRules, grouped: bool) -> Iterator[Cover]:
    """The covers of the top words, then of twice as many, and so on: the work grows much faster than that."""
    most_states = _RANKING_STATES if rules.letters.bit_count() > 26 else None
    for band in (_FIRST_BAND << doublings for doublings in count()):
        yield from _best_first(LetterSets(words.top(band), rules, ranked=True), grouped, most_states)
        if band >= len(words.ranks):
            return


def _best_first(sets: LetterSets, grouped: bool, most_states: int | None) -> Iterator[Cover]:
    """A* search. The kernel's bounds are exact, so every part-cover that is extended leads to a cover."""
    ties = count()
    # The worst rank; the depth, negated; the worst rank from the last move on; a tie-break; and the rest.
    heap: list[tuple[int, int, int, int, Cover, State]] = []
    if sets.covers.start:
        heap.append((0, 0, 0, next(ties), (), sets.covers.start))
    while heap:
        worst, depth, onward, _, cover, state = heapq.heappop(heap)
        if (least := sets.covers.least_rank(state, most_states)) is None:
            continue
        if least > onward:
            heapq.heappush(heap, (max(worst, least), depth, least, next(ties), cover, state))
        elif state == END:
            yield tuple(sorted(cover))
        else:
            for word, after in sets.moves(state, grouped):
                rank = max(word, default=0)
                heapq.heappush(heap, (max(worst, rank), depth - 1, rank, next(ties), cover + word, after))


def _depth_first(sets: LetterSets, grouped: bool) -> Iterator[Cover]:
    def extend(cover: Cover, state: State) -> Iterator[Cover]:
        if state == END:
            yield tuple(sorted(cover))
        elif sets.covers.least_rank(state) is not None:
            for word, after in sets.moves(state, grouped):
                yield from extend(cover + word, after)

    return extend((), sets.covers.start) if sets.covers.start else iter(())


def random_covers(sets: LetterSets, grouped: bool, rng: random.Random) -> Iterator[Cover]:
    """Every cover once, in an order that is uniformly random: each is found from its number."""

    def ways(state: State) -> int:
        by_letter_sets, by_words = sets.covers.count(state)
        return by_letter_sets if grouped else by_words

    @lru_cache(10_000)
    def choices(state: State) -> tuple[list[tuple[Cover, State]], list[int]]:
        moves = list(sets.moves(state, grouped))
        return moves, list(accumulate((ways(after) for _, after in moves), initial=0))

    if (start := sets.covers.start) is None:
        return
    for number in _shuffled(ways(start), rng):
        cover: Cover = ()
        state = start
        while state != END:
            moves, firsts = choices(state)
            chosen = bisect_right(firsts, number) - 1
            (word, state), number = moves[chosen], number - firsts[chosen]
            cover += word
        yield tuple(sorted(cover))


def _shuffled(total: int, rng: random.Random) -> Iterator[int]:
    """The numbers below `total`, by a Fisher-Yates shuffle that notes only what it has moved."""
    moved: dict[int, int] = {}
    for at in range(total):
        other = rng.randrange(at, total)
        yield moved.get(other, other)
        moved[other] = moved.get(at, at)
