import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.curation.clues.rules import DEFECTS, defects


@pytest.mark.parametrize(
    ("word", "clue", "defect"),
    [
        ("cat", " ", "empty"),
        ("cat", "Cats and such", "leak"),
        ("tried", "Made a try", "leak"),
        ("baker", "One who is baking", "leak"),
        ("sunflower", "Tall flower", "leak"),
        ("cafe", "Small café", "leak"),
        ("pretext", "A cover for the real reason. Dryden.", "citation"),
        ("asp", "Same as Poplar.", "cross-reference"),
        ("ate", "imp. of Eat", "cross-reference"),
        ("lid", "Cover for the top of a", "cut off"),
        ("lid", "Cover for a jar,", "cut off"),
        ("agree", "In good part. [Obs.]", "markup"),
        ("cod", "(Zool.) A food fish", "markup"),
        ("cod", "Food fish (of cold seas", "unbalanced"),
        ("cod", "Food fish " * 7, "long"),
        ("fern", "A plant", "vague"),
        ("cod", "A kind of fish.", "vague"),
    ],
)
def test_each_defect_is_found_alone(word, clue, defect):
    assert defects(word, clue) == (defect,)


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("sri", "___ Lanka"),
        ("ditto", "See 17-Across"),
        ("alas", "[sigh]"),
        ("lycidas", "Poem by Milton."),
        ("sow", "Plant"),
        ("car", "Cards may be traded for it"),
        ("single", '7" record'),
        ("retinol", "Vitamin A"),
        ("time", '"Once upon a ___"'),
        ("mayo", "Spread: Abbr."),
    ],
)
def test_setters_habits_are_no_defects(word, clue):
    assert defects(word, clue) == ()


@given(st.text(), st.text())
def test_any_text_gets_known_defects(word, clue):
    assert set(defects(word, clue)) <= DEFECTS.keys()
