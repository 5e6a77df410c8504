"""`fill` beside blacksquare, on the same words and newspaper patterns."""

import json
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from blacksquare import Crossword
from blacksquare.word_list import DEFAULT_WORDLIST
from harness import data_file, table, wordquarry

from lexicon.puzzles.crosswords.dense.slots import slots_of

TIMEOUT = 10
WORDS = DEFAULT_WORDLIST.score_filter(0.99)


def fillable_patterns() -> list[list[str]]:
    """Those with no slot longer than the longest word."""
    lines = data_file("crossword_patterns.jsonl").read_text(encoding="utf-8").splitlines()
    longest = max(map(len, WORDS.words))
    patterns = [json.loads(line)["rows"] for line in lines]
    return [rows for rows in patterns if max(map(len, slots_of(rows))) <= longest]


def blacksquare_seconds(rows: list[str]) -> float:
    grid = Crossword(grid=[list(row.replace(".", " ")) for row in rows])
    start = time.perf_counter()
    filled = grid.fill(word_list=WORDS, timeout=TIMEOUT, show_progress=False)
    return TIMEOUT if filled is None else time.perf_counter() - start


def race(patterns: list[list[str]], folder: Path) -> Iterator[list[object]]:
    """Our total is the whole process; blacksquare's is its calls alone."""
    files = [folder / f"{i}.txt" for i in range(len(patterns))]
    for file, rows in zip(files, patterns, strict=True):
        file.write_text("\n".join(rows), encoding="utf-8")
    (folder / "words.txt").write_text("\n".join(sorted(WORDS.words)), encoding="utf-8")
    options = ["--words", folder / "words.txt", "--timeout", TIMEOUT, "--seed", 1, "--json"]
    wordquarry("fill", files[0], *options)  # compiles the kernel
    run = wordquarry("fill", *files, *options, statuses=(0, 3, 4))
    ours = [json.loads(line) for line in run.out.splitlines()]
    theirs = [blacksquare_seconds(rows) for rows in patterns]
    filled, typical = sum(x["status"] == "filled" for x in ours), median(x["seconds"] for x in ours)
    yield ["wordquarry", filled, f"{typical:.2f}", f"{run.seconds:.1f}", f"{run.seconds / sum(theirs):.3f}"]
    yield ["blacksquare", sum(x < TIMEOUT for x in theirs), f"{median(theirs):.2f}", f"{sum(theirs):.1f}", 1]


if __name__ == "__main__":
    patterns = fillable_patterns()
    with tempfile.TemporaryDirectory() as scratch:
        table(
            f"Filling {len(patterns)} newspaper patterns from {len(WORDS.words):,} words, {TIMEOUT} s each",
            ["Engine", "Filled", "Median, s", "Total, s", "Share of blacksquare's time"],
            race(patterns, Path(scratch)),
        )
