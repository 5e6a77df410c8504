"""A cache beside each build, from which a puzzle gets its words in less time than pyarrow takes to import.

It is an uncompressed zip of columns, one line or one byte a word, so damage shows as a bad checksum.
It holds nothing that the tables lack, and is derived again whenever it cannot be read.
"""

import io
import zipfile
from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import cached_property
from itertools import compress, product
from pathlib import Path

from lexicon.files import write_whole
from lexicon.normalize import enumeration
from lexicon.schema import KINDS, LEVELS, TIERS
from lexicon.store.builds import read_columns
from lexicon.wordlist import PackedClues

NAME = "index-1.zip"  # a new layout takes a new name
CLASSES = list(product(TIERS, LEVELS, KINDS))  # a word's place in this list is its byte in `classes`
_UNREADABLE = (OSError, KeyError, EOFError, ValueError, NotImplementedError, RuntimeError, zipfile.BadZipFile)


class Index:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        try:
            # The file stays open, so that a reader outlives the pruning of its build.
            self._zip = zipfile.ZipFile(folder / NAME)
        except _UNREADABLE:
            self._zip = self._derive_again()

    @cached_property
    def words(self) -> list[str]:
        return self._lines("words")

    def select(
        self, tiers: Collection[str], levels: Collection[str], kinds: Collection[str]
    ) -> tuple[str, ...]:
        wanted = bytes(tier in tiers and level in levels and kind in kinds for tier, level, kind in CLASSES)
        return tuple(compress(self.words, self._read("classes").translate(wanted.ljust(256, b"\0"))))

    def scores(self) -> dict[str, int]:
        return dict(zip(self.words, self._read("scores"), strict=True))

    def mapping(self, name: str) -> dict[str, str]:
        """`ranks`, `roots`, `enumerations` or `clues`, for the words that have one."""
        return dict(zip(self._lines(f"{name}.words"), self._lines(name), strict=True))

    def _lines(self, member: str) -> list[str]:
        return self._read(member).decode().split("\n")[:-1]

    def _read(self, member: str) -> bytes:
        try:
            return self._zip.read(member)
        except _UNREADABLE:
            self._zip = self._derive_again()
            return self._zip.read(member)

    def _derive_again(self) -> zipfile.ZipFile:
        content = _derive(self._folder)
        with suppress(OSError):  # a shared build may be read-only
            write_whole(self._folder / NAME, content)
        return zipfile.ZipFile(io.BytesIO(content))


def write_index(folder: Path) -> None:
    write_whole(folder / NAME, _derive(folder))


def _derive(folder: Path) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, member in (_word_members(folder) | _mapping("clues", _packed_clues(folder))).items():
            archive.writestr(zipfile.ZipInfo(name), member)  # a bare ZipInfo carries no clock time
    return content.getvalue()


def _word_members(folder: Path) -> dict[str, bytes]:
    table = folder / "words.parquet"
    words, scores = read_columns(table, "word", "score")
    codes = {attributes: code for code, attributes in enumerate(CLASSES)}
    classes = bytes(codes[row] for row in zip(*read_columns(table, "tier", "offensive", "kind"), strict=True))

    def column(name: str) -> Iterable[tuple[str, str]]:
        return zip(words, *read_columns(table, name), strict=True)

    return {
        "words": _joined(words),
        "classes": classes,
        "scores": bytes(scores),
        **_mapping("ranks", {word: str(rank) for word, rank in column("rank") if rank}),
        **_mapping("roots", {word: root for word, root in column("root") if root != word}),
        **_mapping(
            "enumerations",
            {
                word: lengths
                for word, text in column("display")
                if text != word and (lengths := enumeration(text))
            },
        ),
    }


def _packed_clues(folder: Path) -> dict[str, str]:
    packed: dict[str, str] = defaultdict(str)
    rows = zip(
        *read_columns(folder / "clues.parquet", "word", "order", "text", "short", "defects"), strict=True
    )
    for word, _, text, short, _ in sorted(row for row in rows if not row[-1]):
        packed[word] += PackedClues.pack(" ".join(text.split()), short and " ".join(short.split()))
    return packed


def _mapping(name: str, values: dict[str, str]) -> dict[str, bytes]:
    return {f"{name}.words": _joined(values), name: _joined(values.values())}


def _joined(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()
