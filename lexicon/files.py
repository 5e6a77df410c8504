"""Reading files however they were saved, and writing them so that they appear whole or not at all."""

import errno
import hashlib
import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from lexicon import limits
from lexicon.errors import BadInput

_COLOUR_CODE = re.compile("\x1b\\[[0-9;]*[mK]")
_CHUNK = 1 << 24
# Those in which people save lists. The rarer ones would only be mistaken for these.
_ENCODINGS = """
    ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32
    cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 iso8859-2 iso8859-9 mac-roman
    koi8-r cp932 cp949 gb18030
"""
_WESTERN_LEAD = 0.01  # in chardet's confidence
_UTF8_BY_CHANCE = 0.1  # the share of lines in an Eastern encoding that may also be sound UTF-8
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write to, which takes the place of `path` only if the block succeeds."""
    if path.is_dir():
        raise BadInput(f"{path} is a folder. Give the name of a file.")
    if blocker := next((parent for parent in path.parents if parent.is_file()), None):
        raise BadInput(f"Cannot write {path}: {blocker} is a file, not a folder.")
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name[:100]}.{os.urandom(4).hex()}.part")
    try:
        yield draft
        draft.replace(path)
    except OSError as error:
        if error.filename in (None, str(draft)):
            error.filename, error.filename2 = str(path), None
        raise
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def making(path: Path) -> Iterator[None]:
    """A scratch file that cannot be written is reported as a failure to write this one."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.EFBIG, errno.ENOSPC, errno.EDQUOT):
            error.filename, error.filename2 = str(path), None
        raise


def write_whole(path: Path, content: str | bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)


def write_json(path: Path, value: object) -> None:
    write_whole(path, json.dumps(value, indent=2, ensure_ascii=False) + "\n")


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def read_bytes(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    """A file that the user named, or an error that says why not."""
    try:
        with path.open("rb") as file:
            # A pipe has no size to ask for, so read up to the limit as well.
            if path.stat().st_size <= most:
                content = b"".join(islice(iter(lambda: file.read(_CHUNK), b""), most // _CHUNK + 1))
                if len(content) <= most:
                    return content
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {(error.strerror or str(error)).lower()}.") from None
    raise BadInput(f"{path} is larger than the limit of {most // 10**6:,} MB.")


def read_text(path: Path) -> str:
    """A text file however it was saved, with `\\n` for every line end."""
    return decode(read_bytes(path), str(path))


def decode(content: bytes, name: str, encoding: str | None = None) -> str:
    """Text in that encoding, or else in the one that it seems to have."""
    try:
        text = content.decode(encoding := encoding or encoding_of(content, name))
    except LookupError:
        raise BadInput(
            f"There is no encoding {encoding!r}. Try utf-8, utf-16, cp1252 or their like."
        ) from None
    except UnicodeError as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        problem = "is not a text file" if b"\0" in content[:4096] else f"is not {encoding} at line {line}"
        raise BadInput(f"{name} {problem}. Save it as plain text or CSV, in UTF-8.") from None
    if _BINARY.search(text, 0, 4096):
        raise BadInput(f"{name} is not a text file. Save it as plain text or CSV.")
    text = _COLOUR_CODE.sub("", text)  # left by saving a terminal's output
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\0")


def encoding_of(content: bytes, name: str) -> str:
    """A few accented letters fit several encodings about as well, and then the commonest wins."""
    import chardet

    guesses = chardet.detect_all(
        content, ignore_threshold=True, max_bytes=len(content) + 1, include_encodings=_ENCODINGS.split()
    )
    best = max(guesses, key=lambda x: x["confidence"] + _WESTERN_LEAD * (x["encoding"] == "Windows-1252"))
    if not (encoding := best["encoding"] or "utf-8").lower().startswith(("ascii", "utf")):
        _refuse_partial_utf8(
            content, name, 0 if encoding in ("Windows-1252", "MacRoman") else _UTF8_BY_CHANCE
        )
    return encoding


def _refuse_partial_utf8(content: bytes, name: str, by_chance: float) -> None:
    """Any older encoding would garble its sound lines."""
    accented = {number: x for number, x in enumerate(content.splitlines(), 1) if not x.isascii()}
    unsound = [number for number, line in accented.items() if "\ufffd" in line.decode(errors="replace")]
    if unsound and len(unsound) < (1 - by_chance) * len(accented):
        raise BadInput(
            f"{name} is damaged, or mixes encodings: line {unsound[0]} is not UTF-8, and others are. "
            "Save it as UTF-8."
        )
