"""Saved puzzles. A saved puzzle is a user's file, so reading one checks all that printing relies on."""

import importlib
import json
import os
from collections.abc import Iterable, Mapping
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING

from lexicon import files, limits
from lexicon.errors import BadInput
from lexicon.languages import Language
from lexicon.puzzles.model import Puzzle
from lexicon.puzzles.recipes import recipe_of
from lexicon.registry import KINDS

if TYPE_CHECKING:
    from lexicon.puzzles.crosswords.model import GridPuzzle

PuzzleSource = Puzzle | str | os.PathLike[str]

FORMAT = 1
IMPORTED = (".puz", ".ipuz", ".xd")  # each has a module in `readers`
_REMEDY = "Save one with `-o puzzle.json`."


def to_json(puzzle: Puzzle) -> str:
    """The puzzle as one line of JSON, which `from_json` reads back."""
    record = {"format": FORMAT, "kind": puzzle.kind} | _fields(puzzle)
    for key in "subject", "language", "right_to_left", "circled", "shaded":
        if not record.get(key):
            record.pop(key, None)
    return json.dumps(record, ensure_ascii=False, default=_jsonable)


def from_json(text: str) -> Puzzle:
    """The puzzle that `to_json` wrote. Keys that this version does not know are ignored."""
    return _sound(parse_unchecked(text, "The text"), "The text")


def load(path: str | os.PathLike[str]) -> Puzzle:
    """The puzzle in a .json, .puz, .ipuz or .xd file. It needs no lexicon.

    A crossword may be only partly filled, with `.` in its open squares.
    """
    return _sound(load_unchecked(Path(path)), str(path))


def gather(
    sources: Iterable[PuzzleSource] | PuzzleSource, most: int, purpose: str
) -> list[tuple[str, Puzzle]]:
    """The puzzles themselves, in files or in batches' folders, each with a name to find it by."""
    found: list[Puzzle | Path] = []
    for source in [sources] if isinstance(sources, Puzzle | str | os.PathLike) else sources:
        found += [source] if isinstance(source, Puzzle) else puzzle_files(Path(source).expanduser())
        limits.require_between(f"The number of puzzles {purpose}", len(found), 1, most)
    return [
        (f"Puzzle {i}", x) if isinstance(x, Puzzle) else (str(x), load(x)) for i, x in enumerate(found, 1)
    ]


def puzzle_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    folder = path / "puzzles" if (path / "puzzles").is_dir() else path
    # By name, since paths sort differently on Windows. Hidden files are other programs' litter.
    found = sorted(folder.glob("[!.]*"), key=lambda file: file.name)
    # A puzzle may be there in several formats, of which JSON holds the most.
    best = {x.stem: x for suffix in (*IMPORTED, ".json") for x in found if x.suffix.lower() == suffix}
    if best:
        return [file for file in found if best.get(file.stem) == file]
    raise BadInput(f"{path} holds no puzzles. Make some with `wordquarry batch KIND -o {path}`.")


def load_grid(path: Path) -> "GridPuzzle":
    from lexicon.puzzles.crosswords.model import GridPuzzle

    if not isinstance(puzzle := load(path), GridPuzzle):
        raise BadInput(f"{path} is a {puzzle.kind}. Only a crossword or a fill-in can be edited.")
    return puzzle


def require_finished(puzzle: Puzzle, name: str) -> Puzzle:
    if lack := puzzle.unfinished():
        raise BadInput(f"{name} {lack}.")
    return puzzle


def load_unchecked(path: Path) -> Puzzle:
    """Its parts may disagree, as `faults` will tell."""
    if (suffix := path.suffix.lower()) not in IMPORTED:
        return parse_unchecked(files.read_text(path), str(path))
    reader = importlib.import_module(f"lexicon.export.readers{suffix}")
    puzzle: Puzzle = reader.read(files.read_bytes(path, limits.IMPORT_BYTES), str(path))
    return puzzle


def _fields(value: object) -> dict[str, object]:
    return {field.name: getattr(value, field.name) for field in fields(value)}  # type: ignore[arg-type]


def _jsonable(value: object) -> dict[str, object]:
    if isinstance(value, Mapping):
        return dict(value)
    return {name: member for name, member in _fields(value).items() if member is not None}


def parse_unchecked(text: str, name: str) -> Puzzle:
    import msgspec

    try:
        record = msgspec.json.decode(text)
        puzzle = msgspec.convert(record, _model(record, name))
        Language.named(puzzle.language)  # refuses one that is unknown
        return puzzle
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        fault = str(error)
        if "trailing characters" in fault:
            fault = "more follows the first puzzle, and a file holds only one"
        raise BadInput(f"{name} is not a sound puzzle: {fault}. {_REMEDY}") from None


def _sound(puzzle: Puzzle, name: str) -> Puzzle:
    if fault := next(puzzle.faults(), None):
        raise BadInput(f"{name} is not a sound puzzle: {fault}. Correct it, or save it again.")
    return puzzle


def _model(record: object, name: str) -> type[Puzzle]:
    if not isinstance(record, dict) or type(record.get("format")) is not int or record["format"] < 1:
        raise BadInput(f'{name} is not a puzzle: its "format" is missing or damaged. {_REMEDY}')
    if {"count", "words", "options"} <= record.keys():
        raise BadInput(f"{name} is a batch's record. Its puzzles are in the folder `puzzles` beside it.")
    if record["format"] > FORMAT:
        raise BadInput(f"{name} was written by a newer wordquarry. Upgrade to read it.")
    if (kind := str(record.get("kind"))) not in KINDS:
        raise BadInput(f"{name} is a puzzle of unknown kind {kind[:40]!r}. Kinds: {', '.join(KINDS)}.")
    return recipe_of(kind).model
