"""The one way to run work in another process: a build's stages, a batch's puzzles and the site's.

The standard pools, and those built on them, lack at least one of these: a child never imports the user's
script again, ends at once when its parent is killed, can be ended in mid-call, and is silent on Ctrl-C.
"""

import logging
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from logging.handlers import QueueHandler
from typing import Any, BinaryIO, Self, TypeVar, cast

from lexicon.errors import WordquarryError

T = TypeVar("T")

log = logging.getLogger(__name__)

_CHILD_PROGRAM = (
    "import signal, sys; signal.signal(signal.SIGINT, signal.SIG_IGN); sys.path[:] = sys.argv[1:];"
    f"from {__name__} import _serve; _serve()"
)


class Cancelled(WordquarryError):
    """The pool was closed before the call was done."""


class ProcessDied(WordquarryError):
    """The child crashed, or was killed, in mid-call."""


class UnexpectedError(WordquarryError):
    """The call raised what none should. The child's traceback is in the notes."""


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class ProcessPool:
    """Up to `size` children, each started when first needed and then reused. Any thread may use it.

    A call takes no arguments, and must be picklable: a module's function, or a partial of one. `setup` is
    called in each new child. A child is killed if a call takes more than `timeout` seconds, and is not
    reused if it holds more than `memory_limit` bytes after one.
    """

    def __init__(
        self,
        size: int,
        *,
        setup: Callable[[], object] | None = None,
        timeout: float | None = None,
        memory_limit: int | None = None,
    ) -> None:
        self.size, self._setup, self._timeout, self._memory_limit = size, setup, timeout, memory_limit
        self._vacancies = threading.Semaphore(size)
        self._threads = ThreadPoolExecutor(size)
        self._lock = threading.Lock()
        self._idle: list[_Child] = []
        self._busy: set[_Child] = set()
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def run(self, call: Callable[[], T]) -> T:
        """Waits for a free child, and for its result. What it logs is logged here, on this thread."""
        with self._vacancies:
            child = self._take_child()
            try:
                if self._setup and not child.is_set_up:
                    child.run(self._setup, self._timeout)
                    child.is_set_up = True
                return child.run(call, self._timeout)
            except ProcessDied:
                self.require_open()
                raise
            finally:
                self._put_back(child)

    def submit(self, call: Callable[[], T]) -> Future[T]:
        """`run`, without waiting. Calls start in the order given."""
        with self._lock:
            self.require_open()
            return self._threads.submit(self.run, call)

    def require_open(self) -> None:
        if self._closed:
            raise Cancelled("The work was called off.")

    def close(self) -> None:
        """Ends every child at once. Calls that are under way or waiting raise `Cancelled`."""
        with self._lock:
            self._closed = True
            for child in self._busy:
                child.kill()
            while self._idle:
                self._idle.pop().close()
        self._threads.shutdown()

    def _take_child(self) -> "_Child":
        with self._lock:
            self.require_open()
            while self._idle and not self._idle[-1].is_alive():
                self._idle.pop().close()
            child = self._idle.pop() if self._idle else _Child()
            self._busy.add(child)
            return child

    def _put_back(self, child: "_Child") -> None:
        if self._memory_limit and child.memory() > self._memory_limit:
            child.kill()  # Python seldom gives memory back
        with self._lock:
            self._busy.remove(child)
            if self._closed or not child.is_alive():
                child.close()
            else:
                self._idle.append(child)


@dataclass(frozen=True)
class _Reply:
    result: Any = None
    error: Exception | None = None


class _Child:
    """The parent's side: it sends a request, then reads log records until the reply comes."""

    def __init__(self) -> None:
        self.is_set_up = False
        command = [sys.executable, "-P", "-c", _CHILD_PROGRAM, *map(str, sys.path)]
        with ExitStack() as stack:
            if sys.platform != "win32":  # the child inherits this, so Ctrl-C is silent even as Python starts
                before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
                stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
            # A copy, or starting fails if another thread sets a variable at that moment.
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=os.environ.copy()
            )
        log.debug("Started process %d", self._process.pid)

    def run(self, call: Callable[[], T], timeout: float | None) -> T:
        # The call is pickled apart, so that a failure to import it is the call's own error.
        request = pickle.dumps((logging.getLogger("lexicon").getEffectiveLevel(), pickle.dumps(call)))
        with ExitStack() as stack:
            if timeout:
                deadline = threading.Timer(timeout, self.kill)
                stack.callback(deadline.cancel)
                deadline.start()
            reply = self._exchange(request)
        if reply.error:
            raise reply.error
        return cast(T, reply.result)

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def memory(self) -> int:
        import psutil

        try:
            return int(psutil.Process(self._process.pid).memory_info().rss)
        except psutil.Error:  # it has died
            return 0

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        with suppress(OSError), self._process:  # leaving the block closes its pipes
            self.kill()

    def _exchange(self, request: bytes) -> _Reply:
        requests, replies = self._process.stdin, self._process.stdout
        assert requests and replies
        try:
            requests.write(request)
            requests.flush()
            while isinstance(message := pickle.load(replies), logging.LogRecord):
                logging.getLogger(message.name).handle(message)
            return cast(_Reply, message)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.kill()
            status = self._process.returncode
            raise ProcessDied(f"A worker process died (status {status}). Is memory short?") from None
        except BaseException:  # such as Ctrl-C. Its late reply would be taken for the next call's
            self.kill()
            raise


class _Parent:
    """The child's side. It takes over standard input and output, so that no library can disturb them."""

    def __init__(self) -> None:
        self.requests: queue.SimpleQueue[tuple[int, bytes]] = queue.SimpleQueue()
        incoming, self._outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        threading.Thread(target=self._listen, args=[incoming], daemon=True).start()

    def put_nowait(self, message: logging.LogRecord | _Reply) -> None:
        """Named as a queue's, for `QueueHandler`."""
        pickled = pickle.dumps(message)
        with suppress(OSError):  # the parent has gone, as `_listen` is about to find
            self._outgoing.write(pickled)
            self._outgoing.flush()

    def _listen(self, incoming: BinaryIO) -> None:
        """The parent holds our input open for as long as it lives."""
        try:
            while True:
                self.requests.put(pickle.load(incoming))
        finally:
            os._exit(0)  # even in mid-call


def _serve() -> None:
    parent = _Parent()
    logging.getLogger().addHandler(QueueHandler(cast(Any, parent)))
    while True:
        log_level, call = parent.requests.get()
        logging.getLogger("lexicon").setLevel(log_level)
        parent.put_nowait(_answer(call))


def _answer(call: bytes) -> _Reply:
    try:
        return _Reply(result=pickle.loads(call)())
    except (WordquarryError, OSError) as error:
        return _Reply(error=error)
    except Exception as bug:
        log.debug("A call failed", exc_info=True)
        unexpected = UnexpectedError(f"The work failed with {bug!r}, which is a bug in wordquarry.")
        unexpected.add_note(traceback.format_exc())
        return _Reply(error=unexpected)
