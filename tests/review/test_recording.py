from concurrent.futures import ThreadPoolExecutor

import pytest

from lexicon import BadInput
from lexicon.curation.corrections import Correction, read_corrections
from lexicon.review.recording import record, withdraw
from lexicon.workspace import Workspace

NEW = [
    Correction("cafe", "cafe", "best", 'Crêpe seller; "bistro", say', "née Smith"),
    Correction("kill", "kill", "block"),
]


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize(
    "text",
    [
        "# format 1\n# café\nword,action,value,note\ncwm,allow\n",
        "Our café's list\r\nNote;Word;Who;Value;Action\r\nwhy;cwm;me;;allow\r\n\r\n",
        "sep=;\rcwm;allow;;café\r",
        "cwm\tallow\t\tcafé\n",
        "# café: only a comment\n",
    ],
)
def test_rows_are_added_and_withdrawn_with_the_rest_untouched(workspace, text, encoding):
    workspace.corrections.write_bytes(before := text.encode(encoding))
    present = read_corrections(workspace.corrections)
    assert record(workspace, NEW) == NEW
    assert workspace.corrections.read_bytes().startswith(before)
    assert read_corrections(workspace.corrections) == present + NEW
    withdraw(workspace, NEW)
    assert workspace.corrections.read_bytes() == before


def test_a_last_line_with_no_end_is_not_run_into(workspace):
    workspace.corrections.write_bytes(b"cwm,allow")
    record(workspace, NEW[1:])
    assert workspace.corrections.read_bytes() == b"cwm,allow\nkill,block,,\n"


def test_a_repeat_is_left_out_unless_something_came_between(workspace):
    common, rare = (Correction("cwm", "cwm", "tier", tier) for tier in ("common", "obscure"))
    assert [len(record(workspace, [each])) for each in (common, common, rare, common)] == [1, 0, 1, 1]


@pytest.mark.parametrize(
    ("content", "cause"),
    [("cwm,allow,,café\n".encode("cp1252"), "has no 'π'"), (b"word,action\ncwm,allow\n", "would be misread")],
)
def test_what_the_file_cannot_hold_is_refused(workspace, content, cause):
    workspace.corrections.write_bytes(content)
    with pytest.raises(BadInput, match=cause):
        record(workspace, [NEW[1], Correction("pi", "pi", "best", "π")])
    assert workspace.corrections.read_bytes() == content


def test_a_link_stays_a_link(workspace, tmp_path):
    (shared := tmp_path / "shared.csv").write_bytes(b"cwm,allow\n")
    workspace.corrections.symlink_to(shared)
    record(workspace, NEW)
    assert workspace.corrections.is_symlink() and len(read_corrections(shared)) == 3


def test_writers_at_once_lose_nothing(workspace):
    rows = [Correction(word, word, "block") for word in map("ab".__mul__, range(1, 21))]
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda row: record(workspace, [row]), rows))
    assert set(read_corrections(workspace.corrections)) == set(rows)
