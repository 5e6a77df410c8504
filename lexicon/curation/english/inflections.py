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
_SIBILANTS = ("s", "x", "z", "ch", "sh")
_SHORT_ENDING = re.compile("(?:^|[^aeiou]|qu)[aeiouy][^aeiouhwxy]$")
_ONE_SYLLABLE = re.compile("(?:s?qu|[^aeiou]*)[aeiouy][^aeiouy]")
_OTHER_PLURALS = {"o": "oes", "man": "men", "ch": "chs", "a": "ae", "us": "i", "um": "a", "is": "es"}
_MAY_DOUBLE = re.compile("[^aeiou][aeiou][^aeiouhwxy]$")


def regular(lemma: str, form: str) -> str:
    """`carry` -> `carried`, `bake` -> `baking`, `stop` -> `stopped`."""
    consonant_y = lemma.endswith("y") and lemma[-2:-1] not in "aeiou"
    if form in ("plural", "present"):
        if consonant_y:
            return lemma[:-1] + "ies"
        return lemma + ("es" if lemma.endswith(_SIBILANTS) else "s")
    ending = _ENDINGS["past" if form == "participle" else form]
    if ending == "ing" and lemma.endswith(("ie", "ee", "oe", "ye")):
        return lemma[:-2] + "ying" if lemma.endswith("ie") else lemma + ending
    if lemma.endswith("e"):
        return lemma[:-1] + ending
    if ending != "ing" and consonant_y:
        return lemma[:-1] + "i" + ending
    if _ONE_SYLLABLE.fullmatch(lemma) and _SHORT_ENDING.search(lemma):
        return lemma + lemma[-1] + ending
    return lemma + ending


def variants(lemma: str, form: str) -> list[str]:
    """Spellings that the regular rule misses: ECHOES, LARVAE, TRAVELLED, PANICKED."""
    if len(lemma) <= 3:
        return []
    if form in ("plural", "present"):
        endings = tuple(_OTHER_PLURALS) if form == "plural" else ("o",)
        if not lemma.endswith(endings):
            return []
        return [lemma.removesuffix(old) + _OTHER_PLURALS[old] for old in endings if lemma.endswith(old)]
    return [regular(lemma + lemma[-1].replace("c", "k"), form)] if _MAY_DOUBLE.search(lemma) else []


@lru_cache(maxsize=64)
def tabled(lemma: str) -> dict[str, list[tuple[str, str]]]:
    """By part of speech, the (spelling, form) pairs in lemminflect's table, each usual spelling first."""
    from lemminflect import getAllInflections

    entry = getAllInflections(lemma)
    found: dict[str, list[tuple[str, str]]] = {}
    for part, tags in _TAGS.items() if entry else ():
        if pairs := [(spelling, form) for tag, form in tags.items() for spelling in entry.get(tag, ())]:
            found[part] = pairs
    if lemma == "be":
        found["verb"] += [("am", "present"), ("are", "present")]
    return found


def inflect(lemma: str, part_of_speech: str) -> list[tuple[str, str]]:
    """The lemma's (spelling, form) pairs. The rules may make some, such as `oftener`, that nobody writes."""
    forms = FORMS_OF.get(part_of_speech, ())
    return tabled(lemma).get(part_of_speech) or [(regular(lemma, form), form) for form in forms]
