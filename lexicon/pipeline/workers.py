"""Runs a function in a process of its own, which gives it a core and gives back its memory.

Unlike a pool's, these processes can be ended at once, end themselves if their parent is killed, and do not
import the user's script again.
"""

import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from typing import Any, NamedTuple, Self, TypeVar, cast

from lexicon.errors import WordquarryError
from lexicon.processes import child_command, private_output

T = TypeVar("T")

_MOST_AT_ONCE = 4  # more would cost memory and save no time


class Task(NamedTuple):
    name: str
    work: Callable[[], None]
    after: Iterable[str] = ()


class Stopped(WordquarryError):
    """The work was called off."""


class Workers:
    """Shared by the threads of one flow. Leaving the `with` block ends whatever is still running."""

    def __init__(self) -> None:
        self.cores = threading.Semaphore(min(os.cpu_count() or 1, _MOST_AT_ONCE))
        self._stopped = threading.Event()
        self._running: set[subprocess.Popen[bytes]] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stopped.set()
        for process in self._running.copy():
            process.kill()

    def require_running(self) -> None:
        if self._stopped.is_set():
            raise Stopped("The work was called off.")

    def run(self, work: Callable[..., T], *arguments: Any) -> T:
        """The caller holds one of the `cores` meanwhile."""
        self.require_running()
        status, reply = self._exchange(pickle.dumps((work, arguments)))
        self.require_running()
        if status:
            raise WordquarryError(
                f"The process for `{work.__name__}` died (status {status}). Is memory short?"
            )
        result, error = pickle.loads(reply)
        if error:
            raise error
        return cast(T, result)

    def _exchange(self, request: bytes) -> tuple[int, bytes]:
        with _start() as process:
            assert process.stdin and process.stdout
            self._running.add(process)
            try:
                self.require_running()
                with suppress(OSError):  # it has died, as its status will show
                    process.stdin.write(request)
                    process.stdin.flush()
                reply = process.stdout.read()
                return process.wait(), reply
            finally:
                process.kill()
                self._running.discard(process)
                with suppress(OSError):
                    process.stdin.close()


def _start() -> subprocess.Popen[bytes]:
    """The child inherits a block on Ctrl-C, which would otherwise print a traceback if it came at once."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        return subprocess.Popen(child_command(serve), stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def serve() -> None:
    """The child's side: one request on standard input, and one reply on standard output."""
    replies = private_output()
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")  # so that Python can reuse what Arrow frees
    try:
        work, arguments = pickle.load(sys.stdin.buffer)
    except (EOFError, pickle.UnpicklingError):  # the parent was killed before it had asked
        return
    threading.Thread(target=_end_with_parent, daemon=True).start()
    gc.disable()  # a stage makes millions of objects and few cycles; hunting them would slow it
    reply: tuple[Any, Exception | None]
    try:
        reply = work(*arguments), None
    except (WordquarryError, OSError) as error:
        reply = None, error
    except Exception as bug:
        failure = WordquarryError(f"`{work.__name__}` failed with {bug!r}. Nothing was changed.")
        failure.add_note(traceback.format_exc())
        reply = None, failure
    with suppress(BrokenPipeError):
        pickle.dump(reply, replies)
        replies.flush()
    os._exit(0)  # freeing those objects one by one would take seconds


def _end_with_parent() -> None:
    """The parent holds our standard input open for as long as it lives."""
    if sys.platform != "win32":  # there, a pending read blocks the loading of extension modules
        os.read(0, 1)
        os.kill(os.getpid(), signal.SIGKILL)
