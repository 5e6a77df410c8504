from calendar import month_name
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from lexicon import BadInput, Impossible, OutOfBudget, WordList
from lexicon.puzzles import squaredle
from lexicon.puzzles.squaredles.check import obvious_paths

FEW = WordList(("acne", "aside", "dawn", "wine", "swine", "snag", "cane", "dine"))


def required(puzzle):
    return {entry.word for entry in puzzle.words if entry.required}


def used(puzzle):
    return {cell for entry in puzzle.words if entry.required for path in entry.paths for cell in path}


@pytest.mark.parametrize("seed", range(3))
def test_a_default_board_is_fit_to_publish(language, seed):
    puzzle = squaredle(language, seed=seed)
    assert 30 <= len(required(puzzle)) <= 80
    assert max(map(len, required(puzzle))) >= 8
    assert len(used(puzzle)) == 16
    assert not obvious_paths(puzzle.board, language.barred)
    assert set(puzzle.definitions) == {entry.word for entry in puzzle.words}


def test_an_order_is_met_exactly(language):
    puzzle = squaredle(language, seed=1, min_words=41, max_words=41, include=["Zanzibar", "zebra"])
    found = obvious_paths(puzzle.board, [*language, "zanzibar", "zebra"])
    assert required(puzzle) == {word for word in found if len(word) >= 4} >= {"zanzibar", "zebra"}
    assert len(required(puzzle)) == 41


@pytest.mark.parametrize(
    "options", [{"size": (5, 3), "min_words": 20}, {"size": (4, 1)}, {"letters": "abcdeilot"}]
)
def test_the_seed_and_options_make_it_again(language, options):
    puzzle = squaredle(language, seed=8, **options)
    assert squaredle(language, seed=puzzle.seed, **puzzle.options) == puzzle
    assert squaredle(language, seed=1).board != squaredle(language, seed=2).board


def test_gaps_stay_gaps_and_every_other_cell_is_used(language):
    puzzle = squaredle(language, seed=1, shape="_..._/.._../_..._")
    assert ["".join(x if x == "_" else "." for x in row) for row in puzzle.board] == [
        "_..._",
        ".._..",
        "_..._",
    ]
    assert len(used(puzzle)) == 10


def test_a_board_of_over_64_cells(language):
    assert len(used(squaredle(language, seed=1, size=(10, 8)))) == 80


def test_many_included_words_are_laid_so_that_they_spell_nothing_barred():
    months = [name.lower() for name in month_name if len(name) >= 4]
    words = WordList((*months, *FEW), barred={"rre", "mbr", "uuu", "aja", "eee", "rua"})
    puzzle = squaredle(words, seed=1, size=9, include=months)
    assert required(puzzle) >= set(months)
    assert set(obvious_paths(puzzle.board, words.barred)) == {"rua"}  # which is in february


def test_an_allowed_offensive_word_does_not_count_as_using_a_cell():
    words = replace(FEW, barred={"".join(letters) for letters in product("aeinsw", repeat=4)} - set(FEW))
    assert len(used(squaredle(words, seed=1, size=3, allow_offensive=True))) == 9


def test_a_short_list_in_another_script_covers_the_board():
    words = WordList(("вода", "дома", "мода", "рама", "драма", "море"))
    assert len(used(squaredle(words, seed=1))) == 16


def test_a_shuffle_keeps_the_letters(language):
    boards = {squaredle(language, seed=seed, letters="Qzaeiotrn").board for seed in range(3)}
    assert len(boards) > 1
    assert all(sorted("".join(board)) == sorted("qzaeiotrn") for board in boards)
    assert "swine" in required(squaredle(FEW, seed=1, letters="eniwsx", size=(3, 2), include=["swine"]))
    assert squaredle(WordList(("cat",)), letters="aaaa").board == ("aa", "aa")


def test_a_random_board_has_the_lists_letters_and_no_barred_word():
    words = WordList(("aaaaaaab", "aaaaaaac"), barred={"abab"})
    boards = [squaredle(words, seed=seed, size=6, random=True).board for seed in range(10)]
    counts = Counter("".join(map("".join, boards)))
    assert counts["a"] > 5 * counts["c"] > 0
    assert not any(obvious_paths(board, ["abab"]) for board in boards)


def test_an_included_word_may_hide_three_rude_letters_but_not_four():
    words = replace(FEW, barred={"niw", "side"})
    assert "swine" in required(squaredle(words, seed=1, size=3, include=["swine"]))
    with pytest.raises(Impossible, match="offensive side"):
        squaredle(words, include=["aside"])
    assert squaredle(words, seed=1, include=["aside"], allow_offensive=True).offensive == ("side",)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"size": 2, "include": ["swine"]}, "takes 5 cells"),
        ({"min_words": 9}, "Only 8 of the words"),
        ({"max_words": 0}, "1 or more words"),
        ({"max_words": 1, "include": ["swine"]}, "2 or more words"),
        ({"shape": "...._./....__"}, "in no word"),
        ({"letters": "abcd", "include": ["wine"]}, "lack w, i, n, e"),
        ({"size": (4, 1), "include": ["acne", "cane"]}, "no way to trace"),
    ],
)
def test_impossible_orders_are_proved_so(options, cause):
    with pytest.raises(Impossible, match=cause):
        squaredle(FEW, seed=1, **options)


def test_an_order_that_is_not_disproved_runs_out_of_budget(monkeypatch):
    with pytest.raises(OutOfBudget, match="cut short"):
        squaredle(FEW, seed=1, size=2, min_words=5, timeout=0.01)
    monkeypatch.setattr("lexicon.puzzles.squaredles.annealing._WORK", 2_000_000)
    with pytest.raises(OutOfBudget, match="one may exist"):
        squaredle(FEW, seed=1, size=2, min_words=5)


@pytest.mark.parametrize(
    "options",
    [
        {"size": 11},
        {"size": 0},
        {"size": 3, "shape": "../.."},
        {"min_words": 5, "max_words": 4},
        {"include": ["cat"]},
        {"include": ["r2d2"]},
        {"letters": "abcde"},
        {"letters": "abcd", "size": 3},
        {"random": True, "min_words": 3},
        {"timeout": float("nan")},
    ],
)
def test_senseless_orders_are_refused(options):
    with pytest.raises(BadInput):
        squaredle(FEW, **options)
