"""Clues that we wrote, for words that the dictionaries lack or define badly."""

import csv
from collections import defaultdict
from importlib.resources import files

from lexicon.curation.clues.dictionary import Sense

_PARTS = {"n": "noun", "v": "verb", "a": "adjective", "-": ""}


def written_senses() -> dict[str, list[Sense]]:
    """Each word's clues, the best first, as senses that no dictionary gave."""
    text = files("lexicon.curation").joinpath("data", "clues.txt").read_text(encoding="utf-8")
    senses = defaultdict(list)
    lines = (line for line in text.splitlines() if line and not line.startswith("#"))
    for word, part, *clues in csv.reader(lines, delimiter="|", quoting=csv.QUOTE_NONE):
        for clue in clues:
            senses[word].append(Sense(None, "correction", word, _PARTS[part], clue, len(senses[word]) + 1))
    return dict(senses)
