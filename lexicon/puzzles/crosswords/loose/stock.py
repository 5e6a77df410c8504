"""Turns a request's words into the arrays that the kernel searches."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexicon.normalize import to_lower
from lexicon.puzzles.crosswords.loose.kernel import (
    BANNED,
    LETTER,
    OPTIONAL,
    REQUIRED,
    SHORT,
    Bits,
    Numbers,
    Stock,
)
from lexicon.puzzles.crosswords.request import Request
from lexicon.puzzles.crosswords.samplers import draw
from lexicon.puzzles.jit import Spelling, spell
from lexicon.wordlist import DEFAULT_SCORE, WordList

PER_LENGTH = 12_000  # more words of one length only slow the search
DRAWS = 2_000

# A letter is worth 10. These are the rest of what makes a grid good.
INCLUDED = 1_000_000
LISTED = 100  # a word of a list that is wanted whole
CROSSING = 10
MISFIT = 150  # what a word loses if it is as far from the sampler's choice as can be
RESTING = 14  # what a short word loses if it sits this puzzle out
CROWDING = 11  # what a word loses once its length has its share
# The share of each length, in words for every 1,000 cells. Short ones pack best, and would carpet the grid.
MIX = {2: 8, 3: 20, 4: 38, 5: 42, 6: 32, 7: 24, 8: 14, 9: 8, 10: 3}


class Inventory(NamedTuple):
    words: list[str]  # by their numbers in the stock; blanks pad each length to whole blocks
    stock: Stock
    clue_cells: bool


def take_stock(request: Request, clue_cells: bool, *, whole: bool = False, plain: bool = False) -> Inventory:
    """If `whole`, every word is required. If `plain`, little counts but the number of letters."""
    words, stock = _shelve(request.words, request.include, tuple(to_lower(e.answer) for e in request.draft))
    places = np.array(draw(request.sampler, request.seed, DRAWS), np.float64)
    stock = stock._replace(places=places)
    if whole:
        pool = np.where(stock.pool == OPTIONAL, REQUIRED, stock.pool)
        stock = stock._replace(
            pool=pool, last_pool=REQUIRED, worth=stock.worth + LISTED, kin=np.arange(len(words))
        )
    elif plain:
        stock = stock._replace(crossing=1)
    else:
        shares = np.array([MIX.get(length, 0.5) for length in range(len(stock.crowding))]) * request.area
        worth = stock.worth - _misfit(stock) - _poorness(request, words) - _resting(stock, request.seed)
        stock = stock._replace(worth=worth, crowding=(256_000 * CROWDING // shares).astype(np.int64))
    return Inventory(words, stock, clue_cells)


@lru_cache(maxsize=4)
def _shelve(listed: WordList, include: tuple[str, ...], drafted: tuple[str, ...]) -> tuple[list[str], Stock]:
    """The part of the stock that is the same for every seed and size."""
    banned = [word for word in drafted if word not in listed]
    groups = _by_length((*listed.words, *banned), {*include, *drafted})
    words = [word for group in groups for word in group + [""] * (-len(group) % 64)]
    blocks = np.cumsum([0, *(-(-len(group) // 64) for group in groups)])
    spelling = spell(words)
    shelves, having = _index(spelling, blocks)
    pools = dict.fromkeys(["", *banned], BANNED) | dict.fromkeys(include, REQUIRED)
    pool = np.fromiter(map(pools.get, words, repeat(OPTIONAL)), np.int64, len(words))
    return words, Stock(
        letters=spelling.letters,
        starts=spelling.starts,
        pool=pool,
        worth=LETTER * np.diff(spelling.starts) + INCLUDED * (pool == REQUIRED),
        kin=_kin(listed.roots, words, pool),
        blocks=blocks,
        crowding=np.zeros(len(groups), np.int64),
        having=having,
        shelves=shelves,
        alphabet=len(spelling.alphabet),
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


def _index(spelling: Spelling, blocks: Numbers) -> tuple[Numbers, Bits]:
    """A shelf for each length, which holds a set of words for each position and letter."""
    widths, alphabet = np.diff(blocks), len(spelling.alphabet)
    shelves = np.cumsum([0, *(np.arange(len(widths)) * alphabet * widths)])
    having = np.zeros(shelves[-1], np.uint64)
    for length in np.flatnonzero(widths):
        start, stop = spelling.starts[64 * blocks[length : length + 2]]
        letters = spelling.letters[start:stop].reshape(-1, length)
        ranks = np.arange(len(letters))[:, None]
        sets = shelves[length] + (np.arange(length) * alphabet + letters) * widths[length]
        np.add.at(having, sets + ranks // 64, np.uint64(1) << (ranks % 64).astype(np.uint64))
    return shelves, having


def _kin(roots: Mapping[str, str], words: Sequence[str], pool: Numbers) -> Numbers:
    """Rings of the optional words that share a root: placing one of them rules out the rest."""
    kin = list(range(len(words)))
    heads: dict[str, int] = {}
    for number in np.flatnonzero(pool == OPTIONAL).tolist() if roots else ():
        head = heads.setdefault(roots.get(words[number], words[number]), number)
        kin[number], kin[head] = kin[head], number
    return np.array(kin)


def _misfit(stock: Stock) -> Numbers:
    """How far each word lies outside the part of the ranking that the sampler favours.

    Where few words fit a slot, a place among them says little. Without this, tight corners would take
    whatever fits, and every difficulty would look alike. The slack spares a short list.
    """
    lengths = np.diff(stock.starts)
    ranks, counts = np.arange(len(lengths)) - 64 * stock.blocks[lengths], np.bincount(lengths)[lengths]
    ordered: NDArray[np.float64] = np.sort(stock.places)
    slack = 100
    low, high = ordered[DRAWS // 8] * counts - slack, ordered[-DRAWS // 8] * counts + slack
    outside = np.maximum(np.maximum(low - ranks, ranks - high), 0)
    return np.asarray(MISFIT * outside / np.maximum(counts, 10 * slack), np.int64)


def _resting(stock: Stock, seed: int) -> Numbers:
    """Each seed rests its own half of the short words, or the handiest would be in every other puzzle."""
    chosen = np.random.PCG64(seed).random_raw(len(stock.pool)) % 2 == 0
    return np.asarray(RESTING * (chosen & (np.diff(stock.starts) <= SHORT)), np.int64)


def _poorness(request: Request, words: Sequence[str]) -> Numbers | int:
    """What a word loses for a low score: hard should mean unusual, not unheard of.

    The lexicon's scores take a while to load, and tell little about the words that are not hard.
    """
    if (request.words.policy.lexicon_scores and request.difficulty != "hard") or not request.words.scores:
        return 0
    scores = np.fromiter(map(request.words.score, words), np.int64, len(words))
    return np.asarray(np.maximum(min(DEFAULT_SCORE, np.median(scores)) - scores, 0) * 1.5, np.int64)
