"""What a source is. `catalogue.toml` explains the fields."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from lexicon.files import sha256
from lexicon.sources.archives import is_web_page

ORIGINS = {"auto": ("upstream", "mirror"), "upstream": ("upstream",), "mirror": ("mirror",)}
CAUTION = "Its terms may bar selling"  # in the credit of a user's source, which the catalogue cannot explain
_TAIL = 100_000  # bytes, in which a whole download's ending is looked for


@dataclass(frozen=True)
class Edition:
    """A source as one origin serves it, and on what terms."""

    license: str
    credit: str
    caution: str = ""
    rows: tuple[int, int] | None = None
    url: str = ""
    wheel: str = ""
    file: str = ""
    sha256: str | None = None
    least: int = 1
    ending: str = ""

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


@dataclass(frozen=True)
class Validators:
    """What a server said of a download, by which it can later tell whether its file has changed."""

    url: str
    etag: str
    last_modified: str


@dataclass(frozen=True)
class Source:
    name: str
    title: str
    role: str
    adapter: str
    trust: str = "edited"
    era: str = "modern"
    gives_rank: bool = False
    members: tuple[str, ...] = ()
    # Only the user's own sources, whose trust is `own`, have these five.
    tier: str = ""
    columns: str = ""
    encoding: str = ""
    sheet: str = ""
    path: Path | None = field(default=None, compare=False, repr=False)
    # These say where the file comes from and how big it is, and have no bearing on the tables.
    editions: Mapping[str, Edition] = field(default_factory=dict, compare=False, repr=False)
    yields: Mapping[str, int] = field(default_factory=dict, compare=False, repr=False)

    def origins(self, choice: str) -> list[str]:
        """Where to download it from, in turn. A source with one edition has no choice."""
        return [origin for origin in ORIGINS[choice] if origin in self.editions] or list(self.editions)[:1]

    @property
    def adapter_module(self) -> str:
        return f"lexicon.sources.{self.adapter}"
