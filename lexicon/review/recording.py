"""Adding rows to corrections.csv, and taking them out, with every other byte left as the user saved it."""

import codecs
import csv
import io
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from lexicon.curation.corrections import COLUMNS, Correction, below_header, read_corrections
from lexicon.errors import BadInput
from lexicon.files import encoding_of, read_bytes, replacing
from lexicon.inputs.sheets import read_sheet
from lexicon.workspace import Workspace

_NEW_FILE = codecs.BOM_UTF8 + ",".join(COLUMNS).encode() + b"\n"  # without the mark, Excel garbles accents
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_LINE_END = re.compile(r"\r\n|\r|\n")
_RESAVE = f'Save it as "CSV UTF-8", with the columns {",".join(COLUMNS)}.'


def record(workspace: Workspace, corrections: Sequence[Correction]) -> list[Correction]:
    """Adds them all, or none. Those that would change nothing are left out, and the rest are returned."""
    with _locked(workspace) as path:
        present = read_corrections(path)
        added = _not_yet_said(corrections, present)
        if not added:
            return []
        columns: Sequence[str] = COLUMNS
        content, separator = _NEW_FILE, ","
        if path.exists() and read_bytes(path).strip():
            sheet = read_sheet(path)
            content, columns = read_bytes(path), below_header(sheet)[0]
            if any(sheet.rows()) or not sheet.lines[0]:  # comments alone say nothing of the separator
                separator = sheet.separator or separator
        text, encoding = _decoded(content, path)
        text = text.rstrip("\x1a\0")
        line_end = found[0] if (found := _LINE_END.search(text)) else "\n"
        if not text.endswith(("\n", "\r")):
            text += line_end
        text += "".join(_line(each, columns, separator) + line_end for each in added)
        _write(path, text, encoding, [*present, *added])
        return added


def withdraw(workspace: Workspace, corrections: Sequence[Correction]) -> None:
    """Removes the last row that says each."""
    with _locked(workspace) as path:
        remaining = read_corrections(path)
        numbers = set()
        for unwanted in corrections:
            rows = [each.row for each in remaining if _said(each) == _said(unwanted)]
            if not rows:
                raise BadInput(f"{path.name} no longer has that row for {unwanted.word.upper()}.")
            numbers.add(rows[-1])
            remaining = [each for each in remaining if each.row != rows[-1]]
        if numbers:
            text, encoding = _decoded(read_bytes(path), path)
            lines = [line for at, line in enumerate(_LINE.findall(text), 1) if at not in numbers]
            _write(path, "".join(lines), encoding, remaining)


@contextmanager
def _locked(workspace: Workspace) -> Iterator[Path]:
    """Two tabs, or a tab and an import, take turns. A link is followed, and so stays a link."""
    workspace.processed.mkdir(parents=True, exist_ok=True)
    with FileLock(workspace.processed / ".corrections.lock"):
        yield workspace.corrections.resolve()


def _said(correction: Correction) -> tuple[str, str, str]:
    return correction.word, correction.action, correction.value


def _not_yet_said(corrections: Sequence[Correction], present: Sequence[Correction]) -> list[Correction]:
    """A later row wins, so a word's rows are repeats only if they are already its last."""
    by_word: dict[str, list[tuple[str, str, str]]] = {each.word: [] for each in corrections}
    old: dict[str, list[tuple[str, str, str]]] = {word: [] for word in by_word}
    for each in corrections:
        by_word[each.word].append(_said(each))
    for each in present:
        if each.word in old:
            old[each.word].append(_said(each))
    added = []
    for each in corrections:
        said, new = old[each.word], by_word[each.word]
        overlap = max(n for n in range(len(new) + 1) if n == 0 or said[-n:] == new[:n])
        if _said(each) not in new[:overlap]:
            added.append(each)
    return added


def _decoded(content: bytes, path: Path) -> tuple[str, str]:
    """The text, and an encoding that gives back the very bytes: a byte order mark stays a character."""
    if content.startswith(b"PK\x03\x04"):
        raise BadInput(f"{path} is a workbook, so rows cannot be added to it. {_RESAVE}")
    encoding = encoding_of(content, str(path)).lower().removesuffix("-sig").replace("ascii", "utf-8")
    if encoding in ("utf-16", "utf-32"):
        encoding += "-le" if content.startswith(codecs.BOM_UTF16_LE) else "-be"
    return content.decode(encoding), encoding


def _line(correction: Correction, columns: Sequence[str], separator: str) -> str:
    values = (correction.written, correction.action, correction.value, correction.note)
    cells = [dict(zip(COLUMNS, values, strict=True)).get(name, "") for name in columns]
    if len(separator) > 1 or separator == ":":  # typed, as in `cat - block`, where quotes mean nothing
        return separator.join(filter(None, cells))
    csv.writer(line := io.StringIO(), delimiter=separator, lineterminator="").writerow(cells)
    return line.getvalue()


def _write(path: Path, text: str, encoding: str, expected: Sequence[Correction]) -> None:
    """The draft takes the file's place only if it reads back as was meant."""
    try:
        content = text.encode(encoding)
    except UnicodeEncodeError as error:
        raise BadInput(f"{path} is in an encoding that has no {text[error.start]!r}. {_RESAVE}") from None
    with replacing(path) as draft:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        try:
            is_faithful = list(map(_said, read_corrections(draft))) == list(map(_said, expected))
        except BadInput:
            is_faithful = False
        if not is_faithful:
            raise BadInput(f"{path} is laid out so that this change would be misread. {_RESAVE}")
        if path.exists():
            shutil.copymode(path, draft)
