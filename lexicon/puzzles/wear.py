"""Wear: how much a batch's other puzzles have used each word. A generator prefers the least worn.

A puzzle records the wear that it was made with, so that it can be made again alone. That is thousands of
numbers, so they are packed into one string: a byte for each word of the list, in order, compressed.
"""

import base64
import zlib
from collections.abc import Mapping
from dataclasses import replace
from itertools import compress

from lexicon.errors import BadInput
from lexicon.wordlist import WordList

Wear = Mapping[str, int]  # a word that it lacks is fresh

SPENT = 255  # the wear of a word that may not be used again
_DEALT_LIST = 1_000  # whoever lists so few words wants to see each of them


def pack_wear(wear: Wear, words: WordList) -> str:
    if not wear:
        return ""
    levels = bytearray(len(words))
    for word, level in wear.items():
        if word in words.places:
            levels[words.places[word]] = level
    return base64.b64encode(zlib.compress(levels)).decode()


def unpack_wear(packed: str, words: WordList) -> Wear:
    if not packed:
        return {}
    try:
        levels = zlib.decompressobj().decompress(base64.b64decode(packed), len(words) + 1)
    except (ValueError, TypeError, zlib.error):
        levels = b""
    if len(levels) != len(words):
        raise BadInput("The puzzle's `wear` is damaged, or was recorded for another list of words.")
    return dict(zip(compress(words, levels), filter(None, levels), strict=True))


def dealt_words(words: WordList) -> tuple[str, ...]:
    """Those that a batch deals out evenly: a short list, or a theme."""
    if not words.policy.lexicon_scores and len(words) <= _DEALT_LIST:
        return words.words
    return words.theme_words()[:_DEALT_LIST]


def unspent(words: WordList, wear: Wear) -> WordList:
    return words.where(lambda word: wear.get(word) != SPENT) if SPENT in wear.values() else words


def least_worn(words: WordList, wear: Wear, letters: float) -> WordList:
    """The list with only the least worn of its dealt words, enough for so many letters, and those first."""
    if not (wear and (dealt := dealt_words(words))):
        return words
    offered = []
    for word in sorted(dealt, key=lambda word: wear.get(word, 0)):
        if letters > 0:
            offered.append(word)
            letters -= len(word)
    if len(dealt) == len(words) and not (words.theme and words.theme.words):
        return replace(words, words=tuple(offered))
    withheld = set(dealt).difference(offered)
    kept = words.where(lambda word: word not in withheld)
    if not words.theme:
        return kept
    theme = sorted(kept.theme_words(), key=lambda word: wear.get(word, 0))
    return replace(kept, theme=replace(words.theme, words=tuple(theme)))
