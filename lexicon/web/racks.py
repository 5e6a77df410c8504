"""Perfect pangrams as a game: a rack of letters, dealt with all of its solutions.

With those in hand, a page needs no server to say whether one still exists, or to give a hint.
"""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from string import ascii_lowercase
from typing import ClassVar

from lexicon.errors import OutOfBudget
from lexicon.normalize import letter_set
from lexicon.puzzles import Pangrams
from lexicon.puzzles.model import Envelope
from lexicon.puzzles.recipes import Vocabulary
from lexicon.web.menus import GameRequest, Games, Menu
from lexicon.wordlist import WordList

MOST_SOLUTIONS = 4_000  # keeps a rack's file small
_DEALS = 200  # shuffles to try before giving up
_VOWELS = frozenset("aeiouy")


@dataclass(frozen=True, kw_only=True)
class Rack(Envelope):
    kind: ClassVar[str] = "pangrams"

    alphabet: str
    shortest: int  # letters in a word
    words: tuple[str, ...]  # all that the rack can spell, the most familiar first
    unlisted: tuple[str, ...] = ()  # mild words, which count if they are typed but are never suggested
    solutions: tuple[tuple[str, ...], ...]  # the most familiar first; one word stands for its anagrams


def deal_rack(familiar: WordList, allowed: WordList, size: int, seed: int) -> Rack:
    """The whole alphabet, or a part of it that some `familiar` words spell."""
    if size == len(ascii_lowercase):
        shortest, alphabets = 1, iter([ascii_lowercase])
    else:
        shortest = 3 if size < 16 else 4  # with short words, a big rack could be solved in a million ways
        alphabets = _deals(familiar, size, shortest, seed)
    for alphabet in alphabets:
        pangrams = Pangrams(allowed, alphabet=alphabet, min_length=shortest)
        if 0 < pangrams.total().letter_set_solutions <= MOST_SOLUTIONS:
            return Rack(
                alphabet=alphabet,
                shortest=shortest,
                words=_spelled(allowed, alphabet, shortest),
                solutions=tuple(pangram.words for pangram in pangrams.familiar(grouped=True)),
                seed=seed,
                lexicon=allowed.origin,
                credits=allowed.credits,
            )
    raise OutOfBudget(f"No game of {size} letters turned up in this lexicon. Choose fewer.")


def _spelled(words: Iterable[str], alphabet: str, shortest: int) -> tuple[str, ...]:
    letters = set(alphabet)
    return tuple(x for x in words if letters.issuperset(x) and shortest <= len(x) == len(set(x)))


def _with_mild_words(rack: Rack, accepted: WordList) -> Rack:
    """The solutions that need one come last, so that a hint names one only if nothing else will do."""
    listed = set(rack.words)
    unlisted = tuple(x for x in _spelled(accepted, rack.alphabet, rack.shortest) if x not in listed)
    spellings = set(map(letter_set, unlisted)).difference(map(letter_set, listed))
    pangrams = Pangrams(accepted, alphabet=rack.alphabet, min_length=rack.shortest).familiar(grouped=True)
    more = (
        [x.words for x in pangrams if not spellings.isdisjoint(map(letter_set, x.words))] if spellings else []
    )
    return replace(rack, unlisted=unlisted, solutions=(*rack.solutions, *more))


def _deals(words: WordList, size: int, shortest: int, seed: int) -> Iterator[str]:
    """Alphabets made of words with one vowel each: a rack that is short of vowels is the better puzzle."""
    rng = random.Random(seed)
    pool = [x for x in words if len(_VOWELS.intersection(x)) == 1 and shortest <= len(x) == len(set(x))]
    for _ in range(_DEALS):
        rng.shuffle(pool)
        letters: set[str] = set()
        for word in pool:
            room = size - len(letters) - len(word)
            if (room == 0 or room >= shortest) and letters.isdisjoint(word):
                letters.update(word)
        if len(letters) == size:
            yield "".join(sorted(letters))


@lru_cache(maxsize=2)  # so that each is indexed only once
def _with_bonus(words: WordList) -> WordList:
    return replace(words, words=(*words, *words.bonus))


def _make(request: GameRequest) -> Rack:
    family = request.words(Vocabulary("family"))  # the game suggests words, and should suggest no rude ones
    rack = deal_rack(family, _with_bonus(family), int(request.chosen["letters"]), request.seed)
    return _with_mild_words(rack, _with_bonus(request.words(Vocabulary("common"))))


PANGRAMS = Games[Rack](
    menus={"pangrams": Menu({"letters": ("10", "14", "18", "26")}, "14")},
    make=_make,
    letters=lambda rack: f"{rack.alphabet}/{rack.seed}",  # or every game of 26 would be the same one
    payload=lambda rack: {},
)
