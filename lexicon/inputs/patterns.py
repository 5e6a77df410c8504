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
from lexicon.inputs.sheets import read_sheet
from lexicon.languages import UNNAMED, Language
from lexicon.normalize import to_upper

_BLOCKS = "#*■█▪⬛"
_OPEN = "._?-–—·•□⬜"
_MARKS = str.maketrans(dict.fromkeys(_BLOCKS, "#") | dict.fromkeys(_OPEN, "."))
_SEPARATOR = re.compile("[\t,;|]")
_PADDING = re.compile(r"""[\s,;|"'“”‘’\[\]\u200b\ufe0f]""")
_COMMENT = re.compile(r"""\s*"?(//|```|#+ +(\w+ +)*\w\w)|[\s|+]*(-+\+[-+]*|(\|\s*:?---+:?\s*)+\|)\s*$""")
_PROSE = re.compile(r"[^\W\d_]{2}(:|[,.]? +[\w(])|\w +[^\W\d_]{2}|\d ?[x×] ?\d")
_SPREAD = re.compile(r" *(\S( \S)* *)?")
_LEGEND = "Write # for a block, . for an open cell, or a letter."
_MOST_CHARACTERS = 100 * limits.GRID_SIDE**2


class _Line(NamedTuple):
    number: int
    text: str

    @property
    def cells(self) -> str:
        return _PADDING.sub("", self.text)

    @property
    def fields(self) -> list[str]:
        return [_PADDING.sub("", field) for field in _SEPARATOR.split(self.text.strip(" |"))]


def read_pattern(path: str | Path, language: Language = UNNAMED) -> tuple[str, ...]:
    """The rows of a pattern file, text or .xlsx: `#` for a block, `.` for an open cell, and capitals."""
    sheet = read_sheet(path)
    return parse_pattern(sheet.lines, sheet.name, language)


def parse_pattern(
    texts: Sequence[str], name: str = "The pattern", language: Language = UNNAMED
) -> tuple[str, ...]:
    if len(texts) + sum(map(len, texts)) > _MOST_CHARACTERS:
        raise BadInput(f"{name} is far larger than the limit of {limits.GRID_SIDE}x{limits.GRID_SIDE} cells.")
    texts = _with_spaces_as_cells(texts)
    # NFKC also turns the … that a word processor makes back into three dots.
    lines = [_Line(number, unicodedata.normalize("NFKC", text)) for number, text in enumerate(texts, 1)]
    lines = _without_captions([line for line in lines if not _COMMENT.match(line.text)])
    for line in lines:
        if len(cells := list(filter(None, line.fields))) > 1 and len(longest := max(cells, key=len)) > 1:
            raise BadInput(f"{name}, line {line.number}: one cell holds {longest[:20]!r}. {_LEGEND}")
    used = {x for line in lines for x in line.cells}
    if "." in used and (others := used.intersection(_OPEN) - {"."}) and used.isdisjoint(_BLOCKS):
        raise BadInput(f"{name} has both . and {max(others)} but no #, so . may mean a block. {_LEGEND}")
    unmarked = used.isdisjoint(_OPEN) and any("" in line.fields[:-1] for line in lines)
    rows = _spreadsheet_rows(lines, name) if unmarked else _marked_rows(lines, name)
    _require_a_grid(rows, name)
    return tuple(to_upper(row.translate(_MARKS), language) for row in rows.values())


def _with_spaces_as_cells(texts: Sequence[str]) -> Sequence[str]:
    """Where spaces stand among blocks and no other mark does, they are the open cells."""
    marks, width = set("".join(texts)), max(map(len, texts), default=0)
    # In `# A B`, spaces only part the cells; and rows with none between their letters are merely padded.
    is_spread = all(_SPREAD.fullmatch(text) for text in texts) and any(len(x.split()) > 1 for x in texts)
    has_gaps = any(" " in text.strip() for text in texts) or len({len(x.strip()) for x in texts if x}) > 1
    if (
        is_spread
        or not has_gaps
        or marks.isdisjoint(_BLOCKS)
        or " " not in marks
        or not all(x == " " or (_is_cell(x) and x not in _OPEN) for x in marks)
    ):
        return texts
    if any(_PROSE.search(text) and set(text).isdisjoint(_BLOCKS) and not text.isupper() for text in texts):
        return texts
    rows = "\n".join(texts).strip("\n").split("\n")
    return [row.ljust(width).replace(" ", ".") for row in rows]


def _without_captions(lines: list[_Line]) -> list[_Line]:
    """Drops the blank lines and the titles above and below the grid. One word is a title if set apart."""
    filled = {line.number for line in lines if line.text.strip(" ")}
    rows = [line for line in lines if line.number in filled and not _PROSE.search(line.text)]
    joined = [x for x in rows if not x.cells.isalpha() or filled & {x.number - 1, x.number + 1}]
    if len(joined) > 1 and joined[1].number - joined[0].number == 1:  # or the whole file is double-spaced
        rows = joined
    return [line for line in lines if rows and rows[0].number <= line.number <= rows[-1].number]


def _is_cell(x: str) -> bool:
    return x in _BLOCKS or x in _OPEN or unicodedata.category(x)[0] in "LM"


def _marked_rows(lines: Sequence[_Line], name: str) -> dict[int, str]:
    """Each row by its line number. Every cell has a mark, so spaces and separators are only padding."""
    parts = [list(part) for filled, part in groupby(lines, lambda line: bool(line.cells)) if filled]
    if len(parts) > 1 and all(len(part) == len(part[0].cells) for part in parts):
        raise BadInput(f"{name} has another grid at line {parts[1][0].number}. Give each a file of its own.")
    return {line.number: line.cells for line in lines if line.cells}


def _spreadsheet_rows(lines: Sequence[_Line], name: str) -> dict[int, str]:
    """Rows whose empty cells are the open ones. Spreadsheets add and drop those, so only a square is sure."""
    width = max(len(line.fields) for line in lines)
    if width != len(lines):
        raise BadInput(
            f"{name} has {len(lines)} rows of {width} cells, and its empty ones may be padding. {_LEGEND}"
        )
    return {line.number: "".join(x or "." for x in line.fields).ljust(width, ".") for line in lines}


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
