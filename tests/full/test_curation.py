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


def test_names_phrases_and_abbreviations_are_many_and_clued(lexicon):
    for kind, least in {"name": 5_000, "phrase": 8_000, "abbreviation": 400}.items():
        entries = lexicon.words("common", kinds=kind)
        assert sum(word in entries.clues for word in entries) >= least


def test_no_rule_undoes_the_editorial_judgement_of_a_family_word(lexicon):
    """So `family` cannot depend on the offensive list, and holds nothing that nobody has read."""
    words = lexicon.table("words").set_index("word")
    common = words[(words["tier"] == "common") & (words["kind"] == "word")]
    is_labelled = words["sources"].map(lambda sources: "editorial" in sources)
    assert (
        list(common.index[~(is_labelled[common.index].to_numpy() | is_labelled[common["lemma"]].to_numpy())])
        == []
    )
    assert list(common.index[common["offensive_reason"].str.contains("offensive list", na=False)]) == []


def test_children_have_a_part_of_family_and_clues_for_it(lexicon):
    children = lexicon.words("children", min_length=3)
    assert 8_000 <= len(children) <= 25_000 and set(children) <= set(lexicon.words("family"))
    assert sum(word in children.clues for word in children) >= 0.85 * len(children)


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
    assert 2 * hits / (offered + wanted) >= 0.92
