"""A build's stages, each keyed by a hash of all that shapes its result: its inputs, and its code."""

import hashlib
import json
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.metadata import version
from pathlib import Path
from typing import Any

from lexicon.files import sha256, write_json
from lexicon.sources.catalogue import CATALOGUE
from lexicon.sources.fetch import Raw
from lexicon.store.publish import drafts_folder
from lexicon.workspace import Workspace

_PACKAGE = Path(__file__).parents[1]
_CODE = {
    "parse": [
        "normalize.py", "files.py", "sources/archives.py", "sources/tally.py", "sources/parsing.py",
        "sources/webster/*.py", *(f"sources/{name}.py" for name in CATALOGUE),
    ],
    "words": [
        "schema.py", "store/tables.py", "inputs/sheets.py", "pipeline/stages.py", "curation/*.py",
        "curation/data/*.*",
    ],
    "clues": ["curation/clues/*.*"],
}  # fmt: skip
_RECEIPT = "stage.json"
_KEPT_RESULTS = 2  # of each stage, so that trying a source and going back costs nothing


@dataclass(frozen=True)
class Stage:
    """A slow step, whose result is kept in `processed/stages/` for as long as its key holds."""

    name: str
    key: str
    workspace: Workspace

    @property
    def folder(self) -> Path:
        return self.workspace.processed / "stages" / f"{self.name}-{self.key}"

    @property
    def draft(self) -> Path:
        return drafts_folder(self.workspace) / self.folder.name

    def table(self, name: str) -> Path:
        return self.folder / f"{name}.parquet"

    def facts(self) -> dict[str, Any]:
        return dict(json.loads((self.folder / _RECEIPT).read_bytes())["facts"])

    def is_done(self) -> bool:
        try:
            hashes = json.loads((self.folder / _RECEIPT).read_bytes())["tables"]
            return all(sha256(self.table(name)) == digest for name, digest in hashes.items())
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return False

    def finish(self, facts: dict[str, Any]) -> None:
        """Puts the draft's tables in place."""
        hashes = {path.stem: sha256(path) for path in self.draft.glob("*.parquet")}
        write_json(self.draft / _RECEIPT, {"tables": hashes, "facts": facts})
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.parent.mkdir(exist_ok=True)
        self.draft.rename(self.folder)

    def discard_older(self) -> None:
        others = set(self.folder.parent.glob(f"{self.name}-*")) - {self.folder}
        for folder in sorted(others, key=lambda path: -path.stat().st_mtime)[_KEPT_RESULTS - 1 :]:
            shutil.rmtree(folder, ignore_errors=True)


@dataclass(frozen=True)
class Plan:
    workspace: Workspace
    raws: Mapping[str, Raw]
    corrections: Path | None  # a copy, so that an edit made during the build is neither half used nor missed

    @cached_property
    def parses(self) -> dict[str, Stage]:
        return {name: self._stage(name, _code("parse"), raw.sha256) for name, raw in self.raws.items()}

    @cached_property
    def words(self) -> Stage:
        parsed = sorted(stage.key for stage in self.parses.values())
        return self._stage("words", _code("words"), version("lemminflect"), *parsed)

    @cached_property
    def clues(self) -> Stage:
        return self._stage("clues", _code("clues"), self.words.key)

    @cached_property
    def corrections_hash(self) -> str | None:
        return sha256(self.corrections) if self.corrections else None

    @cached_property
    def id(self) -> str:
        return _digest(self.clues.key, self.corrections_hash or "")

    @property
    def draft(self) -> Path:
        """Where the build's own tables gather."""
        return drafts_folder(self.workspace) / self.id

    def _stage(self, name: str, *inputs: str) -> Stage:
        return Stage(name, _digest(name, *inputs), self.workspace)


@cache
def _code(step: str) -> str:
    """Line ends are left out, since git changes them on Windows."""
    paths = {path for pattern in _CODE[step] for path in _PACKAGE.glob(pattern)}
    named = sorted((path.relative_to(_PACKAGE).as_posix(), path) for path in paths)
    return _digest(*(name + path.read_text(encoding="utf-8") for name, path in named))


def _digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:12]
