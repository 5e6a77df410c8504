"""A process for the server's slow work. Unlike a thread, it holds nothing up, and it can be stopped."""

import asyncio
import os
import pickle
import queue
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from subprocess import PIPE, Popen

from lexicon import limits
from lexicon.errors import OutOfBudget, WordquarryError
from lexicon.processes import child_command, private_output

Job = Callable[[], bytes]  # it must be picklable: a module's function, or a partial of one


class Worker:
    """Runs jobs one at a time, in the order asked. Its process starts with the first."""

    def __init__(self, seconds: float = limits.PLAY_SECONDS) -> None:
        self._seconds = seconds
        self._turns = ThreadPoolExecutor(1)
        self._waiting = 0
        self._process: Popen[bytes] | None = None
        self._starting = threading.Lock()
        self._closed = False

    async def run(self, job: Job) -> bytes:
        if self._waiting >= limits.PLAY_QUEUE or self._closed:
            raise OutOfBudget("The server is busy with other puzzles. Try again in a moment.")
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._turns.submit(self._exchange, job))
        finally:
            self._waiting -= 1

    def close(self) -> None:
        """Ends the process at once. Jobs that were waiting fail."""
        with self._starting:
            self._closed = True
            self._end_process()
        self._turns.shutdown()

    def _exchange(self, job: Job) -> bytes:
        with self._starting:
            if self._closed:
                raise WordquarryError("The server is stopping.")
            if self._process is None or self._process.poll() is not None:
                self._process = Popen(child_command(work), stdin=PIPE, stdout=PIPE)
            process = self._process
        assert process.stdin and process.stdout
        deadline = threading.Timer(self._seconds, process.kill)
        deadline.start()
        try:
            pickle.dump(job, process.stdin)
            process.stdin.flush()
            outcome: bytes | WordquarryError = pickle.load(process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            self._end_process()
            raise OutOfBudget(
                "That was stopped before it was done. Try again, or try a smaller one."
            ) from None
        finally:
            deadline.cancel()
        if isinstance(outcome, WordquarryError):
            raise outcome
        return outcome

    def _end_process(self) -> None:
        if process := self._process:
            with suppress(OSError), process:  # leaving the block closes its pipes and waits for it
                process.kill()


def work() -> None:
    """The worker's side. It exits when its input closes, even in mid-job, so it outlives no server."""
    requests, replies = os.fdopen(os.dup(0), "rb"), private_output()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # on Windows, a library may hang on input that is being read
    jobs: queue.SimpleQueue[Job] = queue.SimpleQueue()

    def listen() -> None:
        try:
            while True:
                jobs.put(pickle.load(requests))
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        pickle.dump(_outcome(jobs.get()), replies)
        replies.flush()


def _outcome(job: Job) -> bytes | WordquarryError:
    try:
        return job()
    except WordquarryError as error:
        return error
    except Exception:
        traceback.print_exc()
        return WordquarryError("Something went wrong. The server's terminal has the details.")
