"""The profiles against the answers that the Spelling Bee's editors accepted, beside plain word lists."""

import json
import shutil
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations
from pathlib import Path
from typing import Any

from harness import data_file, table

import flows
from lexicon import Lexicon
from lexicon.normalize import letter_set
from lexicon.sources.catalogue import CATALOGUE
from lexicon.sources.fetch import RawData
from lexicon.sources.parsing import parse_source


def agreement(words: Iterable[str], puzzles: list[dict[str, Any]]) -> list[str]:
    """The list's size, precision, recall and F1, over all the puzzles' answers together."""
    listed, by_letters = set(words), defaultdict(set)
    for word in listed:
        if len(word) >= 4:
            by_letters[letter_set(word)].add(word)
    hits = offered = 0
    for puzzle in puzzles:
        for size in range(7):
            for outer in combinations(puzzle["outer"], size):
                ours = by_letters[letter_set(puzzle["center"] + "".join(outer))]
                hits, offered = hits + len(ours.intersection(puzzle["answers"])), offered + len(ours)
    wanted = sum(len(puzzle["answers"]) for puzzle in puzzles)
    figures = (hits / offered, hits / wanted, 2 * hits / (offered + wanted))
    return [f"{len(listed):,}", *(f"{figure:.3f}" for figure in figures)]


def _common(lexicon: Lexicon, **options: Any) -> list[str]:
    """From another build of the same raw files."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(lexicon.workspace.raw_data, Path(folder, "raw_data"))
        return list(flows.build(folder, quiet=True, **options).words("common"))


def main() -> None:
    lines = data_file("spelling_bee_2023.jsonl").read_text(encoding="utf-8").splitlines()
    puzzles = [json.loads(line) for line in lines]
    lexicon = Lexicon.open()
    words = lexicon.table("words")
    dwyl = words[words["sources"].map(lambda sources: "dwyl" in sources)]
    raw = RawData(lexicon.workspace.raw_data, print).at_hand(CATALOGUE["scowl"], None, refresh=False)
    if raw is None:
        sys.exit("This benchmark needs a lexicon that was built with SCOWL.")
    scowl = parse_source(raw.source, raw.path)[0].to_pandas()
    lists: dict[str, Iterable[str]] = {
        **{f"`{profile}`": lexicon.words(profile) for profile in ("family", "common", "standard")},
        "`common`, built `--commercial`": _common(lexicon, commercial=True),
        "`common`, built `--without editorial`": _common(lexicon, without="editorial"),
        "SCOWL's lower-case words": scowl["word"][scowl["word"] == scowl["spelling"]],
        "ENABLE2K": data_file("enable2k.txt").read_text(encoding="utf-8").split(),
        "dwyl within Norvig's top 100,000": dwyl["word"][(dwyl["rank"] <= 100_000).fillna(False)],
        "dwyl": dwyl["word"],
    }
    table(
        f"Word lists against the editors' answers to {len(puzzles)} Spelling Bees",
        ["List", "Words", "Precision", "Recall", "F1"],
        ([name, *agreement(listed, puzzles)] for name, listed in lists.items()),
    )


if __name__ == "__main__":
    main()
