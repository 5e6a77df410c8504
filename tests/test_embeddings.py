import os
import shutil
import subprocess
import sys

import numpy as np
import pytest

from lexicon.embeddings import DIMENSIONS, NoModel, SentenceModel, model_files

TEXTS = [
    "otter",
    "Playful animal that swims in rivers",
    "Tax paid on imported goods",
    "otter",
    "",
    "x " * 999,
]


def test_close_meanings_have_close_vectors():
    model = SentenceModel()
    vectors = model.embed(TEXTS)
    otter, animal, tax, again, *_ = vectors
    assert otter @ animal > otter @ tax + 0.2 and (otter == again).all()
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1)
    assert model.embed([]).shape == (0, DIMENSIONS)


def test_no_text_is_embedded_twice(tmp_path, monkeypatch):
    first = SentenceModel(cache=tmp_path).embed(TEXTS)
    monkeypatch.delattr(SentenceModel, "_run")
    assert (SentenceModel(cache=tmp_path).embed(TEXTS[::-1]) == first[::-1]).all()


def test_a_damaged_or_unwritable_cache_only_costs_time(tmp_path):
    first = SentenceModel(cache=tmp_path).embed(TEXTS)
    (cache,) = tmp_path.iterdir()
    cache.write_bytes(b"spoiled" * 999)
    assert (SentenceModel(cache=tmp_path).embed(TEXTS) == first).all()
    assert cache.read_bytes().startswith(b"SQLite")
    assert (SentenceModel(cache=cache / "inside a file").embed(TEXTS) == first).all()


def test_the_model_is_read_from_a_folder_that_the_user_names(tmp_path, monkeypatch):
    network, vocabulary = model_files()
    monkeypatch.setenv("WORDQUARRY_MODEL", str(tmp_path))
    shutil.copy(network, tmp_path)
    with pytest.raises(NoModel, match=r"has no tokenizer\.json"):
        SentenceModel()
    shutil.copy(vocabulary, tmp_path)
    assert SentenceModel().embed(["otter"]).shape == (1, DIMENSIONS)
    (tmp_path / network.name).write_bytes(b"cut short")
    with pytest.raises(NoModel, match="damaged"):
        SentenceModel()


def python(code, **variables):
    code = f"from lexicon.embeddings import SentenceModel; {code}"
    return subprocess.run(
        [sys.executable, "-c", code], env=os.environ | variables, capture_output=True, text=True, timeout=120
    )


def test_a_model_that_cannot_be_downloaded_says_what_to_do(tmp_path):
    done = python("SentenceModel()", HF_HUB_CACHE=str(tmp_path), HF_HUB_OFFLINE="1")
    assert "NoModel: " in done.stderr and "set WORDQUARRY_MODEL" in done.stderr


@pytest.mark.parametrize("quiet", [False, True])
def test_a_download_shows_its_progress_unless_told_not_to(tmp_path, quiet):
    code = f"from lexicon.embeddings import model_files; model_files(quiet={quiet})"
    done = python(code, HF_HUB_CACHE=str(tmp_path), TQDM_POSITION="-1")  # as if on a terminal
    assert done.returncode == 0 and ("100%" in done.stderr) != quiet


def test_a_program_that_still_holds_the_model_exits_cleanly():
    done = python("model = SentenceModel(); model.embed([str(n) for n in range(300)])")
    assert done.returncode == 0, done.stderr
