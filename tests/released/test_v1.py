"""What release 1 stored still opens. Never edit the samples."""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest

from lexicon import Lexicon

V1 = Path(__file__).parent / "v1"


def read_json(path):
    return json.loads(path.read_bytes())


@pytest.fixture
def workspace(home):
    return Path(shutil.copytree(V1 / "workspace", home))


def test_a_build_opens_with_its_settings(workspace, cli):
    lexicon = Lexicon.open()
    assert all(table["whole"] for table in lexicon.status()["tables"].values())
    assert lexicon.build_due() is None
    assert list(lexicon.table("relations")) == ["synset", "relation", "other"]
    assert lexicon.words("short").clues["cat"][0].text == "Lap warmer, often"
    assert max(map(len, lexicon.words("short"))) == 4
    assert "Lap warmer" in cli("explain", "cat").out


def test_corrections_still_apply(miniature_home, in_process, cli):
    shutil.copy(V1 / "workspace" / "corrections.csv", miniature_home)
    cli("build")
    words = Lexicon.open().words("family")
    assert [word in words for word in ("rizz", "dog", "dogs", "sail", "mice")] == [
        True,
        False,
        False,
        False,
        False,
    ]
    assert (words.clues["cat"][0].short, words.score("cat")) == ("Lap warmer", 99)


def test_a_batch_binds_into_a_book(tmp_path, cli):
    cli("book", V1 / "batch", "-o", tmp_path / "book.pdf")
    assert (tmp_path / "book.pdf").read_bytes().startswith(b"%PDF-")


@pytest.mark.slow
def test_a_batch_resumes(workspace, tmp_path, cli):
    folder = shutil.copytree(V1 / "batch", tmp_path / "batch")
    (folder / "puzzles" / "0002.json").unlink()
    order = ["--count", 2, "--seed", 1, "--size", 7, "--workers", 1]
    result = cli("batch", "crossword", *order, "-o", folder, "--json").json
    assert (result["made"], result["resumed"]) == (1, 1)
    assert read_json(folder / "puzzles" / "0001.json") == read_json(V1 / "batch" / "puzzles" / "0001.json")
    assert len(pd.read_parquet(folder / "index.parquet")) == 2
