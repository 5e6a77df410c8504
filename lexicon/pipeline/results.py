"""What a slow stage made, kept in `processed/stages/` for as long as its key holds."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lexicon.files import sha256, write_json

_RECEIPT = "stage.json"
_KEPT_RESULTS = 2  # of each stage, so that trying a source and going back costs nothing


@dataclass(frozen=True)
class StageResult:
    name: str
    key: str
    stages: Path
    drafts: Path

    @property
    def folder(self) -> Path:
        return self.stages / f"{self.name}-{self.key}"

    def table(self, name: str) -> Path:
        return self.folder / f"{name}.parquet"

    def draft(self, name: str) -> Path:
        """Where to write a table, until `finish` puts them all in place."""
        (folder := self.drafts / self.folder.name).mkdir(parents=True, exist_ok=True)
        return folder / f"{name}.parquet"

    def facts(self) -> dict[str, Any]:
        return dict(json.loads((self.folder / _RECEIPT).read_bytes())["facts"])

    def is_done(self) -> bool:
        try:
            hashes = json.loads((self.folder / _RECEIPT).read_bytes())["tables"]
            return all(sha256(self.table(name)) == digest for name, digest in hashes.items())
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return False

    def finish(self, **facts: Any) -> None:
        draft = self.drafts / self.folder.name
        hashes = {path.stem: sha256(path) for path in draft.glob("*.parquet")}
        write_json(draft / _RECEIPT, {"tables": hashes, "facts": facts})
        shutil.rmtree(self.folder, ignore_errors=True)
        self.stages.mkdir(exist_ok=True)
        draft.rename(self.folder)

    def discard_older(self) -> None:
        others = set(self.stages.glob(f"{self.name}-{'?' * len(self.key)}")) - {self.folder}
        for folder in sorted(others, key=lambda path: -path.stat().st_mtime)[_KEPT_RESULTS - 1 :]:
            shutil.rmtree(folder, ignore_errors=True)
