"""Crosswords and fill-ins in a terminal."""

from dataclasses import replace

from lexicon.export import to_text
from lexicon.puzzles import Crossword, Entry, FillIn
from tests.export.samples import ARROW, MINI


def test_an_arrow_puzzle_shows_its_arrows_and_clues_but_no_answers():
    assert (
        to_text(ARROW)
        == """\
Every Way

┌───┬───┬───┬───┐
│1→↴│   │   │   │
├───┼───┼───┼───┤
│███│   │███│   │
├───┼───┼───┼───┤
│███│   │███│   │
├───┼───┼───┼───┤
│███│███│███│2↑░│
└───┴───┴───┴───┘

Across
 1→  Purring pet

Down
 1↴  Food fish

Up
 2↑  Deep hole"""
    )


def test_the_solution_follows_on_request():
    assert to_text(MINI, solution=True) == to_text(MINI) + "\n\nSolution\n\nC A T\nA · E\nP E A"


def test_a_fill_in_shows_its_givens_and_its_words_by_length():
    text = to_text(FillIn(grid=MINI.grid, entries=MINI.entries, givens=((0, 2),)))
    assert "│   │   │ T │" in text and text.endswith("3 letters\n  CAP  CAT  PEA  TEA")


def test_wide_letters_keep_the_grid_in_line():
    puzzle = Crossword(
        style="freeform", grid=("日本", "#人"), entries=(Entry("日本", 0, 0, "right", "Japan"),)
    )
    assert to_text(puzzle, solution=True).endswith("日 本\n·  人")


def test_a_title_cannot_steer_the_terminal():
    assert to_text(replace(MINI, title="Red\x1b[31m\nalert")).startswith("Red [31m alert\n")
