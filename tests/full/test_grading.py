"""Difficulty and polish, on the real lexicon."""

from statistics import mean

import pytest

from lexicon import Lexicon
from lexicon.export import from_json, to_json, to_text
from lexicon.puzzles import check, crossword
from lexicon.puzzles.recipes import recipe_of

pytestmark = pytest.mark.full


@pytest.fixture(scope="module")
def lexicon(real_workspace):
    return Lexicon.open(real_workspace)


def made(lexicon, seeds, **options):
    words = recipe_of("crossword").vocabulary(options).words(lexicon)
    return [crossword(words, seed=seed, **options) for seed in seeds]


@pytest.mark.parametrize("style", ["american", "swedish"])
def test_hard_grids_have_fewer_entries_and_no_blemishes(lexicon, style):
    easy, hard = (made(lexicon, (11, 12), style=style, difficulty=level) for level in ("easy", "hard"))
    assert max(len(x.entries) for x in hard) <= min(72, mean(len(x.entries) for x in easy) - 2)
    assert [note.message for puzzle in easy + hard for note in check(puzzle, lexicon).notes] == []


def test_minis_seldom_repeat(lexicon):
    assert len({x.grid for x in made(lexicon, range(40), style="american", size=5, difficulty="easy")}) >= 39


def test_small_american_grids_differ_in_their_blocks(lexicon):
    puzzles = made(lexicon, range(8), style="american", size=9)
    assert len({tuple(x == "#" for x in "".join(puzzle.grid)) for puzzle in puzzles}) >= 4


def test_american_clues_have_word_lengths_only_if_asked(lexicon):
    options = {"style": "american", "size": 9, "include": ["ice cream"]}
    (usual,), (asked,) = made(lexicon, [1], **options), made(lexicon, [1], **options, word_lengths=True)
    assert usual.entries == asked.entries
    assert "(3,5)" in to_text(asked) and "(3,5)" not in to_text(from_json(to_json(usual)))
