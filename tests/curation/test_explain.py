import json

import pytest

from lexicon import BadInput, Lexicon, explain


def test_a_word_that_is_in(cli, miniature_home):
    report = cli("explain", "CATS", "--json").json
    assert (report["word"], report["lemma"], report["tier"]) == ("cats", "cat", "common")
    assert [name for name, profile in report["profiles"].items() if not profile["in"]] == ["children"]
    assert {sense["word"] for sense in report["senses"]} == {"cat"}
    assert report == json.loads(json.dumps(explain("cats")))


def test_the_clue_is_shown_with_the_sense_that_it_came_from(cli, miniature_home):
    clues = Lexicon.open().table("clues").dropna(subset="sense")
    word = clues.word[(clues.order == 1) & (clues.defects.map(len) == 0)].iloc[0]
    report, text = explain(word), " ".join(cli("explain", word, "--all").out.split())
    best = report["clues"][0]
    origin = next(sense["text"] for sense in report["senses"] if sense["sense"] == best["sense"])
    assert best["kept"]
    assert f"Clue {best['text']}" in text
    assert f"from: {origin}" in text


@pytest.mark.parametrize(
    ("word", "why"),
    [("teh", "its tier is rejected"), ("London", "its kind is name"), ("crap", "its offensive level is")],
)
def test_a_word_that_is_out(cli, miniature_home, word, why):
    assert why in explain(word)["profiles"]["family"]["why_not"]
    assert why in cli("explain", word).out


def test_a_users_profile_is_explained_too(miniature_home):
    (miniature_home / "wordquarry.toml").write_text(
        '[profiles.long]\nmin_length = 5\nmatch = "^z"\n', encoding="utf-8"
    )
    assert explain("cat")["profiles"]["long"] == {
        "in": False,
        "why_not": "it is too short and it does not match ^z",
    }


def test_an_unknown_word_gets_suggestions(cli, miniature_home):
    report = cli("explain", "mousse", "--json").json
    assert (report["known"], report["suggestions"][0]) == (False, "mouse")
    assert "mousse,add" in cli("explain", "mousse").out


@pytest.mark.parametrize("text", ["", "r2d2", "a" * 101])
def test_what_is_no_word_is_refused(miniature, text):
    with pytest.raises(BadInput, match="not a word"):
        explain(text, Lexicon.open(miniature))


def test_corrections_survive_a_build_and_are_shown(cli, miniature_home, in_process):
    rows = "cat,block,,allergies\nrizz,add,Charm\ncrap,allow\n"
    (miniature_home / "corrections.csv").write_text(rows, encoding="utf-8")
    cli("build")
    family = Lexicon.open().words("family")
    assert [word in family for word in ("cat", "cats", "rizz", "crap")] == [False, False, True, True]
    assert family.clues["rizz"][0].text == "Charm"
    assert "through CAT: block (allergies)" in cli("explain", "cats").out
