"""Word families: RUN, RUNS and RUNNER share a root, but CORN and CORNER do not."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

import pyarrow as pa
import pyarrow.compute as pc

from lexicon.curation.evidence import Evidence, Known
from lexicon.curation.lemmas import Inflection
from lexicon.curation.parsed import Parsed, rows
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
_PREFIX = re.compile(f"^(?:{'|'.join(_PREFIXES)})")
_SHORTEST_BASE = 3


def find_bases(
    known: Known,
    parsed: Parsed,
    inflections: Mapping[str, list[Inflection]],
    lemmas: Mapping[str, Inflection],
) -> dict[str, str]:
    """For each word that is made from another with one affix, that other word."""
    links = _links(known, parsed)
    bases = {}
    for word, splits in _splits(known).items():
        linked = set(tokens(links.get(word, ""))) - {word}
        linked.update([lemmas[token].lemma for token in linked if token in lemmas])
        linked.update(x.lemma for x in inflections.get(word, ()) if x.sure and x.part_of_speech == "verb")
        for base, affix in splits:
            if _derives(known[word], known[base], affix, linked):
                bases[word] = base
                break
    return bases


def find_root(word: str, parents: Mapping[str, str]) -> str:
    """The end of the chain of lemmas and bases."""
    path = [word]
    while parent := parents.get(path[-1]):
        if parent in path:  # a loop has no end, so its members must just agree
            return min(path[path.index(parent) :])
        path.append(parent)
    return path[-1]


def _derives(evidence: Evidence, base: Evidence, affix: str, linked: set[str]) -> bool:
    if evidence.in_speller and not base.in_speller:
        return False
    if base.word in linked or (affix == "re" and not linked.isdisjoint(("again", "anew"))):
        return len(base.word) > _SHORTEST_BASE or bool(base.senses)
    adverb = affix == "ly" and any(sense.part_of_speech == "adjective" for sense in base.senses)
    described = evidence.senses or evidence.other_senses or evidence.old_parts or evidence.speller_name
    plain = affix in _PLAIN_SUFFIXES or adverb or (not described and bool(base.senses))
    return plain and len(base.word) > _SHORTEST_BASE


def _links(known: Known, parsed: Parsed) -> dict[str, str]:
    """For each word, the definitions and relatives of its main senses. Only a rare TOWER is one who tows."""
    links: dict[str, str] = defaultdict(str)
    modern = parsed.table("dictionary", trust="edited", era="modern").filter(
        pc.field("word") == pc.field("spelling")
    )
    tagged = set(modern.filter(pc.field("tags") > 0)["word"].to_pylist())
    columns = "word", "order", "tags", "text", "derivations", "antonyms"
    for word, order, tags, text, derivations, antonyms in rows(modern, *columns):
        if tags or word not in tagged:
            links[word] += " ".join(["", text if order == 1 else "", *derivations, *antonyms])
    old = parsed.table("dictionary", era="historical").filter(pc.field("order") <= 2)
    for word, text in rows(old, "word", "text"):
        if not known[word].senses:
            links[word] += " " + text.partition("; as,")[0]
    return links


def _splits(known: Known) -> dict[str, list[tuple[str, str]]]:
    """For each listed word, each (base, affix) that would spell it, the longest base first."""
    words = pa.array([word for word, evidence in known.items() if evidence.listed], pa.string())
    bases = {word for word, each in known.items() if each.in_speller or each.senses or each.old_parts}
    bases = {base for base in bases if len(base) >= _SHORTEST_BASE}
    splits = defaultdict(list)
    for suffix in sorted(_SUFFIXES, key=len):
        for word in words.filter(pc.ends_with(words, suffix)).to_pylist():
            if len(stem := word.removesuffix(suffix)) >= _SHORTEST_BASE - 1:  # it may have lost an E
                for base in _restored(stem, suffix):
                    if base in bases and base != word:
                        splits[word].append((base, suffix))
    for prefix in _PREFIXES:
        for word in words.filter(pc.starts_with(words, prefix)).to_pylist():
            if (base := word.removeprefix(prefix)) in bases and _PREFIX.findall(word) == [prefix]:
                splits[word].append((base, prefix))
    return splits


def _restored(stem: str, suffix: str) -> Iterator[str]:
    """The spellings that a suffix may have changed: BAKE-ER, RUN-ER, HAPPY-NESS, IRONY-IC, NOBLE-LY."""
    if suffix[0] in "aeiouy":
        yield stem + "e"
    yield stem
    if stem[-1] == stem[-2]:
        yield stem[:-1]
    if stem[-1] == "i" or suffix[0] == "i":
        yield stem.removesuffix("i") + "y"
    if suffix == "ly":
        yield stem + "le"
