import os
import socket
import subprocess
import sys
import time
from concurrent.futures import Future
from contextlib import suppress

import psutil
import pytest

from lexicon.batches import worker
from lexicon.batches.folder import claim
from lexicon.batches.order import Batch, words_hash
from lexicon.batches.run import Run
from tests.puzzles.loose.conftest import dictionary

__all__ = ["dictionary"]


@pytest.fixture
def run_here():
    """Runs a batch in this process, with no Prefect. It pretends to have so many workers."""

    def submit(chunk):
        (future := Future()).set_result(worker.make_chunk(chunk))
        return future

    def run(folder, words, *, workers=1, stop_at=None, avoided=(), **order):
        usual = {"kind": "crossword", "count": 6, "seed": 1, "options": {"size": 5}}
        lists = words if isinstance(words, list) else [words]
        batch = Batch(lexicon=lists[0].origin, words=words_hash(*lists), **usual | order)
        worker.load_inputs(worker.pack_inputs("here", batch, lists))
        with claim(folder, batch) as claimed:
            run = Run(claimed, "here", lists, avoided)
            run.work(submit, workers, until=lambda: stop_at and run.made >= stop_at)
        return run

    return run


@pytest.fixture
def start(tmp_path):
    """Starts Python in a folder of its own, and ends it with all its children after the test."""
    started = []

    def python(*arguments, **environment):
        (folder := tmp_path / f"process-{len(started)}").mkdir()
        with (folder / "log").open("wb") as log:
            command, environment = [sys.executable, *map(str, arguments)], os.environ | environment
            started.append(
                psutil.Popen(command, cwd=folder, env=environment, stdout=log, stderr=subprocess.STDOUT)
            )
        started[-1].log = folder / "log"
        return started[-1]

    yield python
    for process in started:
        with suppress(psutil.NoSuchProcess):
            for each in [*process.children(recursive=True), process]:
                each.kill()
        process.wait()


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.fixture
def eventually():
    def wait(condition):
        deadline = time.monotonic() + 300
        while not (found := condition()):
            assert time.monotonic() < deadline
            time.sleep(0.25)
        return found

    return wait
