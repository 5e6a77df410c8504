"""Word families: RUN, RUNS and RUNNER share a root, but CORN and CORNER do not."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

import pandas as pd

from lexicon.curation.evidence import Dossier, Evidence, rows
from lexicon.curation.lemmas import Reading
from lexicon.curation.screening import tokens

# These leave no doubt, on a word of four letters or more. The others need a dictionary to link the two.
_PLAIN_SUFFIXES = ("ness", "less", "ful", "fully", "like", "ship", "hood")
_SUFFIXES = (
    *_PLAIN_SUFFIXES, "ly", "ally", "er", "or", "ee", "ing", "ed", "s", "es", "est", "y", "ie", "ish", "able", "ible",
    "ment", "ion", "ation", "ication", "ive", "ative", "al", "ial", "ic", "ical", "ous", "ious", "ity", "ism",
    "ist", "ize", "ise", "ify", "en", "ance", "ence", "ant", "ent", "age", "ery", "ry", "ary", "ess", "dom", "ure",
)  # fmt: skip
_PREFIXES = ("un", "re", "non", "dis", "mis", "pre", "in", "im", "over", "under", "out", "anti", "de", "sub")
_SHORTEST_BASE = 3
_LEADING_SENSES = 2


def find_bases(
    dossier: Dossier, parsed: Mapping[str, pd.DataFrame], readings: Mapping[str, list[Reading]]
) -> dict[str, str]:
    """For each word that is made from another with one affix, that other word."""
    links = _links(parsed["wordnet"], parsed["webster"])
    bases = {}
    for word, evidence in dossier.items():
        if evidence.spelled or evidence.meanings or evidence.webster_parts or "dwyl" in evidence.sources:
            said = set(tokens(links.get(word, "")))
            said.update([readings[token][0].lemma for token in said if token in readings])
            for base, affix in _splits(word):
                if base in dossier and _derives(evidence, dossier[base], affix, base in said):
                    bases[word] = base
                    break
    return bases


def find_root(word: str, parents: Mapping[str, str]) -> str:
    path = [word]
    while (parent := parents.get(path[-1])) and parent not in path:
        path.append(parent)
    return min(path[path.index(parent) :]) if parent else path[-1]  # a loop has no head, so any one will do


def _derives(evidence: Evidence, base: Evidence, affix: str, linked: bool) -> bool:
    if not (base.spelled or (not evidence.spelled and (base.meanings or base.webster_parts))):
        return False
    if linked:
        return True
    if len(base.word) <= _SHORTEST_BASE:
        return False
    adverb = affix == "ly" and any(meaning.part_of_speech == "adjective" for meaning in base.meanings)
    undefined = not (evidence.meanings or evidence.webster_parts)
    return affix in _PLAIN_SUFFIXES or adverb or (undefined and bool(base.meanings))


def _links(wordnet: pd.DataFrame, webster: pd.DataFrame) -> dict[str, str]:
    """For each word, its relatives in WordNet and the text of its leading definitions."""
    links: dict[str, str] = defaultdict(str)
    columns = ("word", "order", "gloss", "derivations", "pertainyms", "antonyms")
    for word, order, gloss, *relatives in rows(wordnet[wordnet["word"] == wordnet["spelling"]], *columns):
        links[word] += " ".join(["", gloss * (order == 1), *(x for each in relatives for x in each)])
    leading = webster[(webster["order"] <= _LEADING_SENSES) & (webster["homograph"] == 1)]
    for word, text in rows(leading, "word", "text"):
        links[word] += " " + text.partition("; as,")[0]
    return links


_SUFFIX_LENGTHS = sorted({len(suffix) for suffix in _SUFFIXES}, reverse=True)
_SUFFIX_SET = frozenset(_SUFFIXES)
_PREFIX = re.compile("|".join(sorted(_PREFIXES, key=len, reverse=True)))


def _splits(word: str) -> Iterator[tuple[str, str]]:
    """Each (base, affix) that would spell the word."""
    for length in _SUFFIX_LENGTHS[::-1]:
        stem, suffix = word[:-length], word[-length:]
        if suffix in _SUFFIX_SET and len(stem) >= _SHORTEST_BASE - 1:
            bases = [stem + "e"] * (suffix[0] in "aeiouy") + [stem]
            bases += [stem[:-1]] * (stem[-1] == stem[-2]) + [stem[:-1] + "y"] * (stem[-1] == "i")
            bases += [stem + "y"] * (suffix[0] == "i") + [stem + "le"] * (suffix == "ly")
            yield from (
                (base, suffix) for base in bases if _SHORTEST_BASE <= len(base) <= len(word) and base != word
            )
    if (prefix := _PREFIX.match(word)) and len(word) - prefix.end() >= _SHORTEST_BASE:
        yield word[prefix.end() :], prefix[0]
