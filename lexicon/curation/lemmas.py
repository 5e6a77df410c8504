"""Which words are inflections, and of what."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import NamedTuple

import pandas as pd

from lexicon.curation.evidence import Dossier, Evidence, rows
from lexicon.curation.inflections import FORMS_OF, regular, tabled

_DEGREES = ("comparative", "superlative")
_FUNCTION_PARTS = frozenset({"pronoun", "preposition", "conjunction"})
_OTHER_PLURALS = {"o": "oes", "man": "men", "ch": "chs", "a": "ae", "us": "i", "um": "a", "is": "es"}
_MAY_DOUBLE = re.compile("[^aeiou][aeiou][^aeiouhwxy]$")
_POINTS_TO_LEMMA = re.compile(r"(?:(?:imp|p|pl|obs|pr)\.[ ,&]*)+of ([A-Z][a-z]+)")


class Reading(NamedTuple):
    """A way to read a word as an inflection."""

    lemma: str
    form: str
    part_of_speech: str
    sure: bool  # a modern source has the lemma as this part of speech, and this is its usual form


def find_readings(dossier: Dossier, webster: pd.DataFrame) -> dict[str, list[Reading]]:
    """Every listed word that is spelled as an inflection of another, the likeliest reading first."""
    readings: dict[str, list[Reading]] = defaultdict(list)
    for word, reading in chain(_by_rule(dossier), _by_webster(webster)):
        if word != reading.lemma and word in dossier and reading.lemma in dossier:
            readings[word].append(reading)

    def likelihood(reading: Reading) -> tuple[int, ...]:
        lemma = dossier[reading.lemma]
        return (
            lemma.spelled,
            reading.sure,
            bool(lemma.meanings),
            lemma.tags(reading.part_of_speech),
            lemma.count,
        )

    return {word: sorted(found, key=likelihood, reverse=True) for word, found in readings.items()}


def choose_lemmas(dossier: Dossier, readings: Mapping[str, list[Reading]]) -> dict[str, Reading]:
    """The words that are inflections first of all: CATS and SAW, but not NEWS or BUILDING."""
    return {
        word: best
        for word, (best, *_) in readings.items()
        if _inflects(dossier[word], best, dossier[best.lemma])
    }


def _inflects(evidence: Evidence, reading: Reading, lemma: Evidence) -> bool:
    if (evidence.spelled and not lemma.spelled) or not (evidence.listed or reading.sure):
        return False
    if evidence.scowl_name and not evidence.spelled:  # ARABS, but not ADAMS
        return evidence.scowl_name == lemma.scowl_name + "s" and not evidence.other_meanings
    if not _FUNCTION_PARTS.isdisjoint(evidence.webster_parts) and reading.form not in ("gerund", "past"):
        return False  # HIS, ITS
    if not evidence.meanings:
        return reading.sure or not (evidence.spelled and evidence.webster_parts and reading.form in _DEGREES)
    # It has senses of its own, so weigh their use against the lemma's.
    own, inflected = evidence.tags(), lemma.tags(reading.part_of_speech)
    if reading.form in _DEGREES:
        return reading.sure and own < inflected
    if reading.form == "gerund" or evidence.word != regular(lemma.word, reading.form):
        own *= 5  # unlike ARMS or LOCATED, a BUILDING or a SHOT need not call its lemma to mind
    return reading.sure and own <= inflected


def _by_rule(dossier: Dossier) -> Iterator[tuple[str, Reading]]:
    for lemma, evidence in dossier.items():
        if evidence.scowl_name and dossier[lemma + "s"].scowl_name == evidence.scowl_name + "s":
            yield lemma + "s", Reading(lemma, "plural", "noun", False)
        if len(lemma) > 1 and (evidence.spelled or evidence.meanings or evidence.webster_parts):
            modern = _modern_parts(evidence, dossier)
            for part in (*FORMS_OF, "adverb"):
                yield from _forms(evidence, part, part in modern)


def _forms(evidence: Evidence, part: str, modern: bool) -> Iterator[tuple[str, Reading]]:
    lemma = evidence.word
    usual = tabled(lemma, part) if evidence.spelled or evidence.meanings else []
    for word, form in usual:
        yield word, Reading(lemma, form, part, True)
    if modern or part in evidence.webster_parts:
        for form in FORMS_OF.get(part, ()):
            yield (
                regular(lemma, form),
                Reading(lemma, form, part, modern and not usual and form not in _DEGREES),
            )
            for word in _variants(lemma, form):
                yield word, Reading(lemma, form, part, False)


def _modern_parts(evidence: Evidence, dossier: Dossier) -> set[str]:
    """WordNet's parts of speech. For words too new for it, the endings that SCOWL allows tell them."""
    word, parts = evidence.word, {meaning.part_of_speech for meaning in evidence.meanings}
    if evidence.possessive or (evidence.affixed and not parts and len(word) > 2):
        parts.add("noun")
    if evidence.spelled and len(word) > 2 and dossier[regular(word, "past")].spelled:
        parts.update(["verb"] * dossier[regular(word, "gerund")].spelled)
    return parts


def _variants(lemma: str, form: str) -> list[str]:
    """Spellings that the regular rule misses: ECHOES, LARVAE, TRAVELLED, PANICKED."""
    if len(lemma) <= 3:
        return []
    if form in ("plural", "present"):
        endings = _OTHER_PLURALS if form == "plural" else ["o"]
        return [lemma.removesuffix(old) + _OTHER_PLURALS[old] for old in endings if lemma.endswith(old)]
    return [regular(lemma + lemma[-1].replace("c", "k"), form)] if _MAY_DOUBLE.search(lemma) else []


def _by_webster(webster: pd.DataFrame) -> Iterator[tuple[str, Reading]]:
    """The forms that an entry lists, and entries such as "TOOK, imp. of Take"."""
    for word, part, text, inflections in rows(webster, "word", "part_of_speech", "text", "inflections"):
        if found := _POINTS_TO_LEMMA.match(text):
            form = "plural" if text.startswith("pl.") else "past" if "imp." in found[0] else "participle"
            yield word, Reading(found[1].lower(), form, "noun" if form == "plural" else "verb", False)
        if part in FORMS_OF:
            for inflection in inflections:
                yield inflection, Reading(word, _form_by_ending(inflection, part), part, False)


def _form_by_ending(word: str, part_of_speech: str) -> str:
    if part_of_speech == "verb":
        return "gerund" if word.endswith("ing") else "participle" if word.endswith("n") else "past"
    return "plural" if part_of_speech == "noun" else _DEGREES[word.endswith("st")]
