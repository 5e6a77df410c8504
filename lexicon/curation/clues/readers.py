"""Who can be given a clue, going by the words that it is written in."""

import re
from functools import cache

from lexicon.curation.dictionary import Dictionary
from lexicon.normalize import to_word

_TOKEN = re.compile(r"[^\W\d_]+(?:'[a-z]+)?")
_CONTRACTION = re.compile(r"(?<=\bcan)'t|(?<=\bwon)'t|n't$|'[a-z]+$", re.IGNORECASE)
_ADULT = 99


class Readers:
    def __init__(self, dictionary: Dictionary) -> None:
        self._headwords = dictionary.headwords
        self._facts = cache(self._chunk_facts)

    def of(self, clue: str) -> tuple[int | None, bool]:
        """The age by which all of its words are known, if there is one, and whether any is offensive."""
        facts = [fact for chunk in clue.split() for fact in self._facts(chunk)]
        age, _ = max(facts, default=(_ADULT, False))
        return None if age == _ADULT else age, any(offends for _, offends in facts)

    def _chunk_facts(self, chunk: str) -> list[tuple[int, bool]]:
        return [self._word_facts(token) for token in _TOKEN.findall(chunk)]

    def _word_facts(self, token: str) -> tuple[int, bool]:
        word = to_word(_CONTRACTION.sub("", token))
        if len(word) < 2:
            return 1, False
        if not (headword := self._headwords.get(word)):
            return _ADULT, False
        # The level of a rarer word may be only a published list's opinion of a name that is spelled alike.
        return headword.age or _ADULT, headword.tier == "common" and headword.offensive != "none"
