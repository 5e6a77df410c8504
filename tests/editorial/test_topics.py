"""The curated topics' files. Each failure names the lines at fault."""

from collections import Counter

from lexicon.curation.clues.rules import defects
from lexicon.topics.curated import curated_topics, find_topic


def test_there_are_many_and_each_is_deep():
    assert len(curated_topics()) >= 100
    assert [topic.name for topic in curated_topics() if len(topic.words) < 80] == []


def test_every_name_leads_to_its_own_topic():
    names = [
        (name, topic) for topic in curated_topics() for name in (topic.name, topic.title, *topic.aliases)
    ]
    assert [f"{topic.name}: {name}" for name, topic in names if find_topic(name) is not topic] == []


def test_no_word_or_clue_comes_twice_in_a_topic():
    assert [topic.name for topic in curated_topics() if len(topic.words) != len(topic.lines)] == []
    clues = Counter(
        f"{topic.name}: {clue.text}"
        for topic in curated_topics()
        for line in topic.words.values()
        for clue in line.clues
    )
    assert [clue for clue, count in clues.items() if count > 1] == []


def test_no_clue_has_a_defect():
    faults = [
        f"{topic.name}: {word}|{clue.text} {found}"
        for topic in curated_topics()
        for word, line in topic.words.items()
        for clue in line.clues
        if (found := defects(word, clue.text))
    ]
    assert faults == []
