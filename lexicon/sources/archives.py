"""The text in a source's file. An archive is read member by member, and never unpacked."""

import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from lexicon import limits
from lexicon.errors import BadInput
from lexicon.files import decode, read_bytes

_WEB_PAGE = re.compile(
    r"\s*(<\?xml[^>]*>\s*)?<(!doctype|!--|html|head|body|title|meta|script|h1|error)", re.I
)
_DAMAGE = (
    zipfile.BadZipFile,
    tarfile.TarError,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
    RuntimeError,
    UnicodeError,
)


class Member(NamedTuple):
    name: str  # in an archive, without its folders
    content: bytes

    @property
    def text(self) -> str:
        return decode(self.content, self.name)


def is_web_page(start: bytes) -> bool:
    """Whether a file that starts so is the page that a server sends in place of what was asked for."""
    return bool(_WEB_PAGE.match(start.replace(b"\0", b"").decode("ascii", errors="ignore")))


def refuse_web_page(path: Path) -> None:
    if is_web_page(_start(path)):
        raise BadInput("it is a web page, not the data")


def _start(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(512)


def read_members(path: Path, wanted: Sequence[str]) -> Iterator[Member]:
    """The members whose names fit one of the `wanted` patterns. A plain file is its own only member."""
    if path.is_dir():
        return (
            Member(file.relative_to(path).as_posix(), read_bytes(file)) for file in files_in(path, wanted)
        )
    refuse_web_page(path)
    start = _start(path)
    if start.startswith(b"PK\3\4"):
        return _unpacked(_zipped, path, wanted)
    if start.startswith((b"\x1f\x8b", b"BZh9", b"\xfd7zXZ")) or start[257:262] == b"ustar":
        return _unpacked(_tarred, path, wanted)
    return iter([Member(path.name, read_bytes(path))])


def files_in(folder: Path, wanted: Sequence[str]) -> list[Path]:
    return sorted(file for pattern in wanted for file in folder.rglob(pattern))


_Opener = Callable[[Path, Callable[[str], bool]], Iterator[tuple[str, int, IO[bytes]]]]


def _unpacked(opener: _Opener, path: Path, wanted: Sequence[str]) -> Iterator[Member]:
    def is_wanted(name: str) -> bool:
        return any(fnmatchcase(PurePosixPath(name).name, pattern) for pattern in wanted)

    sizes = []
    try:
        for name, size, file in opener(path, is_wanted):
            sizes.append(size)
            if sum(sizes) > limits.FILE_BYTES:
                raise BadInput(f"it unpacks to more than the limit of {limits.FILE_BYTES // 10**6:,} MB")
            yield Member(PurePosixPath(name).name, file.read(size))
    except _DAMAGE as error:
        raise BadInput(f"the archive is truncated or damaged ({error})") from None
    if not sizes:
        raise BadInput(f"the archive holds none of {', '.join(wanted)}")


def _zipped(path: Path, is_wanted: Callable[[str], bool]) -> Iterator[tuple[str, int, IO[bytes]]]:
    with zipfile.ZipFile(path) as archive:
        for name in sorted(filter(is_wanted, archive.namelist())):
            with archive.open(name) as file:
                yield name, archive.getinfo(name).file_size, file


def _tarred(path: Path, is_wanted: Callable[[str], bool]) -> Iterator[tuple[str, int, IO[bytes]]]:
    with tarfile.open(path) as archive:
        for member in archive:
            if member.isfile() and is_wanted(member.name) and (file := archive.extractfile(member)):
                yield member.name, member.size, file
