"""Puzzles as JSON: what is saved comes back, and what is damaged is refused."""

import json
import random
from contextlib import suppress
from pathlib import Path

import pytest

from lexicon.errors import BadInput
from lexicon.export import formats, from_json, load, save, to_json
from tests.export.samples import ARROW, BEE, MINI, SQUAREDLE, every_kind

STORED = sorted(Path(__file__).parent.glob("format-1/*.json"))


def altered(puzzle, **changes):
    return json.dumps(json.loads(to_json(puzzle)) | changes)


def with_entry(puzzle, **changes):
    first, *rest = json.loads(to_json(puzzle))["entries"]
    return altered(puzzle, entries=[first | changes, *rest])


@pytest.mark.parametrize("puzzle", every_kind(), ids=lambda puzzle: puzzle.kind)
def test_a_saved_puzzle_loads_as_it_was(puzzle, tmp_path):
    save(puzzle, tmp_path / "puzzle.json")
    assert load(tmp_path / "puzzle.json") == puzzle


def test_json_is_one_line_in_the_documented_shape():
    text = to_json(ARROW)
    record = json.loads(text)
    assert "\n" not in text
    assert (record["format"], record["kind"], record["style"], record["seed"]) == (
        1,
        "crossword",
        "arrow",
        None,
    )
    assert record["entries"][0] == {
        "answer": "CAT", "row": 0, "col": 1, "direction": "right", "clue": "Purring pet", "clue_cell": [0, 0]
    }  # fmt: skip


def test_puzzles_saved_by_the_first_release_still_print():
    puzzles = [load(path) for path in STORED]
    assert {puzzle.kind for puzzle in puzzles} == {"crossword", "fill-in", "squaredle", "bee"}
    assert all(formats.render(puzzle, "pdf").startswith(b"%PDF-") for puzzle in puzzles)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_again_by_an_editor_loads(encoding, tmp_path):
    text = json.dumps(json.loads(to_json(MINI)), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    (tmp_path / "puzzle.json").write_bytes(text.encode(encoding))
    assert load(tmp_path / "puzzle.json") == MINI


def test_unknown_keys_are_ignored():
    assert from_json(altered(MINI, theme="tea")) == from_json(with_entry(MINI, hint="Meow")) == MINI


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a sound puzzle"),
        ("[" * 100_000, "not a sound puzzle"),
        ("[1]", '"format" is missing'),
        (to_json(MINI)[:-20], "truncated"),
        (f"{to_json(BEE)}\n{to_json(BEE)}", "holds only one"),
        (altered(MINI, format=2, kind="acrostic"), "newer wordquarry"),
        (altered(MINI, kind=["crossword"]), "unknown kind"),
        (altered(MINI, style="cryptic"), "style"),
        (altered(MINI, title=7), "title"),
        (altered(MINI, grid=[]), "from 1 to 100 rows"),
        (altered(MINI, grid=["CAT", "A#", "PEA"]), "differ in length"),
        (altered(MINI, grid=["CAT", "A\x1bE", "PEA"]), "must hold letters"),
        (altered(MINI, entries=[]), "in no entry"),
        (with_entry(MINI, answer="COT"), "does not match"),
        (with_entry(MINI, row=-3), "does not match"),
        (with_entry(MINI, number=9), "should be number 1"),
        (with_entry(ARROW, clue_cell=[3, 3]), "needs a clue cell"),
        (altered(SQUAREDLE, board=["ts_", "ra_"]), "do not spell"),
        (altered(BEE, answers=["ping"]), "does not spell 'ping'"),
        (altered(BEE, outer="ginpul"), "all different"),
    ],
    ids=lambda value: value[:24],
)
def test_damage_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        from_json(text)


def mutate(value, chance):
    """Replaces or removes one thing, somewhere in a JSON value."""
    if isinstance(value, dict | list) and value and chance.random() < 0.9:
        key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if chance.random() < 0.15:
            del value[key]
        else:
            value[key] = mutate(value[key], chance)
        return value
    return chance.choice(
        [None, True, -1, 0, 2, 10**30, 1.5, "", " ", "A", "#", "up", "x" * 500, [], [0, 0], {}]
    )


def test_whatever_loads_can_be_written_in_any_format():
    chance, loaded = random.Random(1), 0
    for _ in range(400):
        record = mutate(json.loads(to_json(chance.choice(every_kind()))), chance)
        with suppress(BadInput):
            puzzle = from_json(json.dumps(record))
            loaded += 1
            assert formats.render(puzzle, chance.choice(formats.FORMATS), solution=True)
    assert 50 < loaded < 350
