from collections import Counter
from dataclasses import replace
from datetime import date
from itertools import product

import pytest

from lexicon import BadInput, Clue, Impossible, WordList
from lexicon.batches import schedule
from lexicon.batches.daily import write_daily
from lexicon.batches.ledger import Ledger
from lexicon.batches.order import Batch
from lexicon.export import load
from lexicon.export.saved import gather
from lexicon.puzzles import Bee, crossword
from lexicon.wordlist import Theme
from tests.batches.test_run import contents

SEARCHES = {"kind": "word-search", "options": {"size": 12, "entries": 8}, "variety": True}


def made(folder):
    return [load(path) for path in sorted((folder / "puzzles").iterdir())]


def uses(*folders):
    return Counter(word for folder in folders for puzzle in made(folder) for word in puzzle.required_words())


@pytest.fixture(scope="module")
def short(dictionary):
    """Forty words, each with three clues."""
    words = dictionary.filter(min_length=4, max_length=7).words[:40]
    clues = {word: tuple(Clue(f"Clue {i}{x}") for x in "abc") for i, word in enumerate(words)}
    return replace(dictionary, words=words, clues=clues, curated=False)


def test_a_short_list_is_used_evenly(run_here, tmp_path, short):
    run_here(tmp_path, short, count=20, **SEARCHES)
    counts = uses(tmp_path)
    assert counts.keys() == set(short) and max(counts.values()) - min(counts.values()) <= 2


def test_variety_spreads_answers_and_rotates_clues(run_here, tmp_path, short):
    for name, variety in ("plain", False), ("varied", True):
        run_here(tmp_path / name, short, count=12, options={"size": 7}, variety=variety)
    counts = uses(tmp_path / "varied")
    assert max(counts.values()) < max(uses(tmp_path / "plain").values())
    clues = {clue for puzzle in made(tmp_path / "varied") for clue in puzzle.clues()}
    assert len(clues) == sum(min(count, 3) for count in counts.values())
    last = made(tmp_path / "varied")[-1]
    assert {"wear", "clues"} <= last.options.keys()
    assert crossword(short, seed=last.seed, **last.options).entries == last.entries
    with pytest.raises(BadInput, match="another list"):
        crossword(short.filter(min_length=5), seed=last.seed, **last.options)


@pytest.mark.parametrize("max_uses", [None, 3])
def test_workers_interruptions_and_damage_change_nothing(run_here, tmp_path, short, monkeypatch, max_uses):
    monkeypatch.setattr(schedule, "_VOLUME", 6)
    order = {"count": 14, "max_uses": max_uses, **SEARCHES}
    assert not run_here(tmp_path / "whole", short, **order).failures
    run_here(tmp_path / "many", short, workers=9, **order)
    for _ in range(14):
        run_here(tmp_path / "pieces", short, stop_at=1, **order)
    (tmp_path / "many" / "puzzles" / "0006.json").unlink()
    assert run_here(tmp_path / "many", short, **order).made == 1
    assert contents(tmp_path / "whole") == contents(tmp_path / "many") == contents(tmp_path / "pieces")
    assert max(uses(tmp_path / "whole").values()) <= (max_uses or 14)


def test_a_cap_carries_across_volumes_and_is_refused_when_it_cannot_be_met(run_here, tmp_path, short):
    run_here(tmp_path / "one", short, count=4, max_uses=2, **SEARCHES)
    avoided = made(tmp_path / "one")
    run_here(tmp_path / "two", short, count=4, seed=2, max_uses=2, avoided=avoided, **SEARCHES)
    assert max(uses(tmp_path / "one", tmp_path / "two").values()) == 2
    with pytest.raises(Impossible, match=r"take about 56 answers.*give 48"):
        run_here(tmp_path / "three", short, count=7, max_uses=2, avoided=avoided, **SEARCHES)
    assert not (tmp_path / "three").exists()


def test_topics_are_taken_in_turn_and_title_their_puzzles(run_here, tmp_path, dictionary, short):
    halves = {"Sea": short.words[:20], "Land": short.words[20:]}
    lists = [
        dictionary.preferring(replace(short, words=x, theme=Theme(x, name))) for name, x in halves.items()
    ]
    run_here(tmp_path, lists, count=4, **SEARCHES)
    assert [puzzle.title for puzzle in made(tmp_path)] == ["Sea", "Land"] * 2
    assert all(set(x.required_words()) <= set(halves[x.title]) for x in made(tmp_path))


def bee(answers, outer="bc"):
    parts = {"center": "a", "outer": outer, "bonus": (), "pangrams": (), "max_score": 0, "ranks": {}}
    return Bee(answers=tuple(answers.split()), **parts)


def test_hives_are_compared_across_a_batch_of_several_volumes(short, monkeypatch):
    monkeypatch.setattr(schedule, "_VOLUME", 1)
    batch = Batch(kind="bee", count=2, seed=1, lexicon="", words="", options={}, variety=True)
    plan = schedule.Schedule(batch, [short], Ledger(batch), schedule.Inventory({}, set(), Counter()))
    first, second = plan.queue
    assert plan.judge(first, bee("able bale gale"))
    assert plan.judge(second, bee("able bale gale", outer="de")) is None
    assert (plan.queue[-1].number, plan.queue[-1].attempt) == (2, 1)


def test_a_hive_that_shares_its_pangram_or_most_answers_is_a_near_repeat():
    batch = Batch(kind="bee", count=2, seed=1, lexicon="", words="", options={}, variety=True)
    ledger = Ledger(batch, [bee("tangible able bale gale tale")])
    assert ledger.nearly_repeats(bee("tangible gain giant tint taint"))
    assert ledger.nearly_repeats(bee("bailable able bale gale ball"))
    assert not ledger.nearly_repeats(bee("bailable able ball bill label"))


def test_a_daily_puzzle_avoids_the_recent_days(tmp_path, short):
    batch = Batch(count=1, seed=1, lexicon="", words="", **SEARCHES)
    days = [load(write_daily(batch, short, tmp_path, date(2027, 1, day))) for day in range(1, 5)]
    assert len({word for puzzle in days for word in puzzle.required_words()}) == 32


def test_a_folder_with_several_formats_counts_each_puzzle_once(tmp_path, short):
    batch = Batch(
        kind="crossword", count=1, seed=1, lexicon="", words="", options={"size": 7}, formats=("ipuz",)
    )
    path = write_daily(batch, short, tmp_path, date(2027, 1, 1))
    assert path.with_suffix(".ipuz").exists()
    assert [name for name, _ in gather(tmp_path, 9, "")] == [str(path)]


def test_a_dense_grid_keeps_the_whole_of_a_short_list(run_here, tmp_path):
    words = WordList(tuple(map("".join, product("abcdefghi", repeat=3))))
    words = replace(words, clues={word: (Clue(f"Clue {i}"),) for i, word in enumerate(words)})
    run = run_here(tmp_path, words, count=6, variety=True, options={"style": "american", "size": 3})
    assert not run.failures and max(uses(tmp_path).values()) <= 2


def test_a_fill_in_from_a_short_list_is_as_full_as_it_would_be_alone(run_here, tmp_path, dictionary):
    words = WordList(dictionary.words[:900])
    assert not run_here(tmp_path, words, kind="fill-in", count=3, variety=True, options={"size": 11}).failures
