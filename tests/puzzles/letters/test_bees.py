from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon import BadInput, Impossible, WordList
from lexicon.puzzles import Hints, bee, bee_hints, bee_points, bee_series, solve_bee
from lexicon.puzzles.bees.check import check_bee, obvious_answers

GROUND = WordList(
    ("ground", "rough", "round", "honor", "door", "groundhog", "hound", "rod"), bonus={"drongo"}
)


def hive(puzzle):
    return puzzle.center + puzzle.outer


def test_a_worked_example():
    puzzle = solve_bee(GROUND, "R UONHGD")
    assert bee_points(puzzle) == {"door": 1, "ground": 6, "groundhog": 16, "honor": 5, "rough": 5, "round": 5}
    assert (hive(puzzle), puzzle.bonus, puzzle.pangrams) == ("rdghnou", ("drongo",), ("groundhog",))
    assert list(puzzle.ranks.values()) == [0, 1, 2, 3, 6, 10, 15, 19, 27, 38]
    assert bee_hints(puzzle) == Hints(
        words=6,
        points=38,
        pangrams=1,
        perfect_pangrams=0,
        bingo=False,
        lengths={"d": {4: 1}, "g": {6: 1, 9: 1}, "h": {5: 1}, "r": {5: 2}},
        starts={"do": 1, "gr": 2, "ho": 1, "ro": 2},
    )


def test_bingo_and_perfect_pangrams_in_greek():
    puzzle = solve_bee(WordList(("αβγδε", "βααα", "γααα", "δααα", "εααα", "εαβγδα")), "ΆΒΓΔΕ")
    hints = bee_hints(puzzle)
    assert (hints.bingo, hints.pangrams, hints.perfect_pangrams, hints.points) == (True, 2, 1, 25)


def test_any_hive_can_be_solved_even_with_no_answers():
    assert solve_bee(GROUND, "qxzs").max_score == 0


@pytest.mark.parametrize(
    ("letters", "cause"), [("aabcdef", "repeats a"), ("ab", "from 4"), ("abc4ef", "'4'")]
)
def test_a_bad_hive_is_refused(letters, cause):
    with pytest.raises(BadInput, match=cause):
        solve_bee(GROUND, letters)


@given(
    st.sets(st.text("abcdeжs", min_size=3, max_size=9), min_size=10, max_size=40),
    st.integers(1, 4),
    st.integers(0, 40),
)
def test_the_series_is_every_hive_that_its_twin_finds(listed, fewest, lowest):
    words, bonus = sorted(listed)[::2], sorted(listed)[1::2]
    expected = {}
    for letters in {frozenset(word) for word in words if len(set(word)) == 5 and "s" not in word}:
        for center in letters:
            answers = obvious_answers(typed := center + "".join(sorted(letters - {center})), words)
            points = sum((len(x) if len(x) > 4 else 1) + 5 * (set(x) == letters) for x in answers)
            if len(answers) >= fewest and points >= lowest:
                expected[typed] = answers, obvious_answers(typed, bonus)
    series = bee_series(
        WordList(tuple(words), bonus=bonus), hive_size=5, min_answers=fewest, min_points=lowest
    )
    try:
        made = [(hive(x), (list(x.answers), list(x.bonus))) for x in series]
    except Impossible:
        made = []
    assert sorted(made) == sorted(expected.items())
    sets = [frozenset(letters) for letters, _ in made]
    assert len(set(sets[: len(set(sets))])) == len(set(sets)), "new letters come before new centres"


@pytest.mark.parametrize(
    ("mood", "fewest", "most"), [(None, 25, 60), ("laconic", 12, 24), ("garrulous", 61, 999)]
)
def test_moods(language, mood, fewest, most):
    for puzzle in islice(bee_series(language, seed=1, mood=mood), 5):
        assert fewest <= len(puzzle.answers) <= most
        assert puzzle.pangrams and "s" not in hive(puzzle)
        assert set(puzzle.definitions) == {*puzzle.answers, *puzzle.bonus}


@pytest.mark.parametrize("size", range(5, 10))
def test_sizes(language, size):
    assert len(hive(bee(language, seed=1, hive_size=size))) == size


def test_s_comes_only_if_asked():
    words = WordList(("sprint",))
    with pytest.raises(Impossible, match="allow-s"):
        bee(words, hive_size=6, min_answers=1)
    assert bee(words, hive_size=6, min_answers=1, allow_s=True).pangrams == ("sprint",)


def test_the_lexicons_pangram_is_common_and_a_users_need_not_be():
    words = WordList(("abcde", "fghij"), scores={"abcde": 30, "fghij": 60})
    for curated, pangrams in [(True, {"fghij"}), (False, {"abcde", "fghij"})]:
        series = bee_series(replace(words, curated=curated), hive_size=5, min_answers=1)
        assert {puzzle.pangrams[0] for puzzle in series} == pangrams


def test_hives_that_spell_a_barred_word_come_last():
    words = WordList(("abcde", "fghij"), barred={"abcd", "fghij"[::-1]})
    assert {hive(bee(words, seed=seed, hive_size=5, min_answers=1)) for seed in range(9)} == {"eabcd"}


def test_history_is_not_repeated_and_each_bee_can_be_made_again(language):
    first = list(islice(bee_series(language, seed=5), 4))
    later = list(islice(bee_series(language, seed=5, history=[hive(x).upper() for x in first[:2]]), 2))
    assert later == first[2:]
    assert all(bee(language, seed=x.seed, **x.options) == x for x in first)


def test_running_out_says_why():
    with pytest.raises(Impossible, match=r"give \d to 7 answers"):
        bee(GROUND)
    with pytest.raises(Impossible, match="has been used"):
        bee(GROUND, min_answers=7, history=["odghnru"])


@pytest.mark.parametrize(
    "options",
    [
        {"hive_size": 4},
        {"hive_size": 10},
        {"mood": "glum"},
        {"history": ["groundhog"]},
        {"mood": "laconic", "min_answers": 30},
        {"min_points": 9, "max_points": 8},
    ],
)
def test_senseless_orders_are_refused(options):
    with pytest.raises(BadInput):
        bee(GROUND, **options)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"bonus": ("hound",)}, "breaks the rules"),
        ({"bonus": ("door",)}, "twice"),
        ({"answers": ("grog",)}, "not in the list"),
        ({"pangrams": ()}, "pangrams are wrong"),
        ({"max_score": 39}, "score is wrong"),
    ],
)
def test_the_checker_can_fail(change, fault):
    with pytest.raises(AssertionError, match=fault):
        check_bee(replace(solve_bee(GROUND, "rdghnou"), **change), GROUND)


def test_the_ranks_that_are_shown_rise_from_beginner():
    ladder = solve_bee(WordList(("tonic", "coin", "icon")), "otnic").ladder
    assert next(iter(ladder.items())) == ("Beginner", 0) and list(ladder)[-1] == "Queen Bee"
    assert list(ladder.values()) == sorted(set(ladder.values()))
