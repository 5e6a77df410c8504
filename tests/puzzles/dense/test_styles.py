"""`crossword` checks each style's rules on every puzzle, so these test what the rules leave open."""

import itertools
import math
import random
from collections import Counter
from dataclasses import replace
from statistics import mean, median

import pytest

from lexicon import BadInput, OutOfBudget
from lexicon.puzzles import crossword, uniform
from lexicon.puzzles.crosswords import american, swedish
from lexicon.puzzles.crosswords.dense.patterns import design
from lexicon.puzzles.crosswords.dense.word_table import word_table
from lexicon.puzzles.crosswords.request import Request

STYLES = {"american": american, "swedish": swedish}


def shape(puzzle):
    return tuple(x in "#*" for x in "".join(puzzle.grid))


def test_a_daily_american_grid(made_up):
    puzzle = crossword(made_up, style="american", seed=1)
    answers = [entry.answer for entry in puzzle.entries]
    lengths = Counter(map(len, answers))
    assert len(answers) <= 78 and puzzle.occupancy >= 0.8
    assert lengths[3] <= 22 and max(lengths) >= 9
    assert not any(len(a) >= 4 and a in b for a, b in itertools.permutations(answers, 2))


def test_the_limit_on_words_is_the_newspapers():
    assert (american.most_words(15, 15), american.most_words(21, 21)) == (78, 140)


def test_a_swedish_grid_is_full_and_its_arrows_are_plain(made_up):
    puzzle = crossword(made_up, style="swedish", seed=1)
    letters = Counter(cell for entry in puzzle.entries for cell in entry.cells)
    assert puzzle.occupancy >= 0.75 and mean(uses == 2 for uses in letters.values()) >= 0.75
    assert "".join(puzzle.grid).count("#") <= 4
    exits = {(e.clue_cell, (e.row - e.clue_cell[0], e.col - e.clue_cell[1])): e for e in puzzle.entries}
    assert len(exits) == len(puzzle.entries)
    arrows = {(side, entry.direction) for (_, side), entry in exits.items()}
    assert arrows == set(itertools.product([(0, 1), (1, 0)], ["right", "down"]))


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("size", [(5, 5), (4, 7), (12, 6), (8, 8)])
def test_any_size(made_up, style, size):
    puzzle = crossword(made_up, style=style, size=size, seed=2)
    assert (puzzle.width, puzzle.height) == size


@pytest.mark.parametrize("style", STYLES)
def test_each_seed_has_its_own_puzzle(made_up, style):
    puzzles = [crossword(made_up, style=style, size=6, seed=seed) for seed in (0, 0, 1, 2, 3, 4)]
    assert puzzles[0] == puzzles[1]
    assert len({puzzle.grid for puzzle in puzzles}) == 5 and len(set(map(shape, puzzles))) > 1


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("size", [(15, 9), (9, 15)])
def test_patterns_are_made_for_included_words(made_up, style, size):
    include = ["rationalities=Longer than any word in the list", "tea=Drink"]
    puzzle = crossword(made_up, style=style, size=size, seed=1, include=include)
    assert {"RATIONALITIES", "TEA"} <= {entry.answer for entry in puzzle.entries}


def test_the_sampler_steers_the_words(made_up):
    ranks = {word.upper(): rank / len(made_up) for rank, word in enumerate(made_up)}

    def rarity(difficulty):
        puzzle = crossword(made_up, style="swedish", size=9, seed=1, difficulty=difficulty)
        return mean(ranks[entry.answer] for entry in puzzle.entries)

    assert rarity("easy") + 0.1 < rarity("hard")


@pytest.mark.parametrize("style", STYLES)
def test_a_draft_is_mended(made_up, style):
    request = Request(words=made_up, width=11, height=11, seed=1, sampler=uniform, deadline=math.inf)
    draft = STYLES[style].lay_out(request).entries
    kept = []
    for gone in sorted((entry.answer for entry in draft), key=len)[:5]:
        words = made_up.where(gone.lower().__ne__)
        mended = STYLES[style].lay_out(replace(request, words=words, seed=2, draft=draft)).entries
        assert gone not in {entry.answer for entry in mended}
        kept.append(len(set(mended) & set(draft)))
    assert median(kept) > len(draft) / 3  # a tight corner may have no other fill


@pytest.mark.parametrize("style", STYLES)
def test_too_few_words_are_out_of_budget(made_up, style):
    with pytest.raises(OutOfBudget, match="more words"):
        crossword(replace(made_up, words=made_up.words[:60]), style=style, size=7, seed=1)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("size", [2, 60])
def test_sizes_that_make_no_sense_are_refused(made_up, style, size):
    with pytest.raises(BadInput):
        crossword(made_up, style=style, size=size)


def test_an_included_word_may_not_be_too_short_for_the_style(made_up):
    with pytest.raises(BadInput, match="under 3 letters"):
        crossword(made_up, style="american", size=9, include=["ta=Thanks"])


def test_a_pattern_is_not_designed_past_the_deadline(made_up):
    spec = swedish._pattern_spec(random.Random(0), 30, 30)
    assert design(spec, 30, 30, word_table(made_up.words, [50] * len(made_up)), 0, deadline=0) is None
