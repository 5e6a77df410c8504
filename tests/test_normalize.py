import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.languages import UNNAMED
from lexicon.normalize import anagram_key, enumeration, letter_mask, letter_set, to_lower, to_upper, to_word


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Crème brûlée", "cremebrulee"),
        ("O’Clock", "oclock"),
        ("Œuvre", "oeuvre"),
        ("ﬁn", "fin"),
        ("Йод", "йод"),
        ("İzmir", "izmir"),
        ("हिन्दी", "हिन्दी"),
        ("r2d2", ""),
        ("a&e", ""),
    ],
)
def test_to_word(text, word):
    assert to_word(text) == word


@given(st.text(st.characters(categories=["L"], max_codepoint=0x52F)))
def test_capitals_keep_one_cell_a_letter(text):
    word = to_word(text, UNNAMED.keeping("ßñ"))
    assert len(to_upper(word)) == len(word)
    assert to_word(word, UNNAMED.keeping("ßñ")) == word


def test_capitals_turn_back_into_the_word():
    assert [to_lower(to_upper(word)) for word in ("straße", "λογοσ", "cat")] == ["straße", "λογοσ", "cat"]


def test_the_dotless_i_can_be_kept():
    assert to_word("IŞIK İki", UNNAMED.keeping("ış")) == "ışıkiki"
    assert to_lower(to_upper("ışıkiki")) == "ışıkiki"


def test_enumeration():
    assert [enumeration(x) for x in ("ice cream", "jack-in-the box", "o'clock", "-ish")] == [
        "3,5",
        "4-2-3,3",
        None,
        None,
    ]


def test_letter_keys():
    assert (letter_set("cabbage"), anagram_key("cabbage"), letter_mask("cab")) == ("abceg", "aabbceg", 0b111)
