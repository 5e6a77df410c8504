"""Clues for words made from other words, whose definitions (`in a restive manner`) give the answer away.

The base is swapped for one of its own clues: `in an edgy manner`.
"""

import re
from typing import NamedTuple

from lexicon.curation.dictionary import Dictionary
from lexicon.curation.english.agreement import agree
from lexicon.curation.english.grammar import FORM_TAGS, Phrase, Tagger
from lexicon.curation.english.inflections import inflect


class Derivation(NamedTuple):
    affix: str  # a pattern whose group is what remains of the base
    part_of_speech: str
    base_part: str
    base_form: str
    shape: str  # the tags that the base's clue must have
    frame: str
    frame_tags: str
    category: str = ""  # what WordNet must say of the word, if the affix alone is no proof


# A frame bears only a short clue: not `one who charges with an offense committed while in office`.
_QUALITY = "R?[AE](C[AE])?([PTO][^,C]{1,3})?"
_RELATING = "(.+?)(?:ical|i?al|ic|ary?)"
_ACTION = "R?V([^,]{0,3}[^,PTO])?"
_THING = "[AE]?[NS]{1,2}"
_DERIVATIONS = (
    Derivation("(.+)ly", "adverb", "adjective", "base", "R?A(CA)?", "in a * way", "PD*N"),
    Derivation("(.+[ae]n)c[ey]", "noun", "adjective", "base", _QUALITY, "quality of being *", "NOG*", "noun"),
    Derivation("(.+)(?:en|ize)", "verb", "adjective", "base", "A(CA)?", "make *", "V*", "verb.change"),
    Derivation("(.+)ness", "noun", "adjective", "base", _QUALITY, "state of being *", "NOG*"),
    Derivation("(.+)ity", "noun", "adjective", "base", _QUALITY, "quality of being *", "NOG*", "noun"),
    Derivation("(.+)[eo]r", "noun", "verb", "present", _ACTION, "one who *", "NW*", "noun.person"),
    Derivation("(.+?)(?:ment|ation|ion)", "noun", "verb", "gerund", _ACTION, "act of *", "NO*", "noun"),
    Derivation("(.+)[ai]ble", "adjective", "verb", "participle", "V(CV)?[KR]?", "able to be *", "ATX*"),
    Derivation("(.+)less", "adjective", "noun", "base", "[NS]", "without *", "P*"),
    Derivation("(.+)less", "adjective", "noun", "plural", "A[NS]", "without *", "P*"),
    Derivation(_RELATING, "adjective", "noun", "plural", _THING, "relating to *", "GT*", "adj.pert"),
    Derivation("(?:un|non)(.+)", "adjective", "adjective", "base", "[AEG][^,WJ]*", "not *", "R*"),
    Derivation("i[lmnr](.+)", "adjective", "adjective", "base", "[AEG][^,WJ]*", "not *", "R*", "adj"),
    Derivation("un(.+)ed", "adjective", "verb", "participle", "V(CV)?[KR]?", "not *", "R*"),
    Derivation("re(.+)", "verb", "verb", "base", "V[^,CWJR]{0,3}(?<![PTO])", "* again", "*R"),
)  # fmt: skip
# How an adjective's clue may open, and what that becomes for its adverb and for its noun.
_OPENINGS = {
    **dict.fromkeys(("having", "showing", "marked by", "full of", "involving", "feeling"), ("with {}", "{}")),
    **dict.fromkeys(
        ("lacking", "lacking in", "without", "free from", "devoid of"), ("without {}", "lack of {}")
    ),
    "relating to": ("with regard to {}", ""),
    "resembling": ("like {}", "likeness to {}"),
    "causing": ("so as to cause {}", "power to cause {}"),
    "characteristic of": ("in the manner of {}", ""),
    "not": ("", "state of not being {}"),
}
_OPENING = re.compile(
    f"({'|'.join(sorted(_OPENINGS, reverse=True))}) ((?!or |and |no |been |in |[a-z]+ing )[^,]+)"
)
_ANY_AFFIX = re.compile("|".join(derivation.affix for derivation in _DERIVATIONS))


def derivations(word: str, dictionary: Dictionary) -> list[tuple[Derivation, str]]:
    """The ways in which a word is made from a base, where its own definitions, if any, bear that out."""
    found = []
    for derivation in _DERIVATIONS if _ANY_AFFIX.fullmatch(word) else ():
        stem = re.fullmatch(derivation.affix, word)
        for base in _bases(stem[1], word) if stem else ():
            if (
                len(base) > 2
                and dictionary.is_common(base)
                and _is_borne_out(derivation, word, base, dictionary)
            ):
                found.append((derivation, base))
                break
    return found


def _bases(stem: str, word: str) -> list[str]:
    """What a stem may have been before its spelling changed to take the affix."""
    if word.endswith(stem):
        return [stem]
    respelled = [
        re.sub(*change, stem)
        for change in (("i$", "y"), (r"(.)\1$", r"\1"), ("ical$", "ic"), ("bil$", "ble"))
    ]
    if word[len(stem) :] in ("ce", "cy"):
        return [stem + "t"]
    if word[word.index(stem) + len(stem)] in "aeio":
        return [stem + "e", stem, *respelled, stem + "y", stem + "a"]
    return [stem, *respelled, stem + "le", stem + "e", stem + "l"]


def _is_borne_out(derivation: Derivation, word: str, base: str, dictionary: Dictionary) -> bool:
    """HARDLY is not `in a hard way`, nor is a CORNER one who corns."""
    defined = dictionary.senses(base)
    parts = [sense.part_of_speech for sense in [each for each in defined if each.modern] or defined]
    if parts.count(derivation.base_part) < max(1, len(parts) / 4):
        return False
    senses = [sense for sense in dictionary.senses(word) if sense.part_of_speech == derivation.part_of_speech]
    if not senses:
        return not dictionary.senses(word) and derivation.category in ("", "noun", "noun.person")
    first = min(senses, key=lambda sense: (not sense.modern, sense.order))
    agent = "noun.person" if first.text.startswith("One who") else ""
    category = dictionary.synset(first).category if first.modern else agent
    # A short base must be there whole: NAVAL is defined by `navy`, not by `nave`.
    forms = (
        {base, *(spelling for spelling, _ in inflect(base, derivation.base_part))} if len(base) < 6 else ()
    )
    tokens = re.findall("[a-z]+", first.text.lower())
    mentioned = any(token in forms if forms else token.startswith(base[:-1]) for token in tokens)
    return mentioned and category.startswith(derivation.category)


def reword(derivation: Derivation, clue: Phrase, tagger: Tagger) -> Phrase | None:
    """A clue for the base, made into a clue for the derived word."""
    part, opening = derivation.part_of_speech, _OPENING.fullmatch(clue.text)
    if opening and derivation.base_part == "adjective" and part in ("adverb", "noun"):
        manner, quality = _OPENINGS[opening[1]]
        frame = manner if part == "adverb" else quality
        return tagger.parse(frame.format(opening[2]), part) if frame else None
    if derivation.base_form == "plural" and clue.tags[0] == "D":
        clue = clue.part(1)
    if not re.fullmatch(derivation.shape, clue.tags):
        return None
    if clue.tags == "A" and (twin := _twin(derivation, clue.words[0], tagger.english.dictionary)):
        return Phrase((twin,), FORM_TAGS[part])
    if not (inner := agree(clue, derivation.base_part, derivation.base_form, tagger)):
        return None
    before, _, after = derivation.frame.partition("*")
    return Phrase(
        (*before.split(), *inner.words, *after.split()), derivation.frame_tags.replace("*", inner.tags)
    )


def _twin(derivation: Derivation, adjective: str, dictionary: Dictionary) -> str | None:
    """`cruelly` says `in a cruel way` in one word."""
    twin = re.sub("(?<=[^aeiou])y$", "i", adjective) + derivation.affix.removeprefix("(.+)")
    return (
        twin
        if dictionary.is_common(twin) and (derivation, adjective) in derivations(twin, dictionary)
        else None
    )
