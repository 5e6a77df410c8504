"""What a flow shows on standard error: a line for each step that is done, and those under way below."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Self

from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TaskID, TextColumn, TimeElapsedColumn


@dataclass
class Step:
    live: Progress
    task: TaskID
    outcome: str = ""

    def downloaded(self, done: int, total: int | None) -> None:
        of = f" of {total / 1e6:.1f} MB ({done / total:.0%})" if total else " MB"
        self.live.update(self.task, detail=f"{done / 1e6:.1f}{of}" if done else "")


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

    @contextmanager
    def step(self, name: str) -> Iterator[Step]:
        step, start = Step(self._live, self._live.add_task(name, total=None, detail="")), time.monotonic()
        try:
            yield step
        finally:
            self._live.remove_task(step.task)
        if step.outcome:
            self.note(f"  {name:<16} {step.outcome:<46} {time.monotonic() - start:5.1f} s")
