"""Trying a word's drafts against it, the most promising first, until it has enough clues."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from lexicon.curation.clues.agreement import agree, renumber
from lexicon.curation.clues.derivations import derivations, reword
from lexicon.curation.clues.dictionary import Dictionary, Entry, Sense
from lexicon.curation.clues.drafts import Draft, Drafter
from lexicon.curation.clues.grammar import CLOSED, Phrase
from lexicon.curation.clues.leaks import Leaks
from lexicon.curation.clues.meanings import Meaning, is_dated
from lexicon.curation.clues.rules import defects, wording_defects
from lexicon.curation.clues.written import written_senses
from lexicon.curation.inflections import FORMS_OF
from lexicon.curation.screening import text_level
from lexicon.schema import SHORT_CLUE_LENGTH

FAIR = 0.5  # the least score of a clue that is kept
_FAIR_SHORT = 0.6
_RUNNER_UP = 0.8  # the least score of a later clue, beside the best one's
_LEAST_SALIENCE = 0.6
_LEAST_WORTH = 0.58
_CLUES = {"common": 3, "uncommon": 2, "obscure": 1}
_COUNTED = ("noun.animal", "noun.plant", "noun.food", "noun.person", "noun.body", "noun.artifact")
_CELL_WORD = 12  # a longer word would have to be broken to fit a cell


@dataclass
class Candidate:
    text: str
    sense: Sense
    score: float
    defects: tuple[str, ...] = ()
    short: str | None = None


class Option(NamedTuple):
    """One meaning of the answer, and the form that a clue to it must take."""

    salience: float  # 1 for the meaning that a reader thinks of first
    lemma: str
    form: str
    sense: Sense


class Chooser:
    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self.drafter = Drafter(dictionary)
        self.written = written_senses()
        self.leaks = Leaks(self.drafter.english)

    def clues(self, word: str) -> list[Candidate]:
        """Those that are kept, the best first, and then a few that were dropped."""
        entry = self.dictionary.entries[word]
        options = self._options(word)
        if entry.tier == "obscure":
            options = options[:2]
        tries = sorted(self._tries(word, options), key=lambda each: -each[0])
        kept: dict[str, Candidate] = {}
        dropped: dict[Sense, Candidate] = {}
        for score, option, draft in tries:
            best = next(iter(kept.values()), None)
            full = len(kept) >= _CLUES[entry.tier] or (best and score < _RUNNER_UP * best.score)
            if score < FAIR or (full and best and best.short):
                break
            only_short = full or draft.origin in kept
            if only_short and len(draft.phrase.text) > SHORT_CLUE_LENGTH + 4:
                continue
            candidate = self._try(word, entry, score, option, draft)
            if candidate.defects:
                dropped.setdefault(option.sense, candidate)
            elif not only_short and all(candidate.text != each.text for each in kept.values()):
                kept[draft.origin] = candidate
            if candidate.short and score >= _FAIR_SHORT:
                # A cell can borrow the short form of a lesser clue, but not the other way round.
                for each in kept.values():
                    if not each.short and (each.sense == option.sense or (each is best and full)):
                        each.short = candidate.short
        passed_over = self._passed_over(word, options, {each.sense for each in kept.values()} | set(dropped))
        return [*kept.values(), *[*dropped.values(), *passed_over][: _CLUES[entry.tier] - 1]]

    def _options(self, word: str) -> list[Option]:
        readings = self.drafter.english.readings(word)
        options = [
            Option((share / readings[0].share) ** 0.25 * meaning.salience, lemma, form, meaning.sense)
            for lemma, part, form, share in readings
            if share > 0.02
            for meaning in self.drafter.meanings.of(lemma, part)
        ]
        options.sort(key=lambda option: -option.salience)
        ours = [Option(1, word, "base", sense) for sense in self.written.get(word, ())] or [
            Option(1, lemma, form, sense)
            for lemma, part, form, share in readings
            for sense in self.written.get(lemma, ())
            if sense.part_of_speech == part and share > 0.1
        ]
        # The dictionaries know AT as a coin and WHO as an agency.
        return ours if ours and (word in CLOSED or not ours[0].sense.part_of_speech) else ours + options

    def _tries(self, word: str, options: list[Option]) -> Iterator[tuple[float, Option, Draft]]:
        for option in options[:8]:
            if option.salience >= _LEAST_SALIENCE:
                for draft in self._drafts(option.lemma, option.sense):
                    if draft.worth >= _LEAST_WORTH:
                        yield option.salience * draft.worth, option, draft
        entry = self.dictionary.entries[word]
        if entry.kind != "word" or entry.tier == "obscure":
            return
        for derivation, base in derivations(entry.lemma, self.dictionary):
            part = derivation.part_of_speech
            form = "present" if (part, entry.form) == ("verb", "plural") else entry.form
            if form not in ("base", *FORMS_OF.get(part, ())):
                continue
            written = [each for each in self.written.get(base, ()) if each.part_of_speech == derivation.base_part]
            meanings = self.drafter.meanings.of(base, derivation.base_part)[:3]
            for sense, _, salience in [Meaning(each, 1, 1) for each in written] or meanings:
                option = Option(salience, base, form, sense._replace(part_of_speech=part))
                for draft in self._drafts(base, sense):
                    if draft.worth > 0.62 and (phrase := reword(derivation, draft.phrase, self.drafter.tagger)):
                        yield 0.8 * salience**2 * draft.worth, option, Draft(draft.worth, phrase, draft.origin)

    def _drafts(self, lemma: str, sense: Sense) -> tuple[Draft, ...]:
        if sense.source != "correction":
            return self.drafter.drafts(lemma, sense)
        text = sense.text
        inflects = sense.part_of_speech and text[0].islower()
        phrase = self.drafter.tagger.parse(text, sense.part_of_speech) if inflects else Phrase((text,), "?")
        return (Draft(1.01 - sense.order / 100, phrase, text),)

    def _try(self, word: str, entry: Entry, score: float, option: Option, draft: Draft) -> Candidate:
        part = option.sense.part_of_speech
        phrase = draft.phrase
        if part == "noun" and phrase.words[0] in ("a", "an", "the", "any") and len(phrase.words) > 1:
            phrase = phrase.part(1)
        agreed = agree(phrase, part, option.form, self.drafter.tagger)
        if option.form == "base" and part == "noun" and "S" in phrase.tags and self._is_one_thing(word, option.sense):
            agreed = renumber(phrase, self.drafter.tagger, plural=False)
        text = (agreed or phrase).text + draft.suffix + (": Abbr." if entry.kind == "abbreviation" else "")
        text = text[0].upper() + text[1:]
        faults = ("leak",) * self.leaks.gives_away(word, text) + ("disagreement",) * (not agreed)
        faults = faults or wording_defects(text) or ("offensive",) * (text_level(text) != "none")
        fits = len(text) <= SHORT_CLUE_LENGTH and max(map(len, re.split("[ -]", text))) <= _CELL_WORD
        return Candidate(text, option.sense, score, faults, text if fits and not faults else None)

    def _is_one_thing(self, noun: str, sense: Sense) -> bool:
        """A QUAHOG is not `round clams`, though a CREW may be `sailors` and ARTWORK `pictures`."""
        category = self.dictionary.synsets[sense.synset].category if sense.synset else ""
        return category in _COUNTED and self.drafter.english.inflected(noun, "noun", "plural") is not None

    def _passed_over(self, word: str, options: list[Option], tried: set[Sense]) -> list[Candidate]:
        """The first definitions that gave nothing, with the reason, for `explain` to show."""
        found = []
        for salience, _, _, sense in options[:6]:
            if sense not in tried and sense.text and len(found) < 2:
                faults = ("obsolete",) if is_dated(sense) else ("minor meaning",) if salience < _RUNNER_UP else ()
                if faults := faults or defects(word, sense.text):
                    found.append(Candidate(sense.text, sense, salience * FAIR, faults))
        return found
