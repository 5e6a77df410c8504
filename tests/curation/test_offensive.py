import re

import pytest

from lexicon.curation.screening import NAMED, SUSPECT, text_level
from lexicon.curation.senses import warning_level

SLUR = {"labels": ["ethnic slur"]}

DEMEANING = [
    "One of a barbarous and degraded tribe",
    "A weapon used by savages.",
    "A Mohammedan place of worship",
    "Persons of mixed blood",
    "A natural fool; an idiot",
    "One who is deaf and dumb",
    "The weaker sex",
    "An ugly old woman",
    "Not becoming a woman",
    "Utter bullshit",
]
HARMLESS = [
    "A savage storm at sea",
    "A white blood cell",
    "Cocktail spices to assess",
    "A swanky saltwater wristwatch",
    "Squawk or snigger",
    "A race for runners",
    "A woman who rules",
]


@pytest.fixture(scope="module")
def tables(curated):
    return curated(
        scowl="spice spices spade spades assess titter knife knives dome saltwater zorker zorkers Peter",
        dwyl="spics shitload zorkwhore blorg",
        offensive=["knife", "do me", "blorg", "spic"],
        wordnet=[
            ("spice", "noun", "a seasoning"),
            ("spic", "noun", "an offensive term", SLUR),
            ("knife", "noun", "a cutting tool"),
            ("spade", "noun", "a digging tool"),
            ("spade", "noun", "an offensive name", SLUR | {"order": 2}),
            ("zorker", "noun", "a disparaging term for a person of Martian descent"),
            ("peter", "noun", "obscene terms for something"),
            ("spic talk", "noun", "a way of speaking"),
            ("wrist watch", "noun", "a timepiece"),
        ],
    )


@pytest.mark.parametrize(
    ("level", "listed"),
    [
        ("slur", "spic spics zorker zorkers spictalk"),
        ("strong", "shitload zorkwhore blorg"),
        ("mild", "knife knives peter"),
        ("none", "spices spade spades assess titter dome saltwater wristwatch"),
    ],
)
def test_levels_reach_forms_and_compounds_but_not_look_alikes(tables, level, listed):
    found = tables[0].offensive[listed.split()].to_dict()
    assert found == dict.fromkeys(found, level)


def test_barred_words_score_nothing(tables):
    assert tables[0].score["zorker"] == 0 < tables[0].score["knife"]


def test_every_offensive_word_has_a_reason(tables):
    words = tables[0]
    assert list(words.offensive_reason.isna()) == list(words.offensive == "none")
    assert words.offensive_reason["knives"] == "A form of KNIFE"


def test_an_everyday_word_loses_only_its_offensive_sense(tables):
    senses = tables[1]
    assert list(senses.offensive[senses.word == "spade"]) == ["none", "slur"]


@pytest.mark.parametrize("text", DEMEANING)
def test_demeaning_wording_is_caught(text):
    assert text_level(text) != "none"


@pytest.mark.parametrize("text", HARMLESS)
def test_look_alike_wording_is_not(text):
    assert text_level(text) == "none"


def test_the_quick_sieve_misses_nothing_that_the_screen_catches():
    assert all(re.search(SUSPECT, text.lower()) for text in (*DEMEANING, *NAMED))


@pytest.mark.parametrize(
    ("text", "labels", "level"),
    [
        ("A foreigner; -- so called in contempt.", [], "slur"),
        ("A poor rhymer; -- a term of reproach.", [], "mild"),
        ("vulgar slang for a part of the body", [], "strong"),
        ("A trifle.", ["vulgar"], "mild"),
        ("an offensive against an enemy", [], "none"),
        ("a disparaging remark", [], "none"),
    ],
)
def test_a_dictionarys_warnings(text, labels, level):
    assert warning_level(text, labels) == level
