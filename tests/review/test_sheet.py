import csv

import pytest
from openpyxl import load_workbook

import flows
from lexicon import Lexicon, explain
from lexicon.inputs.sheets import read_rows
from tests.planted import CORRECTIONS, FORMULA, WRONG

HEADER = "word,clue,doubts,verdict,new_clue,note\n"


@pytest.fixture(autouse=True)
def quick_builds(in_process, planted_home, monkeypatch):
    monkeypatch.setattr("lexicon.quality.gates.run_gates", lambda *_: [])
    monkeypatch.setattr("lexicon.quality.gates.compare_builds", lambda *_, **__: [])


@pytest.fixture
def sheet(tmp_path):
    def write(rows, header=HEADER):
        (path := tmp_path / "decided.csv").write_text(header + rows, encoding="utf-8")
        return path

    return write


def clues(word):
    return [clue["text"] for clue in explain(word)["clues"] if clue["kept"]]


def test_a_sheet_goes_out_and_comes_back_as_another_program_saved_it(cli, tmp_path, home):
    cli("review", "--export", path := tmp_path / "review.csv")
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    by_word = {row["word"]: row for row in reversed(rows)}
    assert all(row["doubts"] for row in rows) and by_word["anchor"]["clue"] == f"'{FORMULA}"
    by_word["anchor"]["verdict"], by_word["cat"]["verdict"], by_word["dawn"]["verdict"] = (
        "keep",
        " Drop",
        "BLOCK",
    )
    by_word["rizz"] |= {"new_clue": "Rizz; café charm", "note": "mine"}
    with path.open("w", encoding="cp1252", errors="replace", newline="") as file:
        file.write("Monday's review\r\n\r\n")
        writer = csv.DictWriter(file, list(rows[0])[::-1], delimiter=";")
        writer.writeheader()
        writer.writerows(rows)

    result = cli("review", "--import", path)
    assert f"cat: {WRONG} -> Purring pet" in result.out and "RIZZ has a defect (leak)" in result.err
    assert clues("rizz") == ["Rizz; café charm"] and explain("dawn")["tier"] == "rejected"
    assert (saved := (home / "corrections.csv").read_text("utf-8")).startswith(CORRECTIONS)
    assert flows.import_review(path).added == 0 and (home / "corrections.csv").read_text("utf-8") == saved

    cli("review", "--export", again := tmp_path / "next.csv")
    asked = {tuple(row.cells[:2]) for row in read_rows(again)}
    assert len(asked) > 1 and not asked & {("anchor", f"'{FORMULA}"), ("cat", WRONG), ("rizz", "")}
    assert "decisions in it" in cli("review", "--export", path, status=2).err


def test_a_review_does_not_bring_back_a_source_that_was_left_out(sheet):
    flows.build(without="norvig", quiet=True)
    assert flows.import_review(sheet("dog,,,,Sausage in a bun\n")).added == 1
    assert clues("dog")[0] == "Sausage in a bun" and "norvig" not in Lexicon.open().status()["sources"]


def test_a_workbook_holds_text_and_no_formula(cli, tmp_path):
    cli("review", "--export", path := tmp_path / "review.xlsx", "--profile", "family")
    book = load_workbook(path)
    row = next(row for row in book.active.iter_rows() if row[1].value == FORMULA)
    assert row[1].data_type == "s"
    assert {line[0].value for line in book.active.iter_rows(2)} <= set(Lexicon.open().words("family"))
    row[4].value = "Ship's weight"
    book.save(path)
    cli("review", "--import", path)
    assert clues("anchor")[0] == "Ship's weight" and FORMULA not in clues("anchor")


def test_a_dropped_clue_takes_its_inflections_with_it(sheet):
    assert clues("sung") == ["Made music with the voice"]
    flows.import_review(sheet("sing,Make music with the voice,,drop\n"))
    assert clues("sing") == clues("sung") == []


def test_a_new_clue_leads_even_the_users_own_and_a_chosen_one_keeps_its_grade(sheet):
    flows.import_review(sheet("cat,Purring pet,,keep,Mouser\ndog,,,,Sausage in a bun\nsmall,,,uncommon\n"))
    assert clues("cat")[:3] == ["Mouser", WRONG, "Purring pet"]
    assert clues("dog").count("Sausage in a bun") == 1 and explain("dog")["clues"][0]["difficulty"] == "hard"
    assert explain("small")["tier"] == "uncommon"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("dog,Hound,,dorp", "'dorp' is not a verdict"),
        ("dgo,Hound,,keep", "no word 'dgo'"),
        ("dog,Barker,,drop", "DOG has no clue 'Barker'"),
        ("dog,,,drop", "no clue here to drop"),
        ("dog,Hound,,block,Barker", "both blocked"),
        ("dog,Hound,,,#NAME?", "for a formula"),
        ("dog,Hound,,,Rex, for one,a note", "more cells"),
        (f"cat,{WRONG},,keep", "Row 2 decides otherwise"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_applied(sheet, cli, home, row, cause):
    error = cli("review", "--import", sheet(f"cat,{WRONG},,drop\n{row}\n"), status=2).err
    assert "row 3: " in error and cause in error
    assert (home / "corrections.csv").read_text("utf-8") == CORRECTIONS


def test_a_clue_that_was_edited_in_place_draws_a_warning(sheet):
    result = flows.import_review(sheet("dog,Barker,,,\n"))
    assert result.added == 0 and "goes in new_clue" in result.warnings[0]


def test_bad_options_are_refused(cli, sheet):
    assert "no header" in cli("review", "--import", sheet("dog,Hound\n", header=""), status=2).err
    assert ".csv or .xlsx" in cli("review", "--export", "review.pdf", status=2).err
    assert "from 1 to" in cli("review", "--export", "review.csv", "--limit", 0, status=2).err
    assert "not both" in cli("review", "--export", "a.csv", "--import", "b.csv", status=2).err
    assert "with --export" in cli("review", "--limit", 5, status=2).err
