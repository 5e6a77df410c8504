"""A topic's words, and themed grids beside the same grids with no theme."""

import shutil
import tempfile
from pathlib import Path
from statistics import fmean, median

from harness import fastest, table, wordquarry

from lexicon import Lexicon
from lexicon.export import from_json

TOPICS = ("christmas", "ocean", "baseball", "chemistry", "travel")
GRIDS = (("freeform", 15), ("arrow", 13), ("swedish", 13), ("american", 15))


def lists(home):
    def row(title, run):
        return title, len(run.out.split()), f"{run.seconds:.1f}", f"{run.megabytes:,.0f}"

    words = ("--workspace", home, "words")
    yield row("No topic, the whole of `family`", fastest(*words, "--profile", "family"))
    yield row("Curated: gardening", fastest(*words, "--topic", "gardening"))
    yield row("The first search, which makes the index: jazz", wordquarry(*words, "--topic", "jazz"))
    yield row("A later search: pottery", wordquarry(*words, "--topic", "pottery"))
    yield row("Gardening, extended", wordquarry(*words, "--topic", "gardening", "--limit", 500))


def grids():
    for style, size in GRIDS:
        command = ("crossword", "--style", style, "--size", size, "--json")
        plain = fastest(*command, "--seed", 1, runs=2)
        runs = [wordquarry(*command, "--topic", topic, "--seed", seed) for seed, topic in enumerate(TOPICS)]
        shares = [fmean(bool(entry.theme) for entry in from_json(run.out).entries) for run in runs]
        seconds = [run.seconds for run in runs]
        yield (
            f"{style} {size}x{size}",
            f"{median(shares):.0%} ({min(shares):.0%})",
            f"{median(seconds):.1f} ({max(seconds):.1f})",
            f"{plain.seconds:.1f}",
        )


def main():
    with tempfile.TemporaryDirectory() as home:
        fresh = shutil.ignore_patterns("cache", "stages", "topics-*")
        shutil.copytree(Lexicon.open().workspace.root / "processed", Path(home, "processed"), ignore=fresh)
        table("A topic's words", ["List", "Words", "Seconds", "MB"], lists(home))
    table("Themed grids", ["Grid", "Theme entries", "Seconds", "With no theme"], grids())


if __name__ == "__main__":
    main()
