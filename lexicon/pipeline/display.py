"""What a flow shows on standard error: a line for each step that is done, and those under way below."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Self

from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TaskID, TextColumn, TimeElapsedColumn

log = logging.getLogger(__name__)


@dataclass
class Line:
    """One piece of work, while it is under way. It is printed when done, if it has an outcome."""

    live: Progress
    task: TaskID
    outcome: str = ""

    def downloaded(self, done: int, total: int | None) -> None:
        if not done:
            detail = ""
        elif total:
            detail = f"{done / 1e6:.1f} of {total / 1e6:.1f} MB ({done / total:.0%})"
        else:
            detail = f"{done / 1e6:.1f} MB"
        self.live.update(self.task, detail=detail)


class Display:
    def __init__(self, *, quiet: bool = False) -> None:
        self._console = Console(
            stderr=True,
            quiet=quiet,
            markup=False,
            highlight=False,
            emoji=False,
            soft_wrap=True,
            force_jupyter=False,
        )
        columns = SpinnerColumn("line"), TextColumn("{task.description:<16} {task.fields[detail]}")
        self._live = Progress(
            *columns,
            TimeElapsedColumn(),
            console=self._console,
            transient=True,
            refresh_per_second=4,
            redirect_stdout=False,
            disable=quiet or not self._console.is_terminal,
        )

    def __enter__(self) -> Self:
        self._live.start()
        return self

    def __exit__(self, *_: object) -> None:
        if not self._live.disable:
            self._live.stop()

    def note(self, message: str) -> None:
        self._console.print(message)
        log.info("%s", message)

    @contextmanager
    def line(self, name: str) -> Iterator[Line]:
        line = Line(self._live, self._live.add_task(name, total=None, detail=""))
        start = time.monotonic()
        try:
            yield line
        finally:
            self._live.remove_task(line.task)
        if line.outcome:
            seconds = time.monotonic() - start
            self._console.print(f"  {name:<16} {line.outcome:<46} {seconds:5.1f} s")
            log.info("%s: %s (%.1f s)", name, line.outcome, seconds)
