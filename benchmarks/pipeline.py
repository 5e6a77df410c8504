"""The Webster parser at the real file's size and at ten times it, and the build beside release 1's."""

import io
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
from harness import data_file, table

from lexicon.workspace import Workspace

ROOT = Path(__file__).parents[1]
RELEASE_1 = "42fe171"
COPIES = (25, 250)
PARSE = (
    "from lexicon.sources.catalogue import CATALOGUE; from lexicon.sources.parsing import parse_source; "
    "parse_source(CATALOGUE['webster'], path)"
)
# The least that any parser does: read the text, and unwrap each paragraph.
UNWRAP = r"[' '.join(part.split()) for part in path.read_text(encoding='utf-8').split('\n\n')]"


def measured(*arguments, code=ROOT):
    """Seconds, and the peak memory of a Python process and its children together."""
    start, peak = time.perf_counter(), 0
    command, environment = [sys.executable, *map(str, arguments)], os.environ | {"PYTHONPATH": str(code)}
    process = psutil.Popen(
        command, cwd=code, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, sum(each.memory_info().rss for each in [process, *process.children(True)]))
        time.sleep(0.05)
    if process.returncode:
        sys.exit(f"{arguments} exited {process.returncode}")
    return round(time.perf_counter() - start, 1), f"{peak / 1e6:,.0f}"


def parsing(folder):
    text = data_file("pg29765_excerpt.txt").read_bytes()
    head, entries, tail = re.fullmatch(
        rb"(.*?\*\*\* START.*?\*\*\*)(.*)(\r\n\*\*\* END.*)", text, re.DOTALL
    ).groups()
    for copies in COPIES:
        (path := folder / "webster.txt").write_bytes(head + entries * copies + tail)
        for name, code in (("wordquarry", PARSE), ("only unwrapping", UNWRAP)):
            script = f"import pathlib, sys; path = pathlib.Path(sys.argv[1]); {code}"
            yield copies, f"{path.stat().st_size / 1e6:.0f}", name, *measured("-c", script, path)


def check_out(commit, folder):
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


def building(folder):
    """Each version has a workspace of its own, with the same raw files, and they take turns."""
    homes = {ROOT: folder / "today", check_out(RELEASE_1, folder / "release"): folder / "released"}

    def race(*options):
        ours, theirs = (
            measured("-m", "lexicon", "--workspace", home, "build", *options, code=code)
            for code, home in homes.items()
        )
        return *ours, *theirs, f"{ours[0] / theirs[0]:.2f}"

    for home in homes.values():
        shutil.copytree(Workspace.find().raw_data, home / "raw_data")
    yield "Every stage, from the raw files", *race("--force")
    yield "Nothing changed", *race()
    for home in homes.values():
        (home / "corrections.csv").write_text("otter,clue,Raft-forming swimmer\n", encoding="utf-8")
    yield "One correction added", *race()


def main():
    with tempfile.TemporaryDirectory() as name:
        headings = ["Copies of the excerpt", "MB", "Reader", "Seconds", "Peak MB"]
        table("Parsing Gutenberg's Webster", headings, parsing(Path(name)))
        headings = [
            "Build",
            "Seconds",
            "Peak MB, all processes",
            "Release 1: seconds",
            "Peak MB",
            "Share of its time",
        ]
        table("Building", headings, building(Path(name)))


if __name__ == "__main__":
    main()
