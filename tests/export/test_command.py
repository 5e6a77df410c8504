"""The `export` command, and the output options that every puzzle command shares."""

import subprocess
import sys

import pytest

from lexicon.export import save, to_text
from tests.export.pages import read
from tests.export.samples import MINI


@pytest.fixture
def saved(tmp_path):
    save(MINI, tmp_path / "mini.json")
    return tmp_path / "mini.json"


def test_a_saved_puzzle_is_shown_with_no_lexicon(cli, saved, home):
    assert cli("export", saved, "--solution").out == to_text(MINI, solution=True) + "\n"
    assert not home.exists()


def test_printing_options_reach_the_pdf(cli, saved, tmp_path):
    options = ["--page", "A4", "--name-line", "--word-bank", "--no-solution", "--title", "Week 3"]
    assert cli("export", saved, "-o", tmp_path / "mini.PDF", *options).out == ""
    [page] = read((tmp_path / "mini.PDF").read_bytes())
    assert round(page.width) == 595
    assert all(words in page.text for words in ("Week 3", "Name Date", "Word bank"))


@pytest.mark.parametrize(("name", "cause"), [("a.doc", "no format"), ("a.puz", "cannot hold arrow")])
def test_a_hopeless_file_is_refused_before_any_words_are_loaded(cli, home, tmp_path, name, cause):
    assert cause in cli("crossword", "-o", tmp_path / name, status=2).err
    assert not home.exists()


def test_importing_the_package_loads_nothing_slow():
    slow = {"typst", "fontTools", "numpy", "pyarrow", "msgspec", "lexicon.export.printing"}
    code = "import sys, lexicon.export; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not slow & set(loaded.split())
