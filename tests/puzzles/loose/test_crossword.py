import json
import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from statistics import median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexicon import Clue, WordList
from lexicon.errors import BadInput, Impossible, OutOfBudget
from lexicon.puzzles import crossword, gamma, uniform
from lexicon.puzzles.crosswords.checker import faults
from lexicon.puzzles.crosswords.loose import indexing
from lexicon.puzzles.crosswords.samplers import draw, parse_sampler, sampler_name
from tests.puzzles.loose.lists import LESSON, answers, clued, crossed


@pytest.mark.parametrize("style", ["arrow", "freeform"])
def test_a_grid_is_dense_and_has_a_mix_of_lengths(dictionary, style):
    puzzle = crossword(dictionary, style=style, seed=1)
    lengths = Counter(map(len, answers(puzzle)))
    assert (puzzle.width, puzzle.height, puzzle.style) == (15, 15, style)
    assert puzzle.occupancy > 0.62 and crossed(puzzle) > 0.33
    assert lengths[3] < lengths.total() / 4 and len(lengths) >= 6


def test_the_recorded_options_make_the_same_puzzle_again(dictionary):
    options = {"size": (11, 9), "sampler": gamma(2, 1), "directions": (2, 2, 1, 1), "include": ["tea=Brew"]}
    puzzle = crossword(dictionary, **options)
    assert crossword(dictionary, seed=puzzle.seed, **json.loads(json.dumps(puzzle.options))) == puzzle
    assert crossword(dictionary, seed=puzzle.seed + 1, **options).grid != puzzle.grid


@pytest.mark.parametrize("directions", [(35, 30, 20, 15), (0, 0, 1, 1), (3, 2, 0, 1)])
def test_directions_follow_their_weights(dictionary, directions):
    entries = crossword(dictionary, size=20, directions=directions, seed=1).entries
    used = Counter(entry.direction for entry in entries)
    for direction, weight in zip(("right", "down", "left", "up"), directions, strict=True):
        assert used[direction] / len(entries) == pytest.approx(
            weight / sum(directions), abs=0.03 * bool(weight)
        )


@pytest.mark.parametrize("place", [0.05, 0.5, 0.9])
def test_words_come_from_where_the_sampler_points(dictionary, place):
    puzzle = crossword(dictionary, sampler=lambda rng: place, seed=1)
    assert median(map(dictionary.words.index, answers(puzzle))) / len(dictionary) == pytest.approx(
        place, abs=0.1
    )
    assert puzzle.difficulty == ("easy" if place < 0.1 else "hard")


def test_each_preset_draws_rarer_words_than_the_last(dictionary):
    puzzles = [crossword(dictionary, difficulty=level, seed=1) for level in ("easy", "medium", "hard")]
    easy, medium, hard = (median(map(dictionary.words.index, answers(puzzle))) for puzzle in puzzles)
    assert 1.5 * easy < medium < hard / 1.5


def test_an_alphabetical_list_is_not_taken_for_a_ranking(dictionary):
    puzzle = crossword(clued(sorted(dictionary)), seed=1)
    assert sum(word > "m" for word in answers(puzzle)) > len(puzzle.entries) / 5


def test_low_scores_are_avoided(dictionary):
    scores = dict.fromkeys(dictionary.words[::3], 5)
    puzzle = crossword(replace(dictionary, scores=scores), size=11, seed=1)
    assert not scores.keys() & set(answers(puzzle))


def test_filters_bind_every_word_but_the_included(dictionary):
    puzzle = crossword(
        dictionary, size=(13, 11), match="^[AEIOU]", min_length=4, include="Tin Can=Bin", seed=1
    )
    others = [word for word in answers(puzzle) if word != "tincan"]
    assert len(others) > 10 and all(word[0] in "aeiou" and len(word) >= 4 for word in others)
    assert [(e.clue, e.enumeration) for e in puzzle.entries if e.answer == "TINCAN"] == [("Bin", "3,3")]


def test_a_theme_of_long_words_is_all_included(dictionary):
    theme = ["christmas", "reindeer", "mistletoe", "snowflake", "chimney", "presents", "decorations"]
    puzzle = crossword(dictionary, include=[f"{word}=Seasonal" for word in theme], seed=1)
    assert set(theme) <= set(answers(puzzle)) and puzzle.occupancy > 0.55


def test_no_two_answers_share_a_root(dictionary):
    words = replace(dictionary, roots={word: word[:2] for word in dictionary})
    assert max(Counter(word[:2] for word in answers(crossword(words, seed=1))).values()) == 1


@pytest.mark.parametrize(
    "script", ["αβγδεηικλμνοπρστ", "абвгдеёжзийклмно", "日月火水木金土山川田人口目耳手足"]
)
@pytest.mark.parametrize("style", ["arrow", "freeform"])
def test_any_script_will_do(script, style):
    rng = random.Random(1)
    words = clued(["".join(rng.choices(script, k=rng.randint(2, 5))) for _ in range(1500)])
    assert crossword(words, style=style, size=9, min_length=2, seed=1).occupancy > 0.55


def test_a_huge_list_is_thinned_but_keeps_what_is_included(dictionary, monkeypatch):
    monkeypatch.setattr(indexing, "PER_LENGTH", 300)
    wanted = [word for word in dictionary if len(word) == 6][1:3]
    assert set(wanted) <= set(answers(crossword(dictionary, size=11, include=wanted, seed=1)))


@settings(max_examples=30)
@given(
    st.integers(2, 400),
    st.tuples(st.integers(2, 12), st.integers(2, 12)),
    st.sampled_from([(1, 1, 0, 0), (1, 1, 1, 1), (0, 1, 5, 0)]),
    st.integers(0, 99),
)
def test_any_list_gives_a_sound_puzzle_or_a_typed_failure(dictionary, count, size, directions, seed):
    """Few words leave the grid ragged, and clues that name other words have it mended again and again."""
    rng = random.Random(seed)
    few = [word for word in dictionary if len(word) < 6][:count]
    words = clued(few, curated=True, clues={word: (Clue(f"Not {rng.choice(few)}"),) for word in few})
    with suppress(BadInput, Impossible, OutOfBudget):
        puzzle = crossword(words, size=size, directions=directions, seed=seed)
        assert not faults(puzzle, words) and (puzzle.width, puzzle.height) == size


def test_a_timeout_gives_the_grid_so_far_and_says_so(dictionary):
    puzzle = crossword(dictionary, size=40, timeout=0, seed=1)
    assert puzzle.timed_out and puzzle.occupancy > 0.4
    assert not crossword(dictionary, size=7, seed=1).timed_out


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"style": "cryptic"}, BadInput, "one of arrow"),
        ({"difficulty": "fiendish"}, BadInput, "one of easy"),
        ({"size": 101}, BadInput, "from 2 to 100"),
        ({"size": (5, 5, 5)}, BadInput, "width, height"),
        ({"size": "15"}, BadInput, "width, height"),
        ({"directions": (1, 0, 1, 0)}, BadInput, "must cross"),
        ({"directions": (1, 1, float("nan"), 0)}, BadInput, "four weights"),
        ({"directions": (1, 1, 1, 1), "style": "freeform"}, BadInput, "Only the arrow"),
        ({"sampler": lambda rng: 1.0}, BadInput, "not including 1"),
        ({"sampler": "gamma:0,1"}, BadInput, "above 0"),
        ({"sampler": "normal"}, BadInput, "gamma:A,B"),
        ({"sampler": 0.5}, BadInput, "is a function"),
        ({"timeout": -1}, BadInput, "timeout"),
        ({"match": "qqq"}, BadInput, "that match, and the list has 0"),
        ({"include": ["r2d2"]}, BadInput, "no digit"),
        ({"include": ["zebra"]}, BadInput, "zebra=Your clue"),
        ({"include": ["photosynthesis"], "size": 9}, Impossible, "14 letters"),
        ({"include": ["jjj=Jays"]}, OutOfBudget, "no place for JJJ|no two words"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(options, error, message):
    with pytest.raises(error, match=message):
        crossword(clued(LESSON), seed=1, **options)


def test_words_that_cannot_make_a_crossword_are_refused():
    with pytest.raises(Impossible, match="share a letter"):
        crossword(clued("cat dog fish"), seed=1)
    with pytest.raises(BadInput, match="with_clues"):
        crossword(WordList(("cat", "tan")), seed=1)
    with pytest.raises(BadInput, match="lower-case letters only, not 'Cat'"):
        crossword(clued("Cat tan"))
    with pytest.raises(BadInput, match="Give a WordList"):
        crossword(["cat", "tan"])


def test_gamma_is_the_variate_over_fifteen_and_never_reaches_one():
    assert gamma(2, 0.5)(random.Random(1)) == random.Random(1).gammavariate(2, 0.5) / 15
    assert 0.99 < max(draw(gamma(900, 900), 1, 20)) < 1


@pytest.mark.parametrize("sampler", [gamma(0.5, 1), uniform])
def test_a_sampler_is_read_back_from_its_name(sampler):
    assert parse_sampler(sampler_name(sampler)) == sampler
