"""The letter games, each as a whole process, beside its obvious twin on the same words.

The twins are timed in this process, with the words already loaded. One that would take hours is given a
share of the job, and its time is scaled up.
"""

import json
import random
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from string import ascii_lowercase

from harness import data_file, fastest, table, timed

from lexicon import Lexicon, WordList, read_words
from lexicon.puzzles.bees.check import obvious_answers
from lexicon.puzzles.pangrams.check import obvious_pangrams
from lexicon.puzzles.squaredles.check import obvious_paths

Row = tuple[str, str, str, str]

BOARDS = 500_000
TWIN_SECONDS = 10
TILES = "a" * 9 + "e" * 12 + "i" * 9 + "o" * 8 + "nrt" * 6 + "dlsu" * 4 + "g" * 3 + "bcfhmpvwy" * 2 + "jkqxz"


def obvious_words(letters: str, words: WordList, shortest: int = 4) -> list[str]:
    rows = [letters[at : at + 4] for at in range(0, 16, 4)]
    return list(obvious_paths(rows, (x for x in words if len(x) >= shortest and set(x) <= set(letters))))


def squaredles(enable: Path) -> Iterator[Row]:
    lexicon, dice = Lexicon.open(), random.Random(1)
    common, standard = lexicon.words("common"), lexicon.words("standard")
    run = fastest("squaredle", "solve", "nretthesruwaonos", "--json")
    twin = timed(lambda: obvious_words("nretthesruwaonos", standard))
    yield "One 4x4 board", "0.6 s", f"{run.seconds:.2f} s", f"{twin:.2f} s"

    boards = ["".join(dice.sample(TILES, 16)) for _ in range(BOARDS)]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "boards.txt").write_text("\n".join(boards), encoding="utf-8")
        run = fastest(
            "squaredle", "score", Path(folder, "boards.txt"), "--rules", "boggle", "--words", enable
        )
    listed = read_words(enable)
    twin = timed(lambda: [obvious_words(board, listed, 3) for board in boards[:10]]) / 10
    yield f"{BOARDS:,} Boggle boards", "60,000/s", f"{BOARDS / run.seconds:,.0f}/s", f"{1 / twin:.0f}/s"

    def draw_until_it_fits() -> None:
        while True:
            letters = "daugreth" + "".join(dice.sample(TILES, 8))  # the top two rows spell the word
            found = obvious_words(letters, common)
            if 50 <= len(found) <= 55:
                return

    order = ["--min-words", 50, "--max-words", 55, "--include", "daughter"]
    run = fastest("squaredle", "generate", *order, "--seed", 1, "--json")
    twin = timed(lambda: [draw_until_it_fits() for _ in range(5)]) / 5
    yield "A board to order", "5 s", f"{run.seconds:.2f} s", f"{twin:.1f} s by redrawing, for the count alone"


def bees() -> Iterator[Row]:
    common, dice = Lexicon.open().words("common"), random.Random(1)

    def guess_until_it_fits() -> None:
        while True:
            hive = "".join(dice.sample(ascii_lowercase.replace("s", ""), 7))
            answers = obvious_answers(hive, common)
            if 25 <= len(answers) <= 60 and any(len(set(word)) == 7 for word in answers):
                return

    run = fastest("bee", "generate", "--count", 1000, "--seed", 1, "--json")
    twin = timed(lambda: [guess_until_it_fits() for _ in range(10)]) * 100
    yield "1,000 hives", "4 s", f"{run.seconds:.2f} s", f"{twin:,.0f} s by trial and error, scaled from 10"


def found_in_time(words: WordList) -> int:
    """How far the twin gets. It looks at the clock between solutions and between words with a Q."""
    deadline, found = time.perf_counter() + TWIN_SECONDS, 0
    fitting = [word for word in words if len(set(word)) == len(word)]
    for first in (word for word in fitting if "q" in word):
        for _ in obvious_pangrams(fitting, set(ascii_lowercase) - set(first)):
            found += 1
            if time.perf_counter() > deadline:
                break
        if time.perf_counter() > deadline:
            break
    return found


def pangrams(enable: Path, dwyl: Path) -> Iterator[Row]:
    listed = read_words(enable)
    run = fastest("pangrams", "--words", enable, "--alphabet", "a-o", "--total")
    twin = timed(lambda: sum(1 for _ in obvious_pangrams(listed, ascii_lowercase[:15])))
    yield "a-o counted on ENABLE2K", "", f"{run.seconds:.2f} s", f"{twin:.1f} s"

    for name, path, shortest, target in [("ENABLE2K", enable, 1, "3 s"), ("dwyl", dwyl, 3, "12 s, 2,000 MB")]:
        run = fastest("pangrams", "--words", path, "--min-length", shortest, "--total", "--json", runs=2)
        total, words = json.loads(run.out)["word_solutions"], read_words(path).filter(min_length=shortest)
        ours = f"{run.seconds:.2f} s, {run.megabytes:.0f} MB"
        yield (
            f"a-z counted on {name}: {total:,}",
            target,
            ours,
            f"{found_in_time(words):,} found in {TWIN_SECONDS} s",
        )
    run = fastest("pangrams", "--words", dwyl, "--min-length", 3)
    yield "The first 20 on dwyl", "", f"{run.seconds:.2f} s", ""


if __name__ == "__main__":
    enable, dwyl = data_file("enable2k.txt"), data_file("words_alpha.txt")
    jobs = (squaredles(enable), bees(), pangrams(enable, dwyl))
    table(
        "Letter games", ["Job", "Target", "wordquarry", "Obvious twin"], (row for job in jobs for row in job)
    )
