"""Trying drafts against their answer until it has enough clues."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from lexicon.curation.clues.candidates import Candidate, capitalised, short_form
from lexicon.curation.clues.leaks import Leaks
from lexicon.curation.clues.meanings import is_dated
from lexicon.curation.clues.options import Attempt, Option, Options
from lexicon.curation.clues.rules import defects, wording_defects
from lexicon.curation.dictionary import Dictionary, Sense
from lexicon.curation.english.agreement import agree, renumber
from lexicon.curation.english.grammar import Phrase
from lexicon.curation.screening import text_level
from lexicon.schema import SHORT_CLUE_LENGTH


class _Effort(NamedTuple):
    meanings: int  # to try
    wanted: int  # clues to keep
    shown: int  # dropped ones, for `explain`


_EFFORT = {"common": _Effort(8, 3, 2), "uncommon": _Effort(2, 1, 1)}
_FAIR = 0.61  # the least score of a clue that is kept
_FAIR_SHORT = 0.65
_RUNNER_UP = 0.8  # the least score of a later clue, beside the best one's
_COUNTED = ("noun.animal", "noun.plant", "noun.food", "noun.person", "noun.body", "noun.artifact")


class Chooser:
    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self.options = Options(dictionary)
        self.tagger = self.options.drafter.tagger
        self.leaks = Leaks(dictionary)

    def clues(self, word: str) -> list[Candidate]:
        """From the public dictionaries: those that are kept, the best first, and a few that were dropped."""
        effort = _EFFORT[self.dictionary.headwords[word].tier]
        options = self.options.of(word)[: effort.meanings]
        kept, dropped = self._choose(word, options, effort.wanted)
        tried = {each.sense for each in kept + dropped}
        passed_over = (_passed_over(word, option) for option in options if option.sense.id not in tried)
        dropped += islice(filter(None, passed_over), max(0, effort.shown - len(dropped)))
        return kept + dropped[: effort.shown]

    def own_clues(self, word: str) -> Iterator[Candidate]:
        """One from each sense in the user's dictionaries. They chose it, so a clumsy one will do."""
        for attempts in self.options.own_attempts(word):
            candidates = [self._judge(word, attempt) for attempt in attempts]
            sound = [each for each in candidates if not each.defects]
            best = (sound or candidates)[0]
            best.short = next((each.short for each in sound if each.short), None)
            best.difficulty = "easy"
            yield best

    def _choose(
        self, word: str, options: list[Option], wanted: int
    ) -> tuple[list[Candidate], list[Candidate]]:
        """The kept and the dropped. With enough clues, we go on only in search of a short form."""
        kept: dict[str, Candidate] = {}
        dropped: dict[int, Candidate] = {}
        best = None
        for attempt in self.options.attempts(word, options):
            score, option, draft = attempt
            enough = best is not None and (len(kept) == wanted or score < _RUNNER_UP * best.score)
            seeking = wanted > 1 and score >= _FAIR_SHORT and not any(each.short for each in kept.values())
            if score < _FAIR or (enough and not seeking):
                break
            spare = enough or draft.origin in kept
            if spare and len(draft.phrase.text) > SHORT_CLUE_LENGTH + len("the "):
                continue
            candidate = self._judge(word, attempt)
            if candidate.defects:
                dropped.setdefault(option.sense.id, candidate)
                continue
            if not spare and all(candidate.text != each.text for each in kept.values()):
                kept[draft.origin] = candidate
                best = best or candidate
            for each in kept.values():
                if each.sense == option.sense.id or (
                    each is best and enough and option.salience > _RUNNER_UP
                ):
                    each.short = each.short or candidate.short
            if wanted == 1 and kept:
                break  # before the next meaning is drafted
        return list(kept.values()), list(dropped.values())

    def _judge(self, word: str, attempt: Attempt) -> Candidate:
        score, option, draft = attempt
        agreed = self._agreed(word, option, draft.phrase)
        text = capitalised((agreed or draft.phrase).text + draft.suffix)
        if self.dictionary.headwords[word].kind == "abbreviation":
            text += ": Abbr."
        candidate = Candidate(text, option.sense.source, option.sense.id, score)
        if self.leaks.gives_away(word, text):
            candidate.defects = ("leak",)
        elif not agreed:
            candidate.defects = ("disagreement",)
        elif faults := wording_defects(text):
            candidate.defects = faults
        elif text_level(text) != "none":
            candidate.defects = ("offensive",)
        elif score >= _FAIR_SHORT:
            candidate.short = short_form(text)
        return candidate

    def _agreed(self, word: str, option: Option, phrase: Phrase) -> Phrase | None:
        if option.sense.part_of_speech == "noun":
            if phrase.words[0] in ("a", "an", "the", "any") and len(phrase.words) > 1:
                phrase = phrase.part(1)
            if option.form == "base" and "S" in phrase.tags and self._is_one_thing(word, option.sense):
                return renumber(phrase, self.tagger, plural=False)
        return agree(phrase, option.sense.part_of_speech, option.form, self.tagger)

    def _is_one_thing(self, noun: str, sense: Sense) -> bool:
        """A QUAHOG is not `round clams`, though a CREW may be `sailors` and ARTWORK `pictures`."""
        category = self.dictionary.synset(sense).category
        return category in _COUNTED and self.tagger.english.inflected(noun, "noun", "plural") is not None


def _passed_over(word: str, option: Option) -> Candidate | None:
    """A definition that gave no clue, if there is a reason for `explain` to show."""
    sense = option.sense
    if is_dated(sense):
        faults: tuple[str, ...] = ("obsolete",)
    elif option.salience < _RUNNER_UP:
        faults = ("minor meaning",)
    else:
        faults = defects(word, sense.text)
    if not (faults and sense.text):
        return None
    return Candidate(sense.text, sense.source, sense.id, option.salience * _FAIR, faults)
