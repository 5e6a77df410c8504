"""The six sources: where each lives, and on what terms."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from lexicon.errors import BadInput
from lexicon.files import sha256
from lexicon.sources.archives import is_web_page

_TAIL = 100_000


@dataclass(frozen=True)
class Edition:
    """A source as one origin serves it. `catalogue.toml` explains the fields."""

    title: str
    members: list[str]
    rows: list[int]
    license: str
    credit: str
    caution: str = ""
    url: str = ""
    wheel: str = ""
    sha256: str | None = None
    least: int = 1
    ending: str = ""
    file: str = ""

    def fault_in(self, path: Path) -> str | None:
        """Why this file cannot be a whole download of the edition."""
        size = path.stat().st_size
        with path.open("rb") as file:
            if is_web_page(file.read(512)):
                return "it sent a web page in place of the data"
            file.seek(max(size - _TAIL, 0))
            if size < self.least or self.ending.encode() not in file.read():
                return f"it sent only part of the file, {size:,} bytes"
        if self.sha256 and sha256(path) != self.sha256:
            return "it sent a file with the wrong SHA-256"
        return None


def _load() -> dict[str, dict[str, Edition]]:
    entries = tomllib.loads(files(__package__).joinpath("catalogue.toml").read_text(encoding="utf-8"))
    catalogue = {}
    for name, shared in entries.items():
        own = {origin: shared.pop(origin) for origin in ("upstream", "mirror")}
        own["local"] = own["upstream"] | shared.pop("local", {})
        catalogue[name] = {origin: Edition(**shared | keys) for origin, keys in own.items()}
    return catalogue


CATALOGUE = _load()


def require_known(names: Iterable[object]) -> None:
    for name in names:
        if name not in list(CATALOGUE):
            raise BadInput(f"{name!r} is not a source. The sources are {', '.join(CATALOGUE)}.")
