"""Perfect pangrams of an alphabet: counting them, listing them, and hinting at one."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from lexicon import limits
from lexicon.errors import BadInput, Impossible
from lexicon.languages import UNNAMED
from lexicon.normalize import anagram_key, to_lower, to_word
from lexicon.puzzles.letters import read_included
from lexicon.puzzles.pangrams.check import check_pangram
from lexicon.puzzles.seeds import choose_seed
from lexicon.wordlist import WordList

if TYPE_CHECKING:
    from lexicon.puzzles.pangrams.covers import CoverRules
    from lexicon.puzzles.pangrams.listing import Cover, Isograms, LetterSets


class Total(NamedTuple):
    """Numbers of solutions. Anagrams make one solution by letter sets, and several by words."""

    letter_set_solutions: int
    word_solutions: int


@dataclass(frozen=True)
class Pangram:
    words: tuple[str, ...]  # any that were to be included, then the most frequent first
    anagrams: tuple[tuple[str, ...], ...]  # for each word, itself and, if grouped, all that could replace it
    spare: str  # the letters left unused


def read_alphabet(text: str) -> str:
    """The distinct letters of text such as `a-z`, `α-ω` or `a-zñ`."""
    typed = re.sub(r"[\s,]", "", to_lower(unicodedata.normalize("NFC", text)))

    def spelled_out(span: re.Match[str]) -> str:
        points = range(ord(span[1]), ord(span[2]) + 1)
        if not points:
            raise BadInput(
                f"The range {span[0]} runs backwards. Write {span[0][::-1]}, or leave out the dash."
            )
        limits.require_between(f"The number of letters in {span[0]}", len(points), 1, 2 * limits.ALPHABET)
        return "".join(x for x in map(chr, points) if to_word(x, UNNAMED.keeping(x)))

    letters = "".join(dict.fromkeys(to_lower(re.sub(r"([^\W\d_])[-–](\w)", spelled_out, typed))))
    if strays := [x for x in letters if not to_word(x, UNNAMED.keeping(x))]:
        raise BadInput(
            f"{strays[0]!r} is not a letter. An alphabet is letters and ranges, such as a-z or a-hñ."
        )
    limits.require_between("The number of letters in the alphabet", len(letters), 1, limits.ALPHABET)
    return letters


class Pangrams:
    """The sets of words that use each letter of an alphabet once. Their order does not count.

    The alphabet is up to 64 letters of any script, with ranges as in `a-z`. Exactly `spare` letters are left
    unused, and `used` ones are gone already. The words to `include` count towards `min_words` and
    `max_words`, and need not be in the list or within the bounds on length.
    """

    def __init__(
        self,
        words: WordList,
        *,
        alphabet: str = "a-z",
        min_length: int = 1,
        max_length: int | None = None,
        min_words: int = 0,
        max_words: int | None = None,
        spare: int = 0,
        include: Iterable[str] = (),
        used: str = "",
    ) -> None:
        self.alphabet = read_alphabet(alphabet)
        language = words.language
        if folded := "".join(x for x in self.alphabet if to_word(x, language) != x):
            raise BadInput(
                f"These words were read with no {folded}. Read a list with keep_letters={folded!r}."
            )
        limits.require_between("The number of spare letters", spare, 0, len(self.alphabet) - 1)
        self._words, self._spare = words, spare
        self._lengths = _bounds("letters in a word", min_length, max_length)
        self._numbers = _bounds("words", min_words, max_words)
        self._include = read_included(include, language)
        self._used = "".join(dict.fromkeys(to_word(used, language)))
        if used.strip() and not self._used:
            raise BadInput(f"The letters used must be letters, not {used!r}.")
        gone = Counter("".join(self._include) + self._used)
        if strays := [x for x in gone if x not in self.alphabet]:
            raise BadInput(f"The alphabet {self.alphabet} has no {', '.join(strays)}.")
        if twice := [x for x in gone if gone[x] > 1]:
            raise Impossible(f"The words to include would use {', '.join(twice)} twice. Choose others.")
        self.left = "".join(x for x in self.alphabet if x not in gone)

    def total(self) -> Total:
        """How many solutions there are, exactly."""
        covers = self._letter_sets.covers
        return Total(*covers.count(covers.start)) if covers.start else Total(0, 0)

    def solvable(self) -> bool:
        """Whether there is any solution. This is quicker than counting them."""
        covers = self._letter_sets.covers
        return covers.start is not None and covers.least_rank(covers.start) is not None

    def hint(self) -> str | None:
        """A familiar word that can be played and still leave a solution, if there is one."""
        best = next(self.familiar(), None)
        return next(iter(best.words[len(self._include) :]), None) if best else None

    def familiar(self, *, grouped: bool = False) -> Iterator[Pangram]:
        """Every solution, those whose rarest word is the most frequent first, for the first 50,000.

        If `grouped`, solutions that differ only by anagrams come as one.
        """
        from lexicon.puzzles.pangrams.listing import familiar_covers

        return (self._pangram(x, grouped) for x in familiar_covers(self._isograms, self._rules, grouped))

    def random(self, *, seed: int | None = None, grouped: bool = False) -> Iterator[Pangram]:
        """Every solution, in a uniformly random order. They are all counted before the first comes."""
        from lexicon.puzzles.pangrams.listing import random_covers

        rng = Random(choose_seed(seed))
        return (self._pangram(x, grouped) for x in random_covers(self._letter_sets, grouped, rng))

    @cached_property
    def _rules(self) -> CoverRules:
        from lexicon.puzzles.pangrams.covers import CoverRules

        letters = sum(1 << self.alphabet.index(x) for x in self.left)
        fewest, most = (min(bound, limits.ALPHABET + 1) - len(self._include) for bound in self._numbers)
        return CoverRules(letters, self._spare, fewest, most)

    @cached_property
    def _isograms(self) -> Isograms:
        from lexicon.puzzles.pangrams.listing import isograms

        return isograms(self._words, self.alphabet).within(self._rules.letters, *self._lengths)

    @cached_property
    def _letter_sets(self) -> LetterSets:
        from lexicon.puzzles.pangrams.listing import LetterSets

        return LetterSets(self._isograms, self._rules)

    @cached_property
    def _anagrams(self) -> dict[str, list[str]]:
        groups = defaultdict(list)
        for word in map(self._words.words.__getitem__, self._isograms.ranks.tolist()):
            groups[anagram_key(word)].append(word)
        return groups

    def _pangram(self, cover: Cover, grouped: bool) -> Pangram:
        found = [self._words.words[rank] for rank in cover]
        groups = [(word,) for word in self._include] + [
            tuple(self._anagrams[anagram_key(word)]) if grouped else (word,) for word in found
        ]
        covered = "".join(found)
        pangram = Pangram(
            (*self._include, *found), tuple(groups), "".join(x for x in self.left if x not in covered)
        )
        check_pangram(pangram.words, self._used, pangram.spare, self.alphabet, self._spare)
        return pangram


def _bounds(what: str, least: int, most: int | None) -> tuple[int, int]:
    limits.require_between(f"The fewest {what}", least, 0, limits.COUNT)
    if most is not None and most < least:
        raise BadInput(f"There cannot be at least {least} {what} and at most {most}.")
    return least, limits.COUNT if most is None else min(most, limits.COUNT)
