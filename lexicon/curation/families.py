"""Word families: RUN, RUNS and RUNNER share a root, but CORN and CORNER do not."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexicon.curation.evidence import Evidence, Known
from lexicon.curation.lemmas import Inflection
from lexicon.curation.parsed import Parsed, number_words, rows
from lexicon.curation.screening import tokens

# On a base of four letters or more these leave no doubt. The others need a dictionary to link the words.
_PLAIN_SUFFIXES = ("ness", "less", "ful", "fully", "like", "ship", "hood")
_SUFFIXES = frozenset({
    *_PLAIN_SUFFIXES, "ly", "ally", "er", "or", "ee", "ing", "ed", "s", "es", "est", "y", "ie", "ish",
    "able", "ible", "ment", "ion", "ation", "ication", "ive", "ative", "al", "ial", "ic", "ical", "ous",
    "ious", "ity", "ism", "ist", "ize", "ise", "ify", "en", "ance", "ence", "ant", "ent", "age", "ery",
    "ry", "ary", "ess", "dom", "ure",
})  # fmt: skip
_PREFIXES = ("under", "over", "anti", "non", "dis", "mis", "pre", "out", "sub", "un", "re", "in", "im", "de")
_SHORTEST_BASE = 3
_SHORTEST_STEM = 2  # it may have lost an E


def find_bases(
    known: Known,
    parsed: Parsed,
    inflections: Mapping[str, list[Inflection]],
    lemmas: Mapping[str, Inflection],
) -> dict[str, str]:
    """For each word that is made from another with one affix, that other word."""
    splits = _splits(known)
    links = _links(known, parsed, splits["word"].unique())

    @lru_cache(maxsize=1)
    def linked(word: str) -> set[str]:
        found = set(tokens(links.get(word, ""))) - {word}
        found.update([lemmas[token].lemma for token in found if token in lemmas])
        found.update(x.lemma for x in inflections.get(word, ()) if x.sure and x.part_of_speech == "verb")
        return found

    bases = {}
    for word, base, affix in rows(splits, "word", "base", "affix"):
        if word not in bases and _derives(known[word], known[base], affix, linked):
            bases[word] = base
    return bases


def find_root(word: str, parents: Mapping[str, str]) -> str:
    """The end of the chain of lemmas and bases."""
    path = [word]
    while parent := parents.get(path[-1]):
        if parent in path:  # a loop has no end, so its members must just agree
            return min(path[path.index(parent) :])
        path.append(parent)
    return path[-1]


def _derives(evidence: Evidence, base: Evidence, affix: str, linked: Callable[[str], set[str]]) -> bool:
    if evidence.in_speller and not base.in_speller:
        return False
    if len(base.word) > _SHORTEST_BASE:
        if _is_plain(evidence, base, affix):
            return True
    elif not base.senses:
        return False
    relatives = linked(evidence.word)
    return base.word in relatives or (affix == "re" and not relatives.isdisjoint(("again", "anew")))


def _is_plain(evidence: Evidence, base: Evidence, affix: str) -> bool:
    """Whether it needs no dictionary to link the two."""
    adverb = affix == "ly" and any(sense.part_of_speech == "adjective" for sense in base.senses)
    described = evidence.senses or evidence.other_senses or evidence.old_parts or evidence.speller_name
    return affix in _PLAIN_SUFFIXES or adverb or (not described and bool(base.senses))


def _links(known: Known, parsed: Parsed, words: pa.Array) -> dict[str, str]:
    """For each word, the definitions and relatives of its main senses. Only a rare TOWER is one who tows."""
    links: dict[str, str] = defaultdict(str)
    columns = "word", "order", "tags", "text", "derivations", "antonyms"
    modern = parsed.table("dictionary", trust="edited", era="modern").select([*columns, "spelling"])
    modern = modern.filter(
        pc.and_(pc.is_in(modern["word"], words), pc.equal(modern["word"], modern["spelling"]))
    )
    tagged = set(modern.filter(pc.field("tags") > 0)["word"].to_pylist())
    for word, order, tags, text, derivations, antonyms in rows(modern, *columns):
        if tags or word not in tagged:
            links[word] += " ".join(["", text if order == 1 else "", *derivations, *antonyms])
    old = parsed.table("dictionary", era="historical").select(["word", "order", "text"])
    for word, text in rows(
        old.filter(pc.and_(pc.is_in(old["word"], words), pc.less_equal(old["order"], 2))), "word", "text"
    ):
        if not known[word].senses:
            links[word] += " " + text.partition("; as,")[0]
    return links


def _splits(known: Known) -> pa.Table:
    """Each listed `word` with each `base` and `affix` that would spell it, its longest base first."""
    listed = [evidence for evidence in known.values() if evidence.listed]
    words = pa.array([evidence.word for evidence in listed], pa.string())
    bases = [each.word for each in listed if each.in_speller or each.senses or each.old_parts]
    splits = pa.concat_tables([*_suffixed(words), *_prefixed(words)])
    is_base = pc.is_in(splits["base"], pa.array([x for x in bases if len(x) >= _SHORTEST_BASE], pa.string()))
    splits = splits.filter(pc.and_(is_base, pc.not_equal(splits["base"], splits["word"])))
    _, (places,) = number_words([splits["word"].combine_chunks()])
    return splits.take(np.argsort(places, kind="stable"))


def _suffixed(words: pa.Array) -> Iterator[pa.Table]:
    for suffix in sorted(_SUFFIXES, key=lambda suffix: (len(suffix), suffix)):
        found = words.filter(pc.ends_with(words, suffix))
        found = found.filter(pc.binary_length(found).to_numpy() >= len(suffix) + _SHORTEST_STEM)
        for bases in _restored(pc.utf8_slice_codeunits(found, 0, -len(suffix)), suffix):
            yield _split(found, bases, suffix)


def _restored(stems: pa.Array, suffix: str) -> Iterator[pa.Array]:
    """The spellings that a suffix may have changed: BAKE-ER, RUN-ER, HAPPY-NESS, IRONY-IC, NOBLE-LY."""
    clipped, last = pc.utf8_slice_codeunits(stems, 0, -1), pc.utf8_slice_codeunits(stems, -1)
    if suffix[0] in "aeiouy":
        yield _append(stems, "e")
    yield stems
    yield pc.if_else(pc.equal(last, pc.utf8_slice_codeunits(clipped, -1)), clipped, None)
    yield _append(pc.if_else(pc.equal(last, "i"), clipped, stems if suffix[0] == "i" else None), "y")
    if suffix == "ly":
        yield _append(stems, "le")


def _prefixed(words: pa.Array) -> Iterator[pa.Table]:
    """UNDERGO is not UN-DERGO, so only the first prefix that fits counts."""
    for prefix in _PREFIXES:
        fits = pc.starts_with(words, prefix)
        found, words = words.filter(fits), words.filter(pc.invert(fits))
        yield _split(found, pc.utf8_slice_codeunits(found, len(prefix)), prefix)


def _split(words: pa.Array, bases: pa.Array, affix: str) -> pa.Table:
    return pa.table({"word": words, "base": bases, "affix": pa.repeat(affix, len(words))}).drop_null()


def _append(stems: pa.Array, ending: str) -> pa.Array:
    return pc.binary_join_element_wise(stems, ending, "")
