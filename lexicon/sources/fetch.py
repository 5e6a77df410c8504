"""Finds each source's file: one that the user gives, the copy in `raw_data/`, upstream's, or a mirror's."""

import hashlib
import json
import shutil
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from importlib.resources import files
from pathlib import Path
from typing import Any

from lexicon.errors import BadInput, WordquarryError
from lexicon.files import read_bytes, sha256, write_json, write_whole
from lexicon.sources.archives import files_in
from lexicon.sources.source import Edition, Source, Validators

FORMAT = 1


@dataclass(frozen=True)
class Raw:
    """A source's file, byte for byte as it came."""

    source: Source
    path: Path
    origin: str  # upstream, mirror, local or bundled
    sha256: str
    given_as: Path | None = None
    validators: Validators | None = None
    is_fresh: bool = field(default=False, compare=False)  # downloaded by this build

    @property
    def edition(self) -> Edition:
        """A file keeps the mirror's terms, however it came here."""
        mirror = self.source.editions.get("mirror")
        return mirror if mirror and mirror.sha256 == self.sha256 else self.source.editions[self.origin]

    @property
    def trusted_source(self) -> Source:
        """An offensive list that the user gives is one that they chose, and not just what could be had."""
        if (
            self.source.role == "offensive"
            and self.source.trust == "unedited"
            and self.edition is self.source.editions["local"]
        ):
            return replace(self.source, trust="edited")
        return self.source

    def describe(self) -> dict[str, Any]:
        terms = {name: getattr(self.edition, name) or None for name in ("license", "credit", "caution")}
        return {"role": self.source.role, "origin": self.origin, "sha256": self.sha256, **terms}


@dataclass(frozen=True)
class RawData:
    """The `raw_data/` folder. What would replace a kept copy waits until its build is published."""

    folder: Path
    note: Callable[[str], None]

    @property
    def _incoming(self) -> Path:
        return self.folder / ".incoming"

    def at_hand(self, source: Source, given: Path | None, *, refresh: bool) -> Raw | None:
        """The file to use, unless it has to be downloaded."""
        if given := given or source.path:
            return self._take(source, given)
        if "bundled" in source.editions:  # a file given in its place is kept, like any other, until a refresh
            return (not refresh and self._kept(source)) or _bundled(source)
        if refresh:
            return None
        name = source.name
        kept, recorded = self._kept(source), self._record(name)
        if recorded and not kept and source.trust != "own":
            lost = f"{self.folder / recorded['file']} is missing, or has changed"
            if recorded["origin"] == "local":
                raise WordquarryError(f"{lost}. Give it again with --source {name}=PATH, or use --refresh.")
            self.note(f"{lost}, so it will be downloaded again.")
        return kept

    def download(
        self,
        source: Source,
        origin: str,
        progress: Callable[[int, int | None], None],
        *,
        may_retry: bool = False,
    ) -> Raw:
        """The latest file: the kept one if it is. With `may_retry`, a `TemporaryFailure` is the caller's."""
        from lexicon.sources.download import NotModified, TemporaryFailure, Unavailable, download

        name, kept = source.name, self._kept(source)
        self._incoming.mkdir(parents=True, exist_ok=True)
        causes = []
        for choice in source.origins(origin):
            edition = source.editions[choice]
            if kept and kept.sha256 == edition.sha256:  # pinned, so there can be no later one
                break
            if choice == "mirror" and kept and kept.origin == "upstream":
                causes.append("a mirror never replaces upstream's copy")
                continue
            try:
                path, validators = download(
                    edition, self._incoming, progress, kept.validators if kept else None
                )
            except NotModified:
                assert kept
                return kept
            except Unavailable as cause:
                if may_retry and isinstance(cause, TemporaryFailure):
                    cause.wait(progress)
                    raise
                causes.append(f"{choice}: {cause}")
                continue
            if causes:
                self.note(f"Using the mirror of {name} ({causes[0]}).")
            fresh = Raw(source, path, choice, sha256(path), validators=validators, is_fresh=True)
            return fresh if kept else self.keep(fresh)
        if not kept:
            raise WordquarryError(
                f"Cannot get {name} ({'; '.join(causes)}). "
                f"Try again, give a copy with --source {name}=PATH, or build --without {name}."
            )
        if causes:
            self.note(f"Keeping the {kept.origin} copy of {name} ({'; '.join(causes)}).")
        return kept

    def keep(self, raw: Raw) -> Raw:
        """Makes this the copy that later builds use."""
        before = self._record(raw.source.name)
        if raw.origin == "bundled":
            for name in (before["file"], f"{raw.source.name}.json") if before else ():
                (self.folder / name).unlink(missing_ok=True)
            return raw
        record = {"format": FORMAT, "file": raw.path.name, "origin": raw.origin, "sha256": raw.sha256}
        if raw.validators:
            record |= asdict(raw.validators)
        if raw.path.parent != self.folder:
            raw = replace(raw, path=raw.path.replace(self.folder / raw.path.name))
        if record != before:
            write_json(self.folder / f"{raw.source.name}.json", record)
        if (
            before
            and (before["origin"] == "local" or raw.source.trust == "own")
            and before["file"] != record["file"]
        ):
            (self.folder / before["file"]).unlink(missing_ok=True)
        return raw

    def sweep(self) -> None:
        """Removes whatever a build took in and did not keep."""
        shutil.rmtree(self._incoming, ignore_errors=True)
        for leftover in self.folder.glob(".*.part"):
            leftover.unlink(missing_ok=True)

    def _take(self, source: Source, given: Path) -> Raw:
        """Works on a copy, so that the hash and the tables are of the same bytes."""
        name = source.name
        if given.is_dir():
            raise BadInput(f"{given} is a folder. Give {name} as one file: a zip or tar archive will do.")
        write_whole(copy := self._incoming / name, read_bytes(given))
        digest = sha256(copy)
        if (kept := self._kept(source)) and kept.sha256 == digest:
            return kept
        path = copy.replace(copy.with_name(f"{name}-{digest[:8]}{given.suffix[:8]}"))
        return Raw(source, path, "local", digest, given)

    def _kept(self, source: Source) -> Raw | None:
        if record := self._record(source.name):
            path = self.folder / record["file"]
            if source.trust == "own" and not source.path and path.name != source.editions["upstream"].file:
                return None  # its address has changed
            if not path.is_file() or sha256(path) != record["sha256"]:
                return None
            return Raw(source, path, record["origin"], record["sha256"], validators=_validators_in(record))
        for origin in source.origins("auto"):  # a file may have been downloaded by hand, and put here
            edition = source.editions[origin]
            if (path := self.folder / edition.file).is_file():
                return Raw(source, path, "local" if edition.fault_in(path) else origin, sha256(path))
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


def _validators_in(record: dict[str, Any]) -> Validators | None:
    match record:
        case {"url": str(url), "etag": str(etag), "last_modified": str(last_modified)}:
            return Validators(url, etag, last_modified)
    return None


def _bundled(source: Source) -> Raw:
    """A folder inside the package. Its hash leaves out line ends, since git changes them on Windows."""
    folder = Path(str(files("lexicon") / source.editions["bundled"].file))
    text = "".join(file.read_text(encoding="utf-8") for file in files_in(folder, source.members))
    return Raw(source, folder, "bundled", hashlib.sha256(text.encode()).hexdigest())
