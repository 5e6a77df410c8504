"""What is wrong with a board, as numbers that a search can lower.

Its *faults* are how far it is from the order, and must come to nothing. Its *flaws* are what an editor
would dislike. An unused cell counts 1 in either.
"""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

import numpy as np

from lexicon.puzzles.letters import SHORTEST, familiar
from lexicon.puzzles.squaredles.kernel import GAVE_UP, NO_LETTER, Trie
from lexicon.puzzles.squaredles.orders import SHORTEST_BARRED, Order
from lexicon.wordlist import WordList

SHOWPIECE = 8  # letters in the long, familiar word that a board should have


class Tally(NamedTuple):
    """A board's required words and its barred ones, then its required words of each sort."""

    words: int
    barred: int
    showpieces: int
    short: int
    plurals: int
    unfamiliar: int
    unused: int  # cells, gaps among them
    steps: int


class Stock:
    """A word list as the search needs it: a trie whose values add up to a Tally, and things to draw."""

    def __init__(
        self, words: WordList, barred: Set[str], extra: Sequence[str] = (), favoured: str = ""
    ) -> None:
        self.words = [word for word in (*words, *extra) if len(word) >= SHORTEST]
        listed = [*self.words, *sorted(x for x in barred - set(self.words) if len(x) >= SHORTEST_BARRED)]
        known = familiar(words)
        lengths = np.array([len(word) for word in listed])
        required = np.arange(len(listed)) < len(self.words)
        plural = np.array([word[-1] == "s" and word[:-1] in words for word in listed], bool)
        unfamiliar = np.array([word not in known for word in listed], bool)
        showpiece = (lengths >= SHOWPIECE) & ~plural & ~unfamiliar
        sorts = [showpiece, lengths == SHORTEST, plural, unfamiliar]
        columns = [required, [word in barred for word in listed], *(required & sort for sort in sorts)]
        self.trie = Trie(listed, np.array(columns, np.int8).T, favoured)
        self.bag = self.trie.encode("".join(self.words)).tobytes().replace(bytes([NO_LETTER]), b"")
        self.showpieces = [listed[at] for at in np.flatnonzero(required & showpiece)]


@dataclass(frozen=True)
class Judge:
    order: Order
    gaps: int
    liked: tuple[float, float]  # the number of words, if the order has no bounds
    wants_showpiece: bool
    variety: float  # different letters wanted

    def faults(self, tally: Tally) -> float:
        least, most = self.order.min_words, self.order.max_words
        return (
            _outside(tally.words, least or 0, inf if most is None else most)
            + 2 * tally.barred
            + (tally.unused - self.gaps) * self.order.every_cell
            + 1000 * (tally.steps == GAVE_UP)
        )

    def hopeless(self, tally: Tally) -> bool:
        """Whether part of a board already spells too much, which no other letters can undo."""
        return tally.barred > 0 or (self.order.max_words is not None and tally.words > self.order.max_words)

    def flaws(self, tally: Tally, letters: bytes) -> float:
        """Too many or too few words, no long one, a glut of one sort, or too few different letters."""
        words = tally.words
        gluts = (tally.short - 0.55 * words, tally.plurals - 0.15 * words, tally.unfamiliar - 0.45 * words)
        return (
            _outside(words, *self.liked) / 2
            + 3 * (self.wants_showpiece and not tally.showpieces)
            + 10 * max(0, *gluts) / max(words, 10)
            + max(0, self.variety - len(set(letters) - {NO_LETTER})) / 2
            + (tally.unused - self.gaps) * (not self.order.every_cell)
        )


def _outside(words: int, least: float, most: float) -> float:
    """How far a count is from a range: 1 for about every 5%."""
    return 20 * max(0, least - words, words - most) / max(20, min(max(words, least), most))
