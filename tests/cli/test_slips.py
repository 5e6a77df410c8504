"""Ordinary mistakes, and what a user is told of their own list."""

import pytest

from lexicon.normalize import spaced
from tests.puzzles.loose.lists import LESSON


@pytest.fixture
def write(tmp_path):
    def to_file(text, name="mine.txt"):
        (path := tmp_path / name).write_text(text, encoding="utf-8")
        return path

    return to_file


@pytest.mark.parametrize(
    "command",
    [
        "crossword --words",
        "fill",
        "pangrams --words",
        "bee generate --history",
        "squaredle today --config",
        "fill-in --frequencies",
    ],
)
def test_an_input_is_never_overwritten(cli, write, command):
    mine = write("cat\ntea\n")
    assert "would overwrite" in cli(*command.split(), mine, "-o", mine, status=2).err
    assert mine.read_text(encoding="utf-8") == "cat\ntea\n"


@pytest.mark.parametrize("command", ["crossword", "fill-in", "squaredle generate", "pangrams"])
def test_a_list_to_include_is_not_run_into_one_word(cli, command):
    assert "its own --include" in cli(*command.split(), "--include", "cats,dogs", status=2).err


def test_an_included_clue_may_hold_a_comma(cli, write):
    mine = write("otter,Swimmer\nnewt,Eft\nheron,\n")
    made = cli("crossword", "--style", "freeform", "--words", mine, "--include", "heron=Tall, grey bird")
    assert "Tall, grey bird" in made.out and "Left out" not in made.err


@pytest.mark.parametrize("command", ["crossword", "fill-in --occupancy 0"])
def test_words_of_a_short_list_that_stay_out_are_named(cli, write, command):
    mine = write("".join(f"{word},Clue {i}\n" for i, word in enumerate(LESSON.split())))
    made = cli(*command.split(), "--words", mine, "--size", 7, "--seed", 1, "--json")
    named, remedy = made.err.partition("Found no place for ")[2].split(". ", 1)
    placed = {entry["answer"] for entry in made.json["entries"]}
    assert set(named.split(", ")) == set(LESSON.upper().split()) - placed
    assert remedy.startswith("Try a larger --size")


def test_a_shared_clue_is_noted_and_phrases_keep_their_spaces(cli, write):
    mine = write("lava,Molten rock\nmagma,Molten rock\nash cloud,Plume\nhot spring,\n")
    made = cli("crossword", "--style", "freeform", "--words", mine, "--word-bank", "--seed", 1)
    assert "LAVA, MAGMA share a clue" in made.err or "MAGMA, LAVA share a clue" in made.err
    assert "want of a clue: HOT SPRING." in made.err and "ASH CLOUD" in made.out


@pytest.mark.parametrize(
    ("enumeration", "written"), [("1-3,3", "X-RAY GUN"), (None, "XRAYGUN"), ("2,2", "XRAYGUN")]
)
def test_spacing(enumeration, written):
    assert spaced("XRAYGUN", enumeration) == written


def test_a_grid_too_small_for_any_word(cli, write):
    asked = "fill-in", "--words", write("cat\ntea\n"), "--size", 2, "--min-length", 3
    assert "No word of 3 letters fits a 2x2 grid" in cli(*asked, status=2).err


def test_a_list_for_which_the_lexicon_has_no_clues(cli, write, miniature_home):
    assert "a clue after each word" in cli("crossword", "--words", write("кошка\nсобака\n"), status=2).err


def test_words_takes_a_range_of_letters_and_no_empty_query(cli, miniature_home):
    assert cli("words", "--letters", "a-z").out == cli("words").out != ""
    assert "runs backwards" in cli("words", "--letters", "z-a", status=2).err
    assert not cli("words", "--anagram", "", status=2).out


def test_the_log_is_shown_only_when_asked_for(cli, miniature_home):
    verbose, quiet = cli("-v", "words"), cli("words")
    assert verbose.err.count("lexicon.cli.session: Using the lexicon in") == 1
    assert (quiet.out, quiet.err) == (verbose.out, "")
