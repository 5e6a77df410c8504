"""How a batch scales with workers and with puzzles, beside a plain loop, and what would limit a cluster."""

import tempfile
import time
from functools import partial
from pathlib import Path

from harness import fastest, table, timed, wordquarry

from lexicon import Lexicon
from lexicon.batches import worker
from lexicon.batches.folder import claim
from lexicon.batches.order import Batch, words_hash
from lexicon.batches.run import CHUNK_SECONDS
from lexicon.puzzles import crossword

MINUTE = 60
SAMPLE = 20


def batch(count, workers):
    with tempfile.TemporaryDirectory() as folder:
        return wordquarry(
            "batch", "crossword", "--count", count, "--seed", 1, "--workers", workers, "-o", folder
        )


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
    worker.load_inputs(inputs := worker.pack_inputs("key", order, words))
    made = worker.make_chunk(worker.Chunk("key", tuple(range(1, SAMPLE + 1)), 0)).puzzles
    with tempfile.TemporaryDirectory() as root, claim(Path(root), order) as folder:
        writing = timed(lambda: [folder.keep(number, made[number].files) for number in made]) / SAMPLE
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
    yield "Sending the words to each worker, once", f"{len(inputs.words) / 1e6:.0f} MB", "-"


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
        "What limits a cluster",
        ("The coordinator's work", "Cost", "Workers that would fill it"),
        coordinator(words, pace),
    )
