"""Counting the defects in clues: the lexicon's, a dictionary's or a user's, all by the same rules."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from lexicon.curation.clues.rules import DEFECTS, defects
from lexicon.curation.screening import text_level

_MOST_SHARERS = 5  # a clue that more lemmas share is vague
_EXAMPLES = 4
_LONGEST = 200  # characters in an example


class Clued(NamedTuple):
    word: str
    clue: str
    lemma: str
    is_obsolete: bool = False


def find_defects(entries: Sequence[Clued]) -> list[tuple[str, ...]]:
    """Each entry's defects: those of its own text, and those that show only beside the others."""
    sharers = Counter(clue for clue, _ in {(entry.clue.lower(), entry.lemma) for entry in entries})

    def of(word: str, clue: str, is_obsolete: bool) -> tuple[str, ...]:
        found = defects(word, clue)
        if clue and sharers[clue.lower()] > _MOST_SHARERS and "vague" not in found:
            found += ("vague",)
        return found + ("offensive",) * (text_level(clue) != "none") + ("obsolete",) * is_obsolete

    return [of(word, clue, is_obsolete) for word, clue, _, is_obsolete in entries]


def rates(entries: Sequence[Clued], found: Iterable[tuple[str, ...]]) -> dict[str, Any]:
    """How many have any defect, and how many have each, with a few examples drawn the same way each time."""
    having = defaultdict(list)
    flawed = 0
    for entry, names in zip(entries, found, strict=True):
        flawed += bool(names)
        for name in names:
            having[name].append((entry, "offensive" not in names))

    def rate(name: str) -> dict[str, Any]:
        count = len(having[name])
        # Offensive wording is counted, but not printed in a report that may be passed around.
        printable = [entry for entry, is_decent in having[name] if is_decent and len(entry.clue) <= _LONGEST]
        drawn = random.Random(name).sample(printable, min(len(printable), _EXAMPLES))
        examples = [{"word": entry.word, "clue": entry.clue} for entry in drawn]
        return {"count": count, "percent": percent(count, len(entries)), "examples": examples}

    each = {name: rate(name) for name in DEFECTS if name in having}
    return {
        "clues": len(entries),
        "flawed": flawed,
        "percent": percent(flawed, len(entries)),
        "defects": each,
    }


def percent(part: int, whole: int) -> float:
    return 100 * part / whole if whole else 0.0
