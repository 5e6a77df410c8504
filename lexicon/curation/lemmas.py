"""Which words are inflections, and of what."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from lexicon.curation.english.inflections import FORMS_OF, regular, tabled, variants
from lexicon.curation.evidence import Evidence, Known
from lexicon.curation.labels import Labels
from lexicon.curation.parsed import Parsed, rows

_DEGREES = ("comparative", "superlative")
_FUNCTION_PARTS = frozenset({"pronoun", "preposition", "conjunction"})
_FORM_OF_ENDING = {"ing": "gerund", "ed": "past", "er": "comparative", "est": "superlative"}
_POINTS_TO_LEMMA = re.compile(r"(?:(?:imp|p|pl|obs|pr)\.[ ,&]*)+of ([A-Z][a-z]+)")


class Inflection(NamedTuple):
    """A way to read a word as an inflection."""

    lemma: str
    form: str
    part_of_speech: str
    sure: bool  # a modern source has the lemma as this part of speech, and this is its usual form


def find_inflections(known: Known, parsed: Parsed, labels: Labels) -> dict[str, list[Inflection]]:
    """Every listed word that is spelled as an inflection of another, the likeliest reading first."""
    inflections: dict[str, list[Inflection]] = defaultdict(list)
    for word, inflection in chain(_by_rule(known, labels), _by_dictionary(parsed.table("dictionary"))):
        if word != inflection.lemma and word in known and inflection.lemma in known:
            inflections[word].append(inflection)

    def likelihood(inflection: Inflection) -> tuple[int, ...]:
        lemma = known[inflection.lemma]
        return (
            lemma.labelled_common,
            lemma.in_speller,
            inflection.sure,
            bool(lemma.senses),
            lemma.tags(inflection.part_of_speech),
            lemma.count,
        )

    for found in inflections.values():
        if len(found) > 1:
            found.sort(key=likelihood, reverse=True)
    for word, label in labels.items():
        if label.lemma == word:
            inflections.pop(word, None)
        elif label.lemma and label.lemma in known:
            inflections[word].insert(0, _as_labelled(word, label.lemma, label.form, inflections[word]))
    return dict(inflections)


def _as_labelled(word: str, lemma: str, form: str | None, found: list[Inflection]) -> Inflection:
    for inflection in found:
        if inflection.lemma == lemma and form in (None, inflection.form):
            return inflection._replace(sure=True)
    form = form or next((form for ending, form in _FORM_OF_ENDING.items() if word.endswith(ending)), "plural")
    part = next((part for part, forms in FORMS_OF.items() if form in forms), "verb")
    return Inflection(lemma, form, part, True)


def choose_lemmas(
    known: Known, inflections: Mapping[str, list[Inflection]], labels: Labels
) -> dict[str, Inflection]:
    """The words that are inflections first of all: CATS and SAW, but not NEWS or BUILDING."""
    lemmas = {}
    for word, (best, *_) in inflections.items():
        label = labels.get(word)
        if label and label.lemma:
            is_inflection = True
        elif label and (
            label.kind != "word" or (label.tier == "common" and not known[best.lemma].labelled_common)
        ):
            is_inflection = False
        else:
            is_inflection = _inflects(known[word], best, known[best.lemma])
        if is_inflection:
            lemmas[word] = best
    return lemmas


def _inflects(evidence: Evidence, inflection: Inflection, lemma: Evidence) -> bool:
    if (evidence.in_speller and not (lemma.in_speller or lemma.labelled_common)) or not (
        evidence.listed or inflection.sure
    ):
        return False
    if evidence.speller_name and not evidence.in_speller:  # ARABS, but not ADAMS
        return evidence.speller_name == lemma.speller_name + "s" and not evidence.other_senses
    if not _FUNCTION_PARTS.isdisjoint(evidence.old_parts) and inflection.form not in ("gerund", "past"):
        return False  # HIS, ITS
    if not evidence.senses:
        return inflection.sure or not (
            evidence.in_speller and evidence.old_parts and inflection.form in _DEGREES
        )
    # It has senses of its own, so weigh their use against the lemma's.
    own, inflected = evidence.tags(), lemma.tags(inflection.part_of_speech)
    if inflection.form in _DEGREES:
        return inflection.sure and own < inflected
    if inflection.form == "gerund" or evidence.word != regular(lemma.word, inflection.form):
        own *= 5  # unlike ARMS or LOCATED, a BUILDING or a SHOT need not call its lemma to mind
    return inflection.sure and own <= inflected


def _by_rule(known: Known, labels: Labels) -> Iterator[tuple[str, Inflection]]:
    for lemma, evidence in known.items():
        if evidence.speller_name and known[lemma + "s"].speller_name == evidence.speller_name + "s":
            yield lemma + "s", Inflection(lemma, "plural", "noun", False)
        clued_as = labels[lemma].parts_of_speech if evidence.labelled_common else frozenset()
        if len(lemma) > 1 and (evidence.in_speller or evidence.senses or evidence.old_parts or clued_as):
            yield from _forms(evidence, _modern_parts(evidence, known) | clued_as, known)


def _forms(evidence: Evidence, modern_parts: set[str], known: Known) -> Iterator[tuple[str, Inflection]]:
    lemma = evidence.word
    usual = tabled(lemma) if evidence.in_speller or evidence.senses else {}
    for part in (*FORMS_OF, "adverb"):
        for word, form in usual.get(part, ()):
            yield word, Inflection(lemma, form, part, True)
        if part not in modern_parts and part not in evidence.old_parts:
            continue
        for form in FORMS_OF.get(part, ()):
            if (word := regular(lemma, form)) in known:
                sure = part in modern_parts and part not in usual and form not in _DEGREES
                yield word, Inflection(lemma, form, part, sure)
            for word in variants(lemma, form):
                if word in known:
                    yield word, Inflection(lemma, form, part, False)


def _modern_parts(evidence: Evidence, known: Known) -> set[str]:
    """A modern dictionary's parts of speech. For newer words, the endings that a speller allows tell them."""
    word, parts = evidence.word, {sense.part_of_speech for sense in evidence.senses}
    if evidence.possessive or (evidence.affixed and not parts and len(word) > 2):
        parts.add("noun")
    conjugated = (known[regular(word, form)].in_speller for form in ("past", "gerund"))
    if evidence.in_speller and len(word) > 2 and "verb" not in parts and all(conjugated):
        parts.add("verb")
    return parts


def _by_dictionary(senses: pa.Table) -> Iterator[tuple[str, Inflection]]:
    """The forms that an entry lists, and entries such as "TOOK, imp. of Take"."""
    points = pc.match_substring_regex(pc.field("text"), f"^{_POINTS_TO_LEMMA.pattern}")
    telling = senses.filter(points | (pc.list_value_length(pc.field("inflections")) > 0))
    for word, part, text, inflections in rows(telling, "word", "part_of_speech", "text", "inflections"):
        if found := _POINTS_TO_LEMMA.match(text):
            form = "plural" if text.startswith("pl.") else "past" if "imp." in found[0] else "participle"
            yield word, Inflection(found[1].lower(), form, "noun" if form == "plural" else "verb", False)
        if part in FORMS_OF:
            for inflection in inflections:
                yield inflection, Inflection(word, _form_by_ending(inflection, part), part, False)


def _form_by_ending(word: str, part_of_speech: str) -> str:
    if part_of_speech == "verb":
        return "gerund" if word.endswith("ing") else "participle" if word.endswith("n") else "past"
    if part_of_speech == "noun":
        return "plural"
    return "superlative" if word.endswith("st") else "comparative"
