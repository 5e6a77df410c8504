"""A batch on disk: `batch.json`, `puzzles/0001.json` and so on, a folder for each other format, the index."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from lexicon import files
from lexicon.batches.order import FORMAT, Batch
from lexicon.errors import BadInput
from lexicon.export import load
from lexicon.puzzles.model import Puzzle

RECORD = "batch.json"
INDEX = "index.parquet"
_PDF_TAIL = 64  # bytes, in which a whole PDF has its end mark


@dataclass(frozen=True)
class Folder:
    root: Path
    batch: Batch

    def path(self, number: int, extension: str = "json") -> Path:
        name = f"{number:0{max(4, len(str(self.batch.count)))}}.{extension}"
        return self.root / ("puzzles" if extension == "json" else extension) / name

    def keep(self, number: int, contents: Mapping[str, bytes]) -> None:
        """The record waits for the first puzzle, so that a hopeless order claims no folder."""
        if not (self.root / RECORD).exists():
            self._write_record({})
        for extension, content in contents.items():
            files.write_whole(self.path(number, extension), content)

    def _write_record(self, printed: Mapping[str, Any]) -> None:
        """It also notes how each format's files were printed, which decides no puzzle."""
        printed = {**printed, **dict.fromkeys(self.batch.formats, self.batch.printing)}
        files.write_json(self.root / RECORD, self.batch.record | ({"printed": printed} if printed else {}))

    def resume(self) -> Iterator[tuple[int, Puzzle]]:
        """Each puzzle that is here and whole. Files that were printed with other options are removed."""
        for draft in (*self.root.glob(".*.part"), *self.root.glob("*/.*.part")):
            draft.unlink()
        if (record := read_record(self.root)) is None:
            return
        printed = record["printed"] if isinstance(record.get("printed"), dict) else {}
        if outdated := [name for name in self.batch.formats if printed.get(name) != self.batch.printing]:
            for number, name in product(range(1, self.batch.count + 1), outdated):
                self.path(number, name).unlink(missing_ok=True)
            self._write_record(printed)
        for number in range(1, self.batch.count + 1):
            try:
                yield number, load(self.path(number))
            except BadInput:
                continue

    def stale_formats(self, number: int) -> list[str]:
        """Those in which a puzzle's file is missing, damaged, or older than the puzzle."""
        made = self.path(number).stat().st_mtime_ns
        return [name for name in self.batch.formats if not _is_sound(self.path(number, name), made)]


def _is_sound(path: Path, made: int) -> bool:
    if not path.is_file() or (status := path.stat()).st_mtime_ns < made or not status.st_size:
        return False
    with path.open("rb") as file:
        file.seek(-min(status.st_size, _PDF_TAIL), os.SEEK_END)
        return path.suffix != ".pdf" or b"%%EOF" in file.read()


def read_record(root: Path) -> dict[str, Any] | None:
    if not (path := root / RECORD).exists():
        return None
    try:
        record = json.loads(files.read_text(path))
    except (ValueError, RecursionError):
        record = None
    if not (isinstance(record, dict) and all(isinstance(record.get(x), int) for x in ("format", "seed"))):
        raise BadInput(f"{path} is damaged, or is not a batch's record. Use another folder.")
    if record["format"] > FORMAT:
        raise BadInput(f"{path} was written by a newer wordquarry. Upgrade to read it.")
    return record


@contextmanager
def claim(root: Path, batch: Batch) -> Iterator[Folder]:
    """The folder, for this run alone, if it is free or holds part of this very batch."""
    if root.is_file():
        raise BadInput(f"{root} is a file. A batch needs a folder.")
    is_new, lock = not root.exists(), FileLock(root / ".lock")
    root.mkdir(parents=True, exist_ok=True)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise BadInput(
            f"Another batch is being written to {root}. Wait for it, or use another folder."
        ) from None
    try:
        _require_ours(root, batch)
        yield Folder(root, batch)
    finally:
        lock.release()
        with suppress(OSError):
            (root / ".lock").unlink(missing_ok=True)
            if is_new:
                root.rmdir()  # only if it is still empty


def _require_ours(root: Path, batch: Batch) -> None:
    if (record := read_record(root)) is None:
        for name in ("puzzles", *batch.formats):
            if any((root / name).glob("[!.]*")) or (root / INDEX).exists():
                raise BadInput(f"{root} holds files that a batch might overwrite. Use another folder.")
        return
    theirs, ours = _flat(record), _flat(batch.record)
    # The format follows from the rest, so says least about what differs.
    names = sorted(ours | theirs, key=lambda name: name == "format")
    if differing := [name for name in names if ours.get(name) != theirs.get(name)]:
        name = differing[0]
        remedy = "Use another folder, or the same options to resume it."
        if name in ("lexicon", "words"):
            remedy += (
                f" It was begun with `wordquarry --lexicon {theirs.get('lexicon')} batch ...`, or that list."
            )
        if name == "words" and record["format"] == 1 and theirs.get("difficulty") == "hard":
            kinds = " --kinds word,name,phrase" if theirs.get("style") == "american" else ""
            remedy = (
                f"Release 1 made hard puzzles from other words. To finish it, add --profile standard{kinds}."
            )
        raise BadInput(
            f"{root} holds a different batch, with {name} {theirs.get(name, 'unset')!r}, "
            f"not {ours.get(name, 'unset')!r}. {remedy}"
        )


def _flat(record: dict[str, Any]) -> dict[str, Any]:
    options = record.get("options")
    return {**record, "options": None, "printed": None, **(options if isinstance(options, dict) else {})}
