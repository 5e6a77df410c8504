"""What any release offered still works, and its puzzles still open. Never edit the samples."""

import json
from pathlib import Path

import pytest

from lexicon.export import load, to_json, to_pdf
from tests.released.surface import commands, surface

HERE = Path(__file__).parent
SURFACES = [json.loads(path.read_bytes()) for path in sorted(HERE.glob("v*/surface.json"))]


def holds(new, old):
    """Whether all of some old JSON is still there. New keys are welcome."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_every_name_argument_and_flag_is_still_there():
    today = surface()
    for released in SURFACES:
        for name, parts in released.items():
            assert set(parts.split()) <= set(today[name].split()), name


def test_nothing_became_public_by_accident():
    assert surface().keys() == SURFACES[-1].keys()


def test_every_command_shows_an_example():
    assert [
        name for name, command in commands() if f"Example: {name}" not in " ".join(command.help.split())
    ] == []


@pytest.mark.parametrize("path", sorted(HERE.glob("v*/puzzles/*.json")), ids=lambda path: path.stem)
def test_a_puzzle_opens_whole_and_prints(path):
    puzzle, stored = load(path), json.loads(path.read_bytes())
    del stored["format"]
    assert holds(json.loads(to_json(puzzle)), stored)
    assert to_pdf(puzzle).startswith(b"%PDF-")
