"""Making a build the current one. Only the holder of the workspace's lock writes to `processed/`."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from lexicon.errors import NoLexicon, WordquarryError
from lexicon.files import sha256, write_json
from lexicon.schema import TABLES
from lexicon.store.builds import (
    FORMAT,
    MANIFEST_FORMAT,
    RECORD,
    Build,
    Damaged,
    builds_folder,
    manifest_path,
    read_build,
    read_manifest,
)
from lexicon.workspace import Workspace

KEPT_BUILDS = 5


@contextmanager
def sole_builder(workspace: Workspace, note: Callable[[str], None]) -> Iterator[None]:
    """Waits for any other build here to end. The system frees the lock of one that is killed."""
    builds_folder(workspace).mkdir(parents=True, exist_ok=True)
    lock = FileLock(workspace.processed / ".lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        note(f"Waiting for another build in {workspace.root} to finish.")
        lock.acquire()
    try:
        _sweep(workspace)
        yield
    finally:
        _sweep(workspace)
        lock.release()


def drafts_folder(workspace: Workspace) -> Path:
    """For whatever is not yet whole. It is emptied before and after each build."""
    return workspace.processed / ".drafts"


def whole_build(workspace: Workspace, build_id: str) -> Build | None:
    """The build with this id, if every table still has the hash that was recorded."""
    try:
        build = read_build(builds_folder(workspace) / build_id)
        hashes = [(sha256(build.table_path(name)), build.record["tables"][name]["sha256"]) for name in TABLES]
    except (WordquarryError, OSError, LookupError, TypeError):
        return None
    return build if build.id == build_id and all(found == wanted for found, wanted in hashes) else None


def write_record(draft: Path, record: dict[str, Any]) -> None:
    write_json(draft / RECORD, {"format": FORMAT, **record})


def install(workspace: Workspace, draft: Path) -> Build:
    """Moves a checked draft among the builds. A folder that is there already, and whole, is left alone."""
    build_id = read_build(draft).id
    if existing := whole_build(workspace, build_id):
        return existing
    folder = builds_folder(workspace) / build_id
    if folder.is_dir():  # mended file by file, so that its readers never find it gone
        for file in sorted(draft.iterdir(), key=lambda file: file.name == RECORD):
            file.replace(folder / file.name)
    else:
        draft.rename(folder)
    return read_build(folder)


def publish(workspace: Workspace, build: Build, provenance: dict[str, Any]) -> None:
    """Makes the build current. `provenance` is restated, as another route may reach the same tables."""
    history = [kept for kept in read_history(workspace) if kept != build.id] + [build.id]
    if build.record | provenance != build.record:
        write_json(build.folder / RECORD, build.record | provenance)
    for old in history[:-KEPT_BUILDS]:
        if _prune(workspace, old):
            history.remove(old)
    manifest = {"format": MANIFEST_FORMAT, "build": build.id, "history": history}
    with suppress(WordquarryError):
        if read_manifest(workspace) == manifest:
            return
    write_json(manifest_path(workspace), manifest)


def read_history(workspace: Workspace) -> list[str]:
    """The ids of the builds kept, oldest first. If the manifest is lost, their folders' ages tell."""
    records = sorted(builds_folder(workspace).glob(f"*/{RECORD}"), key=lambda path: path.stat().st_mtime)
    try:
        listed = read_manifest(workspace)["history"]
    except (NoLexicon, Damaged):
        listed = None
    if not isinstance(listed, list):
        return [record.parent.name for record in records]
    present = [folder.name for folder in builds_folder(workspace).glob("*")]
    return [kept for kept in listed if kept in present]


def _prune(workspace: Workspace, build_id: str) -> bool:
    """It goes all at once. Readers keep the files that they hold open; on Windows, those hold it back."""
    try:
        drafts_folder(workspace).mkdir(exist_ok=True)
        (builds_folder(workspace) / build_id).rename(drafts_folder(workspace) / f"pruned-{build_id}")
    except OSError:
        return False
    return True


def _sweep(workspace: Workspace) -> None:
    shutil.rmtree(drafts_folder(workspace), ignore_errors=True)
    for leftover in workspace.processed.rglob(".*.part"):
        leftover.unlink(missing_ok=True)
