"""Time and memory for books of 20 and 200 puzzles, beside printing the same puzzles one PDF at a time."""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

from harness import table, timed, wordquarry

from lexicon.export import load, to_pdf

BATCHES = {
    "arrow 15x15": ["crossword", "--size", "15"],
    "Spelling Bee": ["bee"],
}
EDITIONS = {"8x10": ["--page", "8x10"], "Letter, large print": ["--large-print"]}


def measure(folder: Path) -> Iterator[tuple[object, ...]]:
    for name, order in BATCHES.items():
        batch = folder / name
        wordquarry("batch", *order, "--count", 200, "--seed", 1, "-o", batch)
        for count in (20, 200):
            files = sorted((batch / "puzzles").glob("*.json"))[:count]
            singly = timed(lambda files=files: [to_pdf(load(file)) for file in files])
            for edition, options in EDITIONS.items():
                run = wordquarry("book", *files, "-o", folder / "book.pdf", *options)
                pages = len(re.findall(rb"/Type\s*/Page\b", (folder / "book.pdf").read_bytes()))
                yield (
                    name,
                    count,
                    edition,
                    pages,
                    f"{run.seconds:.1f}",
                    f"{run.megabytes:.0f}",
                    f"{singly:.1f}",
                )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        headings = ["Puzzles", "Count", "Edition", "Pages", "Book, s", "Book, MB", "One PDF each, s"]
        table("Books", headings, measure(Path(scratch)))
