"""The audit's measurements, each of a build or of a user's file, as plain data."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from lexicon.errors import BadInput
from lexicon.inputs.account import Skips
from lexicon.inputs.lists import Listed, Reading, read_entries
from lexicon.quality.findings import Clued, find_defects, percent, rates
from lexicon.schema import TIERS
from lexicon.store.builds import Build, read_columns
from lexicon.store.tables import read_some, tuples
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


def before_cleaning(build: Build, source: str, cache: Path) -> dict[str, Any]:
    """What a generator would print that took each word's first definition as it stands."""
    lemmas = _puzzle_words(build)
    firsts: dict[str, tuple[tuple[int, int], Clued]] = {}
    senses = read_some(build, "senses", "word", "source", "homograph", "order", "text", "labels")
    senses = senses.filter(
        (pc.field("source") == source) & pc.field("word").isin(pa.array(lemmas, pa.string()))
    )
    for word, _, homograph, order, text, labels in tuples(senses):
        if word not in firsts or (homograph, order) < firsts[word][0]:
            firsts[word] = (
                (homograph, order),
                Clued(word, text, lemmas[word], not _OUT_OF_USE.isdisjoint(labels)),
            )
    entries = [entry for _, entry in firsts.values()]
    return rates(entries, find_defects(entries, cache / f"defects of {source}.msgpack"))


def add_clues(before: dict[str, Any], clues: Mapping[str, tuple[Clue, ...]]) -> None:
    """Sets beside each example the clue that its word has now."""
    for rate in before["defects"].values():
        for example in rate["examples"]:
            example["now"] = clues[example["word"]][0].text if example["word"] in clues else None


def after_cleaning(build: Build, cache: Path) -> dict[str, Any]:
    """The best clue of each word that a puzzle may ask for: in all, and by where it came from."""
    lemmas = _puzzle_words(build)
    senses = read_some(build, "senses", "sense", "labels")
    labels = dict(tuples(senses.filter(pc.list_value_length(pc.field("labels")) > 0)))
    best = {word: clue for word, clue in _best_clues(build).items() if word in lemmas}
    entries = [
        Clued(word, text, lemmas[word], not _OUT_OF_USE.isdisjoint(labels.get(sense, ())))
        for word, (text, _, sense) in best.items()
    ]
    found = find_defects(entries, cache / "defects.msgpack")
    sources = [source for _, source, _ in best.values()]

    def of(source: str) -> dict[str, Any]:
        places = [at for at, each in enumerate(sources) if each == source]
        return rates([entries[at] for at in places], (found[at] for at in places))

    return rates(entries, found) | {"after": {source: of(source) for source in sorted(set(sources))}}


def coverage(build: Build) -> dict[str, Any]:
    """Which words have a clue, and why the commonest of the rest have none."""
    clued = _best_clues(build)
    words = read_some(build, "words", "word", "tier", "kind", "offensive", "rank")
    words = words.filter(pc.field("kind") == "word")
    has_clue = pc.field("word").isin(pa.array(clued, pa.string()))
    sizes, with_clue = (Counter(dict(_counts(each["tier"]))) for each in (words, words.filter(has_clue)))
    tiers = {}
    for tier in TIERS:
        tiers[tier] = {
            "words": sizes[tier],
            "clued": with_clue[tier],
            "percent": percent(with_clue[tier], sizes[tier]),
        }
    wanting = [
        {"word": word, "rank": rank, "defects": []}
        for word, _, _, level, rank in tuples(words.filter((pc.field("tier") == "common") & ~has_clue))
        if level == "none" and len(word) > 2
    ][:_UNCLUED_SHOWN]
    reasons = {entry["word"]: entry["defects"] for entry in wanting}
    clues = read_some(build, "clues", "word", "defects")
    for word, names in tuples(clues.filter(pc.is_in(clues["word"], pa.array(reasons, pa.string())))):
        reasons[word] += [name for name in names if name not in reasons[word]]
    return {"coverage": tiers, "unclued": wanting}


def overlap(build: Build) -> dict[str, Any]:
    """How many words each two sources share, and how many each has alone."""
    groups: Counter[frozenset[str]] = Counter()
    for listed, count in _counts(pc.binary_join(read_some(build, "words", "sources")["sources"], ",")):
        groups[frozenset(listed.split(","))] += count
    names = list(build.record["sources"])
    shared = {a: {b: sum(n for group, n in groups.items() if {a, b} <= group) for b in names} for a in names}
    return {"overlap": shared, "alone": {name: groups[frozenset([name])] for name in names}}


def read_clue_file(path: Path, reading: Reading) -> tuple[list[Listed], Skips]:
    entries = read_entries(path, reading, skips := Skips())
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
    words = read_some(build, "words", "word", "lemma", "tier", "kind")
    words = words.filter(pc.field("tier").isin(PUZZLE_TIERS) & (pc.field("kind") == "word"))
    return dict(tuples(words.select(["word", "lemma"])))


def _counts(column: pa.ChunkedArray) -> list[tuple[str, int]]:
    return [(each["values"], each["counts"]) for each in pc.value_counts(column).to_pylist()]


def _best_clues(build: Build) -> dict[str, tuple[str, str, int | None]]:
    """Each one's text, source and sense."""
    clues = read_some(build, "clues", "word", "order", "defects", "text", "source", "sense")
    kept = clues.filter(pc.list_value_length(pc.field("defects")) == 0)
    kept = kept.sort_by([("word", "descending"), ("order", "descending")]).drop_columns(["order", "defects"])
    return {word: (text, source, sense) for word, text, source, sense in tuples(kept)}
