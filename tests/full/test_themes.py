"""Themed puzzles from the real lexicon."""

import pytest

from lexicon import Lexicon, curated_topics, topic_words
from lexicon.puzzles import crossword, fill_in
from lexicon.web.games import PuzzleMaker

pytestmark = pytest.mark.full


@pytest.fixture(scope="module")
def lexicon(real_workspace):
    return Lexicon.open(real_workspace)


@pytest.mark.parametrize(
    ("style", "share"), [("freeform", 0.9), ("arrow", 0.6), ("swedish", 0.22), ("american", 0.15)]
)
def test_a_topic_fills_its_share_of_a_grid(lexicon, style, share):
    topic = topic_words(lexicon, "music", "common")
    words = lexicon.words("common", kinds="word,name,phrase").preferring(topic)
    puzzle = crossword(words, style=style, size=15 if style == "american" else 13, seed=1, shade_theme=True)
    theme = [entry for entry in puzzle.entries if entry.theme]
    assert puzzle.title == "Music" and len(theme) >= share * len(puzzle.entries)
    assert all(x.clue in [clue.text for clue in topic.clues[x.answer.lower()]] for x in theme)
    assert set(puzzle.shaded) == {cell for entry in theme for cell in entry.cells}


def test_a_fill_in_takes_a_topic(lexicon):
    puzzle = fill_in(lexicon.words("common").preferring(topic_words(lexicon, "ocean")), size=13, seed=1)
    assert sum(bool(entry.theme) for entry in puzzle.entries) >= len(puzzle.entries) / 3


@pytest.mark.parametrize("game", ["american", "swedish", "arrow", "freeform", "word-search"])
def test_the_site_makes_themed_games_for_children(lexicon, game):
    size = 8 if game == "swedish" else 9
    puzzle = PuzzleMaker(lexicon).puzzle(game, f"{size}-easy-children-solar_system", 1)
    known = lexicon.words("children", kinds="word,name,phrase")
    assert any(entry.theme for entry in puzzle.entries)
    assert [entry.answer for entry in puzzle.entries if entry.answer.lower() not in known] == []


def test_every_curated_topic_keeps_80_words_in_the_family_profile(lexicon):
    family = lexicon.words("family", kinds="word,name,phrase,abbreviation")
    assert [x.name for x in curated_topics() if sum(word in family for word in x.words) < 80] == []
