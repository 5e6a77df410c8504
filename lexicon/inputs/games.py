"""Users' files for the letter games: boards to score, and hives that have been played."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from lexicon import limits
from lexicon.errors import BadInput
from lexicon.files import decode, read_text
from lexicon.inputs.sheets import read_rows

_BLOCK = 1 << 18
_BOARD_HEADINGS = ("board", "boards", "letters")
_HIVE_COLUMNS = ("hive", "hives", "center", "centre", "outer", "letters")
_TITLE_ROWS = 5
_MONTHS = "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sept?(ember)?|oct(ober)?"
_DAYS = "(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?"
_DATE = re.compile(rf"\b({_DAYS}|{_MONTHS}|(nov|dec)(ember)?)\b[.,]*")
_BETWEEN_RECORDS = re.compile(r"[\s,\[\]]*")


def board_lines(path: Path) -> Iterator[str]:
    """The lines of a file of any length, or of standard input for `-`. A heading comes as a blank line."""
    try:
        source = nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb")
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {str(error.strerror).lower()}.") from None
    with source as file:
        lines = chain.from_iterable(text.removesuffix("\n").split("\n") for text in _blocks(file, str(path)))
        for line in lines:
            yield "" if line.strip(" \t,;\"'").lower() in _BOARD_HEADINGS else line
            if line.strip() and not line.lstrip().startswith("#"):
                break
        yield from lines


def _blocks(file: BinaryIO, name: str) -> Iterator[str]:
    """The file's text, in pieces that end where lines do."""
    pending = file.read(_BLOCK)
    if b"\0" in pending:  # UTF-16 cannot be cut at a byte that looks like a line end
        pending += file.read(limits.FILE_BYTES)
        if file.read(1):
            raise BadInput(f"{name} is too large to read as UTF-16. Save it as UTF-8.")
    while more := file.read(_BLOCK):
        if not (end := pending.rfind(b"\n") + 1 or pending.rfind(b"\r", 0, -1) + 1):
            raise BadInput(f"{name} has a line of over {_BLOCK:,} bytes. Put one board on each line.")
        yield decode(pending[:end], name)
        pending = pending[end:] + more
    yield decode(pending, name)


def read_history(path: str | Path) -> list[str]:
    """Hives, centre first, from Bees saved as JSON or from rows of letters, which may hold dates too."""
    text = "" if Path(path).suffix.lower() == ".xlsx" else read_text(Path(path))
    if text.lstrip().startswith(("{", "[")):
        return list(_saved_hives(text, path))
    rows = [[cell.lower() for cell in row.cells] for row in read_rows(path)]
    for at, heading in enumerate(rows[:_TITLE_ROWS]):
        if named := [heading.index(name) for name in _HIVE_COLUMNS if name in heading]:
            rows = [[row[column] for column in named if column < len(row)] for row in rows[at + 1 :]]
            break
    return list(filter(None, map(_hive_in, rows)))


def _hive_in(cells: list[str]) -> str:
    """The row's letters but for any date. A centre that is given apart may be among the others too."""
    text = " ".join(cells)
    if re.search(r"\d", text):
        text = _DATE.sub(" ", text)
    parts = [x for x in text.split() if not re.search(r"\d", x)]
    centers = [part for part in parts if len(part) == 1]
    if len(centers) == 1 and len(parts) == 2:
        return centers[0] + "".join(parts).replace(centers[0], "")
    return "".join(parts)


def _saved_hives(text: str, path: str | Path) -> Iterator[str]:
    """JSON records, one after another or in a list."""
    decoder, at = json.JSONDecoder(), 0
    while (between := _BETWEEN_RECORDS.match(text, at)) and (start := between.end()) < len(text):
        try:
            record, at = decoder.raw_decode(text, start)
            yield record if isinstance(record, str) else record["center"] + "".join(record["outer"])
        except (ValueError, KeyError, TypeError, RecursionError):
            line = text.count("\n", 0, start) + 1
            raise BadInput(
                f"{path}, line {line}: expected a Bee in JSON, with `center` and `outer`."
            ) from None
