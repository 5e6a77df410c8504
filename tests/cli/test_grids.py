import pytest

from tests.puzzles.loose.lists import LESSON


@pytest.fixture
def lesson(tmp_path):
    rows = [f"{word},Clue {i}" for i, word in enumerate(LESSON.split())]
    rows += ["piña colada,Cóctel", "jjj,Three jays", "cactus,"]
    (path := tmp_path / "lesson.csv").write_text("\n".join(["word,clue", *rows]), encoding="utf-8")
    return path


def test_a_teacher_gets_a_puzzle_and_the_names_of_what_stayed_out(cli, lesson):
    result = cli("crossword", "--style", "freeform", "--words", lesson, "--keep-letters", "Ñ", "--json")
    assert result.json["unplaced"] == ["JJJ", "CACTUS"]
    assert "want of a clue: CACTUS" in result.err and "no place for JJJ." in result.err
    assert f"Seed {result.json['seed']}" in result.err
    assert {"answer": "PIÑACOLADA", "enumeration": "4,6"}.items() <= next(
        entry for entry in result.json["entries"] if entry["clue"] == "Cóctel"
    ).items()


def test_the_terminal_shows_the_solution_only_on_request(cli, lesson):
    command = "crossword", "--words", lesson, "--size", "12x9", "--seed", 1
    empty, solved = cli(*command).out, cli(*command, "--solution").out
    assert "Clue " in empty and "Solution" not in empty and "Solution" in solved


def test_options_reach_the_generator(cli, lesson):
    asked = "--size 9x8 --directions 2,1,0.5,0 --distribution gamma:1,2 --min-length 4 --match e --word-bank"
    options = cli("crossword", "--words", lesson, *asked.split(), "--include", "root", "--json").json[
        "options"
    ]
    assert (
        options.items() >= {"size": [9, 8], "directions": [2, 1, 0.5, 0], "sampler": "gamma:1.0,2.0"}.items()
    )
    assert options.items() >= {"min_length": 4, "match": "e", "word_bank": True, "include": ["root"]}.items()


def test_a_fill_in_that_falls_short_is_printed_with_status_4(cli, lesson):
    result = cli("fill-in", "--words", lesson, "--occupancy", 0.9, "--seed", 1, "--json", status=4)
    assert result.json["complete"] is False and "short of 90.0%" in result.err
    assert "Occupancy" in cli("fill-in", "--words", lesson, "--size", 10, "--occupancy", 0.4).err


@pytest.mark.parametrize(
    "bad",
    [
        "--size 100000x100000",
        "--directions 0,0,0,0",
        "--directions 1,x",
        "--match (",
        "--distribution gamma:1",
        "--style cryptic",
        "-o arrow.puz",
    ],
)
def test_a_bad_option_is_refused_before_any_lexicon_is_built(cli, home, bad):
    assert cli("crossword", *bad.split(), status=2).err and not home.exists()
