"""The `senses` table: both dictionaries' definitions in one shape, each with how offensive it is."""

import re
from collections.abc import Collection

import pandas as pd

from lexicon.curation.evidence import rows
from lexicon.curation.screening import SUSPECT, text_level, worst
from lexicon.schema import SENSES

# A dictionary's own warning about a meaning, as in "obscene terms for ..." or "a term of contempt".
_TERM = r"(?:\w+ ){0,2}(?:terms?|names?|words?|slang|epithets?|appellations?|nicknames?|reference)\b"
_OBSCENE = re.compile(r"\b(?:obscene terms?|vulgar (?:slang|term)) for\b")
_OFFENSIVE = re.compile(rf"\boffensive {_TERM}|(?:considered|regarded as) offensive")
_DISPARAGING = re.compile(
    rf"\b(?:derogatory|disparaging|pejorative|contemptuous|opprobrious|insulting)\)? {_TERM}"
    r"|\b(?:term|name|word) of (?:\w+ ){0,2}(?:abuse|contempt|reproach|derision|disparagement)"
    r"|\b(?:in|by way of|slight) (?:contempt|derision|reproach)(?:$|[.,;)]| to| for a)|\bopprobriously"
    r"|\b(?:used|applied|called) (?:contemptuously|derisively|disparagingly)|"
    r"contemptuously (?:called|applied)"
)
_A_PEOPLE = re.compile(
    r"\b(?:jew|black|white|negro|asian|british|irish|indian|foreigner|catholic|church|descent|races?\b"
    r"|homosexual|lesbian|chinese|italian|spani|mexican|dark skin)",
    re.IGNORECASE,
)
_EXPLICIT = re.compile(
    r"\bsexual(?:ly)? (?:intercourse|activit|arous|excit|desire|pleasure|gratif|stimul|relations|perver)"
    r"|\b(?:prostitut|masturbat|pornograph|copulat|orgasm|erotic)"
)
_SUSPECT = "|".join([SUSPECT, *(rule.pattern for rule in (_OBSCENE, _OFFENSIVE, _DISPARAGING, _EXPLICIT))])


def meaning_level(text: str, labels: Collection[str]) -> str:
    """How offensive it is to use a word in this sense, by the dictionary's labels and warnings."""
    if "obscenity" in labels or _OBSCENE.search(text):
        return "strong"
    if "ethnic slur" in labels:
        return "slur"
    if "disparagement" in labels or _OFFENSIVE.search(text) or _DISPARAGING.search(text):
        return "slur" if _A_PEOPLE.search(text) else "mild"
    return "mild" if "vulgar" in labels or _EXPLICIT.search(text) else "none"


def senses_table(webster: pd.DataFrame, wordnet: pd.DataFrame) -> pd.DataFrame:
    """The schema's columns, and `meaning`: the level of the sense apart from its wording."""
    labels = [
        tuple(label.lower() for domain in domains for label in domain)
        for domains in rows(wordnet, "usages", "topics", "regions")
    ]
    modern = wordnet.rename(columns={"gloss": "text", "examples": "quotations"}).assign(
        source="wordnet", homograph=1, labels=pd.Series(labels, wordnet.index, object)
    )
    both = [
        modern.sort_values(["count", "order"], ascending=[False, True], kind="stable"),
        webster.assign(source="webster", synset=None).astype({"synset": "str"}),
    ]
    shared = [name for name in SENSES.column_names if name not in ("sense", "offensive")]
    senses = pd.concat([frame[shared] for frame in both]).sort_values(
        "word", kind="stable", ignore_index=True
    )
    suspect = senses["text"].str.lower().str.contains(_SUSPECT) | (senses["labels"].map(len) > 0)
    meanings = [meaning_level(*sense) for sense in rows(senses[suspect], "text", "labels")]
    levels = [worst((x, text_level(text))) for x, text in zip(meanings, senses["text"][suspect], strict=True)]
    senses = senses.assign(sense=senses.index, meaning="none", offensive="none")
    senses.loc[suspect, "meaning"], senses.loc[suspect, "offensive"] = meanings, levels
    return senses
