"""Counting the defects in clues: the lexicon's, a dictionary's or a user's, all by the same rules."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from lexicon import normalize
from lexicon.curation import screening
from lexicon.curation.clues import rules
from lexicon.files import sha256, write_whole

_Defects = dict[str, tuple[str, ...]]

_MOST_SHARERS = 5  # a clue that more lemmas share is vague
_EXAMPLES = 4
_LONGEST = 200  # characters in an example


class Clued(NamedTuple):
    word: str
    clue: str
    lemma: str
    is_obsolete: bool = False


def find_defects(entries: Sequence[Clued], memo: Path | None = None) -> list[tuple[str, ...]]:
    """Each entry's defects: those of its own text, and those that show only beside the others.

    The file `memo` keeps the first sort, which is slow to find, from one audit to the next.
    """
    own = _own_defects(entries, memo)
    sharers = Counter(clue for clue, _ in {(entry.clue.lower(), entry.lemma) for entry in entries})

    def of(word: str, clue: str, is_obsolete: bool) -> tuple[str, ...]:
        found = own[f"{word} {clue}"]
        if clue and sharers[clue.lower()] > _MOST_SHARERS and "vague" not in found:
            found += ("vague",)
        return (*found, "obsolete") if is_obsolete else found

    return [of(word, clue, is_obsolete) for word, clue, _, is_obsolete in entries]


def _own_defects(entries: Sequence[Clued], memo: Path | None) -> _Defects:
    """By word and clue. A memo that other rules made is not used."""
    sources = [Path(module.__file__ or "") for module in (rules, screening, normalize)]
    version = " ".join(map(sha256, [*sources, sources[1].with_suffix(".toml")]))
    known: _Defects = {}
    with suppress(OSError, msgspec.DecodeError):
        if memo:
            known = msgspec.msgpack.decode(memo.read_bytes(), type=dict[str, _Defects]).get(version, {})
    found = {}
    for word, clue, *_ in entries:
        if (key := f"{word} {clue}") in known:
            found[key] = known[key]
        elif screening.text_level(clue) == "none":
            found[key] = rules.defects(word, clue)
        else:
            found[key] = (*rules.defects(word, clue), "offensive")
    if memo and found != known:
        with suppress(OSError):  # a read-only workspace only costs time
            write_whole(memo, msgspec.msgpack.encode({version: found}))
    return found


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

    each = {name: rate(name) for name in rules.DEFECTS if name in having}
    return {
        "clues": len(entries),
        "flawed": flawed,
        "percent": percent(flawed, len(entries)),
        "defects": each,
    }


def percent(part: float, whole: float) -> float:
    return 100 * part / whole if whole else 0.0
