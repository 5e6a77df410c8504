"""Runs the examples of each page in order, in an empty folder.

A `python` block runs whole, and an `sh` block's `wordquarry` lines run in a shell. A block marked
`file=NAME` is written to that file first. A `console` block is only for reading.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"^```(\w+)(?: file=(\S+))?\n(.*?)^```$", re.MULTILINE | re.DOTALL)
PAGES = [
    page
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    if re.search(r"^```(sh|python)$", page.read_text(encoding="utf-8"), re.MULTILINE)
]

pytestmark = pytest.mark.full


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run(page, real_workspace, home, monkeypatch):
    shutil.copytree(real_workspace, home)
    monkeypatch.chdir(home)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    names = {"__name__": "example"}
    for language, file, code in BLOCK.findall(page.read_text(encoding="utf-8")):
        if file:
            Path(file).write_text(code, encoding="utf-8")
        elif language == "python":
            exec(compile(code, str(page), "exec"), names)
        elif language == "sh":
            for line in re.findall(r"^wordquarry .*", code.replace("\\\n", " "), re.MULTILINE):
                done = subprocess.run(line, shell=True, capture_output=True, encoding="utf-8", timeout=600)
                assert done.returncode == 0, f"{line}\n{done.stderr}"
