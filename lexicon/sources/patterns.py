"""Reads a crossword pattern as people type or save it. docs/filling.md states these rules for users."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from lexicon import limits
from lexicon.errors import BadInput
from lexicon.normalize import to_upper
from lexicon.sources.sheets import read_sheet

_BLOCKS = "#*■█▪⬛"
_OPEN = "._?-–—·•□⬜"
_MARKS = str.maketrans(dict.fromkeys(_BLOCKS, "#") | dict.fromkeys(_OPEN, "."))
_SEPARATORS = "\t,;|"
_PADDING = re.compile(r"""[\s,;|"'“”‘’\[\]\u200b\ufe0f]""")
_COMMENT = re.compile(r"""\s*"?(//|```|#+ +(\w+ +)*\w\w)|[\s|+]*(-+\+[-+]*|(\|\s*:?---+:?\s*)+\|)\s*$""")
_LEGEND = "Write # for a block, . for an open cell, or a letter."
_MOST_CHARACTERS = 100 * limits.GRID_SIDE**2


class _Line(NamedTuple):
    number: int
    text: str

    @property
    def cells(self) -> str:
        return _PADDING.sub("", self.text)


def read_pattern(path: str | Path) -> tuple[str, ...]:
    """The rows of a pattern file, text or .xlsx: `#` for a block, `.` for an open cell, and capitals."""
    sheet = read_sheet(path)
    return parse_pattern(sheet.lines, sheet.name)


def parse_pattern(texts: Sequence[str], name: str = "The pattern") -> tuple[str, ...]:
    if len(texts) + sum(map(len, texts)) > _MOST_CHARACTERS:
        raise BadInput(f"{name} is far larger than the limit of {limits.GRID_SIDE}x{limits.GRID_SIDE} cells.")
    # NFKC also turns the … that a word processor makes back into three dots.
    lines = [_Line(number, unicodedata.normalize("NFKC", text)) for number, text in enumerate(texts, 1)]
    lines = _without_captions([line for line in lines if not _COMMENT.match(line.text)])
    marks = set(_OPEN).intersection("".join(line.text for line in lines))
    if "." in marks and len(marks) > 1 and not any(x in _BLOCKS for line in lines for x in line.text):
        raise BadInput(
            f"{name} has both . and {max(marks - {'.'})} but no #, so . may mean a block. {_LEGEND}"
        )
    rows = (None if marks else _spreadsheet_rows(lines, name)) or _typed_rows(lines, name)
    _require_a_grid(rows, name)
    return tuple(to_upper(row.translate(_MARKS).lower()) for row in rows.values())


def _without_captions(lines: list[_Line]) -> list[_Line]:
    """Drops the blank lines and the prose above and below the grid."""
    widths = Counter(len(line.cells) for line in lines if line.cells and not _is_prose(line.text))
    width = max(widths, key=lambda width: widths[width], default=0)
    blank = {line.number for line in lines if not line.text.strip()}

    def is_row(line: _Line) -> bool:
        alone = line.cells.isalpha() and {line.number - 1 or 2, line.number + 1} <= blank | {len(lines) + 1}
        fits = len(line.cells) == width and all(map(_is_cell, line.cells))
        return line.number not in blank and not _is_prose(line.text) and (fits or not alone)

    places = [i for i, line in enumerate(lines) if is_row(line)]
    return lines[places[0] : places[-1] + 1] if places else []


def _is_prose(text: str) -> bool:
    return (
        re.search(r"[^\W\d_]{2}[,:.]? +[\w(#]|\w +[^\W\d_]{2}|[^\W\d_]{2}:|^\W*\d+ ?[x×] ?\d", text)
        is not None
    )


def _is_cell(x: str) -> bool:
    return x in _BLOCKS or x in _OPEN or unicodedata.category(x)[0] in "LM"


def _typed_rows(lines: Sequence[_Line], name: str) -> dict[int, str]:
    """Each row by its line number. Every cell has a mark, so spaces and separators are only padding."""
    parts = [list(part) for filled, part in groupby(lines, lambda line: bool(line.cells)) if filled]
    if len(parts) > 1 and all(len(part) == len(part[0].cells) for part in parts):
        raise BadInput(f"{name} has another grid at line {parts[1][0].number}. Give each a file of its own.")
    return {line.number: line.cells for line in lines if line.cells}


def _spreadsheet_rows(lines: Sequence[_Line], name: str) -> dict[int, str] | None:
    """Rows whose empty cells are the open ones; None if the cells are not parted by a separator."""
    separator = max(_SEPARATORS, key=lambda mark: sum(mark in line.text for line in lines))
    if not any(separator in line.text for line in lines):
        return None
    rows = {
        line.number: [_PADDING.sub("", cell) or "." for cell in line.text.strip(" |").split(separator)]
        for line in lines
    }
    for number, cells in rows.items():
        if len(crowded := max(cells, key=len)) > 1:
            raise BadInput(f"{name}, line {number}: one cell holds {crowded[:20]!r}. {_LEGEND}")
    width = max(map(len, rows.values()))
    return {number: "".join(cells).ljust(width, ".") for number, cells in rows.items()}


def _require_a_grid(rows: dict[int, str], name: str) -> None:
    if not rows:
        raise BadInput(f"{name} holds no grid. {_LEGEND}")
    width = Counter(map(len, rows.values())).most_common(1)[0][0]
    for number, row in rows.items():
        if strange := [x for x in row if not _is_cell(x)]:
            raise BadInput(f"{name}, line {number}: {strange[0]!r} is not a cell. {_LEGEND}")
        if len(row) != width:
            raise BadInput(f"{name}, line {number}: {len(row)} cells, but other rows have {width}. {_LEGEND}")
    limits.require_between(f"{name}: a side", max(width, len(rows)), 2, limits.GRID_SIDE)
