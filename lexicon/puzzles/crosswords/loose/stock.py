"""Turns a request's words into the arrays that the kernel searches."""

import random
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import repeat
from typing import NamedTuple

import numpy as np

from lexicon.normalize import to_lower
from lexicon.puzzles.crosswords.loose.kernel import BANNED, LETTER, OPTIONAL, REQUIRED, Bits, Numbers, Stock
from lexicon.puzzles.crosswords.request import Request
from lexicon.puzzles.crosswords.samplers import draw
from lexicon.puzzles.jit import Spelling, spell

PER_LENGTH = 12_000  # more words of one length only slow the search
DRAWS = 2_000

# A letter is worth 10. These are the rest of what makes a grid good.
INCLUDED = 1_000_000
LISTED = 100  # a word of a list that is wanted whole
CROSSING = 9
LIKING = {2: -20, 3: -11, 4: -3, 5: -1, 6: 0, 7: 1, 8: 2, 9: 3}  # short words pack best, and would carpet it
CLUE_CELL = 3  # a blank put to use
MISFIT = 150  # for a word as far from the sampler's choice as can be


class Inventory(NamedTuple):
    words: list[str]  # by their numbers in the stock; blanks pad each length to whole blocks
    stock: Stock
    clue_cells: bool


def take_stock(request: Request, clue_cells: bool, *, whole: bool = False, plain: bool = False) -> Inventory:
    """If `whole`, every word is required. If `plain`, little counts but the number of letters."""
    drafted = [to_lower(entry.answer) for entry in request.draft]
    banned = [word for word in drafted if word not in request.words]
    needed = {*request.include, *drafted}
    groups = _by_length([*request.words, *banned], needed, random.Random(request.seed))
    words = [word for group in groups for word in group + [""] * (-len(group) % 64)]
    blocks = np.cumsum([0, *(-(-len(group) // 64) for group in groups)])
    spelling = spell(words)
    lengths = np.diff(spelling.starts)

    pools = dict.fromkeys(["", *banned], BANNED) | dict.fromkeys(request.include, REQUIRED)
    pool = np.fromiter(map(pools.get, words, repeat(OPTIONAL)), np.int64, len(words))
    places = np.array(draw(request.sampler, request.seed, DRAWS), np.float64)
    counts = np.array([len(group) for group in groups])[lengths]
    misfit = _misfit(np.arange(len(words)) - 64 * blocks[lengths], counts, places)
    liking = [LIKING.get(n, 30 - 3 * n) - CLUE_CELL * (not clue_cells) for n in range(len(groups))]
    taste = LETTER * np.arange(len(groups)) + np.array(liking) * (not plain)
    worth = taste[lengths] + np.where(pool == REQUIRED, INCLUDED, LISTED * whole - misfit * (not plain))
    if whole:
        pool[pool == OPTIONAL] = REQUIRED

    shelves, having = _index(spelling, blocks)
    stock = Stock(
        letters=spelling.letters,
        starts=spelling.starts,
        pool=pool,
        worth=worth,
        kin=_kin(request.words.roots, words, pool),
        blocks=blocks,
        taste=taste,
        having=having,
        shelves=shelves,
        alphabet=len(spelling.alphabet),
        places=places,
        crossing=1 if plain else CROSSING,
        last_pool=REQUIRED if whole else OPTIONAL,
    )
    return Inventory(words, stock, clue_cells)


def _by_length(words: Sequence[str], needed: Collection[str], rng: random.Random) -> list[list[str]]:
    """The words of each length from 0, in order. A huge group is thinned evenly, to keep its ranking."""
    groups = defaultdict(list)
    for word in words:
        groups[len(word)].append(word)
    for length, group in groups.items():
        if (stride := len(group) // PER_LENGTH) > 1:
            offset = rng.randrange(stride)
            groups[length] = [word for i, word in enumerate(group) if i % stride == offset or word in needed]
    return [groups[length] for length in range(max(groups) + 1)]


def _misfit(ranks: Numbers, counts: Numbers, places: np.ndarray) -> Numbers:
    """How far each word lies outside the part of the ranking that the sampler favours.

    Where few words fit a slot, a place among them says little. Without this, tight corners would take
    whatever fits, and every difficulty would look alike. The slack spares a short list.
    """
    ordered, slack = np.sort(places), 100
    low, high = ordered[len(places) // 8] * counts - slack, ordered[-len(places) // 8] * counts + slack
    outside = np.maximum(np.maximum(low - ranks, ranks - high), 0)
    return np.asarray(MISFIT * outside / np.maximum(counts, 10 * slack), np.int64)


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
    for word in np.flatnonzero(pool == OPTIONAL).tolist() if roots else ():
        head = heads.setdefault(roots.get(words[word], words[word]), word)
        kin[word], kin[head] = kin[head], word
    return np.array(kin)
