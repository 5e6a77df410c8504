"""Topics that are not curated, with the real model on the miniature lexicon."""

import pytest

from lexicon import BadInput, Clue, WordList, WordquarryError, borrow_clues, topic_words
from lexicon.topics import indexing


@pytest.fixture
def model(few_topics, monkeypatch):
    monkeypatch.delenv("WORDQUARRY_MODEL")
    monkeypatch.setattr("lexicon.topics.searching._FEWEST", 3)  # the miniature has few words of any subject


def test_a_subject_gets_its_words_and_no_others(lexicon, model):
    words = topic_words(lexicon, "sweet fruit")
    assert {"apple", "pear", "orange"} <= set(words)
    assert set(words).isdisjoint(["hotel", "engine", "piano", "tiger"])
    assert (words.theme.title, words.clues.keys()) == ("Sweet Fruit", set(words))


def test_the_index_is_made_once_and_again_if_it_is_damaged(lexicon, model, monkeypatch):
    said = []
    first = topic_words(lexicon, "fruit", report=said.append)
    assert said[0].startswith("Indexing") and said[-1].strip() == "100%"
    (index,) = lexicon.build.folder.glob("topics-*")
    index.write_bytes(index.read_bytes()[:99])
    assert topic_words(lexicon, "fruit").words == first.words
    monkeypatch.delattr(indexing, "_derive")
    assert topic_words(lexicon, "fruit").words == first.words


def test_a_curated_topic_is_extended_after_its_own_words(lexicon, model):
    curated, more = topic_words(lexicon, "farm"), topic_words(lexicon, "farm", limit=500)
    assert more.words[: len(curated)] == curated.words
    assert len(more) < 40 and set(more).isdisjoint(["hotel", "opera", "piano"])


def test_a_subject_with_no_words_is_refused_with_suggestions(lexicon, model):
    with pytest.raises(BadInput, match=r"No words match the topic 'slang obscenity letter'.*farm"):
        topic_words(lexicon, "slang obscenity letter", "family")


@pytest.mark.parametrize("text", ["xqzzy", "of the", "123", "farmign"])
def test_nonsense_is_refused_without_the_model(lexicon, text):
    with pytest.raises(BadInput, match="No words match"):
        topic_words(lexicon, text)


def test_without_the_model_only_curated_words_are_given(lexicon):
    said = []
    assert len(topic_words(lexicon, "farm", limit=500, report=said.append)) == 9
    assert "need a model" in said[0]
    with pytest.raises(WordquarryError, match="not a curated topic, so it needs a model"):
        topic_words(lexicon, "fruit")


def test_any_topic_chooses_a_borrowed_clue(lexicon, model):
    def clue(topic):
        return borrow_clues(lexicon, WordList(("crane",)), topic).clues["crane"]

    assert "machine" in clue("heavy construction equipment")[0].text
    assert clue("flying waterfowl") == (Clue("Tall wading flier", "Tall wading flier", "easy"),)
