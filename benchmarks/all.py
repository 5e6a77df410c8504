"""Runs every benchmark in turn, each in a process of its own, and prints the tables of docs/benchmarks.md."""

import os
import platform
import subprocess
import sys
from pathlib import Path

TOPICS = (
    "pipeline",
    "curation",
    "audit",
    "grids",
    "themes",
    "fill",
    "searches",
    "letters",
    "play",
    "batch",
    "books",
    "lists",
)

if __name__ == "__main__":
    print(
        f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}",
        flush=True,
    )
    scripts = [Path(__file__).with_name(f"{topic}.py") for topic in sys.argv[1:] or TOPICS]
    failed = [script.stem for script in scripts if subprocess.run([sys.executable, script]).returncode]
    sys.exit(f"Did not finish: {', '.join(failed)}" if failed else 0)
