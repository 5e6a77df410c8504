from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon import BadInput, OutOfBudget, WordList, limits
from lexicon.puzzles import BoardWord, solve_squaredle
from lexicon.puzzles.squaredles.boards import read_board
from lexicon.puzzles.squaredles.check import check_squaredle, obvious_paths

WORDS = WordList(("wine", "swine", "dawn", "can", "acne"), bonus={"sine"}, barred={"snag"})


@st.composite
def boards(draw):
    width = draw(st.integers(1, 4))
    rows = st.lists(st.text("abcжω_", min_size=width, max_size=width), min_size=1, max_size=4)
    return draw(rows.filter(lambda rows: "".join(rows).strip("_")))


@given(boards(), st.sets(st.text("abcжω", min_size=4, max_size=6), min_size=40, max_size=80))
def test_the_tracer_finds_the_paths_that_its_twin_does(rows, words):
    puzzle = solve_squaredle(WordList(tuple(words)), rows)
    expected = obvious_paths(rows, words)
    assert [entry.word for entry in puzzle.words] == sorted(expected)
    assert all(set(entry.paths) == expected[entry.word] for entry in puzzle.words if not entry.capped)


def test_words_are_required_bonus_or_offensive():
    puzzle = solve_squaredle(WORDS, "GACSNEWID")
    assert {x.word: x.required for x in puzzle.words} == {
        "acne": True,
        "sine": False,
        "swine": True,
        "wine": True,
    }
    assert puzzle.offensive == ("snag",)
    assert puzzle.seed is None


@pytest.mark.parametrize(
    "typed",
    [
        "gacsnew_d",
        "GAC/SNE/W_D",
        "gac sne w_d",
        "g a c\ns n e\nw _ d\n",
        "gac/sne/w_d/",
        "gàc|sné|w_d",
        ["gac", "SNE", "w_d"],
    ],
)
def test_a_board_is_read_however_it_is_typed(typed):
    assert read_board(typed).rows == ("gac", "sne", "w_d")


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("abcde", r"4 \(2x2\) and 9 \(3x3\)"),
        ("abc/de", "3, 2 cells"),
        ("ab1d", "'1' is not a letter"),
        ("abßd", "keep-letters"),
        ("____", "no letters"),
        ("", "no letters"),
        ("a" * 121, "from 1 to 100"),
        ("a" * 11 + "/" + "a" * 11, "width must be from 1 to 10"),
    ],
)
def test_a_bad_board_is_refused_with_its_cause(typed, message):
    with pytest.raises(BadInput, match=message):
        read_board(typed)


@given(st.text("ab_/ \n,É\u0301ßİ1\0", max_size=20) | st.text(max_size=9))
def test_any_text_gives_a_rectangle_or_a_typed_error(text):
    try:
        board = read_board(text)
    except BadInput:
        return
    assert {len(row) for row in board.rows} == {board.width}


def test_padding_fills_the_square_or_the_rows_and_repeats_by_seed():
    square = solve_squaredle(WORDS, "swine", pad=True, seed=4)
    assert "".join(square.board).startswith("swine") and len(square.board) == 3
    assert square == solve_squaredle(WORDS, "swine", pad=True, seed=4)
    assert [len(row) for row in solve_squaredle(WORDS, "swine/a", pad=True).board] == [5, 5]


def test_a_board_of_one_letter_is_capped():
    words = WordList(("aaaa", "a" * 60, "a" * 30 + "b", "a" * 30 + "c", "a" * 100))
    found = {entry.word: entry for entry in solve_squaredle(words, "b" + "a" * 99).words}
    assert set(found) == {"aaaa", "a" * 60, "a" * 30 + "b"}
    assert all(entry.capped for entry in found.values())
    assert len(found["aaaa"].paths) == limits.WORD_PATHS


def test_a_board_with_too_many_paths_still_lists_every_word(monkeypatch):
    monkeypatch.setattr(limits, "BOARD_PATHS", 30)
    puzzle = solve_squaredle(WordList(("aaaa", "aaaaa", "aaaaaa")), "a" * 9)
    assert [len(entry.paths) for entry in puzzle.words] == [30, 1, 1]


def test_a_word_that_cannot_be_settled_is_not_passed_over(monkeypatch):
    monkeypatch.setattr("lexicon.puzzles.squaredles.solving._PATIENCE", 3)
    with pytest.raises(OutOfBudget, match="repeats its letters"):
        solve_squaredle(WordList(("a" * 9,)), "a" * 9)


@pytest.mark.parametrize(
    ("word", "path", "fault"),
    [
        ("wine", ((2, 0), (2, 1), (1, 1), (2, 2)), "misspells"),
        ("wind", ((2, 0), (2, 1), (1, 1), (2, 2)), "unused"),
        ("wini", ((2, 0), (2, 1), (1, 1), (2, 1)), "reuses"),
        ("wide", ((2, 0), (2, 1), (2, 2), (1, 2)), "too few"),
        ("wing", ((2, 0), (2, 1), (1, 1), (0, 0)), "offensive"),
        ("wage", ((2, 0), (0, 1), (0, 0), (1, 2)), "jumps"),
    ],
)
def test_the_checker_can_fail(word, path, fault):
    puzzle = replace(solve_squaredle(WORDS, "gacsnewid"), words=(BoardWord(word, True, (path,)),))
    with pytest.raises(AssertionError, match=fault):
        check_squaredle(puzzle, min_words=2, every_cell=True, inoffensive=True)
