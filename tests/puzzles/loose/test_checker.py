from dataclasses import replace

import pytest

from lexicon.errors import WordquarryError
from lexicon.puzzles import Crossword, Entry, FillIn
from lexicon.puzzles.crosswords.checker import check, check_fill, faults
from tests.puzzles.loose.lists import clued

WORDS = clued("cart cow war", curated=True)
CART = Entry("CART", 1, 1, "right", "Wagon", 2, (1, 0))
COW = Entry("COW", 1, 1, "down", "Moo maker", 1, (0, 1))
SOUND = Crossword(style="arrow", grid=("#*###", "*CART", "#O###", "#W###"), entries=(COW, CART))


def altered(**changes):
    return replace(SOUND, entries=(replace(COW, **changes), CART))


def test_a_sound_puzzle_passes_and_a_faulty_one_is_never_returned():
    check(SOUND, WORDS)
    with pytest.raises(WordquarryError, match="has no clue"):
        check(altered(clue=None), WORDS)


@pytest.mark.parametrize(
    ("puzzle", "fault"),
    [
        (replace(SOUND, entries=()), "no entries"),
        (replace(SOUND, grid=(*SOUND.grid, "#")), "ragged rows"),
        (altered(answer="WAR"), "an entry is not in the grid"),
        (replace(SOUND, grid=(*SOUND.grid[:3], "#WE##")), "the runs of letters are not the entries"),
        (replace(SOUND, grid=(*SOUND.grid[:3], "#W##E")), "an island"),
        (altered(answer="CART"), "an answer repeats"),
        (altered(answer="CAW"), "an answer is not in the list"),
        (altered(clue_cell=(0, 2)), "the clue cells are not the entries' own"),
        (altered(clue_cell=(0, 0)), "a clue cell is not beside its first letter"),
        (altered(clue_cell=(1, 0)), "a crowded clue cell"),
        (altered(number=3), "numbers out of order"),
        (altered(clue="WAGON"), "a clue repeats"),
        (altered(clue="Cart-puller"), "a clue holds another answer"),
        (replace(SOUND, style="american"), "no symmetry"),
        (replace(SOUND, style="american"), "an uncrossed letter"),
        (replace(altered(answer="CO"), style="american"), "a word under three letters"),
        (replace(SOUND, style="american", grid=("#" * 15,) * 15, entries=(COW,) * 79), "too many words"),
        (FillIn(grid=SOUND.grid, entries=SOUND.entries, givens=((0, 0),)), "a given is no letter"),
    ],
)
def test_each_rule_can_fail(puzzle, fault):
    assert fault in faults(puzzle, WORDS)


@pytest.mark.parametrize(
    ("grid", "pattern", "min_score", "fault"),
    [
        ("cow#war", "w..#...", 0, "the pattern has changed"),
        ("cow#war", ".......", 0, "the pattern has changed"),
        ("cow#caw", "...#c..", 0, "an answer is not in the list"),
        ("cow#war", "...#...", 51, "an answer scores too little"),
        ("cow#cow", "cow#...", 0, "an answer repeats"),
    ],
)
def test_each_rule_of_a_fill_can_fail(grid, pattern, min_score, fault):
    check_fill(["cow#zzz"], ["c..#zzz"], WORDS, 50)
    with pytest.raises(WordquarryError, match=fault):
        check_fill([grid], [pattern], WORDS, min_score)


def test_each_rule_about_the_words_can_fail():
    assert faults(SOUND, WORDS, ["war"]) == ["an included word is missing"]
    assert faults(SOUND, replace(WORDS, barred={"cow"})) == ["a barred word"]
    assert "a barred word" in faults(altered(direction="up"), replace(WORDS, barred={"woc"}))
    assert "two answers share a root" in faults(
        replace(SOUND, style="american"), replace(WORDS, roots={"cow": "cart"})
    )
