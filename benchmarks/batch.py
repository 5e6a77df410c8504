"""How a batch scales beside a plain loop, what variety gains and costs, and what would limit a cluster."""

import tempfile
import time
from collections import Counter
from functools import partial
from pathlib import Path

from harness import fastest, table, timed, wordquarry

from lexicon import Lexicon
from lexicon.batches import worker
from lexicon.batches.folder import claim
from lexicon.batches.order import Batch, Order, rendered, words_hash
from lexicon.batches.run import CHUNK_SECONDS
from lexicon.export import load
from lexicon.puzzles import crossword

MINUTE = 60
SAMPLE = 20
BOOK = 40


def batch(count, workers):
    with tempfile.TemporaryDirectory() as folder:
        return wordquarry(
            "batch", "crossword", "--count", count, "--seed", 1, "--workers", workers, "-o", folder
        )


def repeated(uses):
    """The share of all uses that are not a first one."""
    return f"{1 - len(uses) / uses.total():.1%}"


def variety():
    order = "batch", "crossword", "--style", "american", "--count", BOOK, "--seed", 1, "--workers", 2
    for flag in "--variety", "--no-variety":
        with tempfile.TemporaryDirectory() as folder:
            run = wordquarry(*order, flag, "-o", folder)
            entries = [entry for path in Path(folder).glob("puzzles/*") for entry in load(path).entries]
        answers, pairs = Counter(x.answer for x in entries), Counter((x.answer, x.clue) for x in entries)
        yield flag, repeated(answers), repeated(pairs), max(answers.values()), f"{run.seconds:.0f}"


def scaling(pace):
    count = 10 * round(MINUTE / pace / 10)
    yield "a plain loop that saves nothing (projected)", count, 1, f"{count * pace:.0f}", "-", "-"
    one, two, tenth = batch(count, 1), batch(count, 2), batch(count // 10, 2)
    yield "batch", count, 1, f"{one.seconds:.0f}", f"{one.megabytes:.0f}", "-"
    yield (
        "batch",
        count,
        2,
        f"{two.seconds:.0f}",
        f"{two.megabytes:.0f}",
        f"{one.seconds / two.seconds:.2f} times as fast",
    )
    growth = f"10 times as many take {two.seconds / tenth.seconds:.1f} times as long"
    yield "batch", count // 10, 2, f"{tenth.seconds:.0f}", f"{tenth.megabytes:.0f}", growth


def coordinator(words, pace):
    """The work that only the one coordinating process does, and how many workers that could keep busy."""
    from flows.runtime import prefect_session

    order = Batch(
        kind="crossword", count=SAMPLE, seed=1, lexicon=words.origin, words=words_hash(words), options={}
    )
    worker.load_inputs(inputs := worker.pack_inputs("key", order, [words]))
    made = worker.make_chunk(worker.Chunk("key", tuple(map(Order, range(1, SAMPLE + 1))))).puzzles
    with tempfile.TemporaryDirectory() as root, claim(Path(root), order) as folder:
        writing = timed(lambda: [folder.keep(n, rendered(order, made[n], ["json"])) for n in made]) / SAMPLE
    with prefect_session():
        from prefect import flow, task

        nothing = task(lambda: None)
        tasks = flow(lambda count: [nothing.submit().result() for _ in range(count)])
        tasks(1)
        start = time.process_time()
        tasks(100)
        time.sleep(5)  # their events are sent afterwards
        a_task = (time.process_time() - start) / 100
    yield "A Prefect task for each chunk", f"{a_task * 1000:.0f} ms", f"{CHUNK_SECONDS / a_task:,.0f}"
    yield "Writing each puzzle", f"{writing * 1000:.1f} ms", f"{pace / writing:,.0f}"
    yield "Sending the words to each worker, once", f"{len(inputs.lists) / 1e6:.0f} MB", "-"


if __name__ == "__main__":
    fastest("crossword", "--seed", 1, runs=1)  # compiles the kernel
    words = Lexicon.open().words("common")
    make = partial(crossword, words)
    make(seed=0)
    pace = timed(lambda: [make(seed=seed) for seed in range(SAMPLE)]) / SAMPLE
    table(
        "Batches of 15x15 arrow crosswords",
        ("Run", "Puzzles", "Workers", "Seconds", "MB", "Ratio"),
        scaling(pace),
    )
    table(
        f"{BOOK} American crosswords",
        ("Batch", "Answers repeated", "With the same clue", "Most uses of one", "Seconds"),
        variety(),
    )
    table(
        "What limits a cluster",
        ("The coordinator's work", "Cost", "Workers that would fill it"),
        coordinator(words, pace),
    )
