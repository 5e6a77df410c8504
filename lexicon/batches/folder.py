"""A batch on disk: `batch.json`, `puzzles/0001.json` and so on, a folder for each other format, the index."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from lexicon import files
from lexicon.batches.order import FORMAT, Batch, fingerprint, rendered
from lexicon.errors import BadInput
from lexicon.export import load

RECORD = "batch.json"
INDEX = "index.parquet"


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
            files.write_json(self.root / RECORD, self.batch.record)
        for extension, content in contents.items():
            files.write_whole(self.path(number, extension), content)

    def resume(self) -> dict[int, bytes]:
        """The fingerprint of each puzzle that is here and whole. It gains any format that it lacks."""
        for draft in (*self.root.glob(".*.part"), *self.root.glob("*/.*.part")):
            draft.unlink()
        if not (self.root / RECORD).exists():
            return {}
        found = {}
        for number in range(1, self.batch.count + 1):
            try:
                puzzle = load(self.path(number))
            except BadInput:
                continue
            found[number] = fingerprint(puzzle)
            lacking = [name for name in self.batch.formats if not self.path(number, name).exists()]
            self.keep(number, rendered(self.batch, puzzle, lacking))
        return found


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
    if differing := [name for name in ours | theirs if ours.get(name) != theirs.get(name)]:
        name = differing[0]
        raise BadInput(
            f"{root} holds a different batch, with {name} {theirs.get(name, 'unset')!r}, "
            f"not {ours.get(name, 'unset')!r}. "
            "Use another folder, or the same options to resume it."
        )


def _flat(record: dict[str, Any]) -> dict[str, Any]:
    options = record.get("options")
    return {**record, "options": None, **(options if isinstance(options, dict) else {})}
