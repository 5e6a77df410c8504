"""The sources that come with wordquarry."""

import tomllib
from importlib.resources import files
from typing import Any

from lexicon.sources.source import Edition, Source

_ORIGINS = ("upstream", "mirror", "bundled", "local")


def _source(name: str, entry: dict[str, Any]) -> Source:
    origins = {origin: entry.pop(origin) for origin in _ORIGINS if origin in entry}
    origins["local"] = next(iter(origins.values())) | origins.get("local", {})
    shared = {key: entry.pop(key) for key in entry.keys() & Edition.__dataclass_fields__}
    editions = {origin: Edition(**shared | keys) for origin, keys in origins.items()}
    return Source(name, editions=editions, members=tuple(entry.pop("members", ())), **entry)


_ENTRIES = tomllib.loads(files(__package__).joinpath("catalogue.toml").read_text(encoding="utf-8"))
CATALOGUE = {name: _source(name, entry) for name, entry in _ENTRIES.items()}
