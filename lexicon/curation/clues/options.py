"""The meanings that an answer may be clued by, and the drafts for them, the most promising first."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from lexicon.curation.clues.derivations import derivations, reword
from lexicon.curation.clues.drafts import Draft, Drafter
from lexicon.curation.clues.meanings import Meaning
from lexicon.curation.dictionary import Dictionary, Sense
from lexicon.curation.english.grammar import Phrase
from lexicon.curation.english.inflections import FORMS_OF

_LEAST_SALIENCE = 0.66
_LEAST_WORTH = 0.58
_BESIDE_WRITTEN = 0.81  # only the dictionaries' very best may follow a clue written to improve on them
_DERIVED = 0.85


class Option(NamedTuple):
    """One meaning of the answer, and the form that a clue to it must take."""

    salience: float  # 1 for the meaning that a reader thinks of first
    lemma: str
    form: str
    sense: Sense


class Attempt(NamedTuple):
    score: float
    option: Option
    draft: Draft


class Options:
    def __init__(self, dictionary: Dictionary, written: Mapping[str, list[Sense]]) -> None:
        self.dictionary = dictionary
        self.drafter = Drafter(dictionary)
        self.written = written

    def of(self, word: str) -> list[Option]:
        """The most salient first."""
        written = self._written(word)
        # The dictionaries know AT as a coin and WHO as an agency.
        if written and not any(option.sense.part_of_speech for option in written):
            return written
        readings = self.drafter.english.readings(word)
        scale = _BESIDE_WRITTEN if written else 1
        defined = [
            Option(scale * (share / readings[0].share) ** 0.25 * meaning.salience, lemma, form, meaning.sense)
            for lemma, part, form, share in readings
            if share > 0.02
            for meaning in self.drafter.meanings.of(lemma, part)
        ]
        return written + sorted(defined, key=lambda option: -option.salience)

    def _written(self, word: str) -> list[Option]:
        if word in self.written:
            return [Option(1, word, "base", sense) for sense in self.written[word]]
        english, headword = self.drafter.english, self.dictionary.headwords[word]
        lemmas = dict.fromkeys(
            [headword.lemma, *(each.lemma for each in english.readings(word) if each.share > 0.1)]
        )
        return [
            Option(1, lemma, form, sense)
            for lemma in lemmas
            if lemma != word
            for sense in self.written.get(lemma, ())
            if (form := english.form_of(word, lemma, sense.part_of_speech))
        ]

    def attempts(self, word: str, options: list[Option]) -> Iterator[Attempt]:
        """The best first. Drafting is dear, so a meaning waits until nothing better is left to try."""
        waiting: list[Attempt] = []
        for option in options:
            if option.salience < _LEAST_SALIENCE:
                break
            while waiting and waiting[0].score >= option.salience:
                yield waiting.pop(0)
            drafts = (
                draft for draft in self._drafts(option.lemma, option.sense) if draft.worth >= _LEAST_WORTH
            )
            fresh = [Attempt(option.salience * draft.worth, option, draft) for draft in drafts]
            waiting = sorted(waiting + fresh, key=_best_first)
        while waiting and waiting[0].score >= _DERIVED:
            yield waiting.pop(0)
        yield from sorted([*waiting, *self._derived(word)], key=_best_first)

    def _derived(self, word: str) -> Iterator[Attempt]:
        headword = self.dictionary.headwords[word]
        if headword.kind != "word" or headword.lemma in self.written:
            return
        for derivation, base in derivations(headword.lemma, self.dictionary):
            part = derivation.part_of_speech
            form = "present" if (part, headword.form) == ("verb", "plural") else headword.form
            if form not in ("base", *FORMS_OF.get(part, ())):
                continue
            written = [
                Meaning(each, 1, 1 if each.order == 1 else 0.9)
                for each in self.written.get(base, ())
                if each.part_of_speech == derivation.base_part
            ]
            for sense, _, salience in [*written, *self.drafter.meanings.of(base, derivation.base_part)][:2]:
                option = Option(_DERIVED * salience**2, base, form, sense._replace(part_of_speech=part))
                for draft in self._drafts(base, sense):
                    if draft.worth > _LEAST_WORTH and (
                        phrase := reword(derivation, draft.phrase, self.drafter.tagger)
                    ):
                        yield Attempt(
                            option.salience * draft.worth, option, Draft(draft.worth, phrase, draft.origin)
                        )

    def _drafts(self, lemma: str, sense: Sense) -> tuple[Draft, ...]:
        if not sense.written:
            return self.drafter.drafts(lemma, sense)
        text, part = sense.text, sense.part_of_speech
        phrase = self.drafter.tagger.parse(text, part) if part else Phrase((text,), "?")
        return (Draft(1.01 - sense.order / 100, phrase, text),)


def _best_first(attempt: Attempt) -> float:
    return -attempt.score
