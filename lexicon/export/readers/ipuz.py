"""The .ipuz format: JSON, in which most things may be written in a short form or a long one."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, get_args

import msgspec

from lexicon import files
from lexicon.errors import BadInput
from lexicon.export.readers.assembling import (
    Broken,
    assemble,
    clued,
    grid_of,
    place,
    refusal,
)
from lexicon.puzzles.crosswords.grids import unclued_entries
from lexicon.puzzles.crosswords.model import Crossword
from lexicon.puzzles.model import BLOCK, Cell, Difficulty, Direction, Entry

Label = str | int | None  # None is a square that is left out of the grid
Style = dict[str, Any]

_DIRECTIONS: dict[str, Direction] = {"across": "right", "down": "down"}
_CALLBACK = re.compile(r"\s*ipuz\((.*)\)\s*;?\s*", re.DOTALL)
_LINE_BREAK = re.compile(r"<(?:br|/p|/div)\s*/?>", re.IGNORECASE)
_TAG = re.compile(r"</?(?:a|b|i|s|u|p|em|strong|big|small|sup|sub|span|div)(?:\s[^<>]*)?>", re.IGNORECASE)
_UNSHADED = ("", "none", "fff", "ffffff", "white")


@dataclass
class _Square:
    cell: Label = 0
    value: Label = ""
    style: Style | str | None = None


@dataclass
class _Clue:
    number: Label = None
    numbers: list[Label] = field(default_factory=list)
    clue: str | None = None
    enumeration: Label = None
    location: tuple[int, int] | None = None  # of an arrowword's clue cell: column, then row
    continued: list[dict[str, Label]] = field(default_factory=list)


@dataclass
class _File:
    puzzle: list[list[_Square | Label]]
    solution: list[list[_Square | Label]] | None = None
    clues: dict[str, list[_Clue | list[Label] | str]] = field(default_factory=dict)
    styles: dict[str, Style] = field(default_factory=dict)
    block: Label = BLOCK
    empty: Label = 0
    checksum: Any = None
    clueplacement: str | None = None
    title: str | None = None
    author: str | None = None
    copyright: str | None = None
    intro: str | None = None
    notes: str | None = None
    difficulty: Label = None


def read(content: bytes, name: str) -> Crossword:
    file = _opened(content, name)
    squares = {
        (r, c): x if isinstance(x, _Square) else _Square(cell=x)
        for r, line in enumerate(file.puzzle)
        for c, x in enumerate(line)
    }
    styles = {
        cell: file.styles.get(square.style, {}) if isinstance(square.style, str) else square.style or {}
        for cell, square in squares.items()
    }
    for cell, style in styles.items():
        if style.get("barred"):
            raise refusal(name, f"bars between its squares (at {place(cell)})")
    grid = grid_of(_solution(file, squares, name), name)
    puzzle = assemble(
        grid,
        _entries(file, unclued_entries(grid), squares, name),
        title=_text(file.title),
        author=_text(file.author),
        copyright=_text(file.copyright),
        note=f"{_text(file.intro)} {_text(file.notes)}",
        circled=[cell for cell, style in styles.items() if style.get("shapebg")],
        shaded=[cell for cell, style in styles.items() if _is_shaded(style)],
    )
    levels = [level for level in get_args(Difficulty) if level == str(file.difficulty).lower()]
    return replace(puzzle, difficulty=levels[0]) if levels else puzzle


def _opened(content: bytes, name: str) -> _File:
    text = files.decode(content, name)
    wrapped = _CALLBACK.fullmatch(text)
    try:
        record = msgspec.json.decode(wrapped[1] if wrapped else text, type=dict[str, Any])
        if "crossword" not in (kind := str(record.get("kind") or "crossword")):
            raise BadInput(f"{name} is not a crossword: its kind is {kind[:80]}.")
        if "diagramless" in kind:
            raise refusal(name, "a diagramless grid")
        return msgspec.convert({key: value for key, value in record.items() if value is not None}, _File)
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        raise BadInput(f"{name} is not a sound .ipuz file: {error}. Download or export it again.") from None


def _solution(file: _File, squares: dict[Cell, _Square], name: str) -> list[list[str]]:
    if not file.solution and file.checksum:
        raise BadInput(f"{name} has a locked solution: only its checksum. Ask for a copy with the answers.")
    if file.solution and list(map(len, file.solution)) != list(map(len, file.puzzle)):
        raise Broken(f"{name}: its solution and its grid differ in size.")

    def letter(row: int, col: int) -> str:
        given = file.solution[row][col] if file.solution else squares[row, col].value
        value = given.value if isinstance(given, _Square) else given
        if squares[row, col].cell in (None, file.block) or value == file.block:
            return BLOCK
        return "" if value is None or str(value) == str(file.empty) else str(value)

    return [[letter(row, col) for col in range(len(line))] for row, line in enumerate(file.puzzle)]


def _entries(file: _File, entries: Sequence[Entry], squares: dict[Cell, _Square], name: str) -> list[Entry]:
    """A clue finds its entry by the number that the file prints there, which may not be the usual one."""
    printed = {entry: squares[entry.row, entry.col].cell for entry in entries}
    found = {
        (entry.direction, str(entry.number if str(label) == str(file.empty) else label)): entry
        for entry, label in printed.items()
    }
    done: dict[Entry, Entry] = {}
    for heading, clue in _clues(file, entries, name):
        entry = found.get((_DIRECTIONS[heading], str(clue.number)))
        if entry is None or entry in done:
            problem = "which is not in its grid" if entry is None else "twice"
            raise Broken(f"{name} has a clue for {clue.number}-{heading.title()}, {problem}.")
        done[entry] = _with_clue(entry, clue, in_cell=file.clueplacement == "blocks")
    for heading, clue in _clues(file, entries, name):
        rest = [(str(part.get("direction")), part.get("number")) for part in clue.continued]
        for direction, number in [*rest, *((heading, number) for number in clue.numbers)]:
            if entry := found.get((_DIRECTIONS.get(direction.lower(), "right"), str(number))):
                done.setdefault(entry, clued(entry, f"See {clue.number}-{heading.title()}"))
    return [done.get(entry, entry) for entry in entries]


def _clues(file: _File, entries: Sequence[Entry], name: str) -> Iterator[tuple[str, _Clue]]:
    """Each in its long form, with `across` or `down`."""
    for key, clues in file.clues.items():
        heading = key.partition(":")[0].lower()
        if clues and heading not in _DIRECTIONS:
            raise refusal(name, f"clues that are neither across nor down ({key[:40]!r})")
        numbers = (entry.number for entry in entries if entry.direction == _DIRECTIONS[heading])
        for clue in clues:
            if isinstance(clue, str):
                clue = _Clue(number=next(numbers, None), clue=clue)
            elif isinstance(clue, list):
                clue = _Clue(number=clue[0] if clue else None, clue=" ".join(str(x or "") for x in clue[1:2]))
            yield heading, replace(clue, number=clue.numbers[0]) if clue.numbers else clue


def _with_clue(entry: Entry, clue: _Clue, *, in_cell: bool) -> Entry:
    text = _text(clue.clue)
    lengths = re.sub(r"[, ]+", ",", str(clue.enumeration or "").strip("() "))
    entry = clued(entry, text)
    if not entry.enumeration and not lengths.isdecimal():
        entry = replace(entry, enumeration=clued(entry, f"({lengths})").enumeration)
    return replace(entry, clue_cell=clue.location[::-1]) if clue.location and in_cell else entry


def _is_shaded(style: Style) -> bool:
    return bool(style.get("highlight")) or str(style.get("color") or "").lower().strip("#") not in _UNSHADED


def _text(markup: str | None) -> str:
    return html.unescape(_TAG.sub("", _LINE_BREAK.sub(" ", markup or "")))
