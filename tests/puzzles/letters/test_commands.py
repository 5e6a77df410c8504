import io
import json

import pytest

BOARD_WORDS = "acne\nwine\nswine\ndine\ndawn\n"
HIVE_WORDS = "ground\nrough\nround\nhonor\ndoor\ngroundhog\nhound\nrod\n"


@pytest.fixture
def solve(cli, save):
    return lambda *options: cli("squaredle", "solve", "gacsnewid", "--words", save(BOARD_WORDS), *options).out


def test_a_solved_board_shows_its_words_by_length(solve):
    assert solve("--title", "Mine").splitlines() == [
        "Mine", "",
        "┌───────┐", "│ G A C │", "│ S N E │", "│ W I D │", "└───────┘", "",
        "4 required words", "  4 letters (3)", "    acne  dine  wine", "  5 letters (1)", "    swine",
    ]  # fmt: skip


def test_other_displays(solve):
    assert solve("--no-headings", "--one-a-line").split("\n") == ["acne", "dine", "wine", "swine", ""]
    assert solve("--no-headings", "--alphabetical") == "acne   dine   swine  wine\n"
    assert "acne  b1-c1-b2-c2\n" in solve("--paths")
    for spoilerless in (solve("--counts"), solve("--no-solution")):
        assert spoilerless.endswith("4 words\n  4 letters  3\n  5 letters  1\n") and "wine" not in spoilerless


def test_capped_paths_are_stated(cli, save):
    result = cli("squaredle", "solve", "a" * 16, "--words", save("aaaa"), "--json")
    assert result.json["words"][0]["capped"] and "1,000" in result.err


def test_offensive_words_are_warned_of_but_not_spoiled(cli, monkeypatch):
    from lexicon import WordList

    monkeypatch.setattr(
        "lexicon.cli.options.WordSource.load", lambda *_: WordList(("wine",), barred={"snag"})
    )
    assert "offensive words: snag" in cli("squaredle", "solve", "gacsnewid").err
    assert "offensive words: 1 of them" in cli("squaredle", "solve", "gacsnewid", "--counts").err


def test_generate_hides_the_answers_and_tells_its_seed(cli, language_file):
    order = ["squaredle", "generate", "--words", language_file, "--size", "4x3", "--include", "zulu"]
    result = cli(*order)
    assert "zulu" not in result.out and "zulu is not one of" in result.err
    seed = result.err.partition("Seed ")[2].split()[0]
    again = cli(*order, "--seed", seed, "--solution").out
    assert "zulu" in again and again.startswith(result.out[: result.out.index("┘")])
    cli(*order, "--min-words", 100_000, status=3)


def test_today_from_a_saved_script(cli, save):
    script = "gTodayDateStr = '2025/01/02'; gPuzzleConfig = {puzzles: {'2025/01/02': {board: ['wi ', 'en']}}}"
    puzzle = cli(
        "squaredle", "today", "--config", save(script, "c.js"), "--words", save(BOARD_WORDS), "--json"
    ).json
    assert (puzzle["title"], puzzle["board"], len(puzzle["words"])) == (
        "Squaredle, 2025-01-02",
        ["wi_", "en_"],
        1,
    )


def test_score_goes_on_past_a_bad_line_and_reads_a_pipe(cli, save, monkeypatch):
    words = save(BOARD_WORDS)
    result = cli(
        "squaredle", "score", save("Board\nwine\nwin\nGAC/SNE/WID\n", "b.csv"), "--words", words, status=2
    )
    assert result.out == "wine 4 1\nGAC/SNE/WID 17 4\n" and "Line 3" in result.err
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"wine"), encoding="utf-8"))
    assert cli("squaredle", "score", "-", "--words", words, "--rules", "boggle").out == "wine 1 1\n"


def test_a_solved_bee_shows_everything_unless_told_not_to(cli, save):
    command = ["bee", "solve", "rdghnou", "--words", save(HIVE_WORDS)]
    text = cli(*command).out
    for part in [
        "D  [R]  G",
        "6 words, 1 pangram, 38 points",
        "Genius 27",
        "GR 2",
        "all  1  3  1  1    6",
        "GROUNDHOG 16",
    ]:
        assert part in text
    assert "GR 2" in (hints := cli(*command, "--no-solution").out) and "door" not in hints
    assert cli(*command, "--json", "--hints").json["hints"]["starts"]["gr"] == 2
    assert "0 words" in cli("bee", "solve", "wxyz", "--words", save(HIVE_WORDS)).out


def test_a_run_of_bees_is_its_successors_history(cli, language_file, save):
    command = ["bee", "generate", "--words", language_file, "--seed", 1, "--count", 5, "--json"]
    first = cli(*command)
    second = cli(*command, "--history", save(first.out, "played.jsonl"))
    assert len({frozenset(x["center"] + x["outer"]) for x in first.lines + second.lines}) == 10
    assert f"played.jsonl: 5. The first is '{first.lines[0]['center']}" in second.err


def test_too_few_hives_are_printed_and_then_owned_up_to(cli, save, tmp_path):
    command = ["bee", "generate", "--words", save(HIVE_WORDS), "--min-answers", 1, "--count", 8]
    result = cli(*command, "--json", status=3)
    assert len(result.lines) == 7 and "Only 7" in result.err
    cli(*command, "-o", tmp_path / "bees.json", status=2)


def test_pangrams(cli, save, tmp_path):
    command = ["pangrams", "--words", save("año\nb\nano\nn\noña\n"), "--alphabet", "abnñoz"]
    assert cli(*command, "--spare", 1, "--grouped").out == "año/oña b n  (spare: z)\n"
    assert cli(*command, "--used", "z", "--limit", 1, "--json").lines == [
        {"words": ["año", "b", "n"], "spare": ""}
    ]
    assert cli(*command, "--total", "--json").json == {"letter_set_solutions": 0, "word_solutions": 0}
    cli(*command, status=3)
    cli(*command, "--spare", 2, "--limit", 0, "--random", "-o", tmp_path / "all.jsonl")
    saved = [json.loads(line) for line in (tmp_path / "all.jsonl").read_text("utf-8").splitlines()]
    assert sorted(x["spare"] for x in saved) == ["bz", "bz", "nz", "nz", "ñz"]
