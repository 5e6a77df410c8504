"""How offensive a piece of text is, judged by screening.toml alone."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from lexicon.curation.english.inflections import regular
from lexicon.schema import LEVELS

_DATA = tomllib.loads((files("lexicon.curation") / "screening.toml").read_text(encoding="utf-8"))

NAMED = {word: level for level in LEVELS[1:] for word in _DATA["words"][level].split()}
_IN_TEXT = {regular(word, "plural"): level for word, level in NAMED.items()} | NAMED
_STEMS = {stem: level for level, stems in _DATA["stems"].items() for stem in stems.split()}
SPELLINGS = frozenset([*_IN_TEXT, *_STEMS])  # for letters that have no spaces to mark off words
STEM = re.compile("|".join(_STEMS))
_LOOK_ALIKE = re.compile("|".join(_DATA["look_alikes"]["words"].split()))
_PHRASES = {level: "|".join(lines) for level, lines in _DATA["wording"].items()}
_WORDING = {level: re.compile(rf"\b(?:{phrases})(?!\w)") for level, phrases in _PHRASES.items()}
_TOKEN = re.compile("[a-z]+")

# Whatever `text_level` objects to matches this, so a table can be sifted at once before the slower test.
SUSPECT = "|".join([*_STEMS, *_PHRASES.values(), rf"(?:^|[^a-z])(?:{'|'.join(_IN_TEXT)})(?:$|[^a-z])"])


def worst(levels: Iterable[str]) -> str:
    return max(levels, key=LEVELS.index, default="none")


def mildest(levels: Iterable[str]) -> str:
    return min(levels, key=LEVELS.index, default="none")


def tainted(word: str) -> tuple[str, str] | None:
    """The level and the stem, if the word is built on a slur or an obscenity."""
    if STEM.search(word) and (found := STEM.search(_LOOK_ALIKE.sub(" ", word))):
        return _STEMS[found[0]], found[0]
    return None


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(text.lower())


def text_level(text: str) -> str:
    """The worst of a clue's or definition's words, and of its wording."""
    levels = set(map(token_level, tokens(text)))
    return worst(levels.union(level for level, wording in _WORDING.items() if wording.search(text.lower())))


@cache
def token_level(token: str) -> str:
    found = tainted(token)
    return found[0] if found else _IN_TEXT.get(token, "none")
