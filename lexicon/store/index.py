"""A cache beside each build, from which a puzzle gets its words in less time than pyarrow takes to import.

It is an uncompressed zip of columns, one line or one byte a word, so damage shows as a bad checksum.
It holds nothing that the tables lack, and is derived again whenever it cannot be read.
"""

import io
import struct
import zipfile
from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, product
from pathlib import Path

from lexicon.files import write_whole
from lexicon.schema import KINDS, LEVELS, TIERS

NAME = "index-2.zip"  # a new layout takes a new name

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
        """`ranks`, `ages`, `roots` or `enumerations`, for the words that have one."""
        return self.index.mapping(f"{self.name}/{attribute}")


def write_index(folder: Path) -> None:
    write_whole(folder / NAME, _derive(folder))


def _derive(folder: Path) -> bytes:
    from lexicon.store.indexing import derive_index  # with pyarrow, which reading an index does without

    return derive_index(folder, _SHELVES)
