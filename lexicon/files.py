"""Reading files however they were saved, and writing them so that they appear whole or not at all."""

import codecs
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


def write_whole(path: Path, content: str | bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)


def write_json(path: Path, value: object) -> None:
    write_whole(path, json.dumps(value, indent=2, ensure_ascii=False) + "\n")


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def read_bytes(path: Path) -> bytes:
    """A file that the user named, or an error that says why not."""
    try:
        with path.open("rb") as file:
            # A pipe has no size to ask for, so read up to the limit as well.
            if path.stat().st_size <= limits.FILE_BYTES:
                content = b"".join(
                    islice(iter(lambda: file.read(_CHUNK), b""), limits.FILE_BYTES // _CHUNK + 1)
                )
                if len(content) <= limits.FILE_BYTES:
                    return content
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {(error.strerror or str(error)).lower()}.") from None
    raise BadInput(f"{path} is larger than the limit of {limits.FILE_BYTES // 10**6:,} MB.")


def read_text(path: Path) -> str:
    """A text file however it was saved, with `\\n` for every line end."""
    return decode(read_bytes(path), str(path))


def decode(content: bytes, name: str) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte order mark; failing those, Windows-1252."""
    encoding = encoding_of(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8" or not content[: error.start].isascii():
            line = content.count(b"\n", 0, error.start) + 1
            raise BadInput(
                f"{name} is damaged, or mixes encodings, at line {line}. Save it as UTF-8."
            ) from None
        text = content.decode("cp1252", errors="replace")
    if _BINARY.search(text, 0, 4096):
        raise BadInput(f"{name} is not a text file. Save it as plain text or CSV.")
    text = _COLOUR_CODE.sub("", text)  # left by saving a terminal's output
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\0")


def encoding_of(content: bytes) -> str:
    if content.startswith(codecs.BOM_UTF8):
        return "utf-8-sig"
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # With no mark, UTF-16 shows itself by the zero half of each line end and Latin letter.
    even, odd = content[0:4096:2].count(0), content[1:4096:2].count(0)
    if max(even, odd) > 10 * min(even, odd) + min(len(content), 4096) // 40:
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"
