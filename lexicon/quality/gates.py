"""The Great Expectations gates that stand between a build and its publication."""

import logging
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

os.environ["GX_ANALYTICS_ENABLED"] = "false"  # read on import

import great_expectations as gx
import great_expectations.expectations as gxe
import pandas as pd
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

# The fewest rows that each source is good for. They are loose, since upstream's files may change.
_LEAST_ROWS = {
    "words": {"dwyl": 300_000, "wordnet": 100_000, "webster": 70_000, "scowl": 50_000},
    "senses": {"wordnet": 150_000, "webster": 100_000},
    "clues": {"wordnet": 30_000, "webster": 10_000},
    "letter_sets": {"dwyl": 40_000, "wordnet": 15_000, "webster": 15_000, "scowl": 15_000},
}
_LEAST_CLUED = 0.6  # of the common words
_ROWS_SHOWN = 5


@dataclass(frozen=True)
class Gate:
    expects: str
    result: str  # passed, warned or failed
    found: str = ""


class _Check(NamedTuple):
    expects: str
    expectation: Any
    only_warns: bool = False


def run_gates(folder: Path, raws: Mapping[str, Raw], counts: Mapping[str, Mapping[str, Any]]) -> list[Gate]:
    """Every gate's result, for the tables in a folder and the counts of the sources that they came from."""
    # Nobody knows how large the user's own file should be, nor what a build gives with sources left out.
    is_custom = len(raws) < len(CATALOGUE) or any(raw.origin == "local" for raw in raws.values())
    judge = _Judge()
    gates = judge.validate(_counted(counts), ("source",), list(_source_checks(raws)))
    for table in TABLES.values():
        frame = _load(folder, table)
        columns = gxe.ExpectTableColumnsToMatchOrderedList(column_list=table.column_names)
        gates += (
            shape := judge.validate(
                frame, (), [_Check(f"{table.name} to have the schema's columns", columns)]
            )
        )
        if shape[0].result == "failed":
            break
        least = max([_LEAST_ROWS[table.name].get(name, 0) for name in raws], default=0)
        checks = [*_schema_checks(table, frame, folder), *_size_checks(table, least, is_custom)]
        gates += judge.validate(frame, table.key, checks)
    else:
        if raws.keys() & _LEAST_ROWS["clues"].keys():
            clued = gxe.ExpectColumnMeanToBeBetween(column="is_clued", min_value=_LEAST_CLUED)
            check = _Check(f"a share of {_LEAST_CLUED} of the common words to have a clue", clued, is_custom)
            gates += judge.validate(_common_words(folder), (), [check])
    return gates


def require_passed(gates: list[Gate]) -> None:
    if failed := [gate for gate in gates if gate.result == "failed"]:
        lines = "".join(f"\n  expected {gate.expects}, but found {gate.found}" for gate in failed)
        raise WordquarryError(
            "The build failed its gates and was not published, so any earlier one stays in use. "
            f"Mend the source or the correction behind these rows, or try --refresh:{lines}"
        )


def _source_checks(raws: Mapping[str, Raw]) -> Iterator[_Check]:
    reconciled = gxe.ExpectColumnPairValuesToBeEqual(column_A="read", column_B="accounted_for")
    yield _Check("each source's rows read to equal those kept, merged and dropped", reconciled)
    for name, raw in raws.items():
        least, most = raw.edition.rows
        plausible = gxe.ExpectColumnSumToBeBetween(column=f"kept_by_{name}", min_value=least, max_value=most)
        yield _Check(f"{least:,} to {most:,} rows kept from {name}", plausible, raw.origin == "local")


def _counted(counts: Mapping[str, Mapping[str, Any]]) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "source": name,
            "read": tally["read"],
            "accounted_for": tally["kept"] + sum(tally["merged"].values()) + sum(tally["dropped"].values()),
            f"kept_by_{name}": tally["kept"],
        }
        for name, tally in counts.items()
    )


def _schema_checks(table: Table, frame: pd.DataFrame, folder: Path) -> Iterator[_Check]:
    """Adds to the frame the columns that some checks need: GX is too slow at a set as large as a table."""
    frame["is_repeat"] = frame.duplicated(list(table.key))
    yield _none_of("is_repeat", f"each {' and '.join(table.key)} to stand once in {table.name}")
    for column in table.columns:
        name = f"{table.name}.{column.name}"
        yield from _value_checks(column, name)
        if column.refers_to:
            other, key = column.refers_to
            values, known = (
                pa.array(frame[column.name]),
                pq.read_table(folder / f"{other}.parquet", columns=[key])[key],
            )
            dangles = pc.and_(values.is_valid(), pc.invert(pc.is_in(values.cast(known.type), known)))
            frame[f"{column.name}_dangles"] = dangles.to_numpy(zero_copy_only=False)
            yield _none_of(f"{column.name}_dangles", f"{name} to be in {other}.{key}")
    if table.name == "words":
        frame["is_misspelt"] = ~frame["word"].str.fullmatch("[a-z]+") | (
            frame["word"].str.len() != frame["length"]
        )
        yield _none_of("is_misspelt", "words.word to be `length` letters from a to z")


def _value_checks(column: Column, name: str) -> Iterator[_Check]:
    if not column.nullable:
        yield _Check(f"{name} never to be null", gxe.ExpectColumnValuesToNotBeNull(column=column.name))
    if column.values:
        allowed = gxe.ExpectColumnValuesToBeInSet(column=column.name, value_set=list(column.values))
        yield _Check(f"{name} to be one of {', '.join(column.values)}", allowed)
    if column.between:
        least, most = column.between
        within = gxe.ExpectColumnValuesToBeBetween(column=column.name, min_value=least, max_value=most)
        yield _Check(f"{name} to be " + (f"from {least} to {most:,}" if most else f"{least} or more"), within)


def _size_checks(table: Table, least: int, only_warns: bool) -> Iterator[_Check]:
    if table.name == "words":
        yield _Check("words not to be empty", gxe.ExpectTableRowCountToBeBetween(min_value=1))
    if least:
        yield _Check(
            f"{least:,} rows or more in {table.name}",
            gxe.ExpectTableRowCountToBeBetween(min_value=least),
            only_warns,
        )


def _none_of(flag: str, expects: str) -> _Check:
    return _Check(expects, gxe.ExpectColumnValuesToBeInSet(column=flag, value_set=[False]))


def _load(folder: Path, table: Table) -> pd.DataFrame:
    """A list stands as its length, which is null if it is, and far cheaper to hold."""
    rows = pq.read_table(folder / f"{table.name}.parquet")
    flat = [
        pc.list_value_length(column) if pa.types.is_list(column.type) else column for column in rows.columns
    ]
    frame: pd.DataFrame = pa.table(flat, rows.column_names).to_pandas()
    return frame


def _common_words(folder: Path) -> pd.DataFrame:
    common = pq.read_table(folder / "words.parquet", columns=["word"], filters=[("tier", "=", "common")])[
        "word"
    ]
    clues = pq.read_table(folder / "clues.parquet", columns=["word", "defects"])
    clued = clues["word"].filter(pc.equal(pc.list_value_length(clues["defects"]), 0))
    return pd.DataFrame({"is_clued": pc.is_in(common, clued).cast(pa.float64()).to_numpy()})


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

    def validate(self, frame: pd.DataFrame, key: tuple[str, ...], checks: list[_Check]) -> list[Gate]:
        batch = self._frames.get_batch({"dataframe": frame})
        return [self._judge(batch, check, frame, key) for check in checks]

    @staticmethod
    def _judge(batch: Any, check: _Check, frame: pd.DataFrame, key: tuple[str, ...]) -> Gate:
        if batch.validate(check.expectation, result_format="BOOLEAN_ONLY").success:
            return Gate(check.expects, "passed")
        seen = batch.validate(check.expectation, result_format="SUMMARY").result
        if rows := seen.get("partial_unexpected_index_list"):
            named = ("/".join(map(str, row)) for row in frame.loc[rows[:_ROWS_SHOWN], list(key)].to_numpy())
            count = seen["unexpected_count"]
            found = f"{count:,} {'row' if count == 1 else 'rows'} otherwise: {', '.join(named)}" + ", ..." * (
                count > _ROWS_SHOWN
            )
        else:
            value = seen.get("observed_value", "values of the wrong type")
            found = f"{round(value, 2):,.10g}" if isinstance(value, int | float) else str(value)
        return Gate(check.expects, "warned" if check.only_warns else "failed", found)
