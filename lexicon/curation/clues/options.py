"""The meanings that an answer may be clued by, and the drafts for them, the most promising first."""

from collections.abc import Iterator
from typing import NamedTuple

from lexicon.curation.clues.derivations import derivations, reword
from lexicon.curation.clues.drafts import Draft, Drafter
from lexicon.curation.dictionary import Dictionary, Sense
from lexicon.curation.english.inflections import FORMS_OF

_LEAST_SALIENCE = 0.66
_LEAST_WORTH = 0.58
_LEAST_READING = 0.02  # the share of a word's uses below which a reading is not tried
_READING_POWER = 0.25  # so a reading that is a third as usual as the first is three quarters as salient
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
    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self.drafter = Drafter(dictionary)

    def of(self, word: str) -> list[Option]:
        """The most salient first."""
        readings = self.drafter.english.readings(word)
        options = [
            Option(
                (share / readings[0].share) ** _READING_POWER * meaning.salience, lemma, form, meaning.sense
            )
            for lemma, part, form, share in readings
            if share > _LEAST_READING
            for meaning in self.drafter.meanings.of(lemma, part)
        ]
        return sorted(options, key=lambda option: -option.salience)

    def own_attempts(self, word: str) -> Iterator[list[Attempt]]:
        """For each sense in the user's own dictionaries, its drafts, the best first."""
        lemma = word if self.dictionary.own_senses(word) else self.dictionary.headwords[word].lemma
        for sense in self.dictionary.own_senses(lemma):
            form = (
                "base" if lemma == word else self.drafter.english.form_of(word, lemma, sense.part_of_speech)
            )
            if form and (drafts := self.drafter.own_drafts(sense)):
                yield [Attempt(draft.worth, Option(1, lemma, form, sense), draft) for draft in drafts]

    def attempts(self, word: str, options: list[Option]) -> Iterator[Attempt]:
        """The best first. Drafting is dear, so a meaning waits until nothing better is left to try."""
        waiting: list[Attempt] = []
        for option in options:
            if option.salience < _LEAST_SALIENCE:
                break
            while waiting and waiting[0].score >= option.salience:
                yield waiting.pop(0)
            drafts = (
                draft
                for draft in self.drafter.drafts(option.lemma, option.sense)
                if draft.worth >= _LEAST_WORTH
            )
            fresh = [Attempt(option.salience * draft.worth, option, draft) for draft in drafts]
            waiting = sorted(waiting + fresh, key=_best_first)
        while waiting and waiting[0].score >= _DERIVED:
            yield waiting.pop(0)
        yield from sorted([*waiting, *self._derived(word)], key=_best_first)

    def _derived(self, word: str) -> Iterator[Attempt]:
        headword = self.dictionary.headwords[word]
        if headword.kind != "word":
            return
        for derivation, base in derivations(headword.lemma, self.dictionary):
            part = derivation.part_of_speech
            form = "present" if (part, headword.form) == ("verb", "plural") else headword.form
            if form not in ("base", *FORMS_OF.get(part, ())):
                continue
            for sense, _, salience in self.drafter.meanings.of(base, derivation.base_part)[:2]:
                option = Option(_DERIVED * salience**2, base, form, sense._replace(part_of_speech=part))
                for draft in self.drafter.drafts(base, sense):
                    if draft.worth > _LEAST_WORTH and (
                        phrase := reword(derivation, draft.phrase, self.drafter.tagger)
                    ):
                        yield Attempt(
                            option.salience * draft.worth, option, Draft(draft.worth, phrase, draft.origin)
                        )


def _best_first(attempt: Attempt) -> float:
    return -attempt.score
