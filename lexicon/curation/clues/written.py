"""The editorial source's clues. A lemma's are inflected for those of its forms that have none of their own.

Their wording is checked by the tests, and not again at each build.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from lexicon.curation.clues.candidates import Candidate, capitalised, short_form
from lexicon.curation.english.agreement import agree
from lexicon.curation.english.grammar import Tagger
from lexicon.curation.labels import PARTS_OF_SPEECH
from lexicon.curation.parsed import Parsed, rows
from lexicon.schema import CLUE_LENGTH

# What follows the phrase itself, and never changes: `clinch, with "up"`, `remote, as a chance`, `bar code?`.
_AFTERWORD = re.compile(
    r"(?:, (?:with|as|at|in|on|for|to|of|by|like|so|say|maybe|perhaps|often|once|sometimes|[a-z]+ly)\b.*|\?)$"
)


class _Line(NamedTuple):
    source: str
    clues: list[str]
    difficulties: list[str]


class WrittenClues:
    def __init__(self, parsed: Parsed, tagger: Tagger) -> None:
        self._tagger = tagger
        self._parse = lru_cache(maxsize=256)(tagger.parse)  # a lemma's forms come together
        self._lines = {
            word: _Line(source.name, clues, difficulties)
            for source in parsed.sources("editorial")
            for word, clues, difficulties in rows(parsed.tables[source], "word", "clues", "difficulties")
            if clues
        }

    def of(self, word: str) -> list[Candidate]:
        """The easiest first."""
        lemma = word if word in self._lines else self._tagger.english.dictionary.headwords[word].lemma
        if lemma not in self._lines:
            return []
        source, clues, difficulties = self._lines[lemma]
        found: list[Candidate] = []
        for clue, difficulty in zip(clues, difficulties, strict=True):
            part = PARTS_OF_SPEECH.get(clue[:2])
            text = clue[2:] if part else clue
            defects: tuple[str, ...] = ()
            if lemma != word:
                if not (part and (form := self._tagger.english.form_of(word, lemma, part))):
                    continue
                text, defects = self._inflected(text, part, form)
            text, score = capitalised(text), 1 - len(found) / 100
            if all(text != each.text for each in found):  # a noun and a verb may read alike
                found.append(Candidate(text, source, None, score, defects, short_form(text), difficulty))
        return found

    def _inflected(self, clue: str, part_of_speech: str, form: str) -> tuple[str, tuple[str, ...]]:
        """The clue in that form, and its defects."""
        phrase = _AFTERWORD.sub("", clue)
        agreed = agree(self._parse(phrase, part_of_speech), part_of_speech, form, self._tagger)
        if not agreed:
            return clue, ("disagreement",)
        text = agreed.text + clue.removeprefix(phrase)
        return text, ("long",) if len(text) > CLUE_LENGTH else ()
