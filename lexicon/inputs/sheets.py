"""The one reader of users' files: text or .xlsx, however it was saved, as numbered rows of cells.

docs/word-lists.md states these rules for users.
"""

import csv
import hashlib
import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from lexicon import limits
from lexicon.errors import BadInput
from lexicon.files import decode, encoding_of, read_bytes

SAMPLE = 500  # rows enough to tell a file's layout by
SAMPLE_WIDTH = 2000  # and characters enough of each
BULLET = re.compile(r"^\s*(?:(?:\d+[.)]|[a-z][.)]|[A-Z]\)|[-*])\s+|(?:[•◦☐□✓]|\d+[.)](?=[^\W\d]))\s*)")

_CSV_SEPARATORS = "\t;,|"
# People type these, and quotes mean nothing between them. Each stands for its variants.
_TYPED = {
    " - ": r" --? |(?<!\d)[–—]|[–—](?!\d)",  # not that of 1861–1865
    " = ": "=>|->|→| = ",
    "::": r":{2,}|/{3,}",
    ":": ":",
}
_COMMENT = re.compile(r'\s*(#(?![,;\t]\w)|//|"# |```)')
_SEPARATOR_HINT = re.compile(r'"?sep=([^\w\\^\]])"?\W*', re.IGNORECASE)  # as Excel writes it
_LENGTHS = re.compile(r" \(\d[\d,-]*\)")  # the comma in "Cold dessert (3,5)" parts no columns
_WORD_AND_CLUE = re.compile(r"[a-z]+ [A-Z]|[A-Z]{2,} [A-Z]?[a-z]|.*\. ")  # `cat Small`, `CAT small`
_IDIOM_WORDS = 5
_QUOTED_LINES = 50  # a quote that runs on for longer was never closed


class Row(NamedTuple):
    number: int  # as an editor or a spreadsheet shows it
    cells: list[str]  # trimmed, with no empty cell at the end


@dataclass(frozen=True)
class Sheet:
    name: str
    sha256: str
    lines: Sequence[str]
    separator: str | None  # None if each line is one cell
    notes: tuple[str, ...] = ()  # choices made in opening it, which its owner should hear of
    header: tuple[str, ...] = ()  # the columns' names, if its format declares them

    def rows(self, width: int | None = None, comments: bool = False) -> Iterator[Row]:
        """Every row but blank ones. Text that only spilled beyond `width` cells rejoins the last of them."""
        at = 0
        while at < len(self.lines):
            line, number = self.lines[at], at + 1
            cells, taken = self._split(at, width)
            if not comments and _COMMENT.match(line):
                cells, taken = [], 1
            at += taken
            while cells and not cells[-1].strip():
                cells.pop()
            if self.separator and width and len(cells) > width >= self.sure_width(line):
                cells[width - 1 :] = [self.separator.join(cells[width - 1 :])]
            if cells:
                yield Row(number, [" ".join(cell.split()) for cell in cells])

    def sure_width(self, line: str) -> int:
        """The cells that a line surely has. A comma before a space, or inside 1,000, may just be text."""
        if self.separator is None or self.separator in _TYPED:
            return 1
        bare = re.sub(r'"[^"]*"', "_", line).rstrip(self.separator + " ")
        return 1 + len(
            re.findall(
                r"\t" if self.separator == "\t" else rf"[{self.separator}](?! |(?<=\d,)\d{{3}}\b)", bare
            )
        )

    def _split(self, at: int, width: int | None) -> tuple[list[str], int]:
        """The cells that start on a line, and how many lines they take."""
        line = self.lines[at]
        if self.separator in _TYPED:
            return re.split(_TYPED[self.separator], BULLET.sub("", line), maxsplit=(width or 1) - 1), 1
        if '"' in line and any(cell.lstrip().startswith('"') for cell in line.split(self.separator or "\t")):
            following = (x.rstrip() + "\n" for x in self.lines[at : at + _QUOTED_LINES])
            reader = csv.reader(
                following, delimiter=self.separator or "\t", skipinitialspace=True, strict=True
            )
            try:
                return next(reader), reader.line_num
            except (csv.Error, ValueError):
                pass  # the quotes belong to the text, as in: "Meow" sayer
        return (line.split(self.separator) if self.separator else [line]), 1


def read_sheet(path: str | Path, encoding: str | None = None, sheet: str | None = None) -> Sheet:
    name, content = str(path), read_bytes(Path(path), limits.LIST_BYTES)
    digest = hashlib.sha256(content).hexdigest()
    if content.startswith(b"PK\x03\x04"):
        lines, notes = _workbook_lines(content, name, sheet)
        return Sheet(name, digest, lines, "\t", notes)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadInput(f"{name} is an old or locked Office file. Save it as .xlsx or CSV, with no password.")
    if sheet:
        raise BadInput(f"{name} is not a workbook, so it has no sheets. Leave out --sheet.")
    text = decode(content, name, guess := encoding or encoding_of(content, name))
    del content
    if markup := re.match(r"\s*(\{\\rtf|%PDF|<!doctype|<html|<\?xml)", text[:200], re.IGNORECASE):
        raise BadInput(
            f"{name} starts with {markup[1]!r}, so it is not a list. Save it as plain text or CSV."
        )
    limits.require_between(f"{name}: the number of lines", text.count("\n"), 0, limits.LIST_ROWS)
    is_sure = encoding or guess.lower().startswith(("ascii", "utf"))
    notes = () if is_sure else (f"Its encoding seems to be {guess}. If letters look wrong, give --encoding.",)
    lines = text.replace("\xa0", " ").split("\n")  # web pages leave no-break spaces behind
    if hint := _SEPARATOR_HINT.fullmatch(lines[0]):
        return Sheet(name, digest, ["", *lines[1:]], hint[1], notes)
    return Sheet(name, digest, lines, separator_of(lines), notes)


def read_rows(path: str | Path) -> list[Row]:
    return list(read_sheet(path).rows())


def separator_of(lines: Sequence[str]) -> str | None:
    """The mark that best parts the lines into a word and the rest."""
    filled = (line[:SAMPLE_WIDTH] for line in lines if line.strip() and not _COMMENT.match(line))
    sample = [_LENGTHS.sub("", BULLET.sub("", line)) for line in islice(filled, SAMPLE)]
    votes = {mark: _votes(sample, mark) for mark in (*_CSV_SEPARATORS, *_TYPED)}
    best = max(votes, key=lambda mark: votes[mark])
    return best if votes[best] > 0 else None


def _votes(sample: Sequence[str], mark: str) -> float:
    """A line votes for a mark that leaves a word at its start, and against one that leaves a sentence."""
    if not re.search(_TYPED.get(mark, re.escape(mark)), "\n".join(sample)):
        return 0
    rows = list(Sheet("", "", sample, mark).rows())
    ends = mark if mark in _CSV_SEPARATORS else "\n"  # a spreadsheet pads short rows with separators
    parted = [row.cells for row in rows if len(row.cells) > 1 or sample[row.number - 1].endswith(ends)]
    if mark in ("\t", "::") and len(parted) > len(rows) / 2:
        return len(sample) + 1  # nobody types these by accident
    starts = [len(cells[0].partition(" (")[0].split()) for cells in parted]
    votes = sum(1 if count <= 1 else 0.1 if count <= 3 else -1 for count in starts)
    votes -= sum(len(row.cells) == 1 and len(row.cells[0].split()) > 2 for row in rows[1:]) * 0.9
    ending_in_a_word = sum(len(cells[-1].split()) == 1 for cells in parted)
    if len(parted) == len(rows) > 2 and _parts_idioms(sample, mark, [cells[0] for cells in parted]):
        votes = max(votes, 0.5)
    return max(votes, ending_in_a_word - 0.5 if ending_in_a_word >= 0.7 * len(rows) else 0)


def _parts_idioms(lines: Sequence[str], mark: str, starts: Sequence[str]) -> bool:
    """A mark on every line is no accident, unless it stands within clues that follow a space."""
    if mark in ",;" and any(re.match(f'[^{mark}"]*{mark} [a-z]', line) for line in lines):
        return False
    return mean(len(x.split()) > _IDIOM_WORDS or bool(_WORD_AND_CLUE.match(x)) for x in starts) < 0.5


def _workbook_lines(content: bytes, name: str, wanted: str | None) -> tuple[list[str], tuple[str, ...]]:
    """The sheet that is wanted, or else the first visible one that holds anything; and a note of others."""
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        limits.require_between(f"{name}: the size that it unpacks to", unpacked, 0, limits.LIST_BYTES)
        sheets = load_workbook(io.BytesIO(content), read_only=True, data_only=True).worksheets
        for sheet in sheets:
            if sheet.title.lower() == wanted.lower() if wanted else sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # some programs record the wrong ones
                rows = sheet.iter_rows(max_col=limits.SHEET_COLUMNS, values_only=True)
                if (
                    any(lines := [tabbed(row) if row.count(None) < len(row) else "" for row in rows])
                    or wanted
                ):
                    others = ", ".join(repr(other.title) for other in sheets if other is not sheet)
                    note = f"That is its sheet {sheet.title!r}. --sheet chooses another: {others}."
                    return lines, (note,) if others and not wanted else ()
    except BadInput:
        raise
    except Exception as error:  # a damaged workbook can make openpyxl raise nearly anything
        raise BadInput(f"{name} is a zip archive but no readable .xlsx workbook. Save it as CSV.") from error
    if wanted:
        raise BadInput(f"{name} has no sheet {wanted!r}. It has {', '.join(repr(x.title) for x in sheets)}.")
    return [], ()


def tabbed(values: Iterable[object]) -> str:
    """Cells as one line, which a `Sheet` with tabs reads back."""
    texts = (
        "" if x is None else str(x).upper() if isinstance(x, bool) else " ".join(str(x).split())
        for x in values
    )
    return "\t".join('"' + x.replace('"', '""') + '"' if '"' in x else x for x in texts).rstrip("\t")
