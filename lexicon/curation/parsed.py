"""The parsed sources, asked for by role, trust and era."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from lexicon.sources.parsing import tabulate
from lexicon.sources.source import Source

_BATCH = 20_000  # rows held as Python objects at a time


@dataclass(frozen=True)
class Parsed:
    tables: Mapping[Source, pa.Table]

    def sources(self, role: str, **traits: object) -> list[Source]:
        wanted = {"role": role, **traits}
        return [each for each in self.tables if all(getattr(each, key) == wanted[key] for key in wanted)]

    def table(self, role: str, **traits: object) -> pa.Table:
        """The rows of all such sources. If the build has none, it is empty."""
        return pa.concat_tables([tabulate(role), *map(self.tables.get, self.sources(role, **traits))])

    def title(self, role: str, **traits: object) -> str:
        return " or ".join(source.title for source in self.sources(role, **traits))


def rows(table: pa.Table, *columns: str) -> Iterator[tuple[Any, ...]]:
    for batch in table.select(columns).to_batches(_BATCH):
        yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)


def number_words(lists: Sequence[pa.Array]) -> tuple[pa.Array, list[NDArray[np.int32]]]:
    """The distinct words as they first come, and for each list, its words' places among those."""
    encoded = pa.concat_arrays(lists).dictionary_encode()
    ends = np.cumsum([len(words) for words in lists])
    return encoded.dictionary, np.split(encoded.indices.to_numpy(), ends[:-1])


def first_of_each(table: pa.Table, column: str) -> pa.Table:
    """The first row with each value of a column, and every row that has none."""
    values = table[column].to_pandas()
    return table.filter((values.isna() | ~values.duplicated()).to_numpy())
