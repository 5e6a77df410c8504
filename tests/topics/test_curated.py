import pickle

import pytest

from lexicon import Clue, Lexicon, Profile, WordList, topic_words
from lexicon.topics.curated import find_topic, topics_spelled_like


@pytest.mark.parametrize(
    "text",
    ["birds-and-berries", " The BIRD & the berry ", "birds, berries", "st kevins days", "St Kevin’s Day"],
)
def test_a_topic_is_found_however_it_is_typed(text):
    assert find_topic(text).title == "Birds and Berries"


@pytest.mark.parametrize("text", ["", "the", "bird", "farm 2", "firm"])
def test_other_text_names_no_topic(text):
    assert find_topic(text) is None


@pytest.mark.parametrize("text", ["farmign", "pig farms", "goat"])
def test_near_topics_are_suggested(text):
    assert [topic.name for topic in topics_spelled_like(text)] == ["farm"]


def test_the_words_keep_their_order_and_the_subjects_clues(lexicon):
    words = topic_words(lexicon, "farming")
    assert words.words == ("barn", "goat", "hen", "dog", "corn", "horse", "gate", "seed", "icecream")
    assert [(clue.text, clue.difficulty) for clue in words.clues["goat"]] == [
        ("Bearded farm beast", "easy"),
        ("Kid's parent", "medium"),
    ]
    assert words.enumerations["icecream"] == "3,5"
    assert topic_words(lexicon, "farm", limit=2).words == ("barn", "goat")


def test_the_profile_is_obeyed(lexicon):
    young = topic_words(lexicon, "farm", "children")
    assert {word: [clue.text for clue in young.clues[word]] for word in young} == {"dog": ["Sheep herder"]}
    assert topic_words(lexicon, "farm", Profile(max_length=3)).words == ("hen", "dog")
    assert "icecream" not in topic_words(lexicon, "farm", kinds="word")


def test_corrections_are_obeyed(miniature_home, in_process, cli):
    rows = "goat,block\nhen,clue,Our Henrietta\nsheep,add\nsheep,offensive,mild\n"
    (miniature_home / "corrections.csv").write_text(rows, encoding="utf-8")
    cli("build")
    words = topic_words(Lexicon.open(), "farm")
    assert "goat" not in words
    assert words.clues["hen"][0].text == "Our Henrietta"
    assert [clue.text for clue in words.clues["dog"]] == ["Collie, for one"]


def test_a_list_prefers_a_topic_and_the_users_words(lexicon):
    own = WordList(("tractor", "crap", "hen"), origin="abc", clues={"hen": (Clue("Mine"),)})
    plain = WordList(("cat", "hen"), barred={"crap"})
    words = pickle.loads(pickle.dumps(plain.preferring(topic_words(lexicon, "farm")).preferring(own)))
    assert words.theme_words()[:3] == ("tractor", "hen", "barn")
    assert (words.theme.title, words.theme.record) == ("On the Farm", {"topic": "farm", "prefer": "abc"})
    assert [words.clues[word][0].text for word in ("hen", "corn")] == ["Mine", "Crop with ears"]
    assert words.filter(max_length=3).theme_words() == ("hen", "dog")
    assert "crap" not in words
