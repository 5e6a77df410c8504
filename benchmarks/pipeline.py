"""The Webster parser at the real file's size and at ten times it, and the build from whole to nothing."""

import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
from harness import data_file, table

from lexicon.workspace import Workspace

COPIES = (25, 250)
PARSE = "from lexicon.sources.parsing import parse_source; parse_source('webster', path)"
# The least that any parser does: read the text, and unwrap each paragraph.
UNWRAP = r"[' '.join(part.split()) for part in path.read_text(encoding='utf-8').split('\n\n')]"


def measured(*arguments):
    """Seconds, and the peak memory of a Python process and its children together."""
    start, peak = time.perf_counter(), 0
    process = psutil.Popen([sys.executable, *map(str, arguments)], stderr=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, sum(each.memory_info().rss for each in [process, *process.children(True)]))
        time.sleep(0.05)
    if process.returncode:
        sys.exit(f"{arguments} exited {process.returncode}")
    return f"{time.perf_counter() - start:.1f}", f"{peak / 1e6:,.0f}"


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


def building(folder):
    shutil.copytree(Workspace.find().raw_data, folder / "raw_data")
    command = "-m", "lexicon", "--workspace", folder, "build"
    yield "Every stage, from the raw files", *measured(*command, "--force")
    yield "Nothing changed", *measured(*command)
    (folder / "corrections.csv").write_text("otter,clue,Raft-forming swimmer\n", encoding="utf-8")
    yield "One correction added", *measured(*command)


def main():
    with tempfile.TemporaryDirectory() as name:
        headings = ["Copies of the excerpt", "MB", "Reader", "Seconds", "Peak MB"]
        table("Parsing Gutenberg's Webster", headings, parsing(Path(name)))
        table("Building", ["Build", "Seconds", "Peak MB, all processes"], building(Path(name)))


if __name__ == "__main__":
    main()
