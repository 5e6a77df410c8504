import errno
import os
import shutil
import threading
from pathlib import Path

import pytest

from lexicon import Lexicon, WordquarryError
from lexicon.store import publish
from lexicon.workspace import Workspace


def is_whole(root):
    lexicon = Lexicon.open(root)
    return "cat" in lexicon.words() and all(table["whole"] for table in lexicon.status()["tables"].values())


def leftovers(root):
    return [path.name for path in root.rglob(".*") if path.name != ".lock"]


def correct(root, number):
    (root / "corrections.csv").write_text(f"cat,score,{50 + number}\n", encoding="utf-8")


def before_each_rename(patch, action):
    """A build changes nothing that lasts but by renaming, so these are all the states that it can stop in."""

    def hooked(rename):
        return lambda path, target: (action(), rename(path, target))[1]

    for name in ("rename", "replace"):
        patch.setattr(Path, name, hooked(getattr(Path, name)))


def test_a_build_killed_at_any_point_leaves_a_lexicon_and_can_be_run_again(miniature_home, build, tmp_path):
    (mine := tmp_path / "mine.txt").write_text("walrus\n", encoding="utf-8")
    states = []
    with pytest.MonkeyPatch.context() as patch:
        before_each_rename(
            patch, lambda: states.append(shutil.copytree(miniature_home, tmp_path / f"{len(states)}"))
        )
        wanted = build(sources={"offensive": mine}).id
    assert len(states) > 12
    for state in states:
        assert is_whole(state)
        assert build(state, sources={"offensive": mine}).id == wanted
        assert is_whole(state) and not leftovers(state)


def test_a_full_disk_at_any_point_is_reported(miniature_home, build, cli):
    correct(miniature_home, 0)
    before = Lexicon.open().id
    for room in range(6):
        writes = iter(range(room))

        def fill_disk(writes=writes):
            if next(writes, None) is None:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

        with pytest.MonkeyPatch.context() as patch:
            before_each_rename(patch, fill_disk)
            assert os.strerror(errno.ENOSPC) in cli("build", status=1).err
        assert Lexicon.open().id == before and is_whole(miniature_home) and not leftovers(miniature_home)
    assert build().id != before


@pytest.mark.parametrize("pattern", ["manifest.json", "builds/*/build.json", "builds/*/*.parquet", "**/*.*"])
@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_bytes(path.read_bytes()[:40])])
def test_build_mends_a_damaged_workspace(miniature_home, build, pattern, damage):
    before = Lexicon.open().id
    for path in (miniature_home / "processed").glob(pattern):
        damage(path)
    with pytest.raises(WordquarryError, match="wordquarry build"):
        Lexicon.open().table("words")
    assert build().id == before and is_whole(miniature_home)


def test_a_newer_manifest_is_left_alone(miniature_home, build):
    (manifest := miniature_home / "processed" / "manifest.json").write_text('{"format": 2}', encoding="utf-8")
    with pytest.raises(WordquarryError, match="newer"):
        build(force=True)
    assert manifest.read_text(encoding="utf-8") == '{"format": 2}'


def test_a_lost_local_copy_is_not_quietly_replaced(miniature_home, build):
    next((miniature_home / "raw_data").glob("offensive-*")).unlink()
    with pytest.raises(WordquarryError, match="--source offensive=PATH"):
        build()


def test_old_builds_are_pruned_without_harming_a_reader(miniature_home, build):
    reader, ids = Lexicon.open(), []
    for number in range(publish.KEPT_BUILDS):
        correct(miniature_home, number)
        ids.append(build().id)
    assert "bed" in reader.words().clues and len(reader.table("senses"))
    assert publish.read_history(Workspace(miniature_home))[-5:] == ids
    assert os.name == "nt" or not reader.build.folder.exists()


def test_a_second_build_waits_for_the_first(miniature_home, build, monkeypatch):
    correct(miniature_home, 0)
    before, waiting = Lexicon.open().id, threading.Event()
    monkeypatch.setattr(
        "lexicon.pipeline.display.Display.note", lambda _, text: "Waiting" in text and waiting.set()
    )
    with publish.sole_builder(Workspace(miniature_home), print):
        (second := threading.Thread(target=build)).start()
        assert waiting.wait(60)
        assert Lexicon.open().id == before
    second.join()
    assert Lexicon.open().id != before
