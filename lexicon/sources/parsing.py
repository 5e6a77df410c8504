"""Runs a source's parser, and gathers its rows into a table."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, get_type_hints

import pyarrow as pa

from lexicon.errors import BadInput
from lexicon.sources import dwyl, norvig, offensive, scowl, webster, wordnet
from lexicon.sources.archives import Member, read_members
from lexicon.sources.catalogue import CATALOGUE
from lexicon.sources.tally import Tally

Parser = Callable[[Iterable[Member], Tally], Iterator[tuple[Any, ...]]]

PARSERS: dict[str, tuple[Parser, type]] = {
    "webster": (webster.parse, webster.Sense),
    "norvig": (norvig.parse, norvig.Frequency),
    "dwyl": (dwyl.parse, dwyl.Listed),
    "offensive": (offensive.parse, offensive.Offence),
    "wordnet": (wordnet.parse, wordnet.WordSense),
    "scowl": (scowl.parse, scowl.Form),
}
_ARROW_TYPES = {
    str: pa.string(), str | None: pa.string(), int: pa.int64(), int | None: pa.int64(), bool: pa.bool_(),
    list[str]: pa.list_(pa.string()),
}  # fmt: skip
_BATCH = 10_000  # rows held as Python objects at a time


def parse_source(name: str, path: Path, known_as: Path | None = None) -> tuple[pa.Table, Tally]:
    """The file's rows, in the same columns whichever of the source's formats it has."""
    tally = Tally()
    try:
        rows = PARSERS[name][0](read_members(path, CATALOGUE[name]["upstream"].members), tally)
        table = tabulate(name, rows)
        if not tally.kept:
            raise BadInput(
                "it is empty" if not tally.read else f"none of its {tally.read:,} rows can be read"
            )
    except (BadInput, UnicodeEncodeError) as error:
        cause = str(error).replace(str(path), "it").rstrip(".")
        raise BadInput(f"{known_as or path} cannot be the {name} source: {cause}.") from None
    return table, tally


def tabulate(name: str, rows: Iterable[tuple[Any, ...]] = ()) -> pa.Table:
    """With no rows, the table of a source that is left out."""
    hints = get_type_hints(PARSERS[name][1])
    schema = pa.schema((column, _ARROW_TYPES[hint]) for column, hint in hints.items())
    remaining = iter(rows)
    batches = iter(lambda: list(islice(remaining, _BATCH)), [])
    return pa.Table.from_batches(
        [pa.record_batch(list(zip(*batch, strict=True)), schema=schema) for batch in batches], schema
    )
