import json
import signal
import subprocess
import sys
from dataclasses import replace

import pytest

from lexicon import BadInput, Clue, Impossible, OutOfBudget, WordList, export
from lexicon.puzzles import fill

WORDS = WordList(("cat", "ore", "wed", "cow", "are", "ted"))
MINI = ["#....", ".....", ".....", ".....", "....#"]


def test_given_letters_are_kept():
    puzzle = fill(WORDS, "..t\n...\n...")
    assert puzzle.grid == ("CAT", "ORE", "WED")
    assert [(entry.number, entry.answer) for entry in puzzle.entries][:3] == [
        (1, "CAT"),
        (1, "COW"),
        (2, "ARE"),
    ]


def test_an_entry_typed_in_full_need_not_be_listed_but_is_not_used_again():
    assert fill(WORDS.where(lambda word: word != "ore"), ["...", "ORE", "..."]).grid[0] == "CAT"
    with pytest.raises(Impossible, match="2-Across"):
        fill(WORDS, ["CAT", "###", "CA."])


def test_any_script_and_any_number_of_letters():
    kanji = [chr(0x4E00 + i) + chr(0x4E01 + i) for i in range(300)]
    assert fill(WordList(tuple(kanji)), ["丁.", "#."]).grid == ("丁丂", "#七")
    assert fill(WordList(("año", "ano"), keep_letters="ñ"), [".ñ.", "###"]).grid[0] == "AÑO"
    assert fill(WordList(("ano",)), [".ñ.", "###"]).grid[0] == "ANO"


@pytest.mark.parametrize(
    ("pattern", "blame"),
    [
        (["..#...", "###Q.."], r"left for 1-Across .* 0 of 2 letters"),
        (["...", "###", "Q.."], r"fits 2-Across \(Q\.\., row 3, column 1\)"),
        (["...", "###"] * 7, r"left for 7-Across .* has 6 of 3 letters, and the grid needs 7"),
        (["C..", "##.", "##E"], r"goes with the words around it"),
    ],
)
def test_the_slot_to_blame_is_named(pattern, blame):
    with pytest.raises(Impossible, match=blame):
        fill(WORDS, pattern)


def test_running_out_of_time_is_not_impossible():
    with pytest.raises(OutOfBudget):
        fill(WORDS, ["..."] * 3, timeout=0)


def test_scores_are_preferred_and_the_minimum_is_kept(made_up):
    def scores(**options):
        return [
            made_up.score(entry.answer.lower()) for entry in fill(made_up, MINI, seed=1, **options).entries
        ]

    assert sum(scores()) / 10 > 75  # the list's mean is 65
    assert min(scores(min_score=55)) >= 55


def test_a_seed_repeats_its_fill(made_up):
    assert fill(made_up, MINI, seed=3) == fill(made_up, MINI, seed=3)
    assert len({fill(made_up, MINI, seed=seed).grid for seed in range(6)}) > 1


def test_lexicon_words_share_a_root_only_if_they_must():
    words = WordList(("run", "ran", "cat"), curated=True, roots={"ran": "run"}, scores={"cat": 1})
    assert "CAT" in fill(words, ["...", "###", "..."]).grid
    assert fill(words, ["RU.", "###", "R.."]).grid == ("RUN", "###", "RAN")


def test_barred_words_are_left_out():
    with pytest.raises(Impossible):
        fill(replace(WORDS, barred={"cow"}), ["..."] * 3)


def test_entries_take_what_clues_there_are():
    puzzle = fill(replace(WORDS, clues={"cat": (Clue("Pet"),)}), ["..."] * 3)
    assert {entry.answer: entry.clue for entry in puzzle.entries if entry.clue} == {"CAT": "Pet"}


@pytest.mark.parametrize(
    ("pattern", "options", "cause"),
    [
        (["##", "##"], {}, "no room"),
        (["...", "###", "#.#"], {}, "row 3, column 2"),
        (["ß..", "###"], {}, "not one letter"),
        (42, {}, "list of rows"),
        (["..."] * 3, {"min_score": 99}, "No word scores"),
        (["..."] * 3, {"timeout": float("nan")}, "timeout"),
    ],
)
def test_bad_input_names_its_cause(pattern, options, cause):
    with pytest.raises(BadInput, match=cause):
        fill(WORDS, pattern, **options)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"words": "\n".join(WORDS), "good": "..T\n...\n...", "bad": "Q..\n...\n..."}.items():
        (tmp_path / f"{name}.txt").write_text(text, encoding="utf-8")
    return tmp_path


def test_the_command_prints_a_pattern(cli, folder):
    assert cli("fill", "good.txt", "--words", "words.txt").out == "CAT\nORE\nWED\n"


def test_the_command_reports_each_pattern_and_exits_as_the_worst(cli, folder):
    result = cli("fill", "bad.txt", "good.txt", "--words", "words.txt", "--json", status=3)
    assert [(line["status"], line["grid"]) for line in result.lines] == [
        ("impossible", None),
        ("filled", ["CAT", "ORE", "WED"]),
    ]
    assert "1-Across" in result.err
    result = cli("fill", "bad.txt", "good.txt", "--words", "words.txt", "--json", "--timeout", 0, status=4)
    assert [line["status"] for line in result.lines] == ["impossible", "timeout"]


def test_the_command_writes_one_puzzle_to_a_file(cli, folder):
    assert "6 of the 6" in cli("fill", "good.txt", "--words", "words.txt", "-o", "a.json", "--title", "A").err
    assert export.load("a.json").title == "A"
    cli("fill", "good.txt", "bad.txt", "--words", "words.txt", "-o", "b.json", status=2)


@pytest.mark.skipif(sys.platform == "win32", reason="has no way to send one process a Ctrl-C")
def test_ctrl_c_stops_an_endless_search(folder, made_up):
    words = ["other", *[word for word in made_up if len(word) == 5 and word[0] == "a"][:30]]
    (folder / "words.txt").write_text("\n".join(words), encoding="utf-8")
    (folder / "good.txt").write_text(".....\n#####\n", encoding="utf-8")
    (folder / "endless.txt").write_text("A....\n#####\n" * 31, encoding="utf-8")  # one A too many
    command = ["-m", "lexicon", "fill", "good.txt", "endless.txt", "--words", "words.txt", "--json"]
    with subprocess.Popen([sys.executable, *command], stdout=subprocess.PIPE) as process:
        try:
            assert json.loads(process.stdout.readline())["status"] == "filled"
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.5)
            process.send_signal(signal.SIGINT)
            assert process.wait(15) == 130
        finally:
            process.kill()


def test_newspaper_patterns_fill_from_a_plain_dictionary(real_data):
    words = WordList(tuple((real_data / "enable2k.txt").read_text(encoding="utf-8").split()))
    for line in (real_data / "crossword_patterns.jsonl").read_text(encoding="utf-8").splitlines()[:3]:
        pattern = json.loads(line)
        assert (
            len({entry.answer for entry in fill(words, pattern["rows"], seed=1).entries}) == pattern["words"]
        )
