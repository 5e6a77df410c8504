"""What release 2 stored still opens. Never edit the samples."""

import shutil
from pathlib import Path

import pytest

from lexicon import Lexicon
from lexicon.web.editor.keeping import DraftFile
from lexicon.workspace import Workspace

V2 = Path(__file__).parent / "v2"


@pytest.fixture
def workspace(home):
    return Path(shutil.copytree(V2 / "workspace", home))


def test_a_build_opens_with_its_ages_and_graded_clues(workspace):
    lexicon = Lexicon.open()
    assert all(table["whole"] for table in lexicon.status()["tables"].values())
    assert set(lexicon.words("nursery")) == {"duck", "frog"}
    assert [clue.difficulty for clue in lexicon.words("common").clues["duck"]] == ["easy", "medium", "hard"]


def test_own_sources_and_a_reviews_decisions_still_apply(workspace, in_process, cli):
    shutil.rmtree(workspace / "processed")
    cli("build", "--without", "editorial")
    clues = Lexicon.open().words("common").clues
    assert (clues["otter"][0].text, clues["heron"][0].text) == ("Raft-forming swimmer", "Tall wading bird")
    assert "toad" not in clues


def test_a_draft_opens_with_its_history(workspace):
    file = DraftFile(Workspace(workspace), None, None, 50)
    draft = file.read().draft
    assert (draft.puzzle.grid, draft.puzzle.circled) == (("CAT", "...", "..."), ((1, 1),))
    assert (draft.locked, draft.banned) == ((((0, 0), (0, 1), (0, 2)),), ("dog",))
    file.step(back=True)
    assert file.read().draft.locked == ()


@pytest.mark.slow
def test_a_batch_with_a_cap_resumes(workspace, tmp_path, cli):
    folder = shutil.copytree(V2 / "batch", tmp_path / "batch")
    (folder / "puzzles" / "0003.json").unlink()
    order = ["--count", 3, "--size", 7, "--entries", 4, "--max-uses", 2, "--format", "txt", "--workers", 1]
    result = cli("batch", "word-search", *order, "-o", folder, "--json").json
    assert (result["made"], result["resumed"]) == (1, 2)
