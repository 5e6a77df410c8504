"""How offensive each word is, and why."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

import pandas as pd

from lexicon.curation.evidence import Dossier, Evidence, rows
from lexicon.curation.inflections import regular
from lexicon.curation.kinds import Entry
from lexicon.curation.lemmas import Reading
from lexicon.curation.screening import NAMED, mildest, tainted, token_level, tokens, worst
from lexicon.schema import LEVELS


class Offence(NamedTuple):
    level: str
    reason: str


def find_offences(
    dossier: Dossier,
    parsed: Mapping[str, pd.DataFrame],
    senses: pd.DataFrame,
    kinds: Mapping[str, Entry],
    readings: Mapping[str, list[Reading]],
) -> dict[str, Offence]:
    """Each offensive word's worst offence. The later rules spread what the earlier ones found."""
    offences: dict[str, Offence] = {}

    def note(found: Iterator[tuple[str, Offence]]) -> None:
        for word, offence in list(found):
            if word in dossier and (word not in offences or _gravity(offence) > _gravity(offences[word])):
                offences[word] = offence

    note(_named())
    note(_listed(dossier, parsed, kinds, readings))
    note(_marked(dossier, senses, kinds, readings))
    note(_tainted(dossier, kinds))
    note(_inflected(dossier, readings, offences))
    note(_in_phrases(kinds))
    return offences


def _gravity(offence: Offence) -> int:
    return LEVELS.index(offence.level)


def _named() -> Iterator[tuple[str, Offence]]:
    return ((word, Offence(level, "On wordquarry's own list")) for word, level in NAMED.items())


def _listed(
    dossier: Dossier, parsed: Mapping[str, pd.DataFrame], kinds: Mapping[str, Entry], readings: Container[str]
) -> Iterator[tuple[str, Offence]]:
    """The lists name harmless words too, so one is only mild if it has an everyday meaning."""
    for word, spelling in rows(parsed["offensive"], "word", "spelling"):
        if spelling.isalpha() and len(word) > 3 and not (dossier[word].modern or word in readings):
            yield word, Offence("strong", "On the offensive list, with no everyday meaning")
        elif spelling.isalpha() or (word in kinds and not kinds[word].display.isalpha()):
            yield word, Offence("mild", "On the offensive list")
    scowl = parsed["scowl"]
    for word in scowl.loc[scowl["taboo"].astype(bool), "word"].tolist():
        yield word, Offence("strong", "SCOWL marks it as taboo")


def _marked(
    dossier: Dossier, senses: pd.DataFrame, kinds: Mapping[str, Entry], readings: Mapping[str, list[Reading]]
) -> Iterator[tuple[str, Offence]]:
    """Words with no everyday meaning. WordNet speaks for today; Webster, only for what WordNet lacks."""
    suspects = senses[senses["word"].isin(senses.loc[senses["meaning"] != "none", "word"])]
    levels: dict[str, list[str]] = defaultdict(list)
    for word, spelling, source, meaning in rows(suspects, "word", "spelling", "source", "meaning"):
        if _speaks_for(dossier[word], spelling, source, word in kinds):
            levels[word].append(meaning)
    for word, found in levels.items():
        # A name or an inflection is an everyday meaning that the dictionaries leave out: PETER, SCREWING.
        if dossier[word].scowl_name or any(reading.sure for reading in readings.get(word, ())):
            found.append("mild")
        if (level := mildest(found)) != "none":
            yield word, Offence(level, "Every sense that the dictionary gives is offensive")


def _speaks_for(evidence: Evidence, spelling: str, source: str, other_kind: bool) -> bool:
    if evidence.meanings and not other_kind:
        return source == "wordnet" and spelling == evidence.word
    return (source == "wordnet") == bool(evidence.other_meanings)


def _tainted(dossier: Dossier, kinds: Mapping[str, Entry]) -> Iterator[tuple[str, Offence]]:
    for word in dossier:
        # A phrase is read with its spaces, or "wrist watch" would hide a stem.
        if (found := tainted(word)) and (word not in kinds or tainted(kinds[word].display.lower())):
            yield word, Offence(found[0], f"Built on {found[1].upper()}")


def _inflected(
    dossier: Dossier, readings: Mapping[str, list[Reading]], offences: Mapping[str, Offence]
) -> Iterator[tuple[str, Offence]]:
    """A form follows its lemma unless it is better read otherwise, as SPICES is."""
    for word, (best, *_) in readings.items():
        if best.lemma in offences and (best.sure or not dossier[word].meanings):
            yield word, Offence(offences[best.lemma].level, f"A form of {best.lemma.upper()}")
    for lemma, offence in offences.items():  # slang, which no dictionary gives a part of speech
        for word in (regular(lemma, form) for form in ("plural", "past", "gerund")):
            if not (word in readings or dossier[word].modern or dossier[word].webster_parts):
                yield word, Offence(offence.level, f"A form of {lemma.upper()}")


def _in_phrases(kinds: Mapping[str, Entry]) -> Iterator[tuple[str, Offence]]:
    for word, entry in kinds.items():
        if (level := worst(map(token_level, tokens(entry.display)))) != "none":
            yield word, Offence(level, "One of its words is offensive")
