"""What the editorial source's labels do to the rules."""

from dataclasses import replace

import pytest

from lexicon import BadInput, Lexicon, WordquarryError
from lexicon.sources.catalogue import CATALOGUE
from lexicon.sources.editorial import read_line
from lexicon.sources.rows import OffenceRow

SOURCES = {
    "scowl": "spade spades niffle tire tired tireder grim grimly grimness blab blabs Stella London",
    "norvig": "london stella spade spades zorb zorbs tired tireder chai",
    "dwyl": "zorb chai",
    "wordnet": [
        *((noun, "noun", "a thing") for noun in ("spade", "niffle", "blab", "Stella", "London", "hot line")),
        ("tired", "adjective", "weary"),
        ("grim", "adjective", "stern"),
    ],
    "webster": [("chaus", "noun", "A lynx.", {"inflections": ["chai"]})],
    "editorial": """
        spade|6 harmless|n shovel
        blab|8|v tell secrets
        niffle|british
        tired|4 -tireder|Ready for bed
        grim|9 mild|Bleak
        zorb|12 unwelcome|n big ball to roll in
        chai|base|Spiced tea
        hotline|+hotlines|n number to call for help
        London|name 7|Capital on the Thames
    """,
}


@pytest.fixture(scope="module")
def words(curated):
    return curated(**SOURCES, offensive=["spade", "blab", "blabs", "niffle"])[0]


@pytest.mark.parametrize(
    ("word", "facts"),
    [
        ("niffle", ("uncommon", "word", "niffle")),
        ("tireder", ("uncommon", "word", "tired")),
        ("zorb", ("common", "word", "zorb")),
        ("zorbs", ("common", "word", "zorb")),
        ("chai", ("common", "word", "chai")),
        ("hotline", ("common", "word", "hotline")),
        ("hotlines", ("common", "word", "hotline")),
        ("london", ("common", "name", "london")),
        ("stella", ("uncommon", "name", "stella")),
    ],
)
def test_labels_set_tiers_kinds_and_lemmas(words, word, facts):
    assert tuple(words.loc[word, ["tier", "kind", "lemma"]]) == facts


def test_a_label_is_declared_as_a_models(words):
    assert words.reason["niffle"] == "Model-labelled as British or regional in the editorial source"
    assert "editorial" in words.sources["niffle"]


def test_forms_share_an_age_and_only_common_decent_words_have_one(words):
    assert words.age[["spade", "spades", "london"]].tolist() == [6, 6, 7]
    assert words.age[["tireder", "grim", "chai"]].isna().all()


def test_an_unwelcome_word_and_its_forms_score_the_least_of_their_tier(words):
    assert words.score["zorb"] == words.score["zorbs"] == 50 < words.score["blab"]


def test_a_level_reaches_relatives(words):
    assert set(words.offensive[["grim", "grimly", "grimness"]]) == {"mild"}


def test_a_published_list_has_no_say_on_a_word_that_was_judged(words):
    assert words.offensive[["spade", "blab", "blabs", "niffle"]].tolist() == ["none", "none", "none", "mild"]


@pytest.mark.parametrize(("trust", "spade"), [("edited", "none"), ("own", "mild")])
def test_the_users_list_has(curated, trust, spade):
    listed = {replace(CATALOGUE["offensive"], trust=trust): [OffenceRow(x, x) for x in ("spade", "blab")]}
    words = curated(**SOURCES, more=listed)[0]
    assert words.offensive[["spade", "spades", "blab", "blabs"]].tolist() == [spade, spade, "mild", "mild"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("cat", "should be word|labels"),
        ("r2d2|5", "not a word"),
        ("cat|Purring pet", "'Purring' is not a label"),
    ],
)
def test_a_wrong_line_is_refused(line, cause):
    with pytest.raises(BadInput, match=cause):
        read_line(line, "word", "")


def test_children_get_the_words_and_the_clues_that_they_know(miniature_home):
    children = Lexicon.open().words("children")
    assert set(children) == {"animal", "dog", "dogs", "selfie", "selfies", "small"}
    assert {word: [clue.text for clue in children.clues[word]] for word in children.clues} == {
        "dog": ["Small animal"]
    }


def test_profiles_take_an_age_and_may_keep_the_name_children(miniature_home):
    settings = '[profiles.children]\nbase = "children"\nmax_age = 2\n'
    (miniature_home / "wordquarry.toml").write_text(settings, encoding="utf-8")
    assert set(Lexicon.open().words("children")) == {"dog", "dogs", "small"}


def test_a_lexicon_with_no_ages_says_so(miniature_home, in_process, cli):
    assert "no children profile" in cli("build", "--without", "editorial").err
    with pytest.raises(WordquarryError, match="at what age"):
        Lexicon.open().words("children")
