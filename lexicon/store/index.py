"""A cache beside each build, from which a puzzle gets its words in less time than pyarrow takes to import.

It is an uncompressed zip of columns, one line or one byte a word, so damage shows as a bad checksum.
It holds nothing that the tables lack, and is derived again whenever it cannot be read.
"""

import io
import struct
import zipfile
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, compress, product
from pathlib import Path
from typing import Any

from lexicon.files import write_whole
from lexicon.normalize import enumeration
from lexicon.schema import BARRED, KINDS, LEVELS, TIERS
from lexicon.store.builds import read_columns
from lexicon.wordlist import PackedClues

NAME = "index-1.zip"  # a new layout takes a new name

# Nearly every puzzle needs only the first shelf, which is a third of the whole.
_SHELVES = {"usual": ("common", "uncommon"), "whole": TIERS}
_CLASSES = list(product(TIERS, LEVELS, KINDS))  # a word's place in this list is its byte in `classes`
_UNREADABLE = (OSError, KeyError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile)


class Index:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._shelves = {tiers: Shelf(self, name) for name, tiers in _SHELVES.items()}
        try:
            # The file stays open, so that a reader outlives the pruning of its build.
            self._zip = zipfile.ZipFile(folder / NAME)
        except _UNREADABLE:
            self._zip = self._derive_again()

    def shelf(self, tiers: Collection[str]) -> "Shelf":
        """The smallest that holds these tiers."""
        return next(shelf for held, shelf in self._shelves.items() if set(tiers) <= set(held))

    def mapping(self, name: str) -> dict[str, str]:
        return dict(zip(self.lines(f"{name}.words"), self.lines(name), strict=True))

    def lines(self, member: str) -> list[str]:
        return self.read(member).decode().split("\n")[:-1]

    def read(self, member: str) -> bytes:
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


class Sorted(Mapping[str, str]):
    """A mapping searched where it lies. A dict of all the clues takes longer to make than a puzzle."""

    def __init__(self, index: Index, name: str) -> None:
        self._words, self._values = index.lines(f"{name}.words"), index.read(name)
        self._starts = index.read(f"{name}.starts")

    @staticmethod
    def members(name: str, mapping: Mapping[str, str]) -> dict[str, bytes]:
        words = sorted(mapping)
        values = [mapping[word].encode() for word in words]
        starts = struct.pack(f"<{len(words) + 1}Q", *accumulate(map(len, values), initial=0))
        return {f"{name}.words": _joined(words), f"{name}.starts": starts, name: b"".join(values)}

    def __getitem__(self, word: str) -> str:
        at = bisect_left(self._words, word)
        if self._words[at : at + 1] != [word]:
            raise KeyError(word)
        start, end = struct.unpack_from("<2Q", self._starts, 8 * at)
        return self._values[start:end].decode()

    def __contains__(self, word: object) -> bool:
        return word in self._members

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)

    @cached_property
    def _members(self) -> frozenset[str]:
        """Crosswords ask this of every word."""
        return frozenset(self._words)


@dataclass(frozen=True)
class Shelf:
    """The words of some tiers, the most frequent first, and their attributes."""

    index: Index
    name: str

    @cached_property
    def words(self) -> list[str]:
        return self.index.lines(f"{self.name}/words")

    def select(
        self, tiers: Collection[str], levels: Collection[str], kinds: Collection[str]
    ) -> tuple[str, ...]:
        wanted = bytes(tier in tiers and level in levels and kind in kinds for tier, level, kind in _CLASSES)
        classes = self.index.read(f"{self.name}/classes")
        return tuple(compress(self.words, classes.translate(wanted.ljust(256, b"\0"))))

    def scores(self) -> dict[str, int]:
        return dict(zip(self.words, self.index.read(f"{self.name}/scores"), strict=True))

    def mapping(self, attribute: str) -> dict[str, str]:
        """`ranks`, `roots` or `enumerations`, for the words that have one."""
        return self.index.mapping(f"{self.name}/{attribute}")


def write_index(folder: Path) -> None:
    write_whole(folder / NAME, _derive(folder))


def _derive(folder: Path) -> bytes:
    names = ("word", "tier", "offensive", "kind", "score", "rank", "root", "display")
    columns = dict(zip(names, read_columns(folder / "words.parquet", *names), strict=True))
    members = Sorted.members("clues", _packed_clues(folder))
    members["barred"] = _joined(
        compress(columns["word"], (level in BARRED for level in columns["offensive"]))
    )
    for shelf, tiers in _SHELVES.items():
        held = [tier in tiers for tier in columns["tier"]]
        shelved = _shelf_members({name: list(compress(column, held)) for name, column in columns.items()})
        members |= {f"{shelf}/{name}": member for name, member in shelved.items()}
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, member in members.items():
            archive.writestr(zipfile.ZipInfo(name), member)  # a bare ZipInfo carries no clock time
    return content.getvalue()


def _shelf_members(columns: dict[str, list[Any]]) -> dict[str, bytes]:
    def rows(*names: str) -> Iterable[tuple[Any, ...]]:
        return zip(*(columns[name] for name in names), strict=True)

    codes = {attributes: code for code, attributes in enumerate(_CLASSES)}
    phrases = ((word, enumeration(text)) for word, text in rows("word", "display") if not text.isalpha())
    return {
        "words": _joined(columns["word"]),
        "classes": bytes(codes[row] for row in rows("tier", "offensive", "kind")),
        "scores": bytes(columns["score"]),
        **_mapping("ranks", {word: str(rank) for word, rank in rows("word", "rank") if rank}),
        **_mapping("roots", {word: root for word, root in rows("word", "root") if root != word}),
        **_mapping("enumerations", {word: lengths for word, lengths in phrases if lengths}),
    }


def _packed_clues(folder: Path) -> dict[str, str]:
    packed: dict[str, str] = defaultdict(str)
    columns = read_columns(folder / "clues.parquet", "word", "order", "text", "short", "defects")
    for word, _, text, short, _ in sorted(row for row in zip(*columns, strict=True) if not row[-1]):
        packed[word] += PackedClues.pack(" ".join(text.split()), short and " ".join(short.split()))
    return packed


def _mapping(name: str, values: dict[str, str]) -> dict[str, bytes]:
    return {f"{name}.words": _joined(values), name: _joined(values.values())}


def _joined(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()
