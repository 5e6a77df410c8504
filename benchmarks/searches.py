"""Word searches beside word-search-generator, on the same lists, with all eight directions."""

import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean, median

from harness import table

from lexicon import Lexicon
from lexicon.curation.screening import SPELLINGS
from lexicon.puzzles import word_search
from lexicon.puzzles.model import Cell
from lexicon.wordlist import WordList

CASES = [(15, 20), (15, 35), (40, 100)]  # a side, and how many words
LISTS = 20
PEER = "word-search-generator==5.0.0"  # its own pins clash with ours, so it gets a folder of its own
OFFENSIVE = re.compile("|".join(sorted(SPELLINGS)))

Made = tuple[Sequence[str], dict[str, list[Cell]]]  # the rows, and each placed word's cells


def ours(words: list[str], side: int, seed: int) -> Made:
    puzzle = word_search(WordList(tuple(words)), size=side, difficulty="hard", seed=seed)
    return puzzle.grid, {entry.answer: entry.cells for entry in puzzle.entries}


def theirs(words: list[str], side: int, seed: int) -> Made:
    from word_search_generator import WordSearch

    random.seed(seed)
    puzzle = WordSearch(",".join(words), level="N,NE,E,SE,S,SW,W,NW", size=side)
    return ["".join(row) for row in puzzle.puzzle], {x.text: x.coordinates for x in puzzle.placed_words}


def lines(rows: Sequence[str]) -> str:
    """Every row, column and diagonal, read both ways."""
    found: dict[tuple[str, int], str] = defaultdict(str)
    for row, line in enumerate(rows):
        for col, letter in enumerate(line.lower()):
            for key in ("row", row), ("column", col), ("falling", row - col), ("rising", row + col):
                found[key] += letter
    text = " ".join(found.values())
    return f"{text} {text[::-1]}"


def measure(make: Callable[[list[str], int, int], Made], lists: list[list[str]], side: int) -> list[object]:
    seconds, placed, crossed, repeats, offensive = [], [], [], 0, 0
    for seed, words in enumerate(lists):
        start = time.process_time()
        rows, places = make(words, side, seed)
        seconds.append(time.process_time() - start)
        uses, text = Counter(cell for cells in places.values() for cell in cells), lines(rows)
        placed.append(len(places))
        crossed += [any(uses[cell] > 1 for cell in cells) for cells in places.values()]
        repeats += any(text.count(word.lower()) > 1 for word in places)
        offensive += bool(OFFENSIVE.search(text))
    return [f"{median(seconds):.2f}", f"{fmean(placed):.1f}", f"{fmean(crossed):.0%}", repeats, offensive]


def race() -> Iterator[list[object]]:
    """No listed word is a palindrome or holds an offensive one, so each fault is the generator's."""
    common = Lexicon.open().words("family", min_length=4, max_length=9).words[:10_000]
    pool = [x for x in common if x != x[::-1] and not OFFENSIVE.search(f"{x} {x[::-1]}")]
    for side, count in CASES:
        lists = [random.Random(seed).sample(pool, count) for seed in range(LISTS)]
        for name, make in ("wordquarry", ours), ("word-search-generator", theirs):
            yield [f"{count} words, {side}x{side}", name, *measure(make, lists, side)]


if __name__ == "__main__":
    headings = [
        "Lists",
        "Generator",
        "CPU, s",
        "Placed",
        "Crossed",
        "Grids with a repeat",
        "With an offensive word",
    ]
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--target", folder, PEER], check=True)
        sys.path.append(folder)
        table("Word searches", headings, race())
