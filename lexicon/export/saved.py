"""Puzzles as JSON. A saved puzzle is a user's file, so reading one checks all that printing relies on."""

import json
import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields
from pathlib import Path
from unicodedata import category

from lexicon import files, limits
from lexicon.errors import BadInput
from lexicon.export.notation import letters, numbers
from lexicon.puzzles.model import (
    BLOCK,
    CLUE_CELL,
    GAP,
    Bee,
    Crossword,
    Entry,
    FillIn,
    GridPuzzle,
    Puzzle,
    Squaredle,
)

FORMAT = 1
_MEND = "Save one with `-o puzzle.json`."
_KINDS: dict[str, type[Puzzle]] = {model.kind: model for model in (Crossword, FillIn, Squaredle, Bee)}


def to_json(puzzle: Puzzle) -> str:
    """The puzzle as one line of JSON, which `from_json` reads back."""
    record = {"format": FORMAT, "kind": puzzle.kind} | _fields(puzzle)
    return json.dumps(record, ensure_ascii=False, default=_jsonable)


def from_json(text: str) -> Puzzle:
    """The puzzle that `to_json` wrote. Keys that this version does not know are ignored."""
    return _read(text, "The text")


def load(path: str | os.PathLike[str]) -> Puzzle:
    """The puzzle in a JSON file. It needs no lexicon."""
    return _read(files.read_text(Path(path)), str(path))


def _fields(value: object) -> dict[str, object]:
    return {field.name: getattr(value, field.name) for field in fields(value)}  # type: ignore[arg-type]


def _jsonable(value: object) -> dict[str, object]:
    if isinstance(value, Mapping):
        return dict(value)
    return {name: member for name, member in _fields(value).items() if member is not None}


def _read(text: str, name: str) -> Puzzle:
    import msgspec

    try:
        record = msgspec.json.decode(text)
        puzzle = msgspec.convert(record, _model(record, name))
        fault = next(_faults(puzzle), None)
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        fault = str(error)
        if "trailing characters" in fault:
            fault = "more follows the first puzzle, and a file holds only one"
    if fault:
        raise BadInput(f"{name} is not a sound puzzle: {fault}. {_MEND}")
    return puzzle


def _model(record: object, name: str) -> type[Puzzle]:
    if not isinstance(record, dict) or type(record.get("format")) is not int or record["format"] < 1:
        raise BadInput(f'{name} is not a puzzle: its "format" is missing or damaged. {_MEND}')
    if record["format"] > FORMAT:
        raise BadInput(f"{name} was written by a newer wordquarry. Upgrade to read it.")
    if (kind := str(record.get("kind"))) not in _KINDS:
        raise BadInput(f"{name} is a puzzle of unknown kind {kind[:40]!r}. Kinds: {', '.join(_KINDS)}.")
    return _KINDS[kind]


def _faults(puzzle: Puzzle) -> Iterator[str]:
    """What is wrong with the puzzle. Only the first is wanted: each test assumes that those above held."""
    match puzzle:
        case GridPuzzle():
            yield from _shape_faults(puzzle.grid, "grid", limits.GRID_SIDE, BLOCK + CLUE_CELL)
            yield from _grid_faults(puzzle)
        case Squaredle():
            yield from _shape_faults(puzzle.board, "board", limits.BOARD_SIDE, GAP)
            yield from _board_faults(puzzle)
        case Bee():
            yield from _hive_faults(puzzle)


def _are_letters(text: str) -> bool:
    return bool(text) and all(category(x)[0] in "LM" for x in text)


def _shape_faults(rows: Sequence[str], what: str, side: int, signs: str) -> Iterator[str]:
    if not (0 < len(rows) <= side and 0 < len(rows[0]) <= side):
        yield f"its {what} must have from 1 to {side} rows and columns"
    if len({len(row) for row in rows}) > 1:
        yield f"the rows of its {what} differ in length"
    if not _are_letters("".join(set("".join(rows)) - set(signs))):
        yield f"its {what} must hold letters, and nothing else but {' and '.join(signs)}"


def _grid_faults(puzzle: GridPuzzle) -> Iterator[str]:
    filled, number = letters(puzzle), numbers(puzzle)
    arrowed = isinstance(puzzle, Crossword) and puzzle.style in ("arrow", "swedish")
    for entry in puzzle.entries:
        name = repr(entry.answer[:40])
        if not entry.answer or "".join(filled.get(cell, "") for cell in entry.cells) != entry.answer:
            yield f"the entry {name} does not match the grid"
        if bool(entry.clue_cell) != arrowed or (arrowed and not _beside_clue_cell(entry, puzzle)):
            yield f"the entry {name} " + ("needs a clue cell beside it" if arrowed else "has a clue cell")
        if not arrowed and entry.number not in (None, number[entry.row, entry.col]):
            yield f"the entry {name} should be number {number[entry.row, entry.col]}"
    if filled.keys() - {cell for entry in puzzle.entries for cell in entry.cells}:
        yield "some letters of its grid are in no entry"
    if len({(entry.row, entry.col, entry.direction) for entry in puzzle.entries}) < len(puzzle.entries):
        yield "two entries take the same place"
    if arrowed and max(Counter(entry.clue_cell for entry in puzzle.entries).values()) > 2:
        yield "a clue cell has more than two clues"
    if isinstance(puzzle, FillIn) and set(puzzle.givens) - filled.keys():
        yield "a given cell holds no letter"


def _beside_clue_cell(entry: Entry, puzzle: GridPuzzle) -> bool:
    row, col = entry.clue_cell or (-1, -1)
    inside = 0 <= row < puzzle.height and 0 <= col < puzzle.width
    return inside and puzzle.grid[row][col] == CLUE_CELL and abs(row - entry.row) + abs(col - entry.col) == 1


def _board_faults(puzzle: Squaredle) -> Iterator[str]:
    board = {(row, col): x for row, line in enumerate(puzzle.board) for col, x in enumerate(line)}
    for found in puzzle.words:
        spelled = {"".join(board.get(cell, GAP) for cell in path) for path in found.paths}
        if not _are_letters(found.word) or spelled != {found.word}:
            yield f"the paths of {found.word[:40]!r} do not spell it"


def _hive_faults(puzzle: Bee) -> Iterator[str]:
    hive = puzzle.center + puzzle.outer
    if len(puzzle.center) != 1 or not _are_letters(hive) or not 3 <= len(set(hive)) == len(hive) <= 26:
        yield "its hive must be a centre and from 2 to 25 other letters, all different"
    for word in (*puzzle.answers, *puzzle.bonus, *puzzle.pangrams):
        if puzzle.center not in word or not set(word) <= set(hive):
            yield f"the hive does not spell {word[:40]!r}"
