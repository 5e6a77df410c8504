"""Running Great Expectations on a DataFrame: with nothing kept, shown or sent."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple, SupportsInt

import great_expectations as gx
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from great_expectations.data_context.types.base import (
    DataContextConfig,
    InMemoryStoreBackendDefaults,
    ProgressBarsConfig,
)
from great_expectations.execution_engine import PandasExecutionEngine, pandas_execution_engine
from great_expectations.expectations.expectation import ColumnPairMapExpectation
from great_expectations.expectations.metrics.map_metric_provider import (
    ColumnPairMapMetricProvider,
    column_pair_condition_partial,
)

_ROWS_SHOWN = 5


@dataclass(frozen=True)
class Gate:
    expects: str
    result: str  # passed, warned or failed
    found: str = ""


class Check(NamedTuple):
    expects: str
    expectation: Any
    only_warns: bool = False


class _ValuesInColumn(ColumnPairMapMetricProvider):
    condition_metric_name = "column_pair_values.a_in_b"
    condition_value_keys = ()

    @column_pair_condition_partial(engine=PandasExecutionEngine)  # type: ignore[untyped-decorator]
    def _pandas(cls, column_A: Any, column_B: Any, **_: Any) -> "pd.Series[bool]":
        # Hashing is the cost, so only what is asked for is hashed, and a row that refers to itself is not.
        is_met = column_A.isna() | column_A.eq(column_B).fillna(False)
        wanted, targets = pa.array(column_A[~is_met]), pa.array(column_B.dropna())
        found = targets.filter(pc.is_in(targets, wanted))
        is_met[~is_met] = pc.is_in(wanted, found).to_numpy(zero_copy_only=False)
        return is_met.astype(bool)  # type: ignore[no-any-return]


class ExpectColumnValuesToBeInColumn(ColumnPairMapExpectation):
    """A foreign key: each value of `column_A` is somewhere in `column_B`.

    The stock way is a set of values, which GX copies and hashes until it takes minutes for a whole table.
    """

    ignore_row_if: str = "neither"
    map_metric = _ValuesInColumn.condition_metric_name
    success_keys = ("column_A", "column_B", "ignore_row_if", "mostly")


def validate(frame: pd.DataFrame, checks: Sequence[Check], key: Sequence[str] = ()) -> list[Gate]:
    """The `key` columns name the rows at fault."""
    batch = _frames().get_batch({"dataframe": frame})
    suite = gx.ExpectationSuite("gates")
    for number, check in enumerate(checks):
        check.expectation.meta = {"number": number}  # results come in another order
        suite.expectations.append(check.expectation)
    results = batch.validate(suite, result_format="BOOLEAN_ONLY").results
    passed = {result.expectation_config.meta["number"] for result in results if result.success}
    gates = []
    for number, (expects, expectation, only_warns) in enumerate(checks):
        if number in passed:
            gates.append(Gate(expects, "passed"))
        else:
            seen = batch.validate(expectation, result_format="SUMMARY").result
            gates.append(Gate(expects, "warned" if only_warns else "failed", _found(seen, frame[list(key)])))
    return gates


@cache
def _frames() -> Any:
    logging.getLogger("great_expectations").setLevel(logging.CRITICAL)
    pandas_execution_engine.HASH_THRESHOLD = 0  # nobody reads a frame's fingerprint, which takes seconds
    config = DataContextConfig(
        analytics_enabled=False,
        progress_bars=ProgressBarsConfig(globally=False),
        store_backend_defaults=InMemoryStoreBackendDefaults(init_temp_docs_sites=False),
    )
    source = gx.get_context(project_config=config, mode="ephemeral").data_sources.add_pandas("build")
    return source.add_dataframe_asset("table").add_batch_definition_whole_dataframe("whole")


def _found(seen: Mapping[str, Any], keys: pd.DataFrame) -> str:
    if not keys.empty and (rows := seen.get("partial_unexpected_index_list")):
        named = ["/".join(map(str, row)) for row in keys.loc[rows[:_ROWS_SHOWN]].itertuples(index=False)]
        named = list(dict.fromkeys(named))
        more = seen["unexpected_count"] - min(len(rows), _ROWS_SHOWN)
        return f"otherwise at {', '.join(named)}" + (f" and {more:,} more" if more else "")
    value = seen.get("observed_value", "values of the wrong type")
    return f"{int(value):,}" if isinstance(value, SupportsInt) else str(value)
