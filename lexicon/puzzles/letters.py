"""What the letter games share: typed letters, definitions, and how hard a set of answers is."""

import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache

from lexicon.errors import BadInput
from lexicon.languages import UNNAMED, Language
from lexicon.normalize import to_word
from lexicon.puzzles.model import Difficulty
from lexicon.wordlist import WordList

SHORTEST = 4  # letters in a word of a Squaredle or a Bee
LISTS_KEPT = 4  # word lists whose indexes are kept for the next puzzle
_FAMILIAR = 20_000  # words, from the top of a list, that come to mind unprompted
_LONG = 7  # letters in a word that is hard to spot
_EASY_BELOW, _MEDIUM_BELOW = 0.88, 1.12  # of the usual effort


def read_letters(text: str, language: Language = UNNAMED) -> str:
    """Each character as the one letter that it would be in a word."""
    if text.isascii() and text.isalpha():
        return text.lower()
    return "".join(_letter(char, language) for char in unicodedata.normalize("NFC", text))


def _letter(char: str, language: Language) -> str:
    letter = to_word(char, language)
    if not letter:
        raise BadInput(f"{char!r} is not a letter.")
    if len(letter) > 1:
        raise BadInput(f"{char!r} is spelled {letter!r} in the word list. Keep it with --keep-letters.")
    return letter


def read_included(include: str | Iterable[str], language: Language) -> tuple[str, ...]:
    """The distinct words that a puzzle has to hold."""
    texts = [include] if isinstance(include, str) else list(include)
    for text in texts:
        if not to_word(text, language):
            raise BadInput(f"Cannot include {text!r}: a word has letters only.")
    return tuple(dict.fromkeys(to_word(text, language) for text in texts))


def define(words: WordList, found: Iterable[str]) -> dict[str, str]:
    return {word: clues[0].text for word in found if (clues := words.clues.get(word))}


@lru_cache(LISTS_KEPT)
def familiar(words: WordList) -> frozenset[str]:
    return frozenset(words.words[:_FAMILIAR])


def rate(words: WordList, answers: Collection[str], middling: float) -> Difficulty:
    """By the effort of finding every answer, where `middling` is that of a usual puzzle of this size.

    A word takes twice the effort if it is unfamiliar, and more again if it is long.
    """
    known = familiar(words)
    unfamiliar = [word for word in answers if word not in known]
    long = [word for word in answers if len(word) >= _LONG]
    effort = (len(answers) + len(unfamiliar) + len(long)) / middling
    if effort < _EASY_BELOW:
        return "easy"
    return "medium" if effort < _MEDIUM_BELOW else "hard"
