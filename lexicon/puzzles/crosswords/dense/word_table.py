"""A word list in the form that the solver reads."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from lexicon import limits
from lexicon.puzzles.crosswords.dense.slots import OPEN
from lexicon.puzzles.jit import encode_words

# A word that scores this much more is twice as likely to be tried. Any keener, and the first few slots take
# fine words that leave the rest only poor ones.
_POINTS_TO_DOUBLE = 13
_LEAST_SCORE = -120  # beside the best word's 0
_THEME_WEIGHT = 8  # beside the best other word's 1


@dataclass(frozen=True, eq=False)
class WordTable:
    words: Sequence[str]  # the shortest first
    alphabet: str
    letters: NDArray[np.uint16]  # places in the alphabet, end to end
    starts: NDArray[np.int64]
    scores: NDArray[np.int64]  # less that of the best word, so none is above 0
    families: NDArray[np.int64]
    overlap: int  # no answer this long or longer may lie inside another
    theme: Sequence[str] = ()  # those of the words that a fill should hold, the most wanted first

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.words)}

    @cached_property
    def weights(self) -> NDArray[np.float32]:
        steps = [2 ** (-points / _POINTS_TO_DOUBLE) for points in range(1 - _LEAST_SCORE)]
        weights = np.array(steps, np.float32)[-self.scores]
        weights[list(self.theme_numbers)] = _THEME_WEIGHT
        return weights

    @cached_property
    def theme_numbers(self) -> dict[int, int]:
        """The place in the theme of each of its words, by number."""
        return {self.numbers[word]: place for place, word in enumerate(self.theme)}

    def of_length(self, length: int) -> range:
        return range(bisect_left(self.words, length, key=len), bisect_left(self.words, length + 1, key=len))

    def letters_at(self, text: str, place: int) -> dict[str, int]:
        """Of the words that fit a slot's text, such as `c.t`, how many have each letter at this place."""
        if (text, place) not in self._counted:
            span = self.of_length(len(text))
            words = self.letters[self.starts[span.start] : self.starts[span.stop]].reshape(-1, len(text))
            for at, x in enumerate(text):
                if x != OPEN:
                    words = words[words[:, at] == self.alphabet.find(x)]
            self._counted[text, place] = dict(
                zip(self.alphabet, np.bincount(words[:, place]).tolist(), strict=False)
            )
        return self._counted[text, place]

    @cached_property
    def _counted(self) -> dict[tuple[str, int], dict[str, int]]:
        return {}


def word_table(
    words: Sequence[str],
    scores: Sequence[int] | NDArray[np.int64],
    roots: Mapping[str, str] | None = None,
    overlap: int = limits.WORD_LENGTH,
    theme: Sequence[str] = (),
) -> WordTable:
    """Without `roots`, each word is a family of its own."""
    order = np.argsort(np.fromiter(map(len, words), np.int64, len(words)), kind="stable")
    words = [words[i] for i in order.tolist()]
    alphabet, letters, starts = encode_words(words)
    limits.require_between("The number of different letters", len(alphabet), 0, 2**16)
    points = np.array(scores, np.int64)[order]
    points = np.maximum(points - (points.max() if words else 0), _LEAST_SCORE)
    if theme:
        points[np.fromiter(map(set(theme).__contains__, words), np.bool_, len(words))] = 0
    families = np.arange(len(words), dtype=np.int64)
    if roots:
        heads: dict[str, int] = {}
        families[:] = [heads.setdefault(roots.get(word, word), len(heads)) for word in words]
    return WordTable(words, alphabet, letters.astype(np.uint16), starts, points, families, overlap, theme)
