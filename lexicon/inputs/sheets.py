"""The one reader of users' files: text or .xlsx, however it was saved, as numbered rows of cells.

docs/word-lists.md states these rules for users.
"""

import csv
import hashlib
import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from lexicon import limits
from lexicon.errors import BadInput
from lexicon.files import decode, read_bytes

SAMPLE = 500  # rows enough to tell a file's layout by

_CSV_SEPARATORS = ("\t", ";", ",", "|")
_TYPED_SEPARATORS = (" - ", " – ", " — ", " = ", ":")
_COMMENT = ("#", "//", '"# ', "```")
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

    def rows(self, width: int | None = None) -> Iterator[Row]:
        """Every row but blank ones and comments.

        Cells beyond `width` rejoin the last one, since people type commas in clues without quoting them.
        """
        separator, at = self.separator, 0
        while at < len(self.lines):
            line, number = self.lines[at], at + 1
            if line.lstrip().startswith(_COMMENT):
                at += 1
                continue
            cells, taken = _split(self.lines, at, separator)
            at += taken
            while cells and not cells[-1].strip():
                cells.pop()
            if separator and width and len(cells) > width:
                cells[width - 1 :] = [separator.join(cells[width - 1 :])]
            if cells:
                yield Row(number, [" ".join(cell.split()) for cell in cells])


def read_sheet(path: str | Path) -> Sheet:
    name = str(path)
    content = read_bytes(Path(path))
    digest = hashlib.sha256(content).hexdigest()
    if content.startswith(b"PK\x03\x04"):
        return Sheet(name, digest, _workbook_lines(content, name), "\t")
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadInput(f"{name} is an old or locked Office file. Save it as .xlsx or CSV, with no password.")
    text = decode(content, name)
    del content
    if markup := re.match(
        r"\s*(\{\\rtf|%PDF|<!doctype|<html|<\?xml|[\[{]\s*[\"{])", text[:200], re.IGNORECASE
    ):
        raise BadInput(
            f"{name} starts with {markup[1]!r}, so it is not a list. Save it as plain text or CSV."
        )
    if _is_garbled(text[:4096]):
        raise BadInput(
            f"{name} seems to be in an old encoding of a script such as Cyrillic or Greek. "
            'Save it as UTF-8 ("CSV UTF-8" in Excel) or as .xlsx.'
        )
    lines = text.split("\n")
    if hint := re.fullmatch(r'"?sep=(.)"?\W*', lines[0], re.IGNORECASE):  # Excel's way to name its separator
        lines[0] = ""
        return Sheet(name, digest, lines, hint[1])
    return Sheet(name, digest, lines, _separator(lines))


def read_rows(path: str | Path) -> list[Row]:
    return list(read_sheet(path).rows())


def _is_garbled(text: str) -> bool:
    """Read as Windows-1252, `кошка` is `êîøêà`. No Latin language has most of its accents in such runs."""
    runs = re.findall("[À-ÿ]{4,}", text)
    return len(runs) > 1 and len("".join(runs)) > len(re.findall("[À-ÿ]", text)) / 2


def _split(lines: Sequence[str], at: int, separator: str | None) -> tuple[list[str], int]:
    """The cells that start on a line, and how many lines they take."""
    line = lines[at]
    if '"' in line and separator not in _TYPED_SEPARATORS:
        following = (lines[i].rstrip() + "\n" for i in range(at, min(at + _QUOTED_LINES, len(lines))))
        reader = csv.reader(following, delimiter=separator or "\t", skipinitialspace=True, strict=True)
        try:
            return next(reader), reader.line_num
        except (csv.Error, ValueError):
            pass  # the quotes belong to the text, as in: "Meow" sayer
    return (line.split(separator) if separator else [line]), 1


def _separator(lines: Sequence[str]) -> str | None:
    """The mark that best parts the lines into a word and the rest."""
    filled = (line for line in lines if line.strip() and not line.lstrip().startswith(_COMMENT))
    sample = [re.sub(r"^\s*(\d+[.)]|[-*•])\s+", "", line) for line in islice(filled, SAMPLE)]
    votes = {mark: _votes(sample, mark) for mark in _CSV_SEPARATORS + _TYPED_SEPARATORS}
    best = max(votes, key=lambda mark: votes[mark])
    return best if votes[best] > 0 else None


def _votes(sample: Sequence[str], mark: str) -> float:
    """A line votes for a mark that leaves a word at its start, and against one that leaves a sentence."""
    if not any(mark in line for line in sample):
        return 0
    rows = list(Sheet("", "", sample, mark).rows())
    ends = mark if mark in _CSV_SEPARATORS else "\n"  # a spreadsheet pads short rows with separators
    parted = [row.cells for row in rows if len(row.cells) > 1 or sample[row.number - 1].endswith(ends)]
    if mark == "\t" and len(parted) > len(rows) / 2:
        return len(sample) + 1  # nobody types a tab by accident
    starts = [len(cells[0].split()) for cells in parted]
    votes = sum(1 if count <= 1 else 0.1 if count <= 3 else -1 for count in starts)
    votes -= sum(len(row.cells) == 1 and len(row.cells[0].split()) > 2 for row in rows[1:]) * 0.9
    ending_in_a_word = sum(len(cells[-1].split()) == 1 for cells in parted)
    return max(votes, ending_in_a_word - 0.5 if ending_in_a_word >= 0.7 * len(rows) else 0)


def _workbook_lines(content: bytes, name: str) -> list[str]:
    """The first sheet that holds anything, as tab-separated lines."""
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked <= limits.FILE_BYTES:
            for sheet in load_workbook(io.BytesIO(content), read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()  # some programs record the wrong ones
                lines = ["\t".join(map(_cell_text, row)) for row in sheet.iter_rows(values_only=True)]
                if any(line.strip() for line in lines):
                    return lines
            return []
    except Exception as error:  # a damaged workbook can make openpyxl raise nearly anything
        raise BadInput(f"{name} is a zip archive but no readable .xlsx workbook. Save it as CSV.") from error
    raise BadInput(f"{name} unpacks to more than the limit of {limits.FILE_BYTES // 10**6:,} MB.")


def _cell_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()  # the words TRUE and FALSE, which a spreadsheet takes for logic
    text = "" if value is None else " ".join(str(value).split())
    return '"' + text.replace('"', '""') + '"' if '"' in text else text
