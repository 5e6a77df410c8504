"""What the benchmarks share: timing a command or a call, and printing figures beside their baselines."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

# A child starts with its parent's peak memory, so a small process runs each command.
_WATCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call(sys.argv[1:])
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(f"\\n{time.perf_counter() - start} {peak}", file=sys.stderr)
sys.exit(status)
"""


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float  # the peak of the largest single process
    out: str
    status: int


def wordquarry(*arguments: object, statuses: tuple[int, ...] = (0,)) -> Run:
    """Times one command as a whole process."""
    command = [sys.executable, "-m", "lexicon", *map(str, arguments)]
    done = subprocess.run([sys.executable, "-c", _WATCHER, *command], capture_output=True, encoding="utf-8")
    *notes, figures = done.stderr.splitlines()
    if done.returncode not in statuses:
        sys.exit(f"{' '.join(command[3:])} exited {done.returncode}: {' '.join(notes)}")
    seconds, peak = map(float, figures.split())
    return Run(seconds, peak / (2**20 if sys.platform == "darwin" else 2**10), done.stdout, done.returncode)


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
