"""Clues for words made from other words, whose definitions (`in a restive manner`) give the answer away.

The base is swapped for one of its own clues: `in an edgy manner`.
"""

import re
from typing import NamedTuple

from lexicon.curation.clues.agreement import agree
from lexicon.curation.clues.dictionary import Dictionary
from lexicon.curation.clues.grammar import Phrase, Tagger


class Derivation(NamedTuple):
    affix: str  # a pattern whose group is what remains of the base
    part_of_speech: str
    base_part: str
    base_form: str
    shape: str  # the tags that the base's clue must have
    frame: str
    frame_tags: str


_DERIVATIONS = (
    Derivation("(.+)ly", "adverb", "adjective", "base", "A(CA)?", "in a * manner", "PD*N"),
    Derivation("(.+)ness", "noun", "adjective", "base", "R?[AE][^,]*", "state of being *", "NOG*"),
    Derivation("(.+)ity", "noun", "adjective", "base", "R?[AE][^,]*", "quality of being *", "NOG*"),
    Derivation("(.+)[eo]r", "noun", "verb", "present", ".*[^PTO]", "one that *", "NW*"),
    Derivation("(.+)(?:ment|ation|ion)", "noun", "verb", "gerund", ".*[^PTO]", "act of *", "NO*"),
    Derivation("(.+)[ai]ble", "adjective", "verb", "participle", "V(CV)?[KR]?", "able to be *", "ATX*"),
    Derivation("(.+)less", "adjective", "noun", "base", "D?A?[NS]", "without *", "P*"),
    Derivation("(?:un|non)(.+)", "adjective", "adjective", "base", "[AE][^,]*", "not *", "R*"),
    Derivation("un(.+)ed", "adjective", "verb", "participle", "V(CV)?[KR]?", "not *", "R*"),
    Derivation("re(.+)", "verb", "verb", "base", "V[^,PTOWJ]{0,3}", "* again", "*R"),
)  # fmt: skip


def derivations(word: str, dictionary: Dictionary) -> list[tuple[Derivation, str]]:
    """The ways in which a word is made from a base, where its own definitions, if any, bear that out."""
    found = []
    senses = dictionary.senses(word)
    for derivation in _DERIVATIONS:
        if not (stem := re.fullmatch(derivation.affix, word)):
            continue
        own = [sense for sense in senses if sense.part_of_speech == derivation.part_of_speech]
        for base in _bases(stem[1], word):
            parts = {sense.part_of_speech for sense in dictionary.senses(base)}
            if len(base) < 3 or not dictionary.is_common(base) or derivation.base_part not in parts:
                continue
            mention = re.compile(rf"\b{base.rstrip('ey')}", re.IGNORECASE)
            if not senses or any(mention.search(sense.text) for sense in own if sense.order == 1):
                found.append((derivation, base))
            break
    return found


def _bases(stem: str, word: str) -> list[str]:
    """What a stem may have been before its spelling changed to take the affix."""
    if word.endswith(stem):
        return [stem]
    vowel = word.partition(stem)[2][0] in "aeio"
    bases = [stem + "e", stem] if vowel else [stem, stem + "le", stem + "e", stem + "l"]
    undoubled = stem[:-1] if stem[-1:] == stem[-2:-1] else ""
    return [*bases, undoubled, re.sub("i$", "y", stem), re.sub("ical$", "ic", stem), re.sub("bil$", "ble", stem)]


def reword(derivation: Derivation, clue: Phrase, tagger: Tagger) -> Phrase | None:
    """A clue for the base, made into a clue for the derived word."""
    if not re.fullmatch(derivation.shape, clue.tags):
        return None
    if not (inner := agree(clue, derivation.base_part, derivation.base_form, tagger)):
        return None
    verb = {"present": "Z", "gerund": "G", "participle": "E"}.get(derivation.base_form, "V")
    tags = "".join(verb if old != new else tag for old, new, tag in zip(clue.words, inner.words, inner.tags, strict=True))
    before, _, after = derivation.frame.partition("*")
    return Phrase((*before.split(), *inner.words, *after.split()), derivation.frame_tags.replace("*", tags))
