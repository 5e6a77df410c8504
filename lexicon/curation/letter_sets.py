"""Words by their letters. In the `letter_sets` table, a Spelling Bee's answers are a few look-ups."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from lexicon.store.tables import run_together


def letter_columns(words: pa.Array) -> dict[str, pa.Array]:
    """What `normalize` gives for one word, for all at once: each word's letters are sorted in one array."""
    lengths = pc.binary_length(words).to_numpy().astype(np.int64)
    letters = np.frombuffer(run_together(words), np.uint8)
    keys = np.sort(np.repeat(np.arange(len(words)) << 8, lengths) | letters)
    distinct = keys[np.diff(keys, prepend=-1) != 0]
    masks = np.bincount(distinct >> 8, weights=1 << (distinct & 255) - ord("a"))
    return {
        "length": pa.array(lengths),
        "letter_set": _strings(distinct),
        "letter_mask": pa.array(masks.astype(np.int64)),
        "anagram_key": _strings(keys),
    }


def _strings(keys: NDArray[np.int64]) -> pa.Array:
    """Each key has its word's number above its letter's byte."""
    offsets = np.cumulative_sum(np.bincount(keys >> 8), dtype=np.int32, include_initial=True)
    return pa.StringArray.from_buffers(len(offsets) - 1, *map(pa.py_buffer, (offsets, keys.astype(np.uint8))))


def letter_sets(words: pa.Table) -> pa.Table:
    """Each set's words keep their order, the most frequent first."""
    kept = words.filter(pc.field("tier") != "rejected")
    sets = kept.group_by(["letter_set", "letter_mask"], use_threads=False).aggregate([("word", "list")])
    return sets.rename_columns({"word_list": "words"}).sort_by("letter_set")
