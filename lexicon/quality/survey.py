"""The audit's measurements, each of a build or of a user's file, as plain data."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from lexicon.errors import BadInput
from lexicon.inputs.lists import Listed, Skips, read_entries
from lexicon.quality.findings import Clued, find_defects, percent, rates
from lexicon.schema import TIERS
from lexicon.store.builds import Build, read_columns
from lexicon.wordlist import Clue

PUZZLE_TIERS = ("common", "uncommon")
_OUT_OF_USE = {"obsolete", "rare", "archaic", "archaism", "dialect"}
_UNCLUED_SHOWN = 40


def dictionaries(build: Build) -> list[str]:
    """The sources that gave the build senses to cut clues from."""
    names = set(read_columns(build.table_path("senses"), "source")[0])
    return [
        name
        for name, each in build.record["sources"].items()
        if name in names and each.get("role") != "editorial"
    ]


def before_cleaning(build: Build, source: str) -> dict[str, Any]:
    """What a generator would print that took each word's first definition as it stands."""
    lemmas = _puzzle_words(build)
    firsts: dict[str, tuple[tuple[int, int], Clued]] = {}
    columns = read_columns(
        build.table_path("senses"), "word", "source", "homograph", "order", "text", "labels"
    )
    for word, found_in, homograph, order, text, labels in zip(*columns, strict=True):
        if (
            found_in == source
            and word in lemmas
            and (word not in firsts or (homograph, order) < firsts[word][0])
        ):
            firsts[word] = (
                (homograph, order),
                Clued(word, text, lemmas[word], not _OUT_OF_USE.isdisjoint(labels)),
            )
    entries = [entry for _, entry in firsts.values()]
    return rates(entries, find_defects(entries))


def add_clues(before: dict[str, Any], clues: Mapping[str, tuple[Clue, ...]]) -> None:
    """Sets beside each example the clue that its word has now."""
    for rate in before["defects"].values():
        for example in rate["examples"]:
            example["now"] = clues[example["word"]][0].text if example["word"] in clues else None


def after_cleaning(build: Build) -> dict[str, Any]:
    """The best clue of each word that a puzzle may ask for: in all, and by where it came from."""
    lemmas = _puzzle_words(build)
    labels = dict(zip(*read_columns(build.table_path("senses"), "sense", "labels"), strict=True))
    best = {word: clue for word, clue in _best_clues(build).items() if word in lemmas}
    entries = [
        Clued(word, text, lemmas[word], not _OUT_OF_USE.isdisjoint(labels.get(sense, ())))
        for word, (text, _, sense) in best.items()
    ]
    found = find_defects(entries)
    sources = [source for _, source, _ in best.values()]

    def of(source: str) -> dict[str, Any]:
        places = [at for at, each in enumerate(sources) if each == source]
        return rates([entries[at] for at in places], (found[at] for at in places))

    return rates(entries, found) | {"after": {source: of(source) for source in sorted(set(sources))}}


def coverage(build: Build) -> dict[str, Any]:
    """Which words have a clue, and why the commonest of the rest have none."""
    clued = _best_clues(build)
    columns = read_columns(build.table_path("words"), "word", "tier", "kind", "offensive", "rank")
    words = [row for row in zip(*columns, strict=True) if row[2] == "word"]
    sizes = Counter((tier, word in clued) for word, tier, *_ in words)
    tiers = {}
    for tier in TIERS:
        total = sizes[tier, True] + sizes[tier, False]
        tiers[tier] = {
            "words": total,
            "clued": sizes[tier, True],
            "percent": percent(sizes[tier, True], total),
        }
    wanting = [
        {"word": word, "rank": rank, "defects": []}
        for word, tier, _, level, rank in words
        if tier == "common" and level == "none" and len(word) > 2 and word not in clued
    ][:_UNCLUED_SHOWN]
    reasons = {entry["word"]: entry["defects"] for entry in wanting}
    for word, names in zip(*read_columns(build.table_path("clues"), "word", "defects"), strict=True):
        if word in reasons:
            reasons[word] += [name for name in names if name not in reasons[word]]
    return {"coverage": tiers, "unclued": wanting}


def overlap(build: Build) -> dict[str, Any]:
    """How many words each two sources share, and how many each has alone."""
    groups = Counter(frozenset(listed) for listed in read_columns(build.table_path("words"), "sources")[0])
    names = list(build.record["sources"])
    shared = {a: {b: sum(n for group, n in groups.items() if {a, b} <= group) for b in names} for a in names}
    return {"overlap": shared, "alone": {name: groups[frozenset([name])] for name in names}}


def read_clue_file(path: Path, columns: str | None, keep_letters: str) -> tuple[list[Listed], Skips]:
    entries = read_entries(path, columns=columns, keep_letters=keep_letters, skips=(skips := Skips()))
    if not any(entry.clue for entry in entries):
        raise BadInput(
            f"{path} has no clues to audit. Give a word and its clue on each row, or use --columns."
        )
    return entries, skips


def of_rows(listed: list[Listed]) -> dict[str, Any]:
    entries = [Clued(entry.word, entry.clue, entry.word) for entry in listed]
    found = find_defects(entries)
    rows = [
        {"row": entry.row, "word": entry.written, "clue": entry.clue, "defects": list(names)}
        for entry, names in zip(listed, found, strict=True)
        if names
    ]
    return rates(entries, found) | {"rows": rows}


def _puzzle_words(build: Build) -> dict[str, str]:
    """Each one's lemma."""
    rows = zip(*read_columns(build.table_path("words"), "word", "lemma", "tier", "kind"), strict=True)
    return {word: lemma for word, lemma, tier, kind in rows if tier in PUZZLE_TIERS and kind == "word"}


def _best_clues(build: Build) -> dict[str, tuple[str, str, int | None]]:
    """Each one's text, source and sense."""
    columns = read_columns(build.table_path("clues"), "word", "order", "defects", "text", "source", "sense")
    kept = sorted(row for row in zip(*columns, strict=True) if not row[2])
    return {word: (text, source, sense) for word, _, _, text, source, sense in reversed(kept)}
