"""The Great Expectations gates that stand between a build and its publication."""

import logging
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, SupportsInt

os.environ["GX_ANALYTICS_ENABLED"] = "false"  # read on import

import great_expectations as gx
import great_expectations.expectations as gxe
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from great_expectations.data_context.types.base import (
    DataContextConfig,
    InMemoryStoreBackendDefaults,
    ProgressBarsConfig,
)

from lexicon.errors import WordquarryError
from lexicon.schema import TABLES, Column, Table
from lexicon.sources.catalogue import CATALOGUE
from lexicon.sources.fetch import Raw

_LEAST_CLUED = 60  # per cent of the common words
_ROWS_SHOWN = 5


@dataclass(frozen=True)
class Gate:
    expects: str
    result: str  # passed, warned or failed
    found: str = ""


class _Check(NamedTuple):
    """GX hashes its whole frame for each expectation, so each is given only the columns that it reads."""

    expects: str
    expectation: Any
    columns: dict[str, Any]
    only_warns: bool = False


def run_gates(folder: Path, raws: Mapping[str, Raw], counts: Mapping[str, Mapping[str, Any]]) -> list[Gate]:
    """Every gate's result, for the tables in a folder and the counts of the sources that they came from."""
    judge = _Judge()
    tables = {name: pq.read_table(folder / f"{name}.parquet") for name in TABLES}
    gates = judge.all(_shape_check(TABLES[name], rows) for name, rows in tables.items())
    if any(gate.result == "failed" for gate in gates):
        return gates
    gates += judge.all(_source_checks(raws, counts), pa.table({"source": list(counts)}))
    for table in TABLES.values():
        gates += judge.all(_schema_checks(table, tables), tables[table.name].select(table.key))
    return gates + judge.all(_size_checks(tables, raws))


def require_passed(gates: list[Gate]) -> None:
    if failed := [gate for gate in gates if gate.result == "failed"]:
        lines = "".join(f"\n  expected {gate.expects}, but found {gate.found}" for gate in failed)
        raise WordquarryError(
            "The build failed its gates and was not published, so any earlier one stays in use. "
            f"Mend the source or the correction behind this, or try --refresh:{lines}"
        )


def _shape_check(table: Table, rows: pa.Table) -> _Check:
    listed = gxe.ExpectTableColumnsToMatchOrderedList(column_list=table.column_names)
    return _Check(
        f"{table.name} to have the schema's columns", listed, {name: [0] for name in rows.column_names}
    )


def _source_checks(raws: Mapping[str, Raw], counts: Mapping[str, Mapping[str, Any]]) -> Iterator[_Check]:
    read = [tally["read"] for tally in counts.values()]
    fates = [t["kept"] + sum(t["merged"].values()) + sum(t["dropped"].values()) for t in counts.values()]
    equal = gxe.ExpectColumnPairValuesToBeEqual(column_A="read", column_B="fates")
    yield _Check(
        "each source's rows read to be kept, merged or dropped", equal, {"read": read, "fates": fates}
    )
    for name, raw in raws.items():
        if not raw.edition.rows:
            continue
        least, most = raw.edition.rows
        plausible = gxe.ExpectColumnSumToBeBetween(column="kept", min_value=least, max_value=most)
        expects = f"{least:,} to {most:,} rows kept from {name}"
        yield _Check(expects, plausible, {"kept": [counts[name]["kept"]]}, raw.origin == "local")


def _schema_checks(table: Table, tables: Mapping[str, pa.Table]) -> Iterator[_Check]:
    rows = tables[table.name]
    repeats = rows.select(table.key).to_pandas().duplicated().to_numpy()
    yield _none_of(repeats, f"each {' and '.join(table.key)} to stand once in {table.name}")
    for column in table.columns:
        name, values = f"{table.name}.{column.name}", rows[column.name]
        yield from _value_checks(column, name, values)
        if column.refers_to:  # worked out here, as GX is too slow with a set the size of a table
            other, key = column.refers_to
            dangles = pc.and_(values.is_valid(), pc.invert(pc.is_in(values, tables[other][key])))
            yield _none_of(dangles, f"{name} to be in {other}.{key}")
    if table.name == "words":
        is_plain = pc.match_substring_regex(rows["word"], "^[a-z]+$")
        is_sound = pc.and_(is_plain, pc.equal(pc.utf8_length(rows["word"]), rows["length"]))
        yield _none_of(pc.invert(is_sound), "words.word to be `length` letters from a to z")


def _value_checks(column: Column, name: str, values: pa.ChunkedArray) -> Iterator[_Check]:
    given = {"values": _light(column, values)}
    if not column.nullable:
        yield _Check(f"{name} never to be null", gxe.ExpectColumnValuesToNotBeNull(column="values"), given)
    if column.values:
        allowed = gxe.ExpectColumnValuesToBeInSet(column="values", value_set=list(column.values))
        yield _Check(f"{name} to be one of {', '.join(column.values)}", allowed, given)
    if column.between:
        least, most = column.between
        within = gxe.ExpectColumnValuesToBeBetween(column="values", min_value=least, max_value=most)
        bounds = f"from {least} to {most:,}" if most else f"{least} or more"
        yield _Check(f"{name} to be {bounds}", within, given)


def _light(column: Column, values: pa.ChunkedArray) -> pa.ChunkedArray:
    """A text or a list stands as its length, which is null if it is, and far quicker to hash."""
    if column.values:
        return values.dictionary_encode()
    measure = {"text": pc.binary_length, "texts": pc.list_value_length}.get(column.type)
    return measure(values) if measure else values


def _size_checks(tables: Mapping[str, pa.Table], raws: Mapping[str, Raw]) -> Iterator[_Check]:
    """Nobody knows how much the user's own files should give, or a build with sources left out."""
    only_warns = len(raws) < len(CATALOGUE) or any(raw.origin == "local" for raw in raws.values())

    def rows_in(name: str, least: int, expects: str, only_warns: bool) -> _Check:
        enough = gxe.ExpectTableRowCountToBeBetween(min_value=least)
        return _Check(expects, enough, {"row": range(len(tables[name]))}, only_warns)

    yield rows_in("words", 1, "some words", False)
    for name in TABLES:
        if least := max(raw.source.yields.get(name, 0) for raw in raws.values()):
            yield rows_in(name, least, f"{least:,} rows or more in {name}", only_warns)
    if any(raw.source.role == "dictionary" for raw in raws.values()):
        words, clues = tables["words"], tables["clues"]
        common = words["word"].filter(pc.equal(words["tier"], "common"))
        clued = clues["word"].filter(pc.equal(pc.list_value_length(clues["defects"]), 0))
        percent = pc.if_else(pc.is_in(common, clued), 100.0, 0.0) if len(common) else [0.0]
        covered = gxe.ExpectColumnMeanToBeBetween(column="percent", min_value=_LEAST_CLUED)
        yield _Check(
            f"{_LEAST_CLUED} in 100 common words to have a clue", covered, {"percent": percent}, only_warns
        )


def _none_of(faulty: Any, expects: str) -> _Check:
    return _Check(
        expects, gxe.ExpectColumnValuesToBeInSet(column="faulty", value_set=[False]), {"faulty": faulty}
    )


class _Judge:
    """A GX context that keeps nothing, shows nothing and sends nothing."""

    def __init__(self) -> None:
        logging.getLogger("great_expectations").setLevel(logging.CRITICAL)
        config = DataContextConfig(
            analytics_enabled=False,
            progress_bars=ProgressBarsConfig(globally=False),
            store_backend_defaults=InMemoryStoreBackendDefaults(init_temp_docs_sites=False),
        )
        source = gx.get_context(project_config=config, mode="ephemeral").data_sources.add_pandas("build")
        self._frames = source.add_dataframe_asset("table").add_batch_definition_whole_dataframe("whole")

    def all(self, checks: Iterable[_Check], keys: pa.Table | None = None) -> list[Gate]:
        """`keys` names the rows, for checks that go row by row."""
        return [self._one(check, keys) for check in checks]

    def _one(self, check: _Check, keys: pa.Table | None) -> Gate:
        batch = self._frames.get_batch({"dataframe": pa.table(check.columns).to_pandas()})
        if batch.validate(check.expectation, result_format="BOOLEAN_ONLY").success:
            return Gate(check.expects, "passed")
        seen = batch.validate(check.expectation, result_format="SUMMARY").result
        return Gate(check.expects, "warned" if check.only_warns else "failed", _found(seen, keys))


def _found(seen: Mapping[str, Any], keys: pa.Table | None) -> str:
    if keys is not None and (rows := seen.get("partial_unexpected_index_list")):
        named = ["/".join(map(str, row.values())) for row in keys.take(rows[:_ROWS_SHOWN]).to_pylist()]
        more = seen["unexpected_count"] - len(named)
        return f"otherwise at {', '.join(named)}" + (f" and {more:,} more" if more else "")
    value = seen.get("observed_value", "values of the wrong type")
    return f"{int(value):,}" if isinstance(value, SupportsInt) else str(value)
