"""Telling words from names, phrases and abbreviations."""

import re
from collections.abc import Container, Mapping
from typing import NamedTuple

from lexicon.curation.evidence import Dossier, Evidence, Meaning
from lexicon.curation.lemmas import Reading

ROMAN_NUMERAL = re.compile("(?=..)m{0,3}(?:cm|cd|d?c{0,3})(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})")

_VOWEL = re.compile("[aeiouy]|(?<=[cr])w(?=m|th|r)")  # with the Welsh W of CWM and CRWTH


class Entry(NamedTuple):
    kind: str
    display: str


def find_kinds(dossier: Dossier, lemmas: Mapping[str, Reading]) -> dict[str, Entry]:
    """All that is not a plain word. Where the same letters can be several things, a known word wins."""
    stumps = _stumps(dossier)
    kinds = {
        word: entry
        for word, evidence in dossier.items()
        if word not in lemmas and (entry := _other_kind(evidence, stumps))
    }
    for word, reading in lemmas.items():
        evidence = dossier[word]
        if evidence.scowl_name and not evidence.spelled:
            kinds[word] = Entry(_kind_of_spelling(evidence.scowl_name[:-1]), evidence.scowl_name)
        elif (entry := kinds.get(reading.lemma)) and not (evidence.meanings or evidence.possessive):
            kinds[word] = Entry(entry.kind, word)
    return kinds


def _other_kind(evidence: Evidence, stumps: Container[str]) -> Entry | None:
    word, spelling = evidence.word, _best_spelling(evidence)
    if evidence.spelled or evidence.meanings:
        if _is_abbreviation(evidence, stumps):
            return Entry("abbreviation", spelling if spelling.isupper() else word)
        # WordNet has BOSTON as a card game and ICECREAM as one word, but readers see a city and a phrase.
        if evidence.spelled or evidence.other_uses <= evidence.uses + (0 if evidence.scowl_name else 5):
            return None
    if not spelling:
        return Entry("abbreviation", word) if ROMAN_NUMERAL.fullmatch(word) else None
    if evidence.webster_parts and spelling.islower() and not evidence.other_uses:
        return None  # Webster closes up a compound that WordNet leaves open
    return Entry(_kind_of_spelling(spelling), spelling)


def _best_spelling(evidence: Evidence) -> str:
    """WordNet's most used spelling, or among equals the one that SCOWL has too."""
    if not evidence.other_meanings:
        return evidence.scowl_name or evidence.webster_name
    return max(evidence.other_meanings, key=lambda m: (m.tags, m.spelling == evidence.scowl_name)).spelling


def _kind_of_spelling(spelling: str) -> str:
    if " " in spelling:
        return "name" if spelling[0].isupper() and spelling.split()[-1][0].isupper() else "phrase"
    capitals = sum(map(str.isupper, spelling))
    if 2 * capitals >= len(spelling) or spelling.endswith(".") or not _VOWEL.search(spelling.lower()):
        return "abbreviation"
    return "name" if capitals and (spelling.isalpha() or spelling.istitle()) else "phrase"


def _is_abbreviation(evidence: Evidence, stumps: Container[str]) -> bool:
    """SCOWL and WordNet write many in lower case and with no stop: GOVT, KG, MPH, XVII."""
    word, vowels = evidence.word, len(_VOWEL.findall(evidence.word))
    if len(word) == 1 or not vowels:
        return word not in ("a", "i", "o")
    if evidence.possessive:
        return False
    if ROMAN_NUMERAL.fullmatch(word):
        return True
    if evidence.meanings:
        short = len(word) <= 4 and not (evidence.webster_parts or evidence.scowl_name.istitle())
        return short and all(_shortens(word, meaning) for meaning in evidence.meanings)
    if evidence.webster_parts or evidence.uses > 5:
        return False
    return word in stumps or (len(word) <= 5 and vowels == 1 and not evidence.affixed)


def _shortens(word: str, meaning: Meaning) -> bool:
    """Whether the word's letters are picked, in order, from a longer synonym."""
    picked = re.compile(".*".join(word))
    return any(len(synonym) > len(word) + 1 and picked.match(synonym.lower()) for synonym in meaning.synonyms)


def _stumps(dossier: Dossier) -> set[str]:
    """The ways to cut a longer word short at a consonant, as abbreviations do: APPROX, BIOL, ELEM."""
    known = (word for word, evidence in dossier.items() if evidence.spelled and evidence.meanings)
    return {
        word[:n] for word in known for n in range(2, min(7, len(word) - 1)) if word[n - 1] not in "aeiouy"
    }
