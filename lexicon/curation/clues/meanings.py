"""Which of a lemma's senses a reader today thinks of first.

WordNet's corpus counts decide where there are some. Most words have none, and WordNet's order is then
arbitrary, so we also ask which senses Webster has too, and puts early. Webster's own senses are a century
old: each is trusted as far as WordNet has one like it.
"""

import math
import re
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from lexicon.curation.clues.tidying import reference
from lexicon.curation.dictionary import Dictionary, Sense
from lexicon.curation.english.grammar import CLOSED

_DATED = frozenset(
    "obsolete obsolescent rare archaic archaism dialect provincial local "
    "scottish cant low vulgar truncated".split()
)
_TANGIBLE = ("noun.animal", "noun.food", "noun.artifact", "noun.body", "noun.plant")
_GUESSES = 4  # our guess at the order of senses weighs as much as this many corpus tags
# The share of an old sense: by its place, if the word has no modern one; else by its likeness to those.
_OLD_FIRST, _OLD_DECAY, _MATCHED_DECAY = 0.7, 1.5, 0.25
_UNMATCHED, _UNMATCHED_FIRST = 0.02, 0.12
_SECOND_LIKEST = 0.3  # what is left of a likeness, if another sense is more alike
# What moves our guess at a modern sense. A decay is the power of a sense's place that divides its weight.
_ORDER_DECAY, _AGREEMENT_DECAY = 0.6, 0.5
_AGREEMENT = 3  # the gain if the old dictionary puts it first
_IN_THE_CROWD, _CROWD = 0.9, 8  # a synset of that size halves the guess for all but its first word
_PER_NARROWER = 0.3  # the gain by the logarithm of how many kinds of it there are
_IF_TANGIBLE, _IF_LABELLED = 1.3, 0.4
_SALIENCE_POWER = 0.35  # so a sense that is half as usual as the first is four fifths as salient
_IF_DATED = 0.3
_STOP_WORDS = {*CLOSED, *"used make cause having being person state quality act thing made kind part".split()}
_WORD = re.compile("[a-z]{3,}")


class Meaning(NamedTuple):
    sense: Sense
    share: float  # of the lemma's uses as this part of speech
    salience: float  # 1 for the sense that comes to mind first


def is_dated(sense: Sense) -> bool:
    return not _DATED.isdisjoint(sense.labels)


class Meanings:
    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self.of = lru_cache(maxsize=1 << 14)(self._of)

    def _of(self, lemma: str, part_of_speech: str) -> tuple[Meaning, ...]:
        """The likeliest first."""
        senses = [sense for sense in self.dictionary.senses(lemma) if sense.part_of_speech == part_of_speech]
        modern = [sense for sense in senses if sense.modern]
        old = [found for sense in senses if not sense.modern for found in self._follow(sense)]
        old.sort(key=is_dated)
        if not modern:
            found = [(sense, _OLD_FIRST / place**_OLD_DECAY) for place, sense in enumerate(old, 1)]
        else:
            likeness = self._likeness(lemma, modern, old)
            shares = self._shares(modern, likeness)
            found = list(zip(modern, shares, strict=True))
            for place, (sense, row) in enumerate(zip(old, likeness, strict=True)):
                unmatched = _UNMATCHED_FIRST if place == 0 and len(modern) == 1 else _UNMATCHED
                matched = max(map(mul, row, shares)) / (place + 1) ** _MATCHED_DECAY
                found.append((sense, max(unmatched, matched)))
        top = max((share for sense, share in found if not is_dated(sense)), default=1)
        meanings = (
            Meaning(
                sense, share, min(1, share / top) ** _SALIENCE_POWER * (_IF_DATED if is_dated(sense) else 1)
            )
            for sense, share in found
        )
        return tuple(sorted(meanings, key=lambda meaning: -meaning.salience))

    def _follow(self, sense: Sense) -> list[Sense]:
        """A sense, or if it only says `See Aspen`, the first sense of that word in each dictionary."""
        if not (target := reference(sense.text)):
            return [sense]
        firsts = {
            each.source: each._replace(labels=(*each.labels, *sense.labels), antonyms=())
            for each in reversed(self.dictionary.senses(target))
            if sense.part_of_speech in ("", each.part_of_speech) and not is_dated(each)
        }
        return list(firsts.values()) or [sense]

    def _likeness(self, lemma: str, modern: list[Sense], old: list[Sense]) -> list[list[float]]:
        """For each of Webster's senses, how surely it is each of WordNet's, from 0 to 1."""
        if not old:
            return []
        ours = [
            _keywords(" ".join((sense.text, *self.dictionary.neighbours(sense)))) - {lemma[:5]}
            for sense in modern
        ]
        rows = []
        for sense in old:
            theirs = _keywords(sense.text[:200])
            shared = [len(theirs & each) / math.sqrt(len(theirs) + 2) for each in ours]
            rows.append([min(1, score) * (1 if score == max(shared) else _SECOND_LIKEST) for score in shared])
        return rows

    def _shares(self, modern: list[Sense], likeness: list[list[float]]) -> list[float]:
        guesses = []
        for column, sense in enumerate(modern):
            agreed = max(
                (row[column] / place**_AGREEMENT_DECAY for place, row in enumerate(likeness, 1)), default=0
            )
            synset = self.dictionary.synset(sense)
            guess = (1 + _AGREEMENT * agreed) / sense.order**_ORDER_DECAY
            # A word that leads its synset names that idea; one in the crowd is a figure of speech for it.
            if synset.spellings[0] != sense.spelling:
                guess *= _IN_THE_CROWD / (1 + len(synset.spellings) / _CROWD)
            guess *= 1 + _PER_NARROWER * math.log1p(self.dictionary.narrower[sense.synset])
            guess *= _IF_TANGIBLE if synset.category in _TANGIBLE else 1
            guesses.append(guess * (_IF_LABELLED if sense.labels else 1))
        scale = _GUESSES / sum(guesses)
        weights = [sense.tags + scale * guess for sense, guess in zip(modern, guesses, strict=True)]
        return [weight / sum(weights) for weight in weights]


def _keywords(text: str) -> set[str]:
    """Five letters are a fair stem."""
    return {word.removesuffix("s")[:5] for word in _WORD.findall(text.lower()) if word not in _STOP_WORDS}
