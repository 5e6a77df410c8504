"""Worker processes on this machine.

Unlike a pool's, they can be ended at once, are replaced if they die, and do not import the user's script.
"""

import os
import pickle
import subprocess
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Self

from lexicon.batches.worker import Chunk, Outcome, Parcel, make_chunk, receive
from lexicon.errors import WordquarryError
from lexicon.processes import child_command, private_output

Process = subprocess.Popen[bytes]


def local_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Crew:
    """A thread for each process hands it one chunk at a time. Leaving the `with` block ends them all."""

    def __init__(self, parcel: Parcel, size: int) -> None:
        self.size, self._parcel = size, parcel
        self._threads = ThreadPoolExecutor(size)
        self._processes: dict[int, Process] = {}  # by thread
        self._hiring = threading.Lock()
        self._dismissed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._hiring:
            self._dismissed = True
            for process in list(self._processes.values()):
                process.kill()
        self._threads.shutdown(cancel_futures=True)
        while self._processes:
            _bury(self._processes.popitem()[1])

    def submit(self, chunk: Chunk) -> Future[Outcome]:
        return self._threads.submit(self._make, chunk)

    def _make(self, chunk: Chunk) -> Outcome:
        for _ in range(2):
            process = self._processes.get(threading.get_ident())
            requests = [chunk] if process else [self._parcel, chunk]
            process = process or self._hire()
            assert process.stdin and process.stdout
            try:
                process.stdin.writelines(map(pickle.dumps, requests))
                process.stdin.flush()
                outcome: Outcome = pickle.load(process.stdout)
                return outcome
            except (OSError, EOFError, pickle.UnpicklingError):
                _bury(self._processes.pop(threading.get_ident()))
        death = WordquarryError("Its worker died twice. If memory is short, use fewer workers.")
        return Outcome(dict.fromkeys(chunk.numbers, death), seconds=1)

    def _hire(self) -> Process:
        with self._hiring:
            if self._dismissed:
                raise WordquarryError("The batch was called off.")
            process = subprocess.Popen(child_command(serve), stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            self._processes[threading.get_ident()] = process
            return process


def _bury(process: Process) -> None:
    with suppress(OSError), process:
        process.kill()


def serve() -> None:
    """The child's side: a parcel on standard input, then chunks for as long as the parent lives."""
    replies = private_output()
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        receive(pickle.load(sys.stdin.buffer))
        while True:
            pickle.dump(make_chunk(pickle.load(sys.stdin.buffer)), replies)
            replies.flush()
    os._exit(0)
