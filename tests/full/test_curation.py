"""What an editor would expect of the real lexicon."""

import json

import pytest

from lexicon import Lexicon

pytestmark = pytest.mark.full


@pytest.fixture(scope="module")
def lexicon(real_workspace):
    return Lexicon.open(real_workspace)


def test_family_is_large_and_clean(lexicon):
    family = set(lexicon.words("family"))
    assert len(family) >= 55_000
    assert family >= {"the", "null", "emoji", "went", "oops", "raccoon", "spade", "cumin", "swanky", "squawk"}
    assert family.isdisjoint(["html", "faq", "paris", "xxiv", "approx", "dept", "colour", "teh", "damn"])


def test_standard_has_rare_words_but_no_slurs(lexicon):
    standard = set(lexicon.words("standard"))
    assert standard >= {"cwm", "qoph", "crwth", "colour", "damn"}
    assert standard.isdisjoint(["dagoes", "shiksas", "ginzo", "squawbush", "whorehouses", "bitchiest"])


def test_families(lexicon):
    roots = lexicon.words().roots
    assert {roots[word] for word in ("runs", "ran", "runner", "rerun")} == {"run"}
    assert [word for word in ("corner", "butter", "tower", "number", "early") if word in roots] == []


def test_common_agrees_with_the_spelling_bees_editors(lexicon, real_data):
    lines = (real_data / "spelling_bee_2023.jsonl").read_text(encoding="utf-8").splitlines()
    words = {word: set(word) for word in lexicon.words("common", min_length=4) if len(set(word)) <= 7}
    hits = offered = wanted = 0
    for puzzle in map(json.loads, lines):
        hive = set(puzzle["center"] + puzzle["outer"])
        ours = {word for word, letters in words.items() if letters <= hive and puzzle["center"] in letters}
        hits += len(ours.intersection(puzzle["answers"]))
        offered, wanted = offered + len(ours), wanted + len(puzzle["answers"])
    assert 2 * hits / (offered + wanted) >= 0.89
