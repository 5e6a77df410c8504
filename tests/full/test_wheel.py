"""A stranger's install: a new environment away from the checkout, which nothing may write to."""

import json
import os
import shutil
import subprocess
import sys
import urllib.request
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.full


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8", **options).stdout


def installed_files(environment):
    return {(path, path.stat().st_mtime_ns) for path in environment.rglob("*") if path.is_file()}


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
        run(wordquarry, "crossword", "-o", "first.pdf", **elsewhere)  # builds the lexicon on first use
        assert (tmp_path / "first.pdf").read_bytes().startswith(b"%PDF-")
        command = [wordquarry, "play", "--no-browser", "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **elsewhere) as server:
            try:
                address = server.stdout.readline().strip().rstrip("/")
                get = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
                assert b"js/main.js" in get(address).read()
                assert json.load(get(f"{address}/puzzles/bee/7-classic/1.json"))
            finally:
                server.terminate()
        written = sorted(installed_files(environment) - before)
        assert written[:5] == []
    finally:
        run("chmod", "-R", "u+w", environment)
        shutil.rmtree(environment)
