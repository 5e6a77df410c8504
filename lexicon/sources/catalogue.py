"""The six sources: where each lives, and on what terms."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.resources import files

from lexicon.errors import BadInput


@dataclass(frozen=True)
class Edition:
    """A source as one origin serves it. `catalogue.toml` explains the fields."""

    title: str
    members: list[str]
    rows: list[int]
    license: str
    credit: str
    caution: str | None = None
    url: str = ""
    wheel: str = ""
    sha256: str | None = None
    least: int = 1


def _load() -> dict[str, dict[str, Edition]]:
    entries = tomllib.loads(files(__package__).joinpath("catalogue.toml").read_text(encoding="utf-8"))
    catalogue = {}
    for name, shared in entries.items():
        own = {origin: shared.pop(origin) for origin in ("upstream", "mirror")}
        catalogue[name] = {origin: Edition(**shared | keys) for origin, keys in own.items()}
    return catalogue


CATALOGUE = _load()


def require_known(names: Iterable[object]) -> None:
    for name in names:
        if name not in list(CATALOGUE):
            raise BadInput(f"{name!r} is not a source. The sources are {', '.join(CATALOGUE)}.")
