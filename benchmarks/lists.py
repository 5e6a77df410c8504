"""Reading users' lists at the usual size and at ten times it, beside Python's own csv reader."""

import csv
import itertools
import string
import tempfile
from collections.abc import Iterator
from pathlib import Path

from harness import table, timed, wordquarry

CLUE = "A made-up definition, about as long as the ones that a real dictionary has, with some commas in it"
CASES = [
    ("word a line", "{}\n", 400_000),
    ("WORD;SCORE", "{};50\n", 400_000),
    ("word,clue", f'{{}},"{CLUE}"\n', 270_000),
]


def measure(folder: Path) -> Iterator[list[object]]:
    path = folder / "list.csv"
    for (name, line, usual), times in itertools.product(CASES, (1, 10)):
        words = map("".join, itertools.product(string.ascii_lowercase, repeat=8))
        with path.open("w", encoding="utf-8") as file:
            file.writelines(map(line.format, itertools.islice(words, usual * times)))
        with path.open(encoding="utf-8") as file:
            baseline = timed(lambda: sum(1 for _ in csv.reader(file)))
        run = wordquarry("bee", "solve", "abcdxyz", "--words", path)
        size = f"{path.stat().st_size / 1e6:.0f}"
        yield [
            name,
            f"{usual * times:,}",
            size,
            f"{run.seconds:.1f}",
            f"{run.megabytes:,.0f}",
            f"{baseline:.1f}",
        ]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        headings = [
            "Layout",
            "Rows",
            "File, MB",
            "Read and solve a Bee, s",
            "Peak, MB",
            "csv.reader alone, s",
        ]
        table("Users' lists", headings, measure(Path(scratch)))
