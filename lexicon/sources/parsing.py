"""Runs a source's adapter, and gathers its rows into a table."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from itertools import islice
from pathlib import Path
from typing import Any, get_type_hints

import pyarrow as pa

from lexicon.errors import BadInput
from lexicon.sources.rows import ROWS
from lexicon.sources.source import Source
from lexicon.sources.tally import Tally

_ARROW_TYPES = {
    str: pa.string(), str | None: pa.string(), int: pa.int64(), int | None: pa.int64(), bool: pa.bool_(),
    Sequence[str]: pa.list_(pa.string()),
}  # fmt: skip
_BATCH = 10_000  # rows held as Python objects at a time


def parse_source(source: Source, path: Path, known_as: Path | None = None) -> tuple[pa.Table, Tally]:
    """The file's rows, in the columns of the source's role."""
    tally = Tally()
    try:
        table = tabulate(source.role, import_module(source.adapter_module).parse(path, source, tally))
        if not tally.read:
            raise BadInput("it is empty")
        if not tally.kept:
            raise BadInput(f"none of its {tally.read:,} rows can be read")
    except (BadInput, UnicodeEncodeError) as error:
        cause = str(error).replace(str(path), "it").rstrip(".")
        raise BadInput(f"{known_as or path} cannot be the {source.name} source: {cause}.") from None
    return table, tally


def tabulate(role: str, rows: Iterable[tuple[Any, ...]] = ()) -> pa.Table:
    schema = pa.schema((column, _ARROW_TYPES[hint]) for column, hint in get_type_hints(ROWS[role]).items())
    return from_rows(rows, schema)


def from_rows(rows: Iterable[tuple[Any, ...]], schema: pa.Schema) -> pa.Table:
    remaining, batches = iter(rows), []
    while batch := list(islice(remaining, _BATCH)):
        batches.append(pa.record_batch(list(zip(*batch, strict=True)), schema=schema))
    return pa.Table.from_batches(batches, schema)
