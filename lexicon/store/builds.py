"""Builds on disk: `processed/builds/ID/` holds one for good, and `manifest.json` names the current one."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lexicon.errors import BadInput, NoLexicon, WordquarryError
from lexicon.workspace import Workspace

FORMAT = 2  # format 1 lacks some columns, which `tables.read_table` supplies
MANIFEST_FORMAT = 1
RECORD = "build.json"
MEND = "Run `wordquarry build` to mend it."


class Damaged(WordquarryError):
    """A build's file cannot be read, and building again will mend it."""

    def __str__(self) -> str:
        return f"{self.args[0]} is missing or damaged. {MEND}"


@dataclass(frozen=True)
class Build:
    """A build's folder and its record.

    The record holds `format`, `build` (the id), `tables` (rows and hash of each), `sources` (origin, hash,
    licence and credit of each), the reconciled `counts` and the results of the `gates`.
    """

    folder: Path
    record: dict[str, Any]

    @property
    def id(self) -> str:
        return str(self.record["build"])

    def table_path(self, name: str) -> Path:
        return self.folder / f"{name}.parquet"


def builds_folder(workspace: Workspace) -> Path:
    return workspace.processed / "builds"


def manifest_path(workspace: Workspace) -> Path:
    return workspace.processed / "manifest.json"


def read_manifest(workspace: Workspace) -> dict[str, Any]:
    """`format`, the current `build`, and the `history` of ids, oldest first and the current one last."""
    if not manifest_path(workspace).exists():
        raise NoLexicon(f"There is no lexicon in {workspace.root} yet. Run `wordquarry build`.")
    return _read_versioned(manifest_path(workspace), MANIFEST_FORMAT, "build", "history")


def read_build(folder: Path) -> Build:
    return Build(folder, _read_versioned(folder / RECORD, FORMAT, "build", "tables", "sources"))


def find_build(workspace: Workspace, pin: str | Path | None = None) -> Build:
    """The current build, or the one that `pin` names by its folder, its id or the start of its id."""
    if pin is None:
        return read_build(builds_folder(workspace) / str(read_manifest(workspace)["build"]))
    if (Path(pin) / RECORD).is_file():
        return read_build(Path(pin).resolve())
    kept = sorted(path.parent for path in builds_folder(workspace).glob(f"[!.]*/{RECORD}"))
    matches = [folder for folder in kept if folder.name.startswith(str(pin))]
    if len(matches) != 1:
        names = ", ".join(folder.name for folder in kept) or "none"
        raise BadInput(f"{pin} is neither a build's folder nor the id of one build. Builds kept: {names}.")
    return read_build(matches[0])


@contextmanager
def reading(table: Path) -> Iterator[None]:
    """Turns a failure to read a table into advice."""
    from pyarrow import ArrowException

    try:
        yield
    except (OSError, ArrowException):
        raise Damaged(table) from None


def read_columns(table: Path, *names: str) -> list[list[Any]]:
    """Whole columns as lists, by the one route through pyarrow that does not import pandas."""
    from pyarrow.parquet import ParquetFile

    with reading(table), ParquetFile(table) as file:
        return [column.to_pylist() for column in file.read(list(names)).select(names).columns]


def _read_versioned(path: Path, newest: int, *keys: str) -> dict[str, Any]:
    try:
        record = json.loads(path.read_bytes())
    except (OSError, ValueError):
        record = None
    if not isinstance(record, dict) or not isinstance(record.get("format"), int):
        raise Damaged(path)
    if record["format"] > newest:
        raise WordquarryError(f"{path} was written by a newer wordquarry. Upgrade to read it.")
    if not record.keys() >= set(keys):
        raise Damaged(path)
    return record
