"""How offensive each word is, and why."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from lexicon.curation.english.inflections import regular
from lexicon.curation.evidence import Evidence, Known
from lexicon.curation.kinds import Written
from lexicon.curation.lemmas import Inflection
from lexicon.curation.parsed import Parsed, rows
from lexicon.curation.screening import NAMED, STEM, mildest, tainted, token_level, tokens, worst
from lexicon.schema import LEVELS


class Offence(NamedTuple):
    level: str
    reason: str


def find_offences(
    known: Known,
    parsed: Parsed,
    warnings: pa.Table,
    kinds: Mapping[str, Written],
    inflections: Mapping[str, list[Inflection]],
) -> dict[str, Offence]:
    """Each offensive word's worst offence. The later rules spread what the earlier ones found."""
    offences: dict[str, Offence] = {}

    def note(found: Iterator[tuple[str, Offence]]) -> None:
        for word, offence in list(found):
            if word in known and (word not in offences or _gravity(offence) > _gravity(offences[word])):
                offences[word] = offence

    note(_named())
    note(_listed(known, parsed, kinds, inflections))
    note(_marked(known, warnings, kinds, inflections))
    note(_tainted(known, kinds))
    note(_inflected(known, inflections, offences))
    note(_in_phrases(kinds))
    return offences


def _gravity(offence: Offence) -> int:
    return LEVELS.index(offence.level)


def _named() -> Iterator[tuple[str, Offence]]:
    return ((word, Offence(level, "On wordquarry's own list")) for word, level in NAMED.items())


def _listed(
    known: Known, parsed: Parsed, kinds: Mapping[str, Written], inflections: Container[str]
) -> Iterator[tuple[str, Offence]]:
    """The lists name harmless words too, so one is only mild if it has an everyday meaning."""
    for word, spelling in rows(parsed.table("offensive"), "word", "spelling"):
        if spelling.isalpha() and len(word) > 3 and not (known[word].modern or word in inflections):
            yield word, Offence("strong", "On the offensive list, with no everyday meaning")
        elif spelling.isalpha() or (word in kinds and not kinds[word].display.isalpha()):
            yield word, Offence("mild", "On the offensive list")
    for source in parsed.sources("words"):
        for (word,) in rows(parsed.tables[source].filter(pc.field("taboo")), "word"):
            yield word, Offence("strong", f"{source.title} marks it as taboo")


def _marked(
    known: Known,
    warnings: pa.Table,
    kinds: Mapping[str, Written],
    inflections: Mapping[str, list[Inflection]],
) -> Iterator[tuple[str, Offence]]:
    """Words with no everyday meaning. An old dictionary speaks only for what the modern ones lack."""
    levels: dict[str, list[str]] = defaultdict(list)
    for word, spelling, is_modern, level in rows(warnings, "word", "spelling", "modern", "warning"):
        if _speaks_for(known[word], spelling, is_modern, word in kinds):
            levels[word].append(level)
    for word, found in levels.items():
        # A name or an inflection is an everyday meaning that the dictionaries leave out: PETER, SCREWING.
        if known[word].speller_name or any(inflection.sure for inflection in inflections.get(word, ())):
            found.append("mild")
        if (level := mildest(found)) != "none":
            yield word, Offence(level, "Every sense that the dictionary gives is offensive")


def _speaks_for(evidence: Evidence, spelling: str, is_modern: bool, other_kind: bool) -> bool:
    if evidence.senses and not other_kind:
        return is_modern and spelling == evidence.word
    return is_modern == bool(evidence.other_senses)


def _tainted(known: Known, kinds: Mapping[str, Written]) -> Iterator[tuple[str, Offence]]:
    words = pa.array(known, pa.string())
    for word in words.filter(pc.match_substring_regex(words, STEM.pattern)).to_pylist():
        # A phrase is read with its spaces, or "wrist watch" would hide a stem.
        if (found := tainted(word)) and (word not in kinds or tainted(kinds[word].display.lower())):
            yield word, Offence(found[0], f"Built on {found[1].upper()}")


def _inflected(
    known: Known, inflections: Mapping[str, list[Inflection]], offences: Mapping[str, Offence]
) -> Iterator[tuple[str, Offence]]:
    """A form follows its lemma unless it is better read otherwise, as SPICES is."""
    for word, (best, *_) in inflections.items():
        if best.lemma in offences and (best.sure or not known[word].senses):
            yield word, Offence(offences[best.lemma].level, f"A form of {best.lemma.upper()}")
    for lemma, offence in offences.items():  # slang, which no dictionary gives a part of speech
        for word in (regular(lemma, form) for form in ("plural", "past", "gerund")):
            if not (word in inflections or known[word].modern or known[word].old_parts):
                yield word, Offence(offence.level, f"A form of {lemma.upper()}")


def _in_phrases(kinds: Mapping[str, Written]) -> Iterator[tuple[str, Offence]]:
    for word, written in kinds.items():
        if levels := set(map(token_level, tokens(written.display))) - {"none"}:
            yield word, Offence(worst(levels), "One of its words is offensive")
