import json
from dataclasses import replace
from datetime import date

import pandas as pd
import pytest

from lexicon import Lexicon
from lexicon.batches import order, schedule, worker
from lexicon.batches.daily import write_daily
from lexicon.batches.folder import claim
from lexicon.batches.index import write_index
from lexicon.batches.order import Batch, fingerprint, words_hash
from lexicon.errors import BadInput, Impossible, OutOfBudget, WordquarryError
from lexicon.export import load
from lexicon.puzzles import BoardWord, Squaredle, crossword, gamma
from tests.puzzles.loose.lists import clued

FEW = clued("tat tot tut")  # these make only a handful of grids, so seeds often agree
FREEFORM = {"style": "freeform"}


@pytest.fixture(autouse=True)
def brief_searches(monkeypatch):
    monkeypatch.setattr("lexicon.puzzles.crosswords.loose.layouts.PLACING_REPAIRS", 200)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_batch_is_the_same_for_any_workers_and_interruptions_and_never_repeats(run_here, tmp_path):
    asked = {"count": 8, "options": FREEFORM}
    batch = run_here(tmp_path / "whole", FEW, **asked).folder.batch
    assert any(order.attempt_of(batch, int(x.stem), load(x)) for x in (tmp_path / "whole/puzzles").iterdir())
    run_here(tmp_path / "many", FEW, workers=7, **asked)
    for _ in range(8):
        last = run_here(tmp_path / "pieces", FEW, stop_at=1, **asked)
    assert last.finished and last.resumed
    assert contents(tmp_path / "whole") == contents(tmp_path / "many") == contents(tmp_path / "pieces")
    grids = [load(path).grid for path in (tmp_path / "whole" / "puzzles").iterdir()]
    assert len(set(grids)) == len(grids) > 3


def test_a_puzzle_can_be_made_again_from_its_own_seed(run_here, tmp_path, dictionary):
    run_here(tmp_path, dictionary, count=2)
    saved = load(tmp_path / "puzzles" / "0002.json")
    assert crossword(dictionary, seed=saved.seed, **saved.options).entries == saved.entries


def test_a_batch_that_runs_out_of_new_puzzles_says_which_it_lacks(run_here, tmp_path, monkeypatch):
    monkeypatch.setattr(schedule, "ATTEMPTS", 4)
    done = run_here(tmp_path, clued("cat cow"), count=4, options=FREEFORM)
    assert done.made == 2 and all("repeated" in str(error) for error in done.failures.values())


def test_a_failure_stops_nothing_and_is_tried_again_next_time(run_here, tmp_path, dictionary, monkeypatch):
    def unlucky(batch, words, asked):
        if asked.number in (1, 4):
            raise OutOfBudget("No luck.") if asked.number == 1 else KeyError("bug")
        return order.make(batch, words, asked)

    with monkeypatch.context() as patch:
        patch.setattr(worker, "make", unlucky)
        first = run_here(tmp_path, dictionary)
    assert first.made == 4 and list(first.failures) == [1, 4] and "KeyError" in str(first.failures[4])
    second = run_here(tmp_path, dictionary)
    assert (second.resumed, second.made, second.failures) == (4, 2, {})


@pytest.mark.parametrize("formats", [(), ("txt",)])
def test_only_the_first_puzzle_can_show_a_batch_to_be_hopeless(
    run_here, tmp_path, dictionary, monkeypatch, formats
):
    def unlucky(batch, words, asked):
        if asked.number == 2:
            raise Impossible("Not with this seed.")
        return order.make(batch, words, asked)

    monkeypatch.setattr(worker, "make", unlucky)
    done = run_here(tmp_path, dictionary, count=3, formats=formats)
    assert done.made == 2 and list(done.failures) == [2]


def test_a_puzzle_that_the_clock_cut_short_is_not_kept(run_here, tmp_path, dictionary):
    done = run_here(tmp_path / "out", dictionary, count=1, options={"timeout": 0})
    assert "timeout" in str(done.failures[1])


def test_resuming_mends_damage_and_adds_formats(run_here, tmp_path, dictionary):
    run_here(tmp_path, dictionary)
    before = contents(tmp_path)
    (tmp_path / "puzzles" / "0002.json").write_text("{", encoding="utf-8")
    (tmp_path / "puzzles" / ".0003.json.1234.part").touch()
    assert run_here(tmp_path, dictionary, formats=("txt",), options={"size": 5, "timeout": 99}).made == 1
    after = contents(tmp_path)
    assert len(after) == len(before) + 6
    assert all(after[name] == content for name, content in before.items() if name.parent.name == "puzzles")


def test_resuming_prints_again_what_is_damaged_or_was_printed_otherwise(run_here, tmp_path, dictionary):
    def rewritten(**printing):
        return run_here(tmp_path, dictionary, count=2, formats=("pdf",), printing=printing).rewritten

    assert rewritten(page="letter") == rewritten(page="letter") == 0
    whole = (first := tmp_path / "pdf" / "0001.pdf").read_bytes()
    first.write_bytes(whole[:-200])
    assert rewritten(page="letter") == 1 and first.read_bytes() == whole
    assert rewritten(page="a4") == 2 and first.read_bytes() != whole


@pytest.mark.parametrize(
    "change", [{"seed": 2}, {"count": 7}, {"options": {"size": 6}}, {"kind": "fill-in"}, {}]
)
def test_a_different_batch_is_never_overwritten(run_here, tmp_path, dictionary, change):
    run_here(tmp_path, dictionary, stop_at=1)
    before = contents(tmp_path)
    with pytest.raises(BadInput, match="holds a different batch"):
        run_here(tmp_path, dictionary if change else dictionary.filter(min_length=4), **change)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("puzzles/0001.json", "mine", "might overwrite"),
        ("batch.json", "[]", "damaged"),
        ("batch.json", json.dumps({"format": 3, "seed": 1}), "newer"),
    ],
)
def test_nor_is_anything_else(run_here, tmp_path, dictionary, name, text, message):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text(text, encoding="utf-8")
    with pytest.raises(BadInput, match=message):
        run_here(tmp_path, dictionary)


def test_two_runs_cannot_share_a_folder(run_here, tmp_path, dictionary):
    batch = run_here(tmp_path, dictionary, stop_at=1).folder.batch
    with claim(tmp_path, batch), pytest.raises(BadInput, match="being written"):
        run_here(tmp_path, dictionary)


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"options": {"match": "zzz"}}, "at least two words"),
        ({"options": {"colour": "red"}}, "no option colour"),
        ({"formats": ("puz",)}, "cannot hold arrow"),
        ({"kind": "sudoku"}, "one of .*crossword, fill-in.*not .sudoku"),
        ({"count": 0}, "count"),
    ],
)
def test_a_hopeless_order_fails_at_once_and_leaves_nothing(run_here, tmp_path, dictionary, asked, message):
    with pytest.raises(BadInput, match=message):
        run_here(tmp_path / "out", dictionary, **asked)
    assert not (tmp_path / "out").exists()


def test_options_must_be_storable():
    assert order.storable({"sampler": gamma(1, 2), "size": (5, 4)}) == {
        "sampler": "gamma:1.0,2.0",
        "size": [5, 4],
    }
    with pytest.raises(BadInput, match="stores its options"):
        order.storable({"sampler": lambda rng: 0})


def test_a_worker_refuses_another_lexicon_or_release(miniature):
    words = Lexicon.open(miniature).words()
    batch = Batch(kind="bee", count=1, seed=1, lexicon=words.origin, words=words_hash(words), options={})
    worker.load_inputs(inputs := worker.pack_inputs("key", batch, [words]))
    with pytest.raises(WordquarryError, match="was sent lexicon"):
        worker.load_inputs(replace(inputs, batch=replace(batch, lexicon="another")))
    with pytest.raises(WordquarryError, match=r"Install 0\.1 on every worker"):
        worker.load_inputs(replace(inputs, release="0.1"))


def test_a_board_and_its_mirror_image_are_one_puzzle():
    board = Squaredle(board=("ca", "ts"), words=(BoardWord("cats", True, ()),))
    assert fingerprint(board) == fingerprint(replace(board, board=("ac", "st")))
    assert fingerprint(board) != fingerprint(replace(board, words=()))


def test_the_index_counts_what_recurs(run_here, tmp_path):
    done = run_here(tmp_path, FEW, count=3, options=FREEFORM)
    uses = write_index(done.folder, [1, 2, 3], FEW)
    row = pd.read_parquet(tmp_path / "index.parquet").iloc[2]
    puzzle = load(tmp_path / row["file"])
    assert uses.answers == {"tat": 3, "tot": 3, "tut": 3} and set(uses.clues.values()) == {3}
    assert (row["seed"], row["size"]) == (puzzle.seed, f"{puzzle.width}x{puzzle.height}")
    assert (row["words"], row["mean_length"], row["median_rank"]) == (3, 3, 2)
    assert (row["recurring_answers"], row["recurring_clues"], row["occupancy"]) == (3, 3, puzzle.occupancy)


@pytest.mark.parametrize(
    ("kind", "options", "size"),
    [
        ("fill-in", {"size": 7}, "7x7"),
        ("squaredle", {"random": True}, "4x4"),
        ("bee", {"min_answers": 5}, "7"),
    ],
)
def test_every_kind_can_be_batched_and_indexed(run_here, tmp_path, dictionary, kind, options, size):
    done = run_here(tmp_path, dictionary, kind=kind, count=2, options=options, title="Autumn")
    write_index(done.folder, [1, 2], dictionary)
    index = pd.read_parquet(tmp_path / "index.parquet")
    assert index[["kind", "size"]].to_numpy().tolist() == [[kind, size]] * 2 and index["words"].all()
    assert load(tmp_path / "puzzles" / "0001.json").title == "Autumn"


def test_a_daily_puzzle_repeats_no_earlier_one_and_never_changes(tmp_path):
    words = clued("cat cow")
    batch = Batch(kind="crossword", count=1, seed=1, lexicon="", words="", options=FREEFORM, formats=("txt",))
    first, second = (write_daily(batch, words, tmp_path, date(2027, 1, day)) for day in (1, 2))
    assert load(first).grid != load(second).grid and (tmp_path / "2027-01-02.txt").exists()
    before = contents(tmp_path)
    assert write_daily(replace(batch, seed=2), words, tmp_path, date(2027, 1, 1)) == first
    with pytest.raises(OutOfBudget, match="repeated"):
        write_daily(batch, words, tmp_path, date(2027, 1, 3))
    assert contents(tmp_path) == before
