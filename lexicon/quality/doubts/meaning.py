"""Reasons for doubt from the sentence model.

A clue's *fit* is the likeness of its vector to its word's, or to that of the closest of its definitions.
Embedding is slow, so a clue that a dictionary already bears out is skipped, and definitions are embedded
only for a clue that is far from the word alone.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from lexicon.curation.clues.rules import SLIGHT_WORDS
from lexicon.curation.screening import tokens
from lexicon.embeddings import SentenceModel, Vectors
from lexicon.quality.doubts.facts import Facts, Shown
from lexicon.quality.doubts.model import Reason

# A sound clue's fit is about 0.33, and that of a clue for some other word about 0.03.
_DOUBTFUL_FIT, _EVEN_ODDS_FIT, _FIT_SPREAD = 0.2, 0.06, 0.05
_RIVAL_FIT, _RIVAL_LEAD = 0.45, 0.25
_MISPLACED_LEAD = 0.1
_SENSES, _USUAL_SENSES = 5, 2
_DEFINITION_WORDS = 12
_TELLING_RANK = 400  # a word that is more frequent is in too many definitions to bear a clue out
_ROWS_AT_ONCE = 1_000

# All short texts resemble each other a little. The mean of these stands for that, and is subtracted.
_BACKGROUND = """
    anchor: Weight that holds a ship; brave: Showing no fear; carrots: Orange vegetables; decide: Choose;
    eagerly: With keen interest; flute: Woodwind instrument; glacier: Slow river of ice; hurried: Went fast;
    income: Money that is earned; jacket: Short coat; kitchen: Room for cooking; lawyer: Courtroom worker;
    mistake: Something done wrong; nephew: Brother's son; opinion: Personal view; polite: Having good manners;
    quarrel: Angry dispute; repairing: Making work again; sorrow: Deep sadness; tiny: Very small;
    useful: Serving a purpose; village: Small town; whisper: Speak softly; yearly: Once in twelve months;
    software: Computer programs; elbow: Arm joint; senate: Lawmaking body; tennis: Game with rackets;
    method: Way of doing things; removed: Took away; novels: Long stories; ancient: From long ago;
    beetle: Insect with a hard shell; increase: Grow larger; signal: Sign that gives a message;
    chapel: Place to pray; vague: Not clear; portion: Part of a whole; allow: Give permission;
    storm: Bad weather
"""


def is_borne_out(shown: Shown, facts: Facts) -> bool:
    """A dictionary links a telling word of the clue to the answer, in one direction or the other."""
    telling = [token for token in tokens(shown.clue) if _is_telling(token, facts)]
    ours = _described(shown.word, facts)
    if any(f" {facts.lemma(token)}" in ours for token in telling):
        return True
    answer = f" {facts.lemma(shown.word)} "
    return _is_telling(shown.word, facts) and any(answer in _described(token, facts) for token in telling)


def _is_telling(token: str, facts: Facts) -> bool:
    word = facts.words.get(facts.lemma(token))
    if word is None or len(word.word) < 3 or token in SLIGHT_WORDS:
        return False
    return word.frequency_rank is None or word.frequency_rank > _TELLING_RANK


def _described(word: str, facts: Facts) -> str:
    """Its definitions and synonyms, as one text to search."""
    if word not in facts.descriptions:
        senses = facts.senses_of(word)
        synonyms = [each for sense in senses for each in facts.synonyms.get(sense.synset or "", ())]
        facts.descriptions[word] = " ".join(["", *(sense.text for sense in senses), *synonyms, ""]).lower()
    return facts.descriptions[word]


class Meanings:
    """The fit of each of some clues, and what follows from it."""

    def __init__(self, clues: Sequence[Shown], facts: Facts, model: SentenceModel) -> None:
        self._clues, self._facts, self._model = clues, facts, model
        pairs = [pair.strip().split(": ") for pair in _BACKGROUND.split(";")]
        self._clue_vectors = self._embed([each.clue for each in clues], [clue for _, clue in pairs])
        self._word_vectors = self._embed([each.display for each in clues], [word for word, _ in pairs])
        self._word_fits = np.einsum("ij,ij->i", self._clue_vectors, self._word_vectors)
        self._fits = self._word_fits.copy()
        self._sense_fits: dict[int, Vectors] = {}
        far = {at: self._definitions(clues[at]) for at in self._doubtful()}
        texts = [text for definitions in far.values() for text in definitions]
        vectors, start = self._embed(texts, [": ".join(pair) for pair in pairs]), 0
        for at, definitions in far.items():
            if definitions:
                self._sense_fits[at] = vectors[start : start + len(definitions)] @ self._clue_vectors[at]
                self._fits[at] = max(self._fits[at], self._sense_fits[at].max())
                start += len(definitions)

    def far(self) -> Iterator[tuple[Shown, Reason]]:
        for at, shown in enumerate(self._clues):
            fit = float(self._fits[at])
            if fit < _DOUBTFUL_FIT:
                strength = 1 / (1 + math.exp((fit - _EVEN_ODDS_FIT) / _FIT_SPREAD))
                degree = "far from" if fit < _EVEN_ODDS_FIT else "only loosely tied to"
                against = "the word and its definitions" if at in self._sense_fits else "the word"
                text = f"Its meaning is {degree} {against}"
                yield shown, Reason("meaning", text, strength * self._trust(shown, at))
            elif at in self._sense_fits and shown.is_best and shown.difficulty != "hard":
                fits = self._sense_fits[at]
                if max(fits[:_USUAL_SENSES].max(), self._word_fits[at]) < _EVEN_ODDS_FIT:
                    sense = self._definitions(shown)[int(fits.argmax())].partition(": ")[2]
                    yield shown, Reason("lesser sense", f"It fits only a later sense: “{sense}”", 0.08)

    def rivals(self) -> Iterator[tuple[Shown, Reason]]:
        by_length = defaultdict(list)
        for at, shown in enumerate(self._clues):
            word = self._facts.words.get(shown.word)
            if shown.is_best and (word is None or (word.tier, word.kind) == ("common", "word")):
                by_length[len(shown.word)].append(at)
        for places in by_length.values():
            for shown, other, fit, lead in self._closest(places):
                if fit < _RIVAL_FIT or lead < _RIVAL_LEAD:
                    continue
                # The model is often swayed by spelling alone, so a dictionary must agree, if there is one.
                if not self._facts.senses or is_borne_out(replace(other, clue=shown.clue), self._facts):
                    text = f"It fits {other.display.upper()}, of the same length, better"
                    yield shown, Reason("rival", text, 0.08)

    def misplaced(self) -> Iterator[tuple[Shown, Reason]]:
        """In a file, rows slip: the clue suits another word, whose own clue does not."""
        places = self._doubtful()
        for shown, other, fit, lead in self._closest(places):
            if fit > _DOUBTFUL_FIT and lead > _MISPLACED_LEAD:
                text = f"It may belong to {other.display.upper()}, in row {other.row}"
                yield shown, Reason("meaning", text, min(0.9, 2 * (lead - _MISPLACED_LEAD)))

    def _doubtful(self) -> list[int]:
        return [int(at) for at in np.flatnonzero(self._fits < _DOUBTFUL_FIT)]

    def _closest(self, places: list[int]) -> Iterator[tuple[Shown, Shown, float, float]]:
        """For each of these clues, the word among theirs that it fits best, that fit, and its lead."""
        words = self._word_vectors[places]
        for start in range(0, len(places), _ROWS_AT_ONCE):
            some = places[start : start + _ROWS_AT_ONCE]
            for at, fits in zip(some, self._clue_vectors[some] @ words.T, strict=True):
                shown, other, fit = self._clues[at], self._clues[places[fits.argmax()]], float(fits.max())
                # A clue always resembles the words that it holds.
                root = self._facts.root(other.word)
                if root not in shown.clue.lower() and root not in self._facts.gist(
                    f"{shown.clue} {shown.word}"
                ):
                    yield shown, other, fit, fit - float(self._fits[at])

    def _trust(self, shown: Shown, at: int) -> float:
        """How much a poor fit says. In a lexicon few clues are wrong, so more often the model is."""
        if shown.row is not None:
            return 1.0
        if shown.source == "correction" or shown.sense is not None:
            return 0.7
        if "___" in shown.clue or shown.clue.startswith('"'):  # a saying, which defines nothing
            return 0.05
        trust = 0.2 if at in self._sense_fits and " " in shown.clue else 0.1
        return trust if shown.is_best else trust / 2

    def _definitions(self, shown: Shown) -> list[str]:
        """The first few, but for the one that the clue was cut from, which would always agree."""
        senses = [sense for sense in self._facts.senses_of(shown.word) if sense.sense != shown.sense]
        return [
            f"{shown.display}: {' '.join(sense.text.split()[:_DEFINITION_WORDS])}"
            for sense in senses[:_SENSES]
            if sense.source == senses[0].source
        ]

    def _embed(self, texts: list[str], background: list[str]) -> Vectors:
        vectors = self._model.embed(texts)
        vectors -= self._model.embed(background).mean(axis=0)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors
