"""The words that each slot could take, as sets of bits. It is plain Python, so it answers at once.

shelf  the words of one length, the best first
pool   some of a shelf's words: an int with a bit for each
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

import numpy as np

from lexicon.limits import GRID_SIDE
from lexicon.puzzles.crosswords.dense.scoring import base_scores
from lexicon.puzzles.crosswords.dense.slots import Slot
from lexicon.puzzles.crosswords.model import Crossword, GridPuzzle
from lexicon.puzzles.crosswords.preparing import ClueNeed, usable_words
from lexicon.puzzles.model import OPEN, Cell, style_of
from lexicon.wordlist import WordList

Pools = dict[int, int]  # by the slot's place among the puzzle's entries


class Shelf:
    def __init__(self, words: Sequence[str], length: int) -> None:
        self.words = words
        self._places = {word: place for place, word in enumerate(words)}
        codes = np.frombuffer("".join(words).encode("utf-32-le"), np.uint32).reshape(-1, length)
        # For each position, the pool of the words that have each letter there.
        self.having = [
            {
                chr(code): int.from_bytes(np.packbits(column == code, bitorder="little").tobytes(), "little")
                for code in sorted(set(column.tolist()))
            }
            for column in codes.T
        ]

    def like(self, text: str) -> int:
        """The words that have these letters. OPEN is any letter."""
        pool = (1 << len(self.words)) - 1
        for having, x in zip(self.having, text, strict=True):
            if x != OPEN:
                pool &= having.get(x, 0)
        return pool

    def pool_of(self, words: Iterable[str]) -> int:
        return sum(1 << self._places[word] for word in set(words) if word in self._places)

    def each(self, pool: int) -> Iterator[tuple[int, str]]:
        """Each word with its own bit, the best first."""
        while pool:
            bit = pool & -pool
            yield bit, self.words[bit.bit_length() - 1]
            pool ^= bit


class Stock:
    """The words that a puzzle may be given, on their shelves."""

    def __init__(self, words: WordList) -> None:
        self.words = words
        self.points: dict[str, int] = dict(zip(words, base_scores(words).tolist(), strict=True))
        self._by_length: dict[int, list[str]] = defaultdict(list)
        for word in sorted(words, key=self.points.__getitem__, reverse=True):
            self._by_length[len(word)].append(word)
        self._shelves: dict[int, Shelf] = {}

    def shelf(self, length: int) -> Shelf:
        if length not in self._shelves:
            self._shelves[length] = Shelf(self._by_length[length], length)
        return self._shelves[length]


def stock_for(puzzle: GridPuzzle, words: WordList) -> Stock:
    """Only words that can be clued in the puzzle's style, unless the list has no clues at all."""
    clues: ClueNeed = "none"
    if isinstance(puzzle, Crossword) and words.clues:
        clues = "short" if style_of(puzzle) == "swedish" else "any"
    return _stock(words, clues, any(entry.direction in ("left", "up") for entry in puzzle.entries))


@lru_cache(maxsize=4)
def _stock(words: WordList, clues: ClueNeed, runs_backwards: bool) -> Stock:
    usable = usable_words(words, clues, 2, GRID_SIDE, None)
    return Stock(usable.where(lambda word: word[::-1] not in words.barred) if runs_backwards else usable)


class Crossings:
    """Where some slots meet, and what each pool then rules out in the others."""

    def __init__(self, slots: Sequence[Slot], stock: Stock) -> None:
        self.shelves = [stock.shelf(len(slot)) for slot in slots]
        seats: dict[Cell, list[tuple[int, int]]] = defaultdict(list)
        for number, slot in enumerate(slots):
            for position, cell in enumerate(slot):
                seats[cell].append((number, position))
        # For each slot: a position in it, the slot that crosses there, and the position in that.
        self.of: list[list[tuple[int, int, int]]] = [
            [(i, other, j) for i, cell in enumerate(slot) for other, j in seats[cell] if other != number]
            for number, slot in enumerate(slots)
        ]
        self.steps = 0  # looks at a crossing

    def having(self, slot: int, position: int) -> Mapping[str, int]:
        return self.shelves[slot].having[position]

    def narrow(self, pools: Pools, changed: Iterable[int]) -> int | None:
        """Drops each word that no word of a crossing pool agrees with. Gives the slot left empty, if any."""
        queue: dict[int, None] = dict.fromkeys(changed)
        while queue:
            slot = next(iter(queue))
            del queue[slot]
            if not (pool := pools[slot]):
                return slot
            for position, other, other_position in self.of[slot]:
                if other not in pools:
                    continue
                self.steps += 1
                theirs, agreeing = self.having(other, other_position), 0
                for x, words in self.having(slot, position).items():
                    if words & pool:
                        agreeing |= theirs.get(x, 0)
                if (left := pools[other] & agreeing) != pools[other]:
                    pools[other], queue[other] = left, None
                    if not left:
                        return other
        return None
