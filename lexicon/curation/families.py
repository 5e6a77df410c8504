"""Word families: RUN, RUNS and RUNNER share a root, but CORN and CORNER do not."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain

import pandas as pd

from lexicon.curation.evidence import Dossier, Evidence, rows
from lexicon.curation.lemmas import Reading
from lexicon.curation.screening import tokens

# On a base of four letters or more these leave no doubt. The others need a dictionary to link the words.
_PLAIN_SUFFIXES = ("ness", "less", "ful", "fully", "like", "ship", "hood")
_SUFFIXES = frozenset({
    *_PLAIN_SUFFIXES, "ly", "ally", "er", "or", "ee", "ing", "ed", "s", "es", "est", "y", "ie", "ish",
    "able", "ible", "ment", "ion", "ation", "ication", "ive", "ative", "al", "ial", "ic", "ical", "ous",
    "ious", "ity", "ism", "ist", "ize", "ise", "ify", "en", "ance", "ence", "ant", "ent", "age", "ery",
    "ry", "ary", "ess", "dom", "ure",
})  # fmt: skip
_LONGEST_SUFFIX = max(map(len, _SUFFIXES))
_PREFIX = re.compile("under|over|anti|non|dis|mis|pre|out|sub|un|re|in|im|de")
_SHORTEST_BASE = 3


def find_bases(
    dossier: Dossier,
    parsed: Mapping[str, pd.DataFrame],
    readings: Mapping[str, list[Reading]],
    lemmas: Mapping[str, Reading],
) -> dict[str, str]:
    """For each word that is made from another with one affix, that other word."""
    links = _links(dossier, parsed["wordnet"], parsed["webster"])
    bases = {}
    for word, evidence in dossier.items():
        if evidence.listed and (splits := [split for split in _splits(word) if split[0] in dossier]):
            linked = set(tokens(links.get(word, ""))) - {word}
            linked.update([lemmas[token].lemma for token in linked if token in lemmas])
            linked.update(x.lemma for x in readings.get(word, ()) if x.sure and x.part_of_speech == "verb")
            found = (base for base, affix in splits if _derives(evidence, dossier[base], affix, linked))
            if base := next(found, None):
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


def _derives(evidence: Evidence, base: Evidence, affix: str, linked: set[str]) -> bool:
    if not (base.spelled or (not evidence.spelled and (base.meanings or base.webster_parts))):
        return False
    if base.word in linked or (affix == "re" and not linked.isdisjoint(("again", "anew"))):
        return len(base.word) > _SHORTEST_BASE or bool(base.meanings)
    adverb = affix == "ly" and any(meaning.part_of_speech == "adjective" for meaning in base.meanings)
    described = evidence.meanings or evidence.other_meanings or evidence.webster_parts or evidence.scowl_name
    plain = affix in _PLAIN_SUFFIXES or adverb or (not described and bool(base.meanings))
    return plain and len(base.word) > _SHORTEST_BASE


def _links(dossier: Dossier, wordnet: pd.DataFrame, webster: pd.DataFrame) -> dict[str, str]:
    """For each word, the definitions and relatives of its main senses. Only a rare TOWER is one who tows."""
    links: dict[str, str] = defaultdict(str)
    columns = ("word", "spelling", "order", "count", "gloss", "derivations", "pertainyms", "antonyms")
    for word, spelling, order, tags, gloss, *relatives in rows(wordnet, *columns):
        if word == spelling and (tags or not dossier[word].tags()):
            links[word] += " ".join(["", gloss * (order == 1), *chain(*relatives)])
    for word, order, text in rows(webster, "word", "order", "text"):
        if order <= 2 and not dossier[word].meanings:
            links[word] += " " + text.partition("; as,")[0]
    return links


def _splits(word: str) -> Iterator[tuple[str, str]]:
    """Each (base, affix) that would spell the word, the longest base first."""
    for cut in range(len(word) - 1, max(_SHORTEST_BASE - 1, len(word) - _LONGEST_SUFFIX) - 1, -1):
        if (suffix := word[cut:]) in _SUFFIXES:
            for base in _restored(word[:cut], suffix):
                if len(base) >= _SHORTEST_BASE and base != word:
                    yield base, suffix
    if (prefix := _PREFIX.match(word)) and len(word) - prefix.end() >= _SHORTEST_BASE:
        yield word[prefix.end() :], prefix[0]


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
