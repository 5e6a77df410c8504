"""Whether a clue of ours gives its answer away. With candidates to spare, we are stricter than `rules`."""

import math
import re
from functools import lru_cache
from itertools import pairwise

from lexicon.curation.clues.rules import SLIGHT_WORDS, is_form
from lexicon.curation.dictionary import Dictionary

_LETTERS = re.compile("[a-z]+")
_ENDING = re.compile("(?:ing|ed|es|s|ly|ness|er|e)$")
_PREFIX = re.compile("(?:un|re|dis|mis|non|pre|de|en|em|in|im|ir|il|sub|inter)(?=.{4})")
_SUFFIXES = frozenset(
    "ing ion ate age ant ent ance able less ness ally ted led red ish ism est ist ies".split()
)
_TELLING_PREFIXES = ("mis", "out", "non")  # MISNAMED is half given by `miscalled`
_SEPARABLE_PREFIXES = (
    "anti auto bi co counter dis extra fore hyper hypo inter macro mega micro mid mini mis mono multi "
    "non out over poly post pre re semi sub super trans tri ultra un under"
).split()
_LEAST_SHARED = 4  # letters
_NO_VOWELS = str.maketrans("aeiou", "-----")
_SPELLINGS = str.maketrans("yzk", "isc")


class Leaks:
    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self._family = lru_cache(maxsize=1 << 15)(self._find_family)
        self._pieces = lru_cache(maxsize=64)(self._find_pieces)

    def gives_away(self, word: str, clue: str) -> bool:
        family, (wholes, halves) = self._family(word), self._pieces(word)
        tokens = _LETTERS.findall(clue.lower())
        if (
            len(word) > 2
            and word in "".join(token[0] for token in tokens)
            and not self.dictionary.is_common(word)
        ):
            return True  # an abbreviation, spelled out
        if _is_clipped_from(word, tokens):
            return True
        for token in tokens:
            if token in wholes or not family.isdisjoint(self._family(token)):
                return True
            if len(token) < 3 or token in SLIGHT_WORDS:
                continue
            if any(_echoes(whole, token) or self._share_an_end(whole, token) for whole in wholes):
                return True
            if halves and any(
                each.startswith(halves) or each.endswith(halves) for each in self._family(token)
            ):
                return True
        return False

    def _share_an_end(self, answer: str, token: str) -> bool:
        """Whether both are the same word behind a prefix, as HYPERACTIVE and `overactive` are."""
        if answer[-_LEAST_SHARED:] != token[-_LEAST_SHARED:]:
            return False
        prefixes = (prefix for prefix in _SEPARABLE_PREFIXES if answer.startswith(prefix))
        bases = (base for prefix in prefixes if len(base := answer.removeprefix(prefix)) >= _LEAST_SHARED)
        return any(token.endswith(base) and self.dictionary.is_common(base) for base in bases)

    def _find_family(self, word: str) -> frozenset[str]:
        """The word with its lemma and its root, which `ate` and `eater` have in common."""
        headword = self.dictionary.headwords.get(word)
        if not headword or len(word) < 3:
            return frozenset((word,))
        return frozenset((word, headword.lemma, headword.root))

    def _find_pieces(self, word: str) -> tuple[set[str], tuple[str, ...]]:
        """The word, its lemma and the words of a phrase; and the halves of a compound, such as GUNMAN."""
        dictionary = self.dictionary
        headword = dictionary.headwords[word]
        wholes = {word, headword.lemma, *(set(_LETTERS.findall(headword.display.lower())) - SLIGHT_WORDS)}
        splits = ((headword.lemma[:cut], headword.lemma[cut:]) for cut in range(3, len(headword.lemma) - 2))
        compounds = (pair for pair in splits if all(map(dictionary.is_common, pair)))
        halves = (half for pair in compounds for half in pair if half not in _SUFFIXES)
        return {whole for whole in wholes if len(whole) > 1}, tuple(halves)


def _is_clipped_from(word: str, tokens: list[str]) -> bool:
    """Whether the answer is the starts of two words in a row: SCI-FI, `science fiction`."""
    cuts = range(2, len(word) - 1)
    return len(word) > 4 and any(
        first.startswith(word[:cut]) and second.startswith(word[cut:])
        for first, second in pairwise(tokens)
        if first.startswith(word[:2])
        for cut in cuts
    )


def _echoes(answer: str, token: str) -> bool:
    """Whether a word so much as looks like part of the answer."""
    if len(answer) < 3:
        return token == answer + "s"
    (ours, our_stems), (theirs, their_stems) = _shapes(answer), _shapes(token)
    if any(stem in theirs for stem in our_stems) or any(stem in ours for stem in their_stems):
        return True
    if len(ours) == len(theirs) > 4 and ours.translate(_NO_VOWELS) == theirs.translate(_NO_VOWELS):
        return True  # WROTH, `wrath`
    if ours[:3] != theirs[:3]:
        return token.endswith(answer) and len(token) > 5
    if answer.startswith(_TELLING_PREFIXES):
        return True
    telling = min(5, math.ceil(0.7 * min(len(ours), len(theirs))))  # letters in common at the start
    return ours[:telling] == theirs[:telling] or is_form(answer, token)


@lru_cache(maxsize=1 << 14)
def _shapes(word: str) -> tuple[str, tuple[str, ...]]:
    """The word with its spelling evened out, and the parts of it that are long enough to notice."""
    stem = _ENDING.sub("", word)
    bare = stem[prefix.end() :] if (prefix := _PREFIX.match(stem)) else stem
    even, *stems = (each.replace("lph", "lf").translate(_SPELLINGS) for each in (word, word, stem, bare))
    noticed = [each for each, least in zip(stems, (4, 4, 5), strict=True) if len(each) >= least]
    return even, tuple(dict.fromkeys(noticed))
