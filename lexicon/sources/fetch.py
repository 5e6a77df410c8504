"""Finds each source's file: one that the user gives, the copy in `raw_data/`, upstream's, or a mirror's."""

import json
import shutil
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from lexicon.errors import BadInput, WordquarryError
from lexicon.files import read_bytes, sha256, write_json, write_whole
from lexicon.sources.catalogue import CATALOGUE, Edition

FORMAT = 1
ORIGINS = {"auto": ("upstream", "mirror"), "upstream": ("upstream",), "mirror": ("mirror",)}


@dataclass(frozen=True)
class Raw:
    """A source's file, byte for byte as it came."""

    name: str
    path: Path
    origin: str  # upstream, mirror or local
    sha256: str
    given_as: Path | None = None

    @property
    def edition(self) -> Edition:
        """A file keeps the mirror's terms, however it came here."""
        editions = CATALOGUE[self.name]
        return editions["mirror" if self.sha256 == editions["mirror"].sha256 else self.origin]

    def describe(self) -> dict[str, Any]:
        terms = {name: getattr(self.edition, name) or None for name in ("license", "credit", "caution")}
        return {"origin": self.origin, "sha256": self.sha256, **terms}


@dataclass(frozen=True)
class RawData:
    """The `raw_data/` folder. What would replace a kept copy waits until its build is published."""

    folder: Path
    note: Callable[[str], None]

    @property
    def _incoming(self) -> Path:
        return self.folder / ".incoming"

    def at_hand(self, name: str, given: Path | None, *, refresh: bool) -> Raw | None:
        """The file to use, unless it has to be downloaded."""
        if given is not None:
            return self._take(name, given)
        if refresh:
            return None
        kept, recorded = self._kept(name), self._record(name)
        if recorded and not kept:
            lost = f"{self.folder / recorded['file']} is missing, or has changed"
            if recorded["origin"] == "local":
                raise WordquarryError(f"{lost}. Give it again with --source {name}=PATH, or use --refresh.")
            self.note(f"{lost}, so it will be downloaded again.")
        return kept

    def download(self, name: str, origin: str, progress: Callable[[int, int | None], None]) -> Raw:
        from lexicon.sources.download import Unavailable, download

        kept = self._kept(name)
        self._incoming.mkdir(parents=True, exist_ok=True)
        causes = []
        for choice in ORIGINS[origin]:
            if choice == "mirror" and kept and kept.origin == "upstream":
                causes.append("a mirror never replaces upstream's copy")
                continue
            try:
                path = download(CATALOGUE[name][choice], self._incoming, progress)
            except Unavailable as cause:
                causes.append(f"{choice}: {cause}")
                continue
            if causes:
                self.note(f"Using the mirror of {name} ({causes[0]}).")
            fresh = Raw(name, path, choice, sha256(path))
            return fresh if kept else self.keep(fresh)
        if not kept:
            raise WordquarryError(
                f"Cannot get {name} ({'; '.join(causes)}). "
                f"Try again, give a copy with --source {name}=PATH, or build --without {name}."
            )
        self.note(f"Keeping the {kept.origin} copy of {name} ({'; '.join(causes)}).")
        return kept

    def keep(self, raw: Raw) -> Raw:
        """Makes this the copy that later builds use."""
        before = self._record(raw.name)
        record = {"format": FORMAT, "file": raw.path.name, "origin": raw.origin, "sha256": raw.sha256}
        kept = (
            replace(raw, path=raw.path.replace(self.folder / raw.path.name))
            if raw.path.parent != self.folder
            else raw
        )
        if record != before:
            write_json(self.folder / f"{raw.name}.json", record)
        if before and before["origin"] == "local" and before["file"] != record["file"]:
            (self.folder / before["file"]).unlink(missing_ok=True)
        return kept

    def sweep(self) -> None:
        """Removes whatever a build took in and did not keep."""
        shutil.rmtree(self._incoming, ignore_errors=True)
        for leftover in self.folder.glob(".*.part"):
            leftover.unlink(missing_ok=True)

    def _take(self, name: str, given: Path) -> Raw:
        """Works on a copy, so that the hash and the tables are of the same bytes."""
        if given.is_dir():
            raise BadInput(f"{given} is a folder. Give {name} as one file: a zip or tar archive will do.")
        write_whole(copy := self._incoming / name, read_bytes(given))
        digest = sha256(copy)
        if (kept := self._kept(name)) and kept.sha256 == digest:
            return kept
        return Raw(
            name,
            copy.replace(copy.with_name(f"{name}-{digest[:8]}{given.suffix[:8]}")),
            "local",
            digest,
            given,
        )

    def _kept(self, name: str) -> Raw | None:
        if record := self._record(name):
            path = self.folder / record["file"]
            is_whole = path.is_file() and sha256(path) == record["sha256"]
            return Raw(name, path, record["origin"], record["sha256"]) if is_whole else None
        for origin in ORIGINS["auto"]:  # a file may have been downloaded by hand, and put here
            edition = CATALOGUE[name][origin]
            if (path := self.folder / edition.file).is_file():
                return Raw(name, path, "local" if edition.fault_in(path) else origin, sha256(path))
        return None

    def _record(self, name: str) -> dict[str, Any] | None:
        path = self.folder / f"{name}.json"
        try:
            record = json.loads(path.read_bytes())
        except (OSError, ValueError):
            return None
        match record:
            case {"format": int(version)} if version > FORMAT:
                raise WordquarryError(f"{path} was written by a newer wordquarry. Upgrade to read it.")
            case {"file": str(file), "origin": "upstream" | "mirror" | "local", "sha256": str()}:
                return dict(record) if Path(file).name == file else None
        return None
