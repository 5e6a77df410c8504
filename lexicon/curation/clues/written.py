"""Clues that we wrote, for words that the dictionaries lack or define badly."""

from importlib.resources import files

from lexicon.curation.clues.dictionary import Sense

_FILES = ("clues.txt", "clues-long.txt")
_PARTS = {"n ": "noun", "v ": "verb", "a ": "adjective"}


def written_senses() -> dict[str, list[Sense]]:
    """Each word's clues, the best first, as senses that no dictionary gave."""
    text = "".join(files("lexicon.curation").joinpath("data", name).read_text("utf-8") for name in _FILES)
    rows = (line.split("|") for line in text.splitlines() if line and not line.startswith("#"))
    return {word: [_sense(word, clue, order) for order, clue in enumerate(clues, 1)] for word, *clues in rows}


def _sense(word: str, clue: str, order: int) -> Sense:
    """A clue with no part of speech is never inflected."""
    part = _PARTS.get(clue[:2], "")
    return Sense(None, "correction", word, part, clue[2:] if part else clue, order)
