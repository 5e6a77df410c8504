"""Runs a stage in another process, which gives it a core."""

import gc
import os
import threading
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple, Self, TypeVar

from lexicon.processes import ProcessPool, usable_cores

T = TypeVar("T")


class Task(NamedTuple):
    name: str
    work: Callable[[], None]
    after: Iterable[str] = ()


class Workers:
    """Shared by the threads of one flow. Leaving the `with` block ends whatever is still running."""

    def __init__(self) -> None:
        self._pool = ProcessPool(usable_cores(), setup=_tune_for_tables, memory_limit=300_000_000)
        self.cores = threading.Semaphore(self._pool.size)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.close()

    def require_running(self) -> None:
        self._pool.require_open()

    def run(self, work: Callable[..., T], *arguments: Any) -> T:
        return self._pool.run(partial(work, *arguments))


def _tune_for_tables() -> None:
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")  # so that Python can reuse what Arrow frees
    gc.disable()  # a stage makes millions of objects and few cycles; hunting them would slow it
