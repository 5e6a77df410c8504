"""The plurals of nouns, and the words that must agree with them."""

from lexicon.curation.english.readings import English

_PLURALS = {
    "one": "ones", "someone": "people", "somebody": "people", "person": "people", "something": "things",
    "anything": "things", "fish": "fishes", "aircraft": "aircraft", "people": "peoples", "deer": "deer",
    "sheep": "sheep", "series": "series", "means": "means", "species": "species", "offspring": "offspring",
    "shellfish": "shellfish", "salmon": "salmon", "ox": "oxen", "front": "fronts", "back": "backs",
    "penny": "pennies",
}  # fmt: skip
# What a mass noun can be counted in: `sums of money`.
UNITS = {
    **dict.fromkeys(
        "land ground furniture equipment information music jewelry clothing evidence".split(), "pieces"
    ),
    **dict.fromkeys(
        "cloth glass hair meat paper skin speech wood footwear headwear behavior".split(), "kinds"
    ),
    "money": "sums",
    "currency": "units",
}
# Their plurals mean something else, or nothing.
MASS_NOUNS = frozenset(
    "air attention damage earth gold good heat humor ice iron lack manner matter sand water worth".split()
).union(UNITS)
_RARE_PLURAL = 0.004  # of its singular's uses; a rarer one belongs to a mass noun, as `equipments` does

THEIR = {"its": "their", "his": "their", "her": "their", "itself": "themselves", "himself": "themselves"}
PLURAL_VERBS = {
    "is": "are", "was": "were", "has": "have", "does": "do",
    "isn't": "aren't", "wasn't": "weren't", "hasn't": "haven't", "doesn't": "don't",
}  # fmt: skip


def plural_of(noun: str, english: English) -> str | None:
    if noun in _PLURALS or noun in MASS_NOUNS:
        return _PLURALS.get(noun)
    plural, uses = english.inflected(noun, "noun", "plural"), english.dictionary.uses
    return plural if plural and uses(plural) >= _RARE_PLURAL * uses(noun) else None
