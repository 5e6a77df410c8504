"""The user's own sources: the `[sources.NAME]` tables of `wordquarry.toml`."""

import hashlib
import re
from pathlib import Path, PurePosixPath
from typing import Annotated
from urllib.parse import urlsplit

import msgspec

from lexicon.errors import BadInput
from lexicon.limits import OWN_SOURCES
from lexicon.schema import TIERS
from lexicon.sources.catalogue import CATALOGUE
from lexicon.sources.source import CAUTION, Edition, Source
from lexicon.workspace import Workspace

_NAME = re.compile("[a-z0-9][a-z0-9_-]{0,39}")
_ROLES = ("words", "dictionary", "frequencies", "offensive")
_NONCOMMERCIAL = re.compile(r"\bNC\b|non-?commercial", re.IGNORECASE)


class _Table(msgspec.Struct, forbid_unknown_fields=True):
    role: str
    path: str = ""
    url: str = ""
    sha256: Annotated[str, msgspec.Meta(pattern="^[0-9a-fA-F]{64}$")] | None = None
    tier: str | None = None
    columns: str = ""
    encoding: str = ""
    sheet: str = ""
    license: str = ""
    credit: str = ""
    caution: str = ""


def all_sources(workspace: Workspace) -> dict[str, Source]:
    """The built-in sources, and then the workspace's own."""
    sources, tables = dict(CATALOGUE), workspace.settings()["sources"]
    if len(tables) > OWN_SOURCES:
        raise BadInput(f"{workspace.settings_file} has more than the limit of {OWN_SOURCES} sources.")
    for name, settings in tables.items():
        try:
            sources[name] = _source(name, _table(name, settings), workspace)
        except BadInput as error:
            raise BadInput(f"{workspace.settings_file}, source {name}: {error}") from None
    return sources


def _table(name: str, settings: object) -> _Table:
    if name in CATALOGUE or name == "correction":
        raise BadInput("that name is built in. Choose another.")
    if not _NAME.fullmatch(name):
        raise BadInput("a name is up to 40 lower-case letters, digits, hyphens and underscores.")
    try:
        table = msgspec.convert(settings, _Table)
    except msgspec.ValidationError as error:
        cause = str(error).replace("$.", "").replace("Object", "The table")
        raise BadInput(f"{cause}. [sources.{name}] takes {', '.join(_Table.__struct_fields__)}.") from None
    if table.role not in _ROLES:
        raise BadInput(f"`role` is one of {', '.join(_ROLES)}, not {table.role!r}.")
    if bool(table.path) == bool(table.url):
        raise BadInput("give either `path` or `url`.")
    if table.url and not re.fullmatch(r"https?://[^\s/\[]\S*", table.url):
        raise BadInput(
            f"`url` starts with http:// or https://, unlike {table.url!r}. For a file, use `path`."
        )
    if table.sha256 and table.path:
        raise BadInput("`sha256` checks a download, so it goes with `url`.")
    if table.tier is not None and table.role not in ("words", "dictionary"):
        raise BadInput("only the roles words and dictionary take a `tier`.")
    if table.tier not in (None, *TIERS):
        raise BadInput(f"`tier` is one of {', '.join(TIERS)}, not {table.tier!r}.")
    return table


def _source(name: str, table: _Table, workspace: Workspace) -> Source:
    # The file is named for its address, so that the copy of an earlier one is never taken for it.
    address = hashlib.sha256(f"{table.url} {table.sha256}".encode()).hexdigest()[:8]
    credit = table.credit
    if caution := _caution(table):
        credit = f"{credit or f'Made with {name}.'} {CAUTION}: {caution.rstrip('.')}."
    edition = Edition(
        license=table.license or ("Your own file" if table.path else "Not stated"),
        credit=credit,
        caution=caution,
        url=table.url,
        file=f"{name}-{address}{PurePosixPath(urlsplit(table.url).path).suffix[:8]}",
        sha256=table.sha256 and table.sha256.lower(),
    )
    return Source(
        name,
        title=name,
        role=table.role,
        adapter="lists",
        trust="own",
        tier=table.tier or "uncommon",
        columns=table.columns,
        encoding=table.encoding,
        sheet=table.sheet,
        path=workspace.root / Path(table.path).expanduser() if table.path else None,
        editions={"upstream": edition, "local": edition},
    )


def _caution(table: _Table) -> str:
    if table.caution:
        return table.caution
    if _NONCOMMERCIAL.search(table.license):
        return "its licence is for noncommercial use"
    return "it states no terms" if table.url and not table.license else ""
