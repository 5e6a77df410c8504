"""How welcome each word is in a dense grid: its score, its place in the ranking, and its ending."""

import random

import numpy as np
from numpy.typing import NDArray

from lexicon.puzzles.crosswords.request import Request
from lexicon.puzzles.crosswords.samplers import draw
from lexicon.wordlist import WordList

_BANDS = 50  # that the ranking is cut into
_DRAWS = 500
_SMALL_GRID = 100  # cells

# In points of score.
_OFF_DIFFICULTY = 50  # from one end of the ranking to the other
_PHRASE = 12  # a dictionary's phrases are often no more than two words side by side
_INFLECTED = {"s": 16, "ed": 5}  # these endings cross so easily that a fill would be half made of them
_NOISE_A_LETTER = 4  # long words have more rivals
_MOST_NOISY_LETTERS = 9  # or luck would outweigh the score, and bring in long words that nobody knows
_SMALL_GRID_NOISE_A_LETTER = 7  # small grids have few good fills, so are the likeliest to repeat


def base_scores(words: WordList) -> NDArray[np.int64]:
    """Each word's score, less something for an inflection or a phrase. A user's scores are used as given."""
    points = np.fromiter(map(words.score, words), np.int64, len(words))
    if words.policy.lexicon_scores:
        for ending, cost in _INFLECTED.items():
            inflected = (word.endswith(ending) and words.roots.get(word, word) != word for word in words)
            points[np.fromiter(inflected, np.bool_, len(words))] -= cost
        phrases = set(words.enumerations)
        points[np.fromiter((word in phrases for word in words), np.bool_, len(words))] -= _PHRASE
    return points


def puzzle_scores(request: Request) -> NDArray[np.int64]:
    """The base scores, adjusted for one puzzle's difficulty and seed."""
    lengths = np.fromiter(map(len, request.words), np.int64, len(request.words))
    return base_scores(request.words) + _difficulty_points(request, lengths) + _noise(request, lengths)


def _noise(request: Request, lengths: NDArray[np.int64]) -> NDArray[np.int64]:
    """Each seed has favourites of its own, or all would find the same few words that cross best."""
    a_letter = _SMALL_GRID_NOISE_A_LETTER if request.area < _SMALL_GRID else _NOISE_A_LETTER
    chances = np.frombuffer(random.Random(request.seed).randbytes(len(request.words)), np.uint8)
    return (chances.astype(np.int64) - 128) * np.minimum(lengths, _MOST_NOISY_LETTERS) * a_letter // 256


def _difficulty_points(request: Request, lengths: NDArray[np.int64]) -> NDArray[np.int64]:
    """A slot cannot draw its word freely, so a word loses by its mean distance from the sampler's draws."""
    drawn = (np.array(draw(request.sampler, request.seed, _DRAWS)) * _BANDS).astype(np.int64)
    distances = np.abs(np.arange(_BANDS)[:, None] - drawn).sum(axis=1)
    by_band = -_OFF_DIFFICULTY * distances // (_BANDS * _DRAWS)
    points = np.zeros_like(lengths)
    for length, count in enumerate(np.bincount(lengths)):
        points[lengths == length] = by_band[np.arange(count) * _BANDS // max(count, 1)]
    return points
