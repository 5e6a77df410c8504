"""The one place that turns text into a word, a letter set or a mask.

A *word* is what goes into a grid: lower-case letters of any script, and nothing else.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice

from lexicon.languages import UNNAMED, Language

# Letters that Unicode does not decompose, but that puzzles spell out.
_SPELLED_OUT = {
    "ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "ł": "l", "ı": "i", "ħ": "h",
    "ς": "σ",
}  # fmt: skip
_BREAKS = re.compile(r"([\s\-\u05be\u2010-\u2015_/]+)")
_SILENT = "'’‘ʼ`.,!?\u00ad\u200b\u200c\u200e\u200f\ufeff׳״ـ"
_POINTS = re.compile(
    "[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670]"
)  # accents, and Hebrew and Arabic vowels


def to_word(text: str, language: Language = UNNAMED) -> str:
    """`Crème brûlée` -> `cremebrulee`; empty if the text holds a digit or a symbol.

    Latin and Greek accents are folded, except on the letters that the language keeps.
    """
    if text.isascii() and text.isalpha() and not language.capitals:
        return text.lower()
    folded = [_fold(char, language) for char in _lowered(unicodedata.normalize("NFC", text), language)]
    return "" if None in folded else "".join(filter(None, folded))


@lru_cache(maxsize=1 << 14)
def _fold(char: str, language: Language) -> str | None:
    if char in _SILENT or _BREAKS.match(char) or _POINTS.match(char):
        return ""
    if unicodedata.category(char)[0] not in "LM":
        return None
    if char in language.kept or char in language.spelled:
        return language.spelled.get(char, char)
    if not unicodedata.name(char, "").startswith(("LATIN", "GREEK", "FULLWIDTH LATIN")):
        return char
    return "".join(
        _SPELLED_OUT.get(x, x)
        for x in unicodedata.normalize("NFKD", char).lower()
        if x.isalpha() and x not in _SILENT
    )


def words_of(text: str) -> list[str]:
    """Each run of letters in a clue or a definition, as a word."""
    return [to_word(run) for run in re.findall(r"[^\W\d_]+", text)]


def needs_syllables(word: str) -> bool:
    """Whether it has signs that cannot stand alone in a square, as Hindi, Tamil and Thai words do."""
    return not word.isalpha() and any(unicodedata.category(x)[0] == "M" for x in word)


def to_upper(word: str, language: Language = UNNAMED) -> str:
    """Capitals for a grid, one for each letter: `str.upper` would turn ß into SS, and ı into I."""
    for letter, capital in language.capitals.items():
        word = word.replace(letter, capital)
    if word.isascii():
        return word.upper()
    return "".join(x.upper() if x.upper().lower() == x else x for x in word.replace("ß", "ẞ"))


def to_lower(answer: str, language: Language = UNNAMED) -> str:
    """The word that `to_upper` was given: `str.lower` would bring back the Greek final sigma."""
    return _lowered(answer, language).replace("ς", "σ")


def _lowered(text: str, language: Language) -> str:
    for letter, capital in language.capitals.items():
        text = text.replace(capital, letter)
    return text.lower()


def enumeration(text: str, language: Language = UNNAMED) -> str | None:
    """`ice cream` -> `3,5` and `x-ray` -> `1-3`; None for a single word."""
    pieces = _BREAKS.split(text.strip())
    parts = [
        ("," if gap.isspace() or gap == "_" else "-") + str(len(word))
        for gap, piece in zip([" ", *pieces[1::2]], pieces[::2], strict=True)
        if (word := to_word(piece, language))
    ]
    return "".join(parts)[1:] if len(parts) > 1 else None


def spaced(answer: str, enumeration: str | None) -> str:
    """A phrase as it is written: `ICECREAM` and `3,5` give `ICE CREAM`."""
    parts = re.findall(r"(\d{1,3})([,-]?)", enumeration or "")
    if sum(int(length) for length, _ in parts) != len(answer):
        return answer
    rest = iter(answer)
    return "".join("".join(islice(rest, int(length))) + gap.replace(",", " ") for length, gap in parts)


def alphabetical(words: Iterable[str], language: Language = UNNAMED) -> list[str]:
    """Ñ follows N in Spanish, and Å follows Z in Swedish."""
    return sorted(words, key=lambda word: [(language.alphabet.find(x), x) for x in to_lower(word, language)])


def with_finals(text: str, language: Language) -> str:
    """Each word with the final letter that a grid does without."""
    for final in language.finals:
        text = re.sub(rf"{language.spelled[final]}\b", final, text)
    return text


def letter_set(word: str) -> str:
    """The distinct letters, sorted."""
    return "".join(sorted(set(word)))


def anagram_key(word: str) -> str:
    """All the letters, sorted."""
    return "".join(sorted(word))


def letter_mask(word: str) -> int:
    """Bit 0 for `a` to bit 25 for `z`."""
    return sum(1 << (ord(x) - ord("a")) for x in set(word) if "a" <= x <= "z")
