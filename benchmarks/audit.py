"""How well the audit finds misplaced clues, how long it takes, and how soon the workbench answers."""

import random
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import httpx
from harness import table, timed, wordquarry

from lexicon import Lexicon
from lexicon.inputs.lists import Listed
from lexicon.quality.doubts.ranking import of_file

ROWS, PLANTED, READ, TRIALS = 500, 50, 75, 3


def found(pairs: list[tuple[str, str]], lexicon: Lexicon | None, trial: int, *, swapped: bool) -> int:
    """How many of the planted faults are among the worst doubts."""
    drawn = random.Random(trial).sample(pairs, ROWS + PLANTED)
    words, clues = map(list, zip(*drawn, strict=True))
    clues[:PLANTED] = [*clues[1:PLANTED], clues[0]] if swapped else clues[ROWS:]
    listed = [Listed(row, words[row], words[row], clues[row]) for row in range(ROWS)]
    worst = of_file(listed, lexicon.build if lexicon else None).doubts[:READ]
    return len({doubt.word for doubt in worst} & set(words[:PLANTED]))


def planted(lexicon: Lexicon) -> Iterator[list[object]]:
    family = lexicon.words("family")
    frequent = [word for word in family.words[:20_000] if word in family.clues]
    samples = {
        "Best clues": [(word, family.clues[word][0].text) for word in frequent if len(word) > 4],
        "Hard clues": [
            (x, clue.text) for x in frequent for clue in family.clues[x][-1:] if clue.difficulty == "hard"
        ],
    }
    for name, pairs in samples.items():
        for fault, swapped in (("Moved within the file", True), ("From outside it", False)):
            means = (
                statistics.mean(found(pairs, helper, trial, swapped=swapped) for trial in range(TRIALS))
                for helper in (lexicon, None)
            )
            yield [name, fault, *(f"{mean:.1f}" for mean in means)]


def audits(home: Path) -> Iterator[list[object]]:
    def audit(title: str) -> list[object]:
        run = wordquarry("--workspace", home, "audit", "--json")
        return [title, f"{run.seconds:.1f}", f"{run.megabytes:,.0f}"]

    yield audit("The first")
    yield audit("The next")
    (home / "corrections.csv").write_text("otter,clue,Raft-forming swimmer\nkill,block\n", encoding="utf-8")
    wordquarry("--workspace", home, "build")
    yield audit("After a build with two corrections")


def answers(home: Path) -> Iterator[list[object]]:
    command = [
        sys.executable,
        "-m",
        "lexicon",
        "--workspace",
        str(home),
        "review",
        "--no-browser",
        "--port",
        "0",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            client = httpx.Client(base_url=f"{server.stdout.readline().strip()}api/", trust_env=False)
            doubts = (
                doubt for _ in range(100) for doubt in client.get("queue").json()["doubts"] if doubt["clue"]
            )

            def drop() -> None:
                doubt = next(doubts)
                client.post("decide", json={"word": doubt["word"], "clue": doubt["clue"], "verdict": "drop"})
                client.get("queue")

            calls = {
                "Dropping a clue, and fetching the next": drop,
                "A search for a word": partial(client.get, "search?text=ott"),
                "A search for a pattern, in one source": partial(
                    client.get, "search?text=*t?ng&source=wordnet"
                ),
                "A word's page": partial(client.get, "word?word=bank"),
            }
            for title, call in calls.items():
                yield [title, f"{statistics.median(timed(call) for _ in range(9)):.3f}"]
        finally:
            server.terminate()


def main() -> None:
    lexicon = Lexicon.open()
    title = f"Of {PLANTED} wrong clues in {ROWS}, those among the {READ} worst doubts"
    table(title, ["Clues", "The wrong clue is", "With a lexicon", "With none"], planted(lexicon))
    with tempfile.TemporaryDirectory() as scratch:
        for part in ("raw_data", "processed"):
            skip = shutil.ignore_patterns("cache")
            shutil.copytree(lexicon.workspace.root / part, Path(scratch, part), ignore=skip)
        table("Auditing the lexicon", ["Audit", "Seconds", "Peak MB, largest process"], audits(Path(scratch)))
        table("The workbench's answers", ["Request", "Seconds"], answers(Path(scratch)))


if __name__ == "__main__":
    main()
