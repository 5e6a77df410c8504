"""Where a user's sources, builds, settings and corrections live."""

import hashlib
import json
import os
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from lexicon.errors import BadInput
from lexicon.files import read_text, write_whole

SETTINGS_FORMAT = 1


@dataclass(frozen=True)
class Workspace:
    root: Path

    @classmethod
    def find(cls, folder: "str | Path | Workspace | None" = None) -> Self:
        """The folder given, else `WORDQUARRY_HOME`, else this one if it is a workspace, else the user's."""
        if isinstance(folder, Workspace):
            folder = folder.root
        if chosen := folder or os.environ.get("WORDQUARRY_HOME"):
            root = Path(chosen).expanduser().resolve()
            if root.is_file():
                raise BadInput(f"The workspace {root} is a file. Give a folder.")
            return cls(root)
        here = cls(Path.cwd())
        if here.raw_data.is_dir() and here.processed.is_dir():
            return here
        from platformdirs import user_data_path

        return cls(user_data_path("wordquarry", appauthor=False))

    @property
    def raw_data(self) -> Path:
        return self.root / "raw_data"

    @property
    def processed(self) -> Path:
        return self.root / "processed"

    @property
    def cache(self) -> Path:
        """What only saves time, and belongs to no one build."""
        return self.processed / "cache"

    @property
    def drafts(self) -> Path:
        """The crossword editor's."""
        return self.root / "drafts"

    def keep_copy(self, name: str, suffix: str, content: bytes) -> Path:
        """Of a puzzle that would otherwise be lost for good."""
        path = self.drafts / "kept" / f"{name[:60]}-{hashlib.sha256(content).hexdigest()[:8]}{suffix}"
        write_whole(path, content)
        return path

    @property
    def corrections(self) -> Path:
        return self.root / "corrections.csv"

    @property
    def settings_file(self) -> Path:
        return self.root / "wordquarry.toml"

    def settings(self) -> dict[str, Any]:
        """`without` and `commercial`, which leave sources out; and the user's `sources` and `profiles`."""
        path = self.settings_file
        try:
            given = tomllib.loads(read_text(path)) if path.exists() else {}
        except tomllib.TOMLDecodeError as error:
            raise BadInput(f"{path} is not valid TOML: {error}.") from None
        except RecursionError:
            raise BadInput(f"{path} nests its lists or tables too deeply.") from None
        defaults: dict[str, Any] = {
            "format": SETTINGS_FORMAT,
            "without": [],
            "commercial": False,
            "sources": {},
            "profiles": {},
        }
        for name, value in given.items():
            if name not in defaults:
                raise BadInput(f"{path}: `{name}` is not a setting. The settings are {', '.join(defaults)}.")
            if not isinstance(value, type(defaults[name])):
                raise BadInput(
                    f"{path}: `{name}` should look like {json.dumps(defaults[name])}, not {repr(value)[:80]}."
                )
        if given.get("format", SETTINGS_FORMAT) > SETTINGS_FORMAT:
            raise BadInput(f"{path} was written for a newer wordquarry. Upgrade to read it.")
        return defaults | given
