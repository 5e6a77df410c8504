"""Replacing answers and clues changes as little as it can."""

import random
from dataclasses import replace
from itertools import product

import pytest

from lexicon import BadInput, Impossible, OutOfBudget, WordList
from lexicon.export import load, save
from lexicon.puzzles import Entry, crossword, fill, fill_in, next_clue, replace_answers, set_clue
from lexicon.puzzles.crosswords.checker import faults
from lexicon.puzzles.crosswords.editing import replacing
from lexicon.puzzles.crosswords.givens import fewest_givens
from tests.export.samples import ARROW, MINI
from tests.puzzles.dense.conftest import made_up  # noqa: F401


def changed(before, after):
    return [new.answer for old, new in zip(before.entries, after.entries, strict=True) if old != new]


def test_the_best_word_that_changes_least_is_taken(few):
    after = replace_answers(few, MINI, {"cat": None})
    assert changed(MINI, after) == ["CUT"]
    assert (after.entries[0].clue, after.title, after.credits) == ("First of no. 5", "Tea Time", few.credits)


def test_a_given_word_changes_the_crossings_that_it_must(few):
    assert changed(MINI, replace_answers(few, MINI, {"1A": "mat"})) == ["MAT", "MAP"]
    after = replace_answers(few, MINI, {"1-Across": "h-it"})
    assert changed(MINI, after) == ["HIT", "HIP"]
    assert (after.entries[0].clue, after.entries[0].enumeration) == (None, "1-2")


def test_several_replacements_share_one_timeout(few, monkeypatch):
    allowed = []

    def taking_six_seconds(words, puzzle, *_, timeout, **__):
        allowed.append(timeout)
        return puzzle

    monkeypatch.setattr(replacing, "replace_entry", taking_six_seconds)
    monkeypatch.setattr(replacing.clock, "now", lambda: 6 * len(allowed))
    with pytest.raises(OutOfBudget, match=f"before {MINI.entries[2].answer} was replaced"):
        replace_answers(few, MINI, dict.fromkeys(entry.answer for entry in MINI.entries[:3]), timeout=10)
    assert allowed == [10, 4]


def test_an_answer_that_runs_up_is_read_upwards(few):
    assert changed(ARROW, replace_answers(few, ARROW, {"PIT": "dot"})) == ["DOT"]


def test_a_swedish_entry_is_named_by_the_number_that_its_text_shows():
    changed = set_clue(replace(ARROW, style="swedish"), "1D", "Chip shop order")
    assert [entry.answer for entry in changed.entries if entry.clue == "Chip shop order"] == ["COD"]
    twice = replace(ARROW, entries=(*ARROW.entries, Entry("OI", 1, 0, "down", clue_cell=(0, 0))))
    with pytest.raises(BadInput, match="1D may be COD or OI"):
        set_clue(twice, "1D", "Either")


def test_filling_replaces_the_clue_of_an_unfinished_answer(few):
    entries = (replace(x, answer="C.T") if x.answer == "CAT" else x for x in MINI.entries)
    filled = fill(few, replace(MINI, grid=("C.T", "A#E", "PEA"), entries=tuple(entries)), seed=1)
    first, *others = filled.entries
    assert (
        first.clue in [clue.text for clue in few.clues[first.answer.lower()]] and first.clue != "Purring pet"
    )
    assert others == list(MINI.entries[1:])


def test_another_programs_file_is_copied_before_it_is_edited_in_place(cli, home, tmp_path):
    save(MINI, path := tmp_path / "theirs.xd")
    path.write_bytes(before := b"Editor: Someone Else\n" + path.read_bytes())
    assert "is kept in" in cli("edit", path, "--clue", "PEA=Green ball", "-o", path).err
    assert [copy.read_bytes() for copy in (home / "drafts" / "kept").iterdir()] == [before]


def test_the_theme_stays_if_it_can(few):
    themed = replace(MINI, options={"include": ["cap"]})
    words = few.where(lambda word: word not in ("cot", "cut"))
    assert "DIP" in changed(MINI, replace_answers(words, MINI, {"CAT": None}))
    assert changed(
        MINI,
        replace_answers(replace(words, words=(*words, "cab", "bee", "pie"), clues={}), themed, {"CAT": None}),
    ) == ["CAB", "PIE", "BEE"]


@pytest.mark.parametrize(
    ("changes", "error", "cause"),
    [
        ({"CAT": "caq"}, Impossible, r"crossing 2-Down \(TEA\) would need its Q"),
        ({"CAT": "mat", "CAP": "hip"}, Impossible, r"would change 1-Across \(MAT\)"),
        ({"CAT": "cats"}, BadInput, "4 letters"),
        ({"CAT": "tea"}, BadInput, "already, at 2-Down"),
        ({"CAT": ""}, BadInput, "not a word"),
        ({"DOG": None}, BadInput, "no entry 'DOG'"),
    ],
)
def test_a_refusal_names_its_cause(few, changes, error, cause):
    with pytest.raises(error, match=cause):
        replace_answers(few, MINI, changes)


@pytest.mark.parametrize("seed", range(8))
def test_no_way_changes_fewer_entries(seed):
    """The twin tries every three rows."""
    chosen = random.Random(seed).sample(["".join(x) for x in product("abcd", repeat=3)], 30)
    words = WordList(tuple(chosen))
    puzzle = fill(words, ["..."] * 3, seed=seed)
    rows = [row.lower() for row in puzzle.grid]
    old = [*rows, *map("".join, zip(*rows, strict=True))]
    squares = ([*rows, *map("".join, zip(*rows, strict=True))] for rows in product(chosen, repeat=3))
    counts = [
        len(new)
        for square in squares
        if len(set(square).intersection(chosen)) == 6 and old[0] not in square
        for new in [[b for a, b in zip(old, square, strict=True) if a != b]]
        if set(new).isdisjoint(old)
    ]
    assert len(changed(puzzle, replace_answers(words, puzzle, {"1A": None}))) == min(counts)


@pytest.mark.parametrize("style", ["american", "swedish", "arrow", "freeform", "fill-in", "engine"])
def test_every_style_stays_sound(style, made_up, monkeypatch):  # noqa: F811
    words = replace(made_up, roots={})
    if style == "engine":
        monkeypatch.setattr(replacing, "_EXACT_STEPS", -1)
        style = "american"
    before = (
        fill_in(words, size=7, seed=1)
        if style == "fill-in"
        else crossword(words, style=style, size=7, seed=1)
    )
    old = before.entries[2].answer
    after = replace_answers(words, before, {old: None})
    clues = {entry.answer: entry.clue for entry in before.entries}
    assert not faults(after, words) and old not in {entry.answer for entry in after.entries}
    assert all(clues.get(entry.answer, entry.clue) == entry.clue for entry in after.entries)
    assert len(changed(before, after)) < len(before.entries)
    assert style != "fill-in" or after.givens == fewest_givens(after.entries)


def test_clues_are_set_or_taken_in_turn(few):
    puzzle, seen = set_clue(MINI, "cat", " My  own "), []
    for _ in range(4):
        seen.append(puzzle.entries[0].clue)
        puzzle = next_clue(few, puzzle, "CAT")
    assert seen == ["My own", "First of no. 0", "Second of no. 0", "First of no. 0"]
    assert puzzle.entries[1:] == MINI.entries[1:]
    with pytest.raises(Impossible, match="no other clue for PIT"):
        next_clue(few, ARROW, "PIT")


def test_the_command_changes_a_file_in_place(cli, tmp_path, home):
    save(MINI, path := tmp_path / "mini.puz")
    (words := tmp_path / "words.csv").write_text("word,clue\nmap,Chart\n", "utf-8")
    result = cli("edit", path, "--clue", "MAT=1 = rug", "--replace", "CAT=MAT", "--words", words, "-o", path)
    assert "1-Down: CAP is now MAP: Chart" in result.err
    cli("edit", path, "--clue", "PEA=Green ball", "-o", path)
    assert [entry.clue for entry in load(path).entries] == ["1 = rug", "Chart", "Café drink", "Green ball"]
    cli("edit", path, "--replace", "PEA", "--words", words, "-o", tmp_path / "none.json", status=3)
    assert [folder.name for folder in home.iterdir()] == ["drafts"] and not (tmp_path / "none.json").exists()
