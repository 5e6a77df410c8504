"""A build's tables as Parquet, in the types that the schema gives."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from lexicon.files import replacing
from lexicon.schema import TABLES, Table
from lexicon.store.builds import Build, reading

_ARROW_TYPES = {"text": pa.string(), "integer": pa.int64(), "texts": pa.list_(pa.string())}
_ROW_GROUP = 50_000  # small enough that one word's rows are found without reading the whole table


def arrow_schema(table: Table) -> pa.Schema:
    return pa.schema(
        pa.field(column.name, _ARROW_TYPES[column.type], metadata={"description": column.description})
        for column in table.columns
    )


def write_table(rows: pa.Table, table: Table, path: Path) -> None:
    """Columns that the schema lacks are left out."""
    rows = rows.select(table.column_names).cast(arrow_schema(table))
    with replacing(path) as draft:
        # Most strings are unique, so zstd alone gives a smaller file, in half the time.
        pq.write_table(rows, draft, compression="zstd", use_dictionary=False, row_group_size=_ROW_GROUP)


def read_table(file: Path | pa.NativeFile, table: Table, where: pc.Expression | None = None) -> pa.Table:
    """A table in today's columns. Those that an older build lacks are null, but its ranking is Norvig's."""
    return _in_todays_columns(pq.read_table(file, filters=where), table)


def read_some(build: Build, name: str, *columns: str) -> pa.Table:
    """Some of today's columns of a build's table."""
    with reading(path := build.table_path(name)), pq.ParquetFile(path) as file:
        rows = file.read([column for column in file.schema_arrow.names if column in (*columns, "rank")])
    return _in_todays_columns(rows, TABLES[name]).select(columns)


def _in_todays_columns(rows: pa.Table, table: Table) -> pa.Table:
    for field in arrow_schema(table):
        if field.name not in rows.column_names:
            values = rows["rank"] if field.name == "frequency_rank" else pa.nulls(len(rows), field.type)
            rows = rows.append_column(field, values)
    return rows


def tuples(rows: pa.Table) -> Iterator[Any]:
    """Each row's values, far sooner than `to_pylist` gives them."""
    return zip(*(column.to_pylist() for column in rows.columns), strict=True)


def to_frame(rows: pa.Table) -> pd.DataFrame:
    """Integers stay integers, even in a column with nulls."""
    frame: pd.DataFrame = rows.to_pandas(types_mapper={pa.int64(): pd.Int64Dtype()}.get)
    return frame


def run_together(values: pa.Array) -> bytes:
    """A column's strings end to end, with no Python object made for each."""
    as_one_list = pa.ListArray.from_arrays([0, len(values)], pa.chunked_array(values).combine_chunks())
    return bytes(pc.binary_join(as_one_list, "")[0].as_buffer())
