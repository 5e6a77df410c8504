"""One ranking from all the frequency sources."""

import numpy as np
import pyarrow as pa
from numpy.typing import ArrayLike, NDArray

from lexicon.curation.parsed import Parsed, number_words

# A list that lacks a word may just be older than it, so that counts as a rank only this many times worse.
_ABSENCE = 10
# Uses in 600 billion words of the web, at some ranks. Not every source has counts, so the rules read these.
_RANKS = (1, 100, 1_000, 10_000, 100_000, 400_000)
_USES = (2.3e10, 5.5e8, 8e7, 5e6, 1e5, 1e4)


def ranked_words(parsed: Parsed) -> pa.Array:
    """The most frequent first, by the geometric mean of a word's ranks: one list's quirk is not enough."""
    tables = [parsed.tables[source] for source in parsed.sources("frequencies")]
    if not tables:
        return pa.array([], pa.string())
    words, places = number_words([table["word"].combine_chunks() for table in tables])
    ranks = np.full((len(tables), len(words)), np.nan)
    for its_ranks, its_places, table in zip(ranks, places, tables, strict=True):
        its_ranks[its_places] = table["rank"].to_numpy()
    past_the_end = np.array([[2 * len(table)] for table in tables])
    absent = np.minimum(past_the_end, _ABSENCE * np.nanmin(ranks, axis=0))
    product = np.where(np.isnan(ranks), absent, ranks).prod(axis=0)
    return words.take(np.argsort(product, kind="stable"))


def typical_uses(ranks: ArrayLike) -> NDArray[np.int64]:
    uses: NDArray[np.float64] = np.exp(np.interp(np.log(ranks), np.log(_RANKS), np.log(_USES)))
    return uses.round().astype(np.int64)
