"""What the benchmarks share: timing a command or a call, and printing figures beside their baselines."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float  # the peak of the largest single process; 0 where the system does not say
    out: str
    status: int


def wordquarry(*arguments: object, statuses: tuple[int, ...] = (0,)) -> Run:
    """Times one command as a whole process."""
    command = [sys.executable, "-m", "lexicon", *map(str, arguments)]
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        start = time.perf_counter()
        status, megabytes = _wait(subprocess.Popen(command, stdout=out, stderr=err))
        seconds = time.perf_counter() - start
        out.seek(0)
        err.seek(0)
        if status not in statuses:
            sys.exit(f"{' '.join(command[3:])} exited {status}: {err.read().decode()}")
        return Run(seconds, megabytes, out.read().decode(), status)


def _wait(process: subprocess.Popen[bytes]) -> tuple[int, float]:
    if not hasattr(os, "wait4"):
        return process.wait(), 0
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return process.returncode, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def fastest(*arguments: object, runs: int = 3) -> Run:
    """The quickest of a few runs, which leaves out a kernel's first compilation."""
    return min((wordquarry(*arguments) for _ in range(runs)), key=lambda run: run.seconds)


def timed(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def data_file(name: str) -> Path:
    """One of the public files that docs/development.md lists."""
    path = Path(os.environ.get("WORDQUARRY_TEST_DATA", ""), name)
    if not path.is_file():
        sys.exit(f"This benchmark needs {name} in the folder that WORDQUARRY_TEST_DATA names.")
    return path


def table(title: str, headings: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    """Prints Markdown, a row at a time as each is measured."""
    names = list(headings)
    print(f"\n## {title}\n\n| {' | '.join(names)} |\n|{'---|' * len(names)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
