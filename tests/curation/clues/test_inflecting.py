import pytest

from lexicon.curation.clues.inflecting import Inflector


@pytest.mark.parametrize(
    ("clue", "expected"),
    [
        ("small, soft bird", "small, soft birds"),
        ("person who may be wrong", "people who may be wrong"),
        ("one who digs and sings", "those who dig and sing"),
        ("device that's never clean", "devices that are never clean"),
        ("animal that sheds its coat", "animals that shed their coat"),
        ("mine device emitting a song", "mine devices emitting a song"),
        ("coin paid to a servant, informally", "coins paid to a servant, informally"),
        ("wing of a bird", "wings of birds"),
        ("tree or shrub", "trees and shrubs"),
        ("money paid as a penalty", "sums of money paid as a penalty"),
        ("set-up", "set-ups"),
        ("Holmes or Marple", None),
        ("poplar, for one", None),
        ("Ahab's horse", None),
        ("dog's tail", "dogs' tails"),
        ("sun's planet", "sun's planets"),
        ("one of five on a limb", None),
        ("one piece of a coat", None),
        ("tree or sea bird", None),
        ("worker in a mine who digs", None),
    ],
)
def test_plurals(tagger, clue, expected):
    assert Inflector(tagger).inflected(clue, "noun", "plural") == expected


@pytest.mark.parametrize(
    ("part", "form", "clue", "expected"),
    [
        ("verb", "past", "take in", "took in"),
        ("verb", "participle", "take in", "taken in"),
        ("verb", "participle", "be wrong", None),
        ("verb", "present", 'cover, with "up"', 'covers, with "up"'),
        ("verb", "past", "dig up and eat", "dug up and ate"),
        ("verb", "past", "sing on and on", "sang on and on"),
        ("verb", "past", "take a horse and sing", None),
        ("verb", "gerund", "quickly dig, as a mine", "quickly digging, as a mine"),
        ("verb", "past", "not pay", "did not pay"),
        ("adjective", "comparative", "not loud", "less loud"),
        ("adjective", "superlative", "a bit edgy, as a horse", "edgiest, as a horse"),
        ("adjective", "comparative", "soft and sea-green", "softer and more sea-green"),
        ("adjective", "comparative", "without money", None),
    ],
)
def test_tenses_and_degrees(tagger, part, form, clue, expected):
    assert Inflector(tagger).inflected(clue, part, form) == expected
