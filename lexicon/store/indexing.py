"""Deriving a build's index from its tables. `index.py` reads it."""

import io
import zipfile
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexicon.normalize import enumeration
from lexicon.schema import BARRED, CLUES, KINDS, LEVELS, TIERS, WORDS, Table
from lexicon.store.builds import reading
from lexicon.store.tables import read_table, run_together

_WORD_COLUMNS = ["word", "display", "root", "kind", "tier", "score", "offensive", "frequency_rank", "age"]


def derive_index(folder: Path, shelves: Mapping[str, Sequence[str]]) -> bytes:
    words = _read(folder, WORDS).select(_WORD_COLUMNS)
    members = _clue_members(_read(folder, CLUES))
    members["barred"] = _lines(words.filter(pc.field("offensive").isin(BARRED))["word"])
    for shelf, tiers in shelves.items():
        shelved = _shelf_members(words.filter(pc.field("tier").isin(tiers)))
        members |= {f"{shelf}/{name}": member for name, member in shelved.items()}
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, member in members.items():
            archive.writestr(zipfile.ZipInfo(name), member)  # a bare ZipInfo carries no clock time
    return content.getvalue()


def _read(folder: Path, table: Table) -> pa.Table:
    with reading(path := folder / f"{table.name}.parquet"):
        return read_table(path, table)


def _shelf_members(words: pa.Table) -> dict[str, bytes]:
    axes = {"tier": TIERS, "offensive": LEVELS, "kind": KINDS}
    places = [pc.index_in(words[name], pa.array(values)).to_numpy() for name, values in axes.items()]
    classes = np.ravel_multi_index(places, [len(values) for values in axes.values()])
    spaced = words.filter(~pc.utf8_is_alpha(pc.field("display")))
    derived = words.filter(pc.field("root") != pc.field("word"))
    return {
        "words": _lines(words["word"]),
        "classes": classes.astype(np.uint8).tobytes(),
        "scores": words["score"].to_numpy().astype(np.uint8).tobytes(),
        **_mapping("ranks", words["word"], words["frequency_rank"]),
        **_mapping("ages", words["word"], words["age"]),
        **_mapping("roots", derived["word"], derived["root"]),
        **_mapping("enumerations", spaced["word"], _enumerations(spaced["display"])),
    }


def _enumerations(displays: pa.ChunkedArray) -> pa.Array:
    """Many phrases share a shape, such as `xxx xxxxx`, so each shape is counted once."""
    shapes = pc.replace_substring_regex(displays, "[A-Za-z]", "x").to_pylist()
    return pa.array(map(cache(enumeration), shapes), pa.string())


def _clue_members(clues: pa.Table) -> dict[str, bytes]:
    """Each word's clues are packed as `PackedClues` packs them."""
    kept = clues.filter(pc.list_value_length(pc.field("defects")) == 0)
    kept = kept.sort_by([("word", "ascending"), ("order", "ascending")])
    text, short = (
        pc.replace_substring_regex(kept[name], r"[\s\x1c-\x1f]+", " ") for name in ("text", "short")
    )
    # The user's own clue has no grade, so that it leads in a puzzle of any difficulty.
    grades = pc.if_else(pc.not_equal(kept["source"], "correction"), kept["difficulty"], None)
    fields = _joined("\x1f", text, short, grades)
    kept = kept.append_column("packed", _joined("", fields, "\x1e"))
    by_word = kept.group_by("word", use_threads=False).aggregate([("packed", "list")]).sort_by("word")
    packed = pc.binary_join(by_word["packed_list"], "")
    starts = np.cumulative_sum(pc.binary_length(packed).to_numpy(), dtype="<u8", include_initial=True)
    easy = kept.filter((pc.field("difficulty") == "easy") & pc.field("age").is_valid())
    return {
        "clues.words": _lines(by_word["word"]),
        "clues.starts": starts.tobytes(),
        "clues": run_together(packed),
        "children's clues": _lines(_joined(" ", easy["word"], easy["age"].cast(pa.string()), easy["packed"])),
    }


def _mapping(name: str, words: pa.ChunkedArray, values: pa.Array) -> dict[str, bytes]:
    """For the words that have a value."""
    return {
        f"{name}.words": _lines(words.filter(values.is_valid())),
        name: _lines(values.drop_null().cast(pa.string())),
    }


def _joined(separator: str, *columns: pa.Array | str) -> pa.Array:
    return pc.binary_join_element_wise(*columns, separator, null_handling="replace")


def _lines(values: pa.Array) -> bytes:
    return run_together(_joined("", values, "\n"))
