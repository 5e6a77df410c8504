"""Inflecting a lemma: lemminflect's table where it has the word, and the spelling rules elsewhere."""

import re
from functools import lru_cache

FORMS_OF = {
    "noun": ("plural",),
    "verb": ("present", "past", "gerund"),
    "adjective": ("comparative", "superlative"),
}
_ENDINGS = {"past": "ed", "gerund": "ing", "comparative": "er", "superlative": "est"}
_TAGS = {
    "noun": {"NNS": "plural"},
    "verb": {"VBZ": "present", "VBD": "past", "VBN": "participle", "VBG": "gerund"},
    "adjective": {"JJR": "comparative", "JJS": "superlative"},
    "adverb": {"RBR": "comparative", "RBS": "superlative"},
}
_SIBILANT = re.compile("(?:[sxz]|[cs]h)$")
_CONSONANT_Y = re.compile("[^aeiou]y$")
_SHORT_ENDING = re.compile("(?:^|[^aeiou]|qu)[aeiouy][^aeiouhwxy]$")
_ONE_SYLLABLE = re.compile("(?:s?qu|[^aeiou]*)[aeiouy][^aeiouy]")


def regular(lemma: str, form: str) -> str:
    """`carry` -> `carried`, `bake` -> `baking`, `stop` -> `stopped`."""
    if form in ("plural", "present"):
        if _CONSONANT_Y.search(lemma):
            return lemma[:-1] + "ies"
        return lemma + ("es" if _SIBILANT.search(lemma) else "s")
    ending = _ENDINGS["past" if form == "participle" else form]
    if ending == "ing" and lemma.endswith(("ie", "ee", "oe", "ye")):
        return lemma[:-2] + "ying" if lemma.endswith("ie") else lemma + ending
    if lemma.endswith("e"):
        return lemma[:-1] + ending
    if ending != "ing" and _CONSONANT_Y.search(lemma):
        return lemma[:-1] + "i" + ending
    return lemma + lemma[-1] * bool(_ONE_SYLLABLE.fullmatch(lemma) and _SHORT_ENDING.search(lemma)) + ending


def tabled(lemma: str, part_of_speech: str) -> list[tuple[str, str]]:
    """The (spelling, form) pairs in lemminflect's table, the usual spelling of each form first."""
    entry = _entry(lemma)
    tags = _TAGS.get(part_of_speech, {})
    pairs = [(spelling, form) for tag, form in tags.items() for spelling in entry.get(tag, ())]
    return pairs + [("am", "present"), ("are", "present")] * ((lemma, part_of_speech) == ("be", "verb"))


def inflect(lemma: str, part_of_speech: str) -> list[tuple[str, str]]:
    """The lemma's (spelling, form) pairs. The rules may make some, such as `oftener`, that nobody writes."""
    forms = FORMS_OF.get(part_of_speech, ())
    return tabled(lemma, part_of_speech) or [(regular(lemma, form), form) for form in forms]


@lru_cache(maxsize=64)
def _entry(lemma: str) -> dict[str, tuple[str, ...]]:
    from lemminflect import getAllInflections

    entry: dict[str, tuple[str, ...]] = getAllInflections(lemma)
    return entry
