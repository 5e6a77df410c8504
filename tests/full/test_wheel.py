"""A stranger's install: a new environment away from the checkout, which nothing may write to."""

import json
import os
import shutil
import subprocess
import sys
import urllib.request
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from pypdf import PdfReader

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.full


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8", **options).stdout


def installed_files(environment):
    return {(path, path.stat().st_mtime_ns) for path in environment.rglob("*") if path.is_file()}


@contextmanager
def serving(*command, **options):
    """Gives a function that fetches a path from the command's server."""
    command = [*command, "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **options) as server:
        try:
            address = server.stdout.readline().strip().rstrip("/")
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            yield lambda path: opener.open(address + path).read()
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built by pip from the checkout's git URL, so from what is committed alone."""
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, f"git+{ROOT.as_uri()}")
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_the_packages_and_nothing_else(wheel):
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert packed == set(
        run("git", "ls-tree", "-r", "--name-only", "HEAD", "lexicon", "flows", cwd=ROOT).split()
    )


@pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX permissions")
def test_it_builds_prints_and_serves_from_a_read_only_install(wheel, real_workspace, tmp_path, home):
    environment = tmp_path / "environment"
    run(sys.executable, "-m", "venv", environment)
    run(environment / "bin" / "pip", "install", "-q", "-c", ROOT / "constraints.txt", wheel)
    # Root ignores permissions, but nobody can make a folder where a file stands.
    for cache in environment.glob("lib/*/site-packages/lexicon/**/__pycache__"):
        shutil.rmtree(cache)
        cache.touch()
    run("chmod", "-R", "a-w", environment)
    before = installed_files(environment)
    shutil.copytree(real_workspace / "raw_data", home / "raw_data")
    wordquarry = environment / "bin" / "wordquarry"
    elsewhere = {"cwd": tmp_path, "env": os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")}}
    try:
        # This builds the lexicon, as any first use does.
        run(wordquarry, "crossword", "--topic", "gardening", "-o", "first.pdf", **elsewhere)
        assert "Garden" in PdfReader(tmp_path / "first.pdf").pages[0].extract_text()
        with serving(wordquarry, "play", **elsewhere) as get:
            assert b"js/main.js" in get("/")
            assert json.loads(get("/puzzles/bee/7-classic/1.json"))
        with serving(wordquarry, "review", **elsewhere) as get:
            assert b"<script" in get("/")
            assert b"quarry" in get("/api/word?word=quarry")
        with serving(wordquarry, "edit", **elsewhere) as get:
            assert b"<script" in get("/")
            assert json.loads(get("/api/download/json"))["grid"] == ["." * 15] * 15
        written = sorted(installed_files(environment) - before)
        assert written[:5] == []
    finally:
        run("chmod", "-R", "u+w", environment)
        shutil.rmtree(environment)
