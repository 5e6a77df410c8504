import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon import BadInput
from lexicon.inputs.games import board_lines, read_history


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_boards_are_streamed_however_they_were_saved(tmp_path, monkeypatch, encoding, end):
    monkeypatch.setattr("lexicon.inputs.games._BLOCK", 64)
    lines = [f"café{'x' * (n % 7)}" if n % 5 else "" for n in range(1, 200)]
    (tmp_path / "boards").write_bytes(end.join(["Board", *lines, ""]).encode(encoding))
    assert list(board_lines(tmp_path / "boards")) == ["", *lines]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"a" * 600_000, "one board on each line"), (b"\x89PNG\0\1\2\3", "not a text file")],
    ids=["long", "binary"],
)
def test_other_files_are_refused(tmp_path, content, cause):
    (tmp_path / "boards").write_bytes(content)
    with pytest.raises(BadInput, match=cause):
        list(board_lines(tmp_path / "boards"))
    with pytest.raises(BadInput, match="Cannot read"):
        list(board_lines(tmp_path / "absent"))


@pytest.mark.parametrize(
    "text",
    [
        "rdghnou\n\n# old\nEACLNOW\n",
        "date,center,outer\n2023-01-01,r,dghnou\n2023-01-02,e,aclnow\n",
        "2023-01-01 R DGHNOU\n2023-01-02 E ACLNOW\n",
        "Date;Hive;Notes\n1 Jan;rdghnou;hard\n2 Jan;eaclnow;\n",
        '{"center": "r", "outer": "dghnou"}\n{"center": "e", "outer": ["a", "c", "l", "n", "o", "w"]}\n',
        '[\n {\n  "center": "r",\n  "outer": "dghnou"\n },\n "eaclnow"\n]',
    ],
)
def test_histories(tmp_path, text):
    (tmp_path / "history").write_text(text, encoding="utf-16")
    assert read_history(tmp_path / "history") == ["rdghnou", "eaclnow"]


def test_an_empty_history_is_fine_and_a_broken_one_names_its_line(tmp_path):
    (tmp_path / "history").write_bytes(b"")
    assert read_history(tmp_path / "history") == []
    (tmp_path / "history").write_bytes(b'{"center": "r", "outer": "dghnou"}\n{"center": ')
    with pytest.raises(BadInput, match="line 2"):
        read_history(tmp_path / "history")


@given(st.lists(st.sampled_from([*'{}[]:,"\n 1r', '"center"', '"outer"', "null", "hive"]), max_size=12))
def test_any_history_gives_hives_or_a_typed_error(tmp_path, pieces):
    (tmp_path / "history").write_bytes("".join(pieces).encode())
    try:
        hives = read_history(tmp_path / "history")
    except BadInput:
        return
    assert all(isinstance(hive, str) for hive in hives)


@pytest.mark.parametrize(
    "text",
    [
        "Mar 3, 2027, ncdeiot\n",
        "Tuesday 2 March 2027: ncdeiot\n",
        "date,letters,center\n2027-03-03,cdeinot,n\n",
    ],
)
def test_a_history_may_spell_its_dates_and_repeat_its_centre(tmp_path, text):
    (tmp_path / "played.csv").write_text(text, encoding="utf-8")
    assert read_history(tmp_path / "played.csv") == ["ncdeiot"]
