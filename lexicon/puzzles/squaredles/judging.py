"""What is wrong with a board, as numbers that a search can lower.

Its *faults* are how far it is from the request, and must come to nothing. Its *flaws* are what an editor
would dislike. An unused cell counts 1 in either.
"""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

import numpy as np

from lexicon.puzzles.letters import SHORTEST, familiar
from lexicon.puzzles.squaredles.kernel import GAVE_UP, NO_LETTER, Trie
from lexicon.puzzles.squaredles.request import SHORTEST_BARRED, BoardRequest
from lexicon.wordlist import WordList

SHOWPIECE = 8  # letters in the long, familiar word that a board should have

# Faults.
_BARRED_WORD = 2
_TOO_MANY_PATHS = 1000  # the kernel gave up, so nothing else that it counted is to be trusted
# Flaws.
_OFF_COUNT = 0.5  # for about each 5% by which the number of words misses what is liked
_NO_SHOWPIECE = 3
_GLUT = 10  # times the share of the words by which one sort is too many
_MOST_SHORT, _MOST_PLURALS, _MOST_UNFAMILIAR = 0.55, 0.15, 0.45  # shares of the words
_LACKING_LETTER = 0.5  # for each different letter too few


class BoardTally(NamedTuple):
    """A board's required words and its barred ones, then its required words of each sort."""

    words: int
    barred: int
    showpieces: int
    short: int
    plurals: int
    unfamiliar: int
    unused: int  # cells, gaps among them
    steps: int


class BoardVocabulary:
    """A word list as the search needs it: a trie whose values add up to a BoardTally, and things to draw."""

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
        self.letter_bag = self.trie.encode("".join(self.words)).tobytes().replace(bytes([NO_LETTER]), b"")
        self.showpieces = [listed[at] for at in np.flatnonzero(required & showpiece)]


@dataclass(frozen=True)
class BoardJudge:
    request: BoardRequest
    gaps: int
    liked: tuple[float, float]  # the number of words, if the request has no bounds
    wants_showpiece: bool
    variety: float  # different letters wanted

    def faults(self, tally: BoardTally) -> float:
        least, most = self.request.min_words, self.request.max_words
        faults = _outside(tally.words, least or 0, inf if most is None else most)
        faults += _BARRED_WORD * tally.barred
        if self.request.every_cell:
            faults += tally.unused - self.gaps
        if tally.steps == GAVE_UP:
            faults += _TOO_MANY_PATHS
        return faults

    def hopeless(self, tally: BoardTally) -> bool:
        """Whether part of a board already spells too much, which no other letters can undo."""
        return tally.barred > 0 or (
            self.request.max_words is not None and tally.words > self.request.max_words
        )

    def flaws(self, tally: BoardTally, letters: bytes) -> float:
        """Too many or too few words, no long one, a glut of one sort, or too few different letters."""
        words = tally.words
        glut = max(
            0,
            tally.short - _MOST_SHORT * words,
            tally.plurals - _MOST_PLURALS * words,
            tally.unfamiliar - _MOST_UNFAMILIAR * words,
        )
        flaws = _OFF_COUNT * _outside(words, *self.liked)
        if self.wants_showpiece and not tally.showpieces:
            flaws += _NO_SHOWPIECE
        flaws += _GLUT * glut / max(words, 10)
        flaws += _LACKING_LETTER * max(0, self.variety - len(set(letters) - {NO_LETTER}))
        if not self.request.every_cell:
            flaws += tally.unused - self.gaps
        return flaws


def _outside(words: int, least: float, most: float) -> float:
    """How far a count is from a range: 1 for about every 5%."""
    return 20 * max(0, least - words, words - most) / max(20, min(max(words, least), most))
