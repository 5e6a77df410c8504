"""Floors for the real lexicon's clues, and the right values for words that are easy to get wrong."""

import re

import pytest

from lexicon import Lexicon

pytestmark = pytest.mark.full


@pytest.fixture(scope="module")
def common(real_workspace):
    return Lexicon.open(real_workspace).words("common", min_length=3)


def test_most_common_words_have_a_clue_and_most_short_ones_fit_a_cell(common):
    short = [word for word in common if len(word) <= 5]
    assert sum(word in common.clues for word in common) >= 0.85 * len(common)
    assert sum(any(clue.short for clue in common.clues.get(word, ())) for word in short) >= 0.85 * len(short)


@pytest.mark.parametrize(
    ("word", "pattern"),
    [
        ("agree", "accord|opinion"),
        ("are", "^Exist$"),
        ("cats", "pets$"),
        ("ate", "^Had"),
        ("roosters", "male chickens"),
        ("nudging", "^Pushing"),
        ("weightiest", "^Heaviest$"),
    ],
)
def test_known_clues(common, word, pattern):
    assert re.search(pattern, common.clues[word][0].text)
