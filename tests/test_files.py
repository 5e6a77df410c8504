import pytest

from lexicon.errors import BadInput
from lexicon.files import replacing, write_whole
from lexicon.workspace import Workspace


def test_a_failed_write_keeps_the_old_file_and_leaves_no_draft(tmp_path):
    write_whole(path := tmp_path / "out.txt", "old")
    with pytest.raises(OSError, match=r"out\.txt'"), replacing(path) as draft:
        draft.write_bytes(b"half")
        raise OSError(28, "No space left on device")
    assert [(x.name, x.read_bytes()) for x in tmp_path.iterdir()] == [("out.txt", b"old")]


def test_a_path_that_cannot_be_a_file(tmp_path):
    write_whole(tmp_path / "notes.txt", "kept")
    for path, cause in ((tmp_path, "is a folder"), (tmp_path / "notes.txt" / "a" / "out.pdf", "is a file")):
        with pytest.raises(BadInput, match=cause):
            write_whole(path, "new")


def test_where_the_workspace_is(tmp_path, home, monkeypatch):
    assert Workspace.find(tmp_path).root == tmp_path
    assert Workspace.find().root == home
    monkeypatch.delenv("WORDQUARRY_HOME")
    monkeypatch.chdir(tmp_path)
    assert Workspace.find().root.name == "wordquarry"
    for name in ("raw_data", "processed"):
        (tmp_path / name).mkdir()
    assert Workspace.find().root == tmp_path


def test_settings_saved_by_notepad(home):
    write_whole(home / "wordquarry.toml", 'without = ["norvig"]\r\n'.encode("utf-16"))
    assert Workspace(home).settings()["without"] == ["norvig"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("without = [", "not valid TOML"),
        ("without = " + "[" * 2000 + "]" * 2000, "too deeply"),
        ("whithout = []", "not a setting"),
        ('without = "dwyl"', "look like"),
        ("format = 2", "newer"),
    ],
)
def test_bad_settings(home, text, cause):
    write_whole(home / "wordquarry.toml", text)
    with pytest.raises(BadInput, match=cause):
        Workspace(home).settings()
