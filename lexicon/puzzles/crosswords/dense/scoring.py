"""How welcome each word is in a dense grid: its score, its place in the ranking, and its ending."""

import random
from functools import cache
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

from lexicon.puzzles.crosswords.kinship import COMMON_SCORE
from lexicon.puzzles.crosswords.request import Request
from lexicon.puzzles.crosswords.samplers import draw
from lexicon.puzzles.model import Difficulty
from lexicon.wordlist import WordList

_BANDS = 50  # that the ranking is cut into
_DRAWS = 500
_SMALL_GRID = 100  # cells

# In points of score.
_OFF_DIFFICULTY = 50  # from one end of the ranking to the other
_DICTIONARY_PHRASE = -12  # beyond the common ones, a phrase is often no more than two words side by side
_LIVELY_PHRASE = {"easy": 22, "medium": 28, "hard": 36}  # enough to outweigh what counts miss of a phrase
_LIVELY_LENGTH = 7
# These endings cross so easily that a fill would be half made of them. They cost a long word twice as much.
_INFLECTED = {"s": 16, "ed": 8, "ing": 8, "er": 4, "est": 8, "ly": 4, "ness": 8}
_WORN, _MOST_WORN = 55, 3  # for each use in the batch so far
_FRESH_PART = 3  # the least worn third of each length counts as fresh
_NOISE_A_LETTER = 4  # long words have more rivals
_MOST_NOISY_LETTERS = 9  # or luck would outweigh the score, and bring in long words that nobody knows
# Small grids have few good fills, so are the likeliest to repeat. Each seed all but bans some of the words.
_SUPPRESSED_SHARE, _SUPPRESSED = 0.3, 60


def base_scores(words: WordList, difficulty: Difficulty = "medium") -> NDArray[np.int64]:
    """Each word's score, with more for a lively phrase and less for an ending. A user's are used as given."""
    points = np.fromiter(map(words.score, words), np.int64, len(words))
    if words.policy.lexicon_scores:
        long = np.fromiter(map(len, words), np.int64, len(words)) >= _LIVELY_LENGTH
        phrases = np.fromiter(map(set(words.enumerations).__contains__, words), np.bool_, len(words))
        points += phrases * np.where(
            points < COMMON_SCORE, _DICTIONARY_PHRASE, long * _LIVELY_PHRASE[difficulty]
        )
        derived = set(words.roots)
        costs = (_ending_cost(word) if word in derived else 0 for word in words)
        points -= np.fromiter(costs, np.int64, len(words)) * (1 + long)
    return points


@cache
def _ending_cost(word: str) -> int:
    return next((cost for ending, cost in _INFLECTED.items() if word.endswith(ending)), 0)


def puzzle_scores(request: Request) -> NDArray[np.int64]:
    """The base scores, adjusted for one puzzle's difficulty and seed."""
    lengths = np.fromiter(map(len, request.words), np.int64, len(request.words))
    points = base_scores(request.words, request.difficulty) + _difficulty_points(request, lengths)
    points -= _WORN * np.minimum(_relative_wear(request, lengths), _MOST_WORN)
    return points + _noise(request, lengths)


def _relative_wear(request: Request, lengths: NDArray[np.int64]) -> NDArray[np.int64]:
    """Beside the less worn words of the same length, since in a long batch all the short ones wear."""
    if not request.wear:
        return np.zeros_like(lengths)
    wear = np.fromiter(map(request.wear.get, request.words, repeat(0)), np.int64, len(lengths))
    for length in np.unique(lengths):
        alike = wear[lengths == length]
        wear[lengths == length] -= np.sort(alike)[len(alike) // _FRESH_PART]
    return np.asarray(np.maximum(wear, 0), np.int64)


def _noise(request: Request, lengths: NDArray[np.int64]) -> NDArray[np.int64]:
    """Each seed has favourites of its own, or all would find the same few words that cross best."""
    chances = np.frombuffer(random.Random(request.seed).randbytes(len(request.words)), np.uint8)
    noise = (
        (chances.astype(np.int64) - 128) * np.minimum(lengths, _MOST_NOISY_LETTERS) * _NOISE_A_LETTER // 256
    )
    return noise - _SUPPRESSED * (chances < 256 * _SUPPRESSED_SHARE) if request.area < _SMALL_GRID else noise


def _difficulty_points(request: Request, lengths: NDArray[np.int64]) -> NDArray[np.int64]:
    """A slot cannot draw its word freely, so a word loses by its mean distance from the sampler's draws."""
    drawn = (np.array(draw(request.sampler, request.seed, _DRAWS)) * _BANDS).astype(np.int64)
    distances = np.abs(np.arange(_BANDS)[:, None] - drawn).sum(axis=1)
    by_band = -_OFF_DIFFICULTY * distances // (_BANDS * _DRAWS)
    points = np.zeros_like(lengths)
    for length, count in enumerate(np.bincount(lengths)):
        points[lengths == length] = by_band[np.arange(count) * _BANDS // max(count, 1)]
    return points
