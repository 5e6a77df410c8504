"""The threads and processes that do the work of one build or audit."""

import contextvars
import gc
import os
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Self, TypeVar

from lexicon.processes import ProcessPool, usable_cores

T = TypeVar("T")

_MOST_THREADS = 256  # they only wait: on a download, on a process, or on each other
_IDLE_BYTES = 400_000_000  # a process that keeps more after a stage would crowd the next; a new one costs 1 s


class Workers:
    """Leaving the `with` block ends whatever is still running."""

    def __init__(self) -> None:
        self.pool = ProcessPool(usable_cores(), setup=_tune_for_tables, memory_limit=_IDLE_BYTES)
        self.checker = ProcessPool(1, setup=_tune_for_tables)
        self.cores = threading.Semaphore(self.pool.size)  # to hold while work is shown as under way
        self._threads = ThreadPoolExecutor(_MOST_THREADS)
        self._started: dict[str, Future[Any]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.pool.close()
        self.checker.close()
        self._threads.shutdown()

    def start(self, name: str, work: Callable[[], T], after: Iterable[str] = ()) -> Future[T]:
        """Does `work` on a thread, once the work named in `after` is done, unless it was started before.

        So work can begin while Prefect is starting, and its task can take it over later.
        """
        self.pool.require_open()
        if name not in self._started:
            earlier = [self._started[each] for each in after]
            context = contextvars.copy_context()  # it tells Prefect which task a log record belongs to
            self._started[name] = self._threads.submit(context.run, _work_after, work, earlier)
        return self._started[name]

    def wait_for_a_core(self) -> None:
        """Returns when the work that is now waiting has all begun, and a core is to spare."""
        with self.cores:
            pass

    def forget(self, name: str) -> None:
        """Lets work that failed be started again."""
        del self._started[name]


def _work_after(work: Callable[[], T], earlier: list[Future[Any]]) -> T:
    for future in earlier:
        future.result()
    return work()


def _tune_for_tables() -> None:
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")  # so that Python can reuse what Arrow frees
    gc.disable()  # a stage makes millions of objects and few cycles; hunting them would slow it
