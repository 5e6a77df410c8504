"""The editorial source's clues. A lemma's are inflected for those of its forms that have none of their own.

Their wording is checked by the tests, and not again at each build.
"""

from typing import NamedTuple

from lexicon.curation.clues.candidates import Candidate, capitalised, short_form
from lexicon.curation.clues.inflecting import Inflector
from lexicon.curation.english.grammar import Tagger
from lexicon.curation.labels import PARTS_OF_SPEECH
from lexicon.curation.parsed import Parsed, rows
from lexicon.schema import CLUE_LENGTH

_STEP = 0.01  # by which each of a line's clues scores less than the one before


class _Line(NamedTuple):
    source: str
    clues: list[str]
    difficulties: list[str]


class WrittenClues:
    def __init__(self, parsed: Parsed, tagger: Tagger) -> None:
        self._english = tagger.english
        self._inflector = Inflector(tagger)
        self._lines = {
            word: _Line(source.name, clues, difficulties)
            for source in parsed.sources("editorial")
            for word, clues, difficulties in rows(parsed.tables[source], "word", "clues", "difficulties")
            if clues
        }

    def of(self, word: str) -> list[Candidate]:
        """The easiest first."""
        lemma = word if word in self._lines else self._english.dictionary.headwords[word].lemma
        if lemma not in self._lines:
            return []
        source, clues, difficulties = self._lines[lemma]
        found: list[Candidate] = []
        for clue, difficulty in zip(clues, difficulties, strict=True):
            part = PARTS_OF_SPEECH.get(clue[:2])
            text = clue[2:] if part else clue
            defects: tuple[str, ...] = ()
            if lemma != word:
                if not (part and (form := self._english.form_of(word, lemma, part))):
                    continue
                text, defects = self._inflected(text, part, form)
            text, score = capitalised(text), 1 - len(found) * _STEP
            if all(text != each.text for each in found):  # a noun and a verb may read alike
                found.append(Candidate(text, source, None, score, defects, short_form(text), difficulty))
        return found

    def _inflected(self, clue: str, part_of_speech: str, form: str) -> tuple[str, tuple[str, ...]]:
        """The clue in that form, and its defects."""
        if not (text := self._inflector.inflected(clue, part_of_speech, form)):
            return clue, ("disagreement",)
        return text, ("long",) if len(text) > CLUE_LENGTH else ()
