"""Turns a request's words into the arrays that the kernel searches."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexicon.normalize import to_lower
from lexicon.puzzles.crosswords.loose.kernel import LETTER, SHORT
from lexicon.puzzles.crosswords.loose.state import BANNED, OPTIONAL, REQUIRED, Bits, Numbers, WordIndex
from lexicon.puzzles.crosswords.request import Request
from lexicon.puzzles.crosswords.samplers import draw
from lexicon.puzzles.crosswords.theming import HALF_AS_CLOSE
from lexicon.puzzles.jit import EncodedWords, encode_words
from lexicon.puzzles.wear import dealt_words
from lexicon.wordlist import DEFAULT_SCORE, WordList

PER_LENGTH = 12_000  # more words of one length only slow the search
DRAWS = 2_000

# A letter is worth 10. These are the rest of what makes a grid good.
INCLUDED = 1_000_000
LISTED = 100  # a word of a list that is wanted whole
OWN = 300  # a word that the user prefers
THEME, CLOSEST = 30, 50  # any word of a topic, and what its first word gains besides
THEME_IN_A_CRAMMED_GRID = 8
LAGGING, MOST_LAG = 25, 8  # for each use that a dealt word lags by
CROSSING = 10
OFF_DIFFICULTY = 150  # what a word loses if it is as far from the sampler's choice as can be
DISFAVOURED = 14  # what a short word loses if this seed disfavours it
LOW_SCORE = 1.5  # what a word loses for each point by which it scores less than usual
CROWDING = 11  # what a word loses once its length has its share
# The share of each length, in words for every 1,000 cells. Short ones pack best, and would carpet the grid.
MIX = {2: 8, 3: 20, 4: 38, 5: 42, 6: 32, 7: 24, 8: 14, 9: 8, 10: 3}
OTHER_LENGTHS = 0.5


class IndexedWords(NamedTuple):
    words: list[str]  # by their numbers in the index; blanks pad each length to whole blocks
    arrays: WordIndex
    clue_cells: bool


def index_words(
    request: Request, clue_cells: bool, *, whole: bool = False, letters_only: bool = False
) -> IndexedWords:
    """If `whole`, every word is required. If `letters_only`, little counts but the number of letters."""
    words, index = _base_index(
        request.words,
        request.include,
        request.theme,
        tuple(to_lower(e.answer, request.words.language) for e in request.draft),
    )
    places = np.array(draw(request.sampler, request.seed, DRAWS), np.float64)
    index = index._replace(places=places)
    if whole:
        pool = np.where(index.pool == OPTIONAL, REQUIRED, index.pool)
        index = index._replace(
            pool=pool, last_pool=REQUIRED, value=index.value + LISTED, same_root=np.arange(len(words))
        )
    elif letters_only:
        index = index._replace(crossing=1)
    else:
        shares = np.array([MIX.get(length, OTHER_LENGTHS) for length in range(len(index.crowding))])
        crowding = 256 * 1000 * CROWDING // (shares * request.area)
        value = index.value - _difficulty_penalty(index) - _low_score_penalty(request, words)
        value -= _short_word_penalty(index, request.seed)
        index = index._replace(value=value, crowding=crowding.astype(np.int64))
    if request.theme and not whole:
        index = index._replace(value=_with_theme_values(request, words, index, letters_only))
    return IndexedWords(words, _with_wear(request, words, index) if request.wear else index, clue_cells)


def _with_wear(request: Request, words: Sequence[str], index: WordIndex) -> WordIndex:
    """A dealt word gains by how far it lags behind the others. Of a dictionary, the more worn half rests."""
    wear = np.fromiter(map(request.wear.get, words, repeat(0)), np.int64, len(words))
    dealt = np.fromiter(map(set(dealt_words(request.words)).__contains__, words), np.bool_, len(words))
    lag = np.minimum(wear[dealt].max(initial=0) - wear, MOST_LAG)
    pool, lengths = index.pool.copy(), np.diff(index.starts)
    for length in np.unique(lengths[lengths > 0]):
        if (alike := (lengths == length) & (pool == OPTIONAL) & ~dealt).any():
            pool[alike & (wear > np.median(wear[alike]))] = BANNED
    return index._replace(pool=pool, value=index.value + LAGGING * lag * dealt)


def _with_theme_values(
    request: Request, words: Sequence[str], index: WordIndex, letters_only: bool
) -> Numbers:
    """Theme words are placed first, like required ones, and are worth more the closer and longer they are."""
    places, own = {word: place for place, word in enumerate(request.theme)}, request.own
    value = index.value.copy()
    for number in np.flatnonzero(index.pool == REQUIRED).tolist():
        if (word := words[number]) not in request.include:
            closeness = CLOSEST * HALF_AS_CLOSE // (HALF_AS_CLOSE + places[word])
            bonus = OWN if word in own else THEME_IN_A_CRAMMED_GRID if letters_only else THEME + closeness
            value[number] = LETTER * len(word) + bonus
    return value


@lru_cache(maxsize=4)
def _base_index(
    listed: WordList, include: tuple[str, ...], theme: tuple[str, ...], drafted: tuple[str, ...]
) -> tuple[list[str], WordIndex]:
    """The part of the index that is the same for every seed and size."""
    banned = [word for word in drafted if word not in listed]
    groups = _by_length((*listed.words, *banned), {*include, *theme, *drafted})
    words = [word for group in groups for word in group + [""] * (-len(group) % 64)]
    blocks = np.cumsum([0, *((len(group) + 63) // 64 for group in groups)])
    encoded = encode_words(words)
    offsets, bitsets = _bitsets(encoded, blocks)
    pools = dict.fromkeys(["", *banned], BANNED) | dict.fromkeys((*include, *theme), REQUIRED)
    pool = np.fromiter(map(pools.get, words, repeat(OPTIONAL)), np.int64, len(words))
    included = np.fromiter(map(set(include).__contains__, words), np.bool_, len(words))
    return words, WordIndex(
        letters=encoded.letters,
        starts=encoded.starts,
        pool=pool,
        value=LETTER * np.diff(encoded.starts) + INCLUDED * included,
        same_root=_root_rings(listed.roots, words, pool),
        blocks=blocks,
        crowding=np.zeros(len(groups), np.int64),
        bitsets=bitsets,
        offsets=offsets,
        alphabet=len(encoded.alphabet),
        places=np.zeros(1),
        crossing=CROSSING,
        last_pool=OPTIONAL,
    )


def _by_length(words: Iterable[str], needed: Collection[str]) -> list[list[str]]:
    """The words of each length from 0, in order. A huge group is thinned evenly, to keep its ranking."""
    groups = defaultdict(list)
    for word in words:
        groups[len(word)].append(word)
    for length, group in groups.items():
        if (stride := len(group) // PER_LENGTH) > 1:
            groups[length] = [word for i, word in enumerate(group) if i % stride == 0 or word in needed]
    return [groups[length] for length in range(max(groups) + 1)]


def _bitsets(encoded: EncodedWords, blocks: Numbers) -> tuple[Numbers, Bits]:
    """Where each length starts, and the set of words for each length, position and letter."""
    widths, alphabet = np.diff(blocks), len(encoded.alphabet)
    offsets = np.cumsum([0, *(np.arange(len(widths)) * alphabet * widths)])
    bitsets = np.zeros(offsets[-1], np.uint64)
    for length in np.flatnonzero(widths):
        start, stop = encoded.starts[64 * blocks[length : length + 2]]
        letters = encoded.letters[start:stop].reshape(-1, length)
        ranks = np.arange(len(letters))[:, None]
        sets = offsets[length] + (np.arange(length) * alphabet + letters) * widths[length]
        np.add.at(bitsets, sets + ranks // 64, np.uint64(1) << (ranks % 64).astype(np.uint64))
    return offsets, bitsets


def _root_rings(roots: Mapping[str, str], words: Sequence[str], pool: Numbers) -> Numbers:
    """Rings of the optional words that share a root: placing one of them rules out the rest."""
    same_root = list(range(len(words)))
    heads: dict[str, int] = {}
    if not roots:
        return np.array(same_root)
    for number in np.flatnonzero(pool == OPTIONAL).tolist():
        head = heads.setdefault(roots.get(words[number], words[number]), number)
        same_root[number], same_root[head] = same_root[head], number
    return np.array(same_root)


def _difficulty_penalty(index: WordIndex) -> Numbers:
    """How far each word lies outside the middle three quarters of the sampler's draws.

    Where few words fit a slot, a place among them says little. Without this, tight corners would take
    whatever fits, and every difficulty would look alike. The slack spares a short list.
    """
    lengths = np.diff(index.starts)
    ranks, counts = np.arange(len(lengths)) - 64 * index.blocks[lengths], np.bincount(lengths)[lengths]
    ordered: NDArray[np.float64] = np.sort(index.places)
    slack = 100  # places in the ranking
    low, high = ordered[DRAWS // 8] * counts - slack, ordered[-DRAWS // 8] * counts + slack
    outside = np.maximum(np.maximum(low - ranks, ranks - high), 0)
    return np.asarray(OFF_DIFFICULTY * outside / np.maximum(counts, 10 * slack), np.int64)


def _short_word_penalty(index: WordIndex, seed: int) -> Numbers:
    """Each seed disfavours its own half of the short words, or the handiest would be in most puzzles."""
    chosen = np.random.PCG64(seed).random_raw(len(index.pool)) % 2 == 0
    return np.where(chosen & (np.diff(index.starts) <= SHORT), DISFAVOURED, 0)


def _low_score_penalty(request: Request, words: Sequence[str]) -> Numbers | int:
    """What a word loses for a low score: hard should mean unusual, not unheard of.

    The lexicon's scores take a while to load, and tell little about the words that are not hard.
    """
    if (request.words.policy.lexicon_scores and request.difficulty != "hard") or not request.words.scores:
        return 0
    scores = np.fromiter(map(request.words.score, words), np.int64, len(words))
    return np.asarray(np.maximum(min(DEFAULT_SCORE, np.median(scores)) - scores, 0) * LOW_SCORE, np.int64)
