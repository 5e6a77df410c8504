"""Which words a word search is to hide."""

import random
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice

from lexicon.puzzles.letters import LISTS_KEPT
from lexicon.puzzles.model import Difficulty
from lexicon.puzzles.wear import Wear
from lexicon.puzzles.word_searches.offence import offensive_spellings, offensive_words
from lexicon.wordlist import WordList

SHORT_LIST = 200  # up to so many words are a lesson's, and not a dictionary to draw on

# The places in a ranked list that each difficulty draws on. Its very top is words like THAT and WHICH.
_BANDS: dict[Difficulty, tuple[int, int]] = {
    "easy": (200, 2000),
    "medium": (400, 6000),
    "hard": (3000, 10_000),
}
# A topic's word is drawn with the weight (its place + _CLOSEST) ** -focus, so an easy puzzle keeps close.
_FOCUS: dict[Difficulty, float] = {"easy": 2.5, "medium": 2, "hard": 1}
_CLOSEST = 15
_SHORTEST_DRAWN = 3
_RESERVE = 100  # words beyond twice those needed, to stand in for any that do not fit


def is_short_list(words: WordList) -> bool:
    """Whoever gives a short list of their own expects to see it used as it is."""
    return not words.curated and len(words) <= SHORT_LIST


def wanted_words(words: WordList, chosen: WordList, entries: int | None) -> Sequence[str]:
    """The user's own words that pass the filters, if all of them are to be hidden."""
    own = _own(chosen)
    for group in chosen.words if is_short_list(words) else (), own if len(own) <= SHORT_LIST else ():
        if group and (entries is None or entries >= len(group)):
            return group
    return ()


def spare_words(
    words: WordList,
    usable: WordList,
    *,
    beside: Sequence[str],
    count: int,
    difficulty: Difficulty,
    comfortable: range,
    wear: Wear,
    rng: random.Random,
) -> list[str]:
    """Words to draw on `beside` those that were asked for, the best first. `comfortable` lengths fit well."""

    def freshest(some: Iterable[str]) -> Iterable[str]:
        return sorted(some, key=lambda word: wear.get(word, 0)) if wear else some

    own = list(freshest(_shuffled(_own(usable), rng)))
    if is_short_list(words):
        return [x for x in dict.fromkeys([*own, *freshest(_shuffled(usable.words, rng))]) if x not in beside]
    offensive = offensive_spellings(words)
    topical = [x for x in freshest(_topical(usable, difficulty, rng)) if x not in offensive_words(words)]
    pools = _pools(usable, difficulty, comfortable)
    drawn = (word for pool in pools for word in _shuffled_by_wear(pool, wear, rng))
    innocent = (word for word in drawn if not offensive.spans(word))  # not even as GRAPE hides one
    others = _unrelated(chain(topical, innocent), words, [*beside, *own])
    return list(islice(chain((x for x in own if x not in beside), others), 2 * count + _RESERVE))


def _own(words: WordList) -> list[str]:
    """Those that the user prefers."""
    return [word for word in words.theme_words() if words.theme and word in words.theme.own]


def _topical(words: WordList, difficulty: Difficulty, rng: random.Random) -> list[str]:
    """The theme's words, shuffled so that the closest to the subject tend to come first."""
    turns = {
        word: rng.expovariate(1) * (place + _CLOSEST) ** _FOCUS[difficulty]
        for place, word in enumerate(words.theme_words())
        if len(word) >= _SHORTEST_DRAWN
    }
    return sorted(turns, key=turns.__getitem__)


@lru_cache(LISTS_KEPT)
def _pools(usable: WordList, difficulty: Difficulty, comfortable: range) -> list[Sequence[str]]:
    """The words that suit best, and then all of them. A list of WALK and JUMP reads better than WALKED."""
    suited = [word for word in usable if usable.roots.get(word, word) == word]
    if usable.policy.lexicon_scores:  # a user's list may be in any order
        start, end = _BANDS[difficulty]
        suited = suited[min(start, len(suited) // 3) : end]
    return [
        [word for word in suited if len(word) in comfortable],
        usable.filter(min_length=_SHORTEST_DRAWN).words,
        usable.words,
    ]


def _shuffled(words: Sequence[str], rng: random.Random) -> Iterator[str]:
    """A word at a time, since few of a dictionary's are needed."""
    rest = list(words)
    while rest:
        at = rng.randrange(len(rest))
        rest[at], rest[-1] = rest[-1], rest[at]
        yield rest.pop()


def _shuffled_by_wear(words: Sequence[str], wear: Wear, rng: random.Random) -> Iterator[str]:
    worn = []
    for word in _shuffled(words, rng):
        if word in wear:
            worn.append(word)
        else:
            yield word
    yield from sorted(worn, key=wear.__getitem__)


def _unrelated(candidates: Iterable[str], words: WordList, beside: Sequence[str]) -> Iterator[str]:
    """One word of each root."""
    roots = {words.roots.get(word, word) for word in beside}
    for word in candidates:
        if (root := words.roots.get(word, word)) not in roots:
            roots.add(root)
            yield word
