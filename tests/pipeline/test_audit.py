import re

import pytest

import flows
from lexicon import Lexicon, Profile
from lexicon.schema import LEVELS

pytestmark = pytest.mark.usefixtures("in_process")

ROWS = """word,clue
otter,River hunter
abduct,The act of abducting

walrus,See Morse.
cat,<script>alert(1)</script>
emu,
b52,Bomber
"""


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "mine.csv").write_text(ROWS, encoding="utf-16")
    return tmp_path / "mine.csv"


def test_the_lexicon_is_audited_before_and_after_cleaning(miniature_home, cli):
    found = cli("audit", "--json", "--fail-over", 0).json
    lexicon = Lexicon.open()
    common = lexicon.words(Profile(tiers=("common",), offensive=LEVELS))
    assert found["lexicon"] == lexicon.id
    assert found["coverage"]["common"]["clued"] == sum(word in common.clues for word in common)
    assert not any(entry["word"] in common.clues for entry in found["unclued"])
    webster = found["before"]["webster"]["defects"]
    assert [example["word"] for example in webster["obsolete"]["examples"]] == ["clean"]
    assert {example["word"] for example in webster["long"]["examples"]} == {"anchor", "dawn"}
    assert webster["obsolete"]["examples"][0]["now"] == common.clues["clean"][0].text
    assert (
        sum(side["clues"] for side in found["after"].values()) == found["clues"] > 50 and found["flawed"] == 0
    )
    assert found["alone"]["norvig"] == 2  # www and teh
    assert found["overlap"]["dwyl"]["scowl"] == found["overlap"]["scowl"]["dwyl"] > 400


def test_the_report_needs_nothing_else(miniature_home, cli, tmp_path):
    assert "| long " in cli("audit", "-o", tmp_path / "report.html").out
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "<svg" in page and not re.search(r"<script|<link|\bsrc=|url\(", page)
    assert all(text in page for text in ("Unlicense", "a run-on phrase", "rows or more in words"))


def test_a_lexicon_with_no_dictionary_can_be_audited(miniature_home, build):
    audit = flows.audit(build(without=["webster", "wordnet"]))
    assert audit.findings["before"] == {}
    assert "with a clue" in audit.to_markdown() and "with a clue" in audit.to_html()


def test_a_file_is_audited_by_row_with_no_lexicon(mine, cli, home):
    found = cli("audit", "--words", mine, "--json").json
    rows = {row["row"]: row["defects"] for row in found["rows"]}
    assert rows == {3: ["leak"], 5: ["cross-reference"], 6: ["markup"], 7: ["empty"]}
    assert (found["percent"], home.exists()) == (80, False)
    assert "row 8" in found["skipped"]["not made of letters"]["first"]


def test_a_clue_that_many_answers_share_is_vague(tmp_path):
    rows = "".join(f"{word},Farm dweller\n" for word in ("cow", "hen", "pig", "ram", "ewe", "sow"))
    (tmp_path / "farm.csv").write_text(rows, encoding="utf-8")
    assert flows.audit(tmp_path / "farm.csv").findings["defects"]["vague"]["count"] == 6


def test_fail_over_fails_a_job_and_still_reports(mine, cli, tmp_path):
    cli("audit", "--words", mine, "--fail-over", 80)
    result = cli("audit", "--words", mine, "--fail-over", 79, "-o", tmp_path / "mine.html", status=1)
    assert "row 3, abduct (leak)" in result.out and "over the limit of 79%" in result.err
    assert "&lt;script&gt;" in (tmp_path / "mine.html").read_text(encoding="utf-8")


def test_bad_input_is_refused(mine, cli):
    assert ".html" in cli("audit", "-o", "report.pdf", status=2).err
    assert "0 to 100" in cli("audit", "--fail-over", "nan", status=2).err
    mine.write_text("otter\nwalrus\n", encoding="utf-8")
    assert "no clues" in cli("audit", "--words", mine, status=2).err
