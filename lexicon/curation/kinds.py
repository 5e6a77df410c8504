"""Telling words from names, phrases and abbreviations."""

import re
from collections.abc import Container, Mapping
from typing import NamedTuple

from lexicon.curation.evidence import Evidence, Known, ModernSense
from lexicon.curation.labels import Labels
from lexicon.curation.lemmas import Inflection

ROMAN_NUMERAL = re.compile("(?=..)m{0,3}(?:cm|cd|d?c{0,3})(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})")

_FEW_MENTIONS = 5  # so few may be chance, or one stray definition
_VOWEL = re.compile("[aeiouy]|(?<=[cr])w(?=m|th|r)")  # with the Welsh W of CWM and CRWTH


class Written(NamedTuple):
    """How an entry that is no plain word is written."""

    kind: str
    display: str


def find_kinds(known: Known, lemmas: Mapping[str, Inflection], labels: Labels) -> dict[str, Written]:
    """All that is not a plain word. Where the same letters can be several things, a known word wins."""
    stumps = _stumps(known)
    numerals = set(filter(ROMAN_NUMERAL.fullmatch, known.matching("^[mdclxvi]+$")))
    kinds = {}

    def note(evidence: Evidence, by_rule: Written | None) -> None:
        word, label = evidence.word, labels.get(evidence.word)
        if evidence.own_spelling == word:
            return
        if label and label.tier:
            if label.kind != "word":
                kinds[word] = Written(label.kind, label.spelling)
        elif evidence.own_spelling and not (evidence.in_speller or evidence.senses):
            kinds[word] = Written(_kind_of_spelling(evidence.own_spelling), evidence.own_spelling)
        elif by_rule:
            kinds[word] = by_rule

    for word, evidence in known.items():
        if word in lemmas:
            continue
        if evidence.modern or evidence.old_name or evidence.own_spelling or word in labels:
            note(evidence, _other_kind(evidence, stumps))
        elif word in numerals:
            kinds[word] = Written("abbreviation", word)
    for word, inflection in lemmas.items():
        note(known[word], _kind_of_inflection(known[word], kinds.get(inflection.lemma)))
    return kinds


def _kind_of_inflection(evidence: Evidence, lemma: Written | None) -> Written | None:
    if evidence.speller_name and not evidence.in_speller:
        return Written(_kind_of_spelling(evidence.speller_name[:-1]), evidence.speller_name)
    if lemma and not (evidence.senses or evidence.possessive):
        return Written(lemma.kind, evidence.word)
    return None


def _other_kind(evidence: Evidence, stumps: Container[str]) -> Written | None:
    word, spelling = evidence.word, _best_spelling(evidence)
    if evidence.in_speller or evidence.senses:
        if _is_abbreviation(evidence, stumps):
            return Written("abbreviation", spelling if spelling.isupper() else word)
        # WordNet has BOSTON as a card game and ICECREAM as one word, but readers see a city and a phrase.
        margin = 0 if evidence.speller_name else _FEW_MENTIONS
        if evidence.in_speller or evidence.other_mentions <= evidence.mentions + margin:
            return None
    if not spelling:
        return None
    if evidence.old_parts and spelling.islower() and not evidence.other_mentions:
        return None  # the old dictionary closes up a compound that the modern one leaves open
    return Written(_kind_of_spelling(spelling), spelling)


def _best_spelling(evidence: Evidence) -> str:
    """The dictionary's most used spelling, or among equals the one that the speller has too."""
    if not evidence.other_senses:
        return evidence.speller_name or evidence.old_name
    return max(
        evidence.other_senses, key=lambda sense: (sense.tags, sense.spelling == evidence.speller_name)
    ).spelling


def _kind_of_spelling(spelling: str) -> str:
    if " " in spelling:
        return "name" if spelling[0].isupper() and spelling.split()[-1][0].isupper() else "phrase"
    capitals = sum(map(str.isupper, spelling))
    if 2 * capitals >= len(spelling) or spelling.endswith(".") or not _VOWEL.search(spelling.lower()):
        return "abbreviation"
    return "name" if capitals and (spelling.isalpha() or spelling.istitle()) else "phrase"


def _is_abbreviation(evidence: Evidence, stumps: Container[str]) -> bool:
    """Spellers and dictionaries write many in lower case and with no stop: GOVT, KG, MPH, XVII."""
    word, vowels = evidence.word, len(_VOWEL.findall(evidence.word))
    if len(word) == 1 or not vowels:
        return word not in ("a", "i", "o")
    if evidence.possessive:
        return False
    if ROMAN_NUMERAL.fullmatch(word):
        return True
    if evidence.senses:
        short = len(word) <= 4 and not (evidence.old_parts or evidence.speller_name.istitle())
        return short and all(_shortens(word, sense) for sense in evidence.senses)
    if evidence.old_parts or evidence.mentions > _FEW_MENTIONS:
        return False
    return word in stumps or (len(word) <= 5 and vowels == 1 and not evidence.affixed)


def _shortens(word: str, sense: ModernSense) -> bool:
    """Whether the word's letters are picked, in order, from a longer synonym."""
    picked = re.compile(".*".join(word))
    return any(len(synonym) > len(word) + 1 and picked.match(synonym.lower()) for synonym in sense.synonyms)


def _stumps(known: Known) -> set[str]:
    """The ways to cut a longer word short at a consonant, as abbreviations do: APPROX, BIOL, ELEM."""
    words = (word for word, evidence in known.items() if evidence.in_speller and evidence.senses)
    return {
        word[:n] for word in words for n in range(2, min(7, len(word) - 1)) if word[n - 1] not in "aeiouy"
    }
