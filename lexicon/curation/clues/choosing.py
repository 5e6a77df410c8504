"""Trying drafts against their answer until it has enough clues."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice

from lexicon.curation.clues.leaks import Leaks
from lexicon.curation.clues.meanings import is_dated
from lexicon.curation.clues.options import Attempt, Option, Options
from lexicon.curation.clues.rules import defects, wording_defects
from lexicon.curation.dictionary import Dictionary, Sense
from lexicon.curation.english.agreement import agree, renumber
from lexicon.curation.english.grammar import Phrase
from lexicon.curation.screening import text_level
from lexicon.schema import SHORT_CLUE_LENGTH

_FAIR = 0.61  # the least score of a clue that is kept
_FAIR_SHORT = 0.65
_RUNNER_UP = 0.8  # the least score of a later clue, beside the best one's
# By tier: how many meanings to try, how many clues to keep, and how many dropped ones to show.
_EFFORT = {"common": (8, 3, 2), "uncommon": (2, 1, 1)}
_CELL_WORD = 12  # a longer word would have to be broken to fit a cell
_COUNTED = ("noun.animal", "noun.plant", "noun.food", "noun.person", "noun.body", "noun.artifact")


@dataclass(slots=True)
class Candidate:
    text: str
    sense: Sense
    score: float
    defects: tuple[str, ...] = ()
    short: str | None = None


class Chooser:
    def __init__(self, dictionary: Dictionary, written: Mapping[str, list[Sense]]) -> None:
        self.dictionary = dictionary
        self.options = Options(dictionary, written)
        self.tagger = self.options.drafter.tagger
        self.leaks = Leaks(self.tagger.english)

    def clues(self, word: str) -> list[Candidate]:
        """Those that are kept, the best first, and then a few that were dropped."""
        meanings, wanted, shown = _EFFORT[self.dictionary.headwords[word].tier]
        options = self.options.of(word)[:meanings]
        kept, dropped = self._choose(word, options, wanted)
        tried = {each.sense for each in kept + dropped}
        passed_over = (_passed_over(word, option) for option in options if option.sense not in tried)
        dropped += islice(filter(None, passed_over), max(0, shown - len(dropped)))
        return kept + dropped[:shown]

    def _choose(
        self, word: str, options: list[Option], wanted: int
    ) -> tuple[list[Candidate], list[Candidate]]:
        """The kept and the dropped. With enough clues, we go on only in search of a short form."""
        kept: dict[str, Candidate] = {}
        dropped: dict[Sense, Candidate] = {}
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
                dropped.setdefault(option.sense, candidate)
                continue
            if not spare and all(candidate.text != each.text for each in kept.values()):
                kept[draft.origin] = candidate
                best = best or candidate
            for each in kept.values():
                if each.sense == option.sense or (each is best and enough and option.salience > _RUNNER_UP):
                    each.short = each.short or candidate.short
        return list(kept.values()), list(dropped.values())

    def _judge(self, word: str, attempt: Attempt) -> Candidate:
        score, option, draft = attempt
        agreed = self._agreed(word, option, draft.phrase)
        text = (agreed or draft.phrase).text + draft.suffix
        if self.dictionary.headwords[word].kind == "abbreviation" and not option.sense.written:
            text += ": Abbr."
        text = text[0].upper() + text[1:]
        if self.leaks.gives_away(word, text):
            return Candidate(text, option.sense, score, ("leak",))
        if not agreed:
            return Candidate(text, option.sense, score, ("disagreement",))
        if faults := wording_defects(text) or ("offensive",) * (text_level(text) != "none"):
            return Candidate(text, option.sense, score, faults)
        short = text if score >= _FAIR_SHORT and _fits_cell(text) else None
        return Candidate(text, option.sense, score, short=short)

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


def _fits_cell(text: str) -> bool:
    return len(text) <= SHORT_CLUE_LENGTH and max(map(len, re.split("[ -]", text))) <= _CELL_WORD


def _passed_over(word: str, option: Option) -> Candidate | None:
    """A definition that gave no clue, if there is a reason for `explain` to show."""
    sense = option.sense
    if is_dated(sense):
        faults: tuple[str, ...] = ("obsolete",)
    else:
        faults = ("minor meaning",) if option.salience < _RUNNER_UP else defects(word, sense.text)
    return Candidate(sense.text, sense, option.salience * _FAIR, faults) if faults and sense.text else None
