"""Which words are inflections, and of what."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import pandas as pd

from lexicon.curation.evidence import Dossier, Evidence, rows
from lexicon.curation.inflections import FORMS_OF, regular, tabled

DEGREES = ("comparative", "superlative")

_FUNCTION_PARTS = frozenset({"pronoun", "preposition", "conjunction"})
_OTHER_PLURALS = (("o", "oes"), ("man", "men"), ("a", "ae"), ("us", "i"), ("um", "a"), ("is", "es"), ("ch", "chs"))  # fmt: skip
_POINTS_TO_LEMMA = re.compile(r"(?:(?:imp|p|pl|obs|pr)\.[ ,&]*)+of ([A-Z][a-z]+)")
_FORMS_A_LEMMA = 5  # about one use in five of a lemma is in any one form


class Reading(NamedTuple):
    """A way to read a word as an inflection."""

    lemma: str
    form: str
    part_of_speech: str
    sure: bool  # a modern dictionary has the lemma as this part of speech, and this is its usual form


def find_readings(dossier: Dossier, webster: pd.DataFrame) -> dict[str, list[Reading]]:
    """Every listed word that is spelled as an inflection of another, the likeliest reading first."""
    readings: dict[str, list[Reading]] = defaultdict(list)
    for word, reading in (*_by_rule(dossier), *_by_webster(webster)):
        if word != reading.lemma and word in dossier and reading.lemma in dossier:
            readings[word].append(reading)

    def likelihood(reading: Reading) -> tuple[bool, bool, int, int]:
        lemma = dossier[reading.lemma]
        return lemma.spelled, reading.sure, lemma.tags(reading.part_of_speech), lemma.count

    return {word: sorted(found, key=likelihood, reverse=True) for word, found in readings.items()}


def choose_lemmas(dossier: Dossier, readings: dict[str, list[Reading]]) -> dict[str, Reading]:
    """The words that are inflections first of all: CATS and SAW, but not NEWS or BUILDING."""
    return {
        word: best
        for word, (best, *_) in readings.items()
        if _inflects(dossier[word], best, dossier[best.lemma])
    }


def _inflects(evidence: Evidence, reading: Reading, lemma: Evidence) -> bool:
    if evidence.spelled and not lemma.spelled:
        return False
    if evidence.scowl_name and not evidence.spelled:  # ARABS, but not ADAMS
        return evidence.scowl_name == lemma.scowl_name + "s" and not evidence.other_meanings
    if not _FUNCTION_PARTS.isdisjoint(evidence.webster_parts) and reading.form not in ("gerund", "past"):
        return False
    if not evidence.meanings:
        return reading.sure or not (evidence.spelled and evidence.webster_parts and reading.form in DEGREES)
    # It has senses of its own, so weigh their use against the lemma's.
    own, inflected = evidence.tags(), lemma.tags(reading.part_of_speech)
    if reading.form in DEGREES:
        return reading.sure and own < inflected
    plain = (
        reading.form != "gerund"
        and evidence.word.startswith(lemma.word[:-1])
        and evidence.word.endswith(("s", "ed"))
    )
    return reading.sure and own * (1 if plain else _FORMS_A_LEMMA) <= inflected


def _by_rule(dossier: Dossier) -> Iterator[tuple[str, Reading]]:
    for lemma, evidence in dossier.items():
        if len(lemma) < 2 or not (
            evidence.spelled or evidence.meanings or evidence.webster_parts or evidence.scowl_name
        ):
            continue
        modern = _modern_parts(evidence, dossier)
        for part in ("noun", "verb", "adjective", "adverb"):
            usual = tabled(lemma, part) if evidence.spelled or evidence.meanings else []
            yield from ((word, Reading(lemma, form, part, True)) for word, form in usual)
            if part in modern or part in evidence.webster_parts:
                for form in FORMS_OF.get(part, ()):
                    sure = part in modern and not usual and form not in DEGREES
                    yield regular(lemma, form), Reading(lemma, form, part, sure)
                    yield from ((word, Reading(lemma, form, part, False)) for word in _variants(lemma, form))


def _modern_parts(evidence: Evidence, dossier: Dossier) -> set[str]:
    """WordNet's parts of speech. For words too new for it, the endings that SCOWL allows tell them."""
    parts = {meaning.part_of_speech for meaning in evidence.meanings}
    if evidence.possessive or (evidence.affixed and not parts and len(evidence.word) > 2):
        parts.add("noun")
    if (
        evidence.scowl_name
        and any(m.part_of_speech == "noun" for m in evidence.other_meanings)
        and not evidence.spelled
    ):
        parts.add("noun")
    if evidence.spelled and len(evidence.word) > 2:
        for stem in (evidence.word, evidence.word + evidence.word[-1]):
            if all(dossier[regular(stem, form)].spelled for form in ("past", "gerund")) and (
                stem == evidence.word or stem not in dossier
            ):
                parts.add("verb")
    return parts


def _variants(lemma: str, form: str) -> list[str]:
    """Spellings that the regular rule misses: TRAVELLED, PANICKED, ECHOES, LARVAE."""
    if form in ("plural", "present"):
        endings = _OTHER_PLURALS if form == "plural" else _OTHER_PLURALS[:1]
        return [
            lemma.removesuffix(old) + new for old, new in endings if lemma.endswith(old) and len(lemma) > 3
        ]
    if re.search("[^aeiou][aeiou][^aeiouhwxy]$", lemma):
        return [regular(lemma + ("k" if lemma.endswith("c") else lemma[-1]), form)]
    return []


def _by_webster(webster: pd.DataFrame) -> Iterator[tuple[str, Reading]]:
    """The forms that an entry lists, and entries such as "TOOK, imp. of Take"."""
    for word, part, text, inflections in rows(webster, "word", "part_of_speech", "text", "inflections"):
        if found := _POINTS_TO_LEMMA.match(text):
            form = "plural" if text.startswith("pl.") else "past" if "imp." in found[0] else "participle"
            yield word, Reading(found[1].lower(), form, "noun" if form == "plural" else "verb", False)
        if part in FORMS_OF:
            yield from (
                (each, Reading(word, _form_by_ending(each, part), part, False)) for each in inflections
            )


def _form_by_ending(word: str, part_of_speech: str) -> str:
    if part_of_speech == "verb":
        return "gerund" if word.endswith("ing") else "participle" if word.endswith("n") else "past"
    return "plural" if part_of_speech == "noun" else DEGREES[word.endswith("st")]
