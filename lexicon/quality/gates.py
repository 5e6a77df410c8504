"""The gates that stand between a build and its publication."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import great_expectations.expectations as gxe
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from lexicon.errors import WordquarryError
from lexicon.quality.expectations import Check, ExpectColumnValuesToBeInColumn, Gate, validate
from lexicon.schema import TABLES, Column, Table
from lexicon.sources.catalogue import CATALOGUE
from lexicon.sources.fetch import Raw

_LEAST_CLUED = 0.6  # of the common words
# The shares of words that should stay as they were from one build to the next.
_STEADY_TIERS = {"common": 0.99, "uncommon": 0.95}
_STEADY_FAMILY = 0.998
_COMPARED = ["word", "tier", "offensive", "kind", "corrections"]


def run_gates(folder: Path, raws: Mapping[str, Raw], counts: Mapping[str, Mapping[str, Any]]) -> list[Gate]:
    """Every gate's result, for the tables in a folder and the counts of the sources that they came from."""
    gates = [gate for table in TABLES.values() for gate in _shape_gates(folder, table)]
    if any(gate.result == "failed" for gate in gates):
        return gates
    # Nobody knows how much the user's own files should give, or a build with sources left out.
    is_unusual = not raws.keys() >= CATALOGUE.keys() or any(
        raws[name].origin == "local" for name in CATALOGUE
    )
    gates += _source_gates(raws, counts)
    for name, table in TABLES.items():
        least = max(raw.source.yields.get(name, 0) for raw in raws.values())
        gates += _row_gates(folder, table, list(_size_checks(name, least, is_unusual)))
        gates += _reference_gates(folder, table)
    if any(raw.source.role == "dictionary" for raw in raws.values()):
        gates += _coverage_gates(folder, is_unusual)
    return gates


def compare_builds(earlier: Path, later: Path, *, only_warns: bool) -> list[Gate]:
    """The gates on how far words have moved between two builds. The user's corrections do not count."""
    old, new = (pq.read_table(folder / "words.parquet", columns=_COMPARED) for folder in (earlier, later))
    old = old.take(pc.index_in(new["word"], old["word"]))
    words = _frame(new).join(_frame(old).add_prefix("old_"))
    words = words[
        (words["corrections"].list.len() == 0) & (words["old_corrections"].list.len().fillna(0) == 0)
    ]
    words = words.fillna({"old_tier": "absent", "old_offensive": "none", "old_kind": "word"})
    gates = []
    for tier, share in _STEADY_TIERS.items():
        same = gxe.ExpectColumnPairValuesToBeEqual(column_A="old_tier", column_B="tier", mostly=share)
        check = Check(
            f"{share:.0%} of the {tier} words to keep their tier from the last build", same, only_warns
        )
        gates += validate(words[(words["tier"] == tier) | (words["old_tier"] == tier)], [check], ["word"])
    family = words[(words["tier"] == "common") & (words["offensive"] == "none") & (words["kind"] == "word")]
    familiar = gxe.ExpectColumnValuesToBeInSet(column="old_tier", value_set=["common"], mostly=_STEADY_FAMILY)
    decent = gxe.ExpectColumnValuesToBeInSet(column="old_offensive", value_set=["none"])
    checks = [
        Check(f"{_STEADY_FAMILY:.1%} of family to have been common in the last build", familiar, only_warns),
        Check("no word in family to have been offensive in the last build", decent, only_warns),
    ]
    return gates + validate(family, checks, ["word"])


def require_passed(gates: list[Gate], way_out: str) -> None:
    if failed := [gate for gate in gates if gate.result == "failed"]:
        lines = "".join(f"\n  expected {gate.expects}, but found {gate.found}" for gate in failed)
        raise WordquarryError(
            "The build failed its gates and was not published, so any earlier one stays in use. "
            f"{way_out}:{lines}"
        )


def _read(folder: Path, table: str, *columns: str) -> pd.DataFrame:
    """Each gate reads its own columns, so that the tables are never all in memory."""
    return _frame(pq.read_table(folder / f"{table}.parquet", columns=list(dict.fromkeys(columns))))


def _frame(rows: pa.Table) -> pd.DataFrame:
    """Lists stay in Arrow. As NumPy arrays, one for each cell, they would take a gigabyte."""
    frame: pd.DataFrame = rows.to_pandas(
        types_mapper=lambda kind: pd.ArrowDtype(kind) if pa.types.is_list(kind) else None
    )
    return frame


def _shape_gates(folder: Path, table: Table) -> list[Gate]:
    frame = pd.DataFrame(columns=pq.read_schema(folder / f"{table.name}.parquet").names)
    listed = gxe.ExpectTableColumnsToMatchOrderedList(column_list=table.column_names)
    return validate(frame, [Check(f"{table.name} to have the schema's columns", listed)])


def _source_gates(raws: Mapping[str, Raw], counts: Mapping[str, Mapping[str, Any]]) -> list[Gate]:
    tallies = pd.DataFrame(
        {
            "source": name,
            "read": tally["read"],
            "fates": tally["kept"] + sum(tally["merged"].values()) + sum(tally["dropped"].values()),
        }
        for name, tally in counts.items()
    )
    equal = gxe.ExpectColumnPairValuesToBeEqual(column_A="read", column_B="fates")
    gates = validate(
        tallies, [Check("each source's rows read to be kept, merged or dropped", equal)], ["source"]
    )
    checks = []
    for name, raw in raws.items():
        if raw.edition.rows:
            least, most = raw.edition.rows
            plausible = gxe.ExpectColumnSumToBeBetween(column=name, min_value=least, max_value=most)
            checks.append(
                Check(f"{least:,} to {most:,} rows kept from {name}", plausible, raw.origin == "local")
            )
    return gates + validate(pd.DataFrame({name: [tally["kept"]] for name, tally in counts.items()}), checks)


def _row_gates(folder: Path, table: Table, size_checks: list[Check]) -> Iterator[Gate]:
    """A column at a time, since GX copies the whole frame to pass over one column's nulls."""
    keys = _read(folder, table.name, *table.key)
    if len(table.key) == 1:
        unique: Any = gxe.ExpectColumnValuesToBeUnique(column=table.key[0])
    else:
        unique = gxe.ExpectCompoundColumnsToBeUnique(column_list=list(table.key))
    once = Check(f"each {' and '.join(table.key)} to stand once in {table.name}", unique)
    yield from validate(keys, [once, *size_checks], table.key)
    for column in table.columns:
        if checks := list(_value_checks(column, f"{table.name}.{column.name}")):
            frame = keys.assign(**{column.name: _read(folder, table.name, column.name)[column.name]})
            yield from validate(frame, checks, table.key)


def _value_checks(column: Column, name: str) -> Iterator[Check]:
    if not column.nullable:
        yield Check(f"{name} never to be null", gxe.ExpectColumnValuesToNotBeNull(column=column.name))
    if column.values:
        allowed = gxe.ExpectColumnValuesToBeInSet(column=column.name, value_set=list(column.values))
        yield Check(f"{name} to be one of {', '.join(column.values)}", allowed)
    if column.pattern:
        matches = gxe.ExpectColumnValuesToMatchRegex(column=column.name, regex=column.pattern)
        yield Check(f"{name} to match {column.pattern}", matches)
    if column.between:
        least, most = column.between
        within = gxe.ExpectColumnValuesToBeBetween(column=column.name, min_value=least, max_value=most)
        bounds = f"from {least} to {most:,}" if most else f"{least} or more"
        yield Check(f"{name} to be {bounds}", within)


def _size_checks(name: str, least: int, only_warns: bool) -> Iterator[Check]:
    if name == "words":
        yield Check("some words", gxe.ExpectTableRowCountToBeBetween(min_value=1))
    if least:
        enough = gxe.ExpectTableRowCountToBeBetween(min_value=least)
        yield Check(f"{least:,} rows or more in {name}", enough, only_warns)


def _reference_gates(folder: Path, table: Table) -> Iterator[Gate]:
    for column in table.columns:
        if column.refers_to:
            other, key = column.refers_to
            ours = _read(folder, table.name, *table.key, column.name).convert_dtypes()
            target = _read(folder, other, key)[key].convert_dtypes().rename("target")
            both = pd.concat([ours, target], axis="columns")
            refers = ExpectColumnValuesToBeInColumn(column_A=column.name, column_B="target")
            yield from validate(
                both, [Check(f"{table.name}.{column.name} to be in {other}.{key}", refers)], table.key
            )


def _coverage_gates(folder: Path, only_warns: bool) -> list[Gate]:
    words, clues = _read(folder, "words", "word", "tier"), _read(folder, "clues", "word", "text", "defects")
    common = words.loc[words["tier"] == "common", ["word"]]
    best = clues.loc[clues["defects"].list.len() == 0, ["word", "text"]].drop_duplicates("word")
    clued = gxe.ExpectColumnValuesToNotBeNull(column="text", mostly=_LEAST_CLUED)
    check = Check(f"{_LEAST_CLUED:.0%} of the common words to have a clue", clued, only_warns)
    return validate(common.merge(best, how="left"), [check], ["word"])
