"""Just enough grammar to handle a definition: a letter for each word, so that patterns can be searched for.

N noun, or a word like `someone`   S plural     M name or number   A adjective   R adverb
V verb     Z its third person      E its past or participle        G its gerund  X auxiliary
D determiner    P preposition      O `of`       T `to`             K particle, such as `up`
C `and`, `or`   W `that`, `who`    J `when`, `because`             H hedge, such as `usually`
"""

import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from lexicon.curation.english.readings import English

_CLOSED_CLASSES = {
    "D": "a an the any some each every either neither both no this these those its his her their your our my "
    "one's someone's another's several various numerous certain such many all other",
    "P": "about above across after against along among amongst around as at before behind below beneath "
    "beside between beyond by during for from in inside into like near on onto outside over per than through "
    "throughout toward towards under unto upon via with within without",
    "K": "up down out off away together apart forth aside",
    "O": "of",
    "T": "to",
    "C": "and or nor but",
    "W": "that which who whom what",
    "J": "whose when where while whereby wherein because if so until whether though "
    "although how whenever unless",
    "X": "is are was were been can cannot could may might must shall should will would",
    "H": "especially esp. usually often typically chiefly mostly sometimes particularly generally commonly "
    "originally formerly specifically primarily e.g. i.e. etc. also hence",
    "N": "someone somebody something anything anyone nothing everything one oneself itself themselves "
    "himself herself yourself it you they them him he she we us another others",
    "R": "not very more most less least too never",
    ",": ",",
}
CLOSED = {word: tag for tag, words in _CLOSED_CLASSES.items() for word in words.split()}
FORM_TAGS = {
    "noun": "N", "verb": "V", "adjective": "A", "adverb": "R", "plural": "S", "present": "Z", "past": "E",
    "participle": "E", "gerund": "G", "comparative": "A", "superlative": "A",
}  # fmt: skip
_LONGEST = 20  # words; no clue comes from further into a definition
# The least share of a word's uses that a tag needs: to be considered, to be chosen where it fits the place,
# and to be taken for a verb after `to` or an auxiliary, or after a verb and `to`.
_POSSIBLE, _PLAUSIBLE, _VERB_AFTER_TO, _VERB_AFTER_VERB = 0.002, 0.03, 0.15, 0.02
_UNKNOWN_WORD = {"N": 0.5, "A": 0.4, "V": 0.1}
_COMPOUND_AS_NOUN = 0.4  # `deep-sea` more often describes a thing than names one
_TOKEN = re.compile(r"\d[\d,]*\d[^\s,]*|[^\s,]+|,")
_ARTICLE = re.compile(r"\ban? (?=(\w+))")
_VOWEL_SOUND = re.compile(r"(?!eu|one|once)[aeio]|u(?![^aeioun][aeiou]|ni[^nm])|ho(?:ur|n[eo][sr])|heir")
_AWAITS_VERB = re.compile(r"W[RH]*$|[WJ]D?A*[NS]$")
_BARE_ADJECTIVE = re.compile(r"(D[AEM]*)A(?=$|[POWJ]|[EG][PTD])")  # `a fine net used for`, `a liquid`
_HEADLESS = re.compile(r"[AEM]*(?:A|NA$|NG$)(?=$|[POWJ])")  # `British noble`, `skin opening`
# The last noun of the opening run of modifiers and nouns, with any that `or` joins to it.
_HEAD = re.compile(r"(?:[DARHEGMNS]|(?<=[AEGM])[C,]+|(?<=N)C(?=A?N[NS]))*?([NS])(?![NS]|[AM]+[NS]|CA?N[NS])")
_NEXT_HEAD = re.compile(r"(?:,?C|,)D?[AEMN]*?([NS])(?![NS])")


class Phrase(NamedTuple):
    words: tuple[str, ...]
    tags: str

    @property
    def text(self) -> str:
        text = " ".join(self.words).replace(" ,", ",")
        return _ARTICLE.sub(_article, text) if "D" in self.tags else text

    def part(self, start: int, stop: int | None = None) -> "Phrase":
        return Phrase(self.words[start:stop], self.tags[start:stop])

    def without(self, start: int, stop: int) -> "Phrase":
        return Phrase(self.words[:start] + self.words[stop:], self.tags[:start] + self.tags[stop:])

    def heads(self) -> list[int]:
        """Where the nouns stand that a noun phrase is about: `tree` and `shrub` in `small tree or shrub`."""
        places = []
        found = _HEAD.match(self.tags)
        while found:
            places.append(found.start(1))
            found = _NEXT_HEAD.match(self.tags, found.end())
        return places


def _article(found: re.Match[str]) -> str:
    """Edits change the word after an article. Those before a letter or a number stay as they were."""
    if not found[1].islower():
        return found[0]
    return "an " if _VOWEL_SOUND.match(found[1]) else "a "


class Tagger:
    def __init__(self, english: English) -> None:
        self.english = english
        self.shares = cache(self._shares)

    def parse(self, text: str, part_of_speech: str) -> Phrase:
        """A definition of that part of speech, tagged from left to right."""
        words = tuple(_TOKEN.findall(text))
        if len(words) > _LONGEST:
            words = (*words[:_LONGEST], ",")  # the comma shows that there was more
        tags = ""
        for shares, following in pairwise(map(self.shares, (*words, ","))):
            tags += (
                next(iter(shares))
                if len(shares) == 1
                else self._choose(shares, tags, following, part_of_speech)
            )
        if part_of_speech == "verb" and re.fullmatch("[^R]K?", tags):
            tags = "V" + tags[1:]
        if part_of_speech == "noun" and (headless := _HEADLESS.match(tags)):
            place = headless.end() - 1
            tags = tags[:place] + self._as_noun(words[place], tags[place]) + tags[place + 1 :]
        if "A" in tags:
            tags = _BARE_ADJECTIVE.sub(
                lambda found: found[1] + self._as_noun(words[found.end() - 1], "A"), tags
            )
        return Phrase(words, tags)

    def _as_noun(self, word: str, otherwise: str) -> str:
        return "N" if "N" in self.shares(word) else otherwise

    def _shares(self, token: str) -> dict[str, float]:
        """The tags that a token may have, the likeliest first."""
        if token in CLOSED:
            return {CLOSED[token]: 1}
        if not token[0].islower() or token.endswith(("'s", "s'")):
            return {"M": 1}
        shares: dict[str, float] = {}
        for _, part, form, share in self.english.readings(token):
            if share > _POSSIBLE and (tag := FORM_TAGS.get(part if form == "base" else form)):
                shares[tag] = shares.get(tag, 0) + share
        if "-" in token.strip("-"):
            last = self.shares(token.rstrip("-").rpartition("-")[2])
            noun = _first("SN", last)
            return {"A": 1 - _COMPOUND_AS_NOUN, noun: _COMPOUND_AS_NOUN} if noun else {"A": 1}
        return shares or _UNKNOWN_WORD

    @staticmethod
    def _choose(
        shares: dict[str, float], before: str, following: dict[str, float], part_of_speech: str
    ) -> str:
        likeliest = next(iter(shares))
        last = before.rstrip("RH")[-1:]
        ahead = next(iter(following))
        modifies = ahead in "NSAM" or (ahead in "C,EG" and likeliest == "A")
        if not last:
            opening = {"verb": "V", "adjective": "GEAR", "adverb": "R"}.get(part_of_speech)
            if opening:
                if part_of_speech == "adjective" and ahead in "C," and "A" in shares:
                    return "A"
                return _first(opening, shares) or likeliest
        if last in ("C", ",") and modifies and likeliest == "A":
            return "A"
        if (
            last in ("C", ",")
            and (twin := before.rstrip("C,RHKPTO")[-1:])
            and shares.get(twin, 0) > _PLAUSIBLE
        ):
            return twin
        if _AWAITS_VERB.search(before) and (verb := _first("ZV" if last != "N" else "Z", shares)):
            return verb
        if last in ("T", "X") and shares.get("V", 0) > (
            _VERB_AFTER_VERB if before.endswith("VT") else _VERB_AFTER_TO
        ):
            return "V"
        if last in ("N", "S", "X") and (participle := _first("EG", shares)):
            return participle if ahead != "," or likeliest != "N" else "N"
        if last in ("C", ",") and likeliest in "VZ":
            return likeliest
        if modifies and likeliest in "AEG":
            return likeliest
        if last in ("", "D", "A", "O", "M") or likeliest in "VZ":
            return _first("NSA", shares, least=_PLAUSIBLE) or _first("NS", shares) or likeliest
        return likeliest


def _first(wanted: str, shares: dict[str, float], least: float = 0) -> str | None:
    return next((tag for tag in wanted if shares.get(tag, 0) > least), None)
