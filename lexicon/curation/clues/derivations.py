"""Clues for words made from other words, whose definitions (`in a restive manner`) give the answer away.

The base is swapped for one of its own clues: `in an edgy manner`.
"""

import re
from typing import NamedTuple

from lexicon.curation.clues.agreement import agree
from lexicon.curation.clues.dictionary import Dictionary
from lexicon.curation.clues.grammar import FORM_TAGS, Phrase, Tagger


class Derivation(NamedTuple):
    affix: str  # a pattern whose group is what remains of the base
    part_of_speech: str
    base_part: str
    base_form: str
    shape: str  # the tags that the base's clue must have
    frame: str
    frame_tags: str
    category: str = ""  # what WordNet must say of the word, if the affix alone is no proof


_QUALITY = "R?A(CA)?([PTO][^,C]*)?|R?EP[^,C]*"
_ACTION = "[^,]*[^,PTO]"
_THING = "[AE]*[NS]+([OP]D?A?[NS])?"
_DERIVATIONS = (
    Derivation("(.+)ly", "adverb", "adjective", "base", "A(CA)?", "in a * way", "PD*N"),
    Derivation("(.+[ae]n)c[ey]", "noun", "adjective", "base", _QUALITY, "quality of being *", "NOG*", "noun"),
    Derivation("(.+)(?:en|ize)", "verb", "adjective", "base", "A(CA)?", "make *", "V*", "verb.change"),
    Derivation("(.+)ful", "adjective", "noun", "base", "A?[NS](C[NS])?", "full of *", "AO*", "adj.all"),
    Derivation("(.+)ness", "noun", "adjective", "base", _QUALITY, "state of being *", "NOG*"),
    Derivation("(.+)ity", "noun", "adjective", "base", _QUALITY, "quality of being *", "NOG*", "noun"),
    Derivation("(.+)[eo]r", "noun", "verb", "present", _ACTION, "one who *", "NW*", "noun.person"),
    Derivation("(.+)[eo]r", "noun", "verb", "present", _ACTION, "device that *", "NW*", "noun.artifact"),
    Derivation("(.+?)(?:ment|ation|ion)", "noun", "verb", "gerund", _ACTION, "act of *", "NO*", "noun"),
    Derivation("(.+)[ai]ble", "adjective", "verb", "participle", "V(CV)?[KR]?", "able to be *", "ATX*"),
    Derivation("(.+)less", "adjective", "noun", "base", "D?A?[NS]", "without *", "P*"),
    Derivation("(.+?)(?:ical|i?al|ic|ary?)", "adjective", "noun", "plural", _THING, "relating to *", "GT*", "adj.pert"),
    Derivation("(?:un|non)(.+)", "adjective", "adjective", "base", _QUALITY, "not *", "R*"),
    Derivation("un(.+)ed", "adjective", "verb", "participle", "V(CV)?[KR]?", "not *", "R*"),
    Derivation("re(.+)", "verb", "verb", "base", "V[DANSK]{0,3}", "* again", "*R"),
)  # fmt: skip
# An adjective's clue that opens like this makes an adverb's: `showing care` gives `with care`.
_MANNERS = {
    "having": "with", "showing": "with", "marked by": "with", "full of": "with", "lacking": "without",
    "lacking in": "without", "without": "without", "free from": "without", "relating to": "with regard to",
    "resembling": "like", "causing": "so as to cause",
}  # fmt: skip
_MANNER = re.compile(f"({'|'.join(sorted(_MANNERS, reverse=True))})( (?!or |and |no |been )[^,]+)")
_ANY_AFFIX = re.compile("|".join(derivation.affix for derivation in _DERIVATIONS))


def derivations(word: str, dictionary: Dictionary) -> list[tuple[Derivation, str]]:
    """The ways in which a word is made from a base, where its own definitions, if any, bear that out."""
    found = []
    for derivation in _DERIVATIONS if _ANY_AFFIX.fullmatch(word) else ():
        stem = re.fullmatch(derivation.affix, word)
        for base in _bases(stem[1], word) if stem else ():
            if len(base) > 2 and dictionary.is_common(base) and _is_borne_out(derivation, word, base, dictionary):
                found.append((derivation, base))
                break
    return found


def _bases(stem: str, word: str) -> list[str]:
    """What a stem may have been before its spelling changed to take the affix."""
    if word.endswith(stem):
        return [stem]
    respelled = [re.sub(*change, stem) for change in (("i$", "y"), (r"(.)\1$", r"\1"), ("ical$", "ic"), ("bil$", "ble"))]
    if word[len(stem) :] in ("ce", "cy"):
        return [stem + "t"]
    if word[word.index(stem) + len(stem)] in "aeio":
        return [stem + "e", stem, *respelled, stem + "y", stem + "a"]
    return [stem, *respelled, stem + "le", stem + "e", stem + "l"]


def _is_borne_out(derivation: Derivation, word: str, base: str, dictionary: Dictionary) -> bool:
    """HARDLY is not `in a hard way`, nor is a CORNER one who corns."""
    if not any(sense.part_of_speech == derivation.base_part for sense in dictionary.senses(base)):
        return False
    senses = [sense for sense in dictionary.senses(word) if sense.part_of_speech == derivation.part_of_speech]
    if not senses:
        return not dictionary.senses(word) and derivation.category in ("", "noun", "noun.person")
    first = min(senses, key=lambda sense: (not sense.synset, sense.order))
    category = dictionary.synsets[first.synset].category if first.synset else "noun.person"
    # A short base must be there whole: NAVAL is defined by `navy`, not by `nave`.
    mentioned = re.search(rf"\b{base[:-1]}" if len(base) > 5 else rf"\b{base}(?:s|.?e?d|.?ing)?\b|\b{base[:-1]}ing", first.text.lower())
    return bool(mentioned) and category.startswith(derivation.category)


def reword(derivation: Derivation, clue: Phrase, tagger: Tagger) -> Phrase | None:
    """A clue for the base, made into a clue for the derived word."""
    if derivation.part_of_speech == "adverb" and (manner := _MANNER.fullmatch(clue.text)):
        return tagger.parse(_MANNERS[manner[1]] + manner[2], "adverb")
    if derivation.base_form == "plural" and clue.tags[0] == "D":
        clue = clue.part(1)
    if not re.fullmatch(derivation.shape, clue.tags):
        return None
    if clue.tags == "A" and (twin := _twin(derivation, clue.words[0], tagger.english.dictionary)):
        return Phrase((twin,), FORM_TAGS[derivation.part_of_speech])
    if not (inner := agree(clue, derivation.base_part, derivation.base_form, tagger)):
        return None
    before, _, after = derivation.frame.partition("*")
    return Phrase((*before.split(), *inner.words, *after.split()), derivation.frame_tags.replace("*", inner.tags))


def _twin(derivation: Derivation, adjective: str, dictionary: Dictionary) -> str | None:
    """`cruelly` says `in a cruel way` in one word."""
    twin = re.sub("(?<=[^aeiou])y$", "i", adjective) + derivation.affix.removeprefix("(.+)")
    return twin if dictionary.is_common(twin) and (derivation, adjective) in derivations(twin, dictionary) else None
