"""What each stage does: reads the tables before it, calls a pure function, and writes its own.

Each imports its own libraries, since each runs in a process of its own.
"""

import shutil
from collections.abc import Container
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lexicon import schema
from lexicon.curation.corrections import read_corrections
from lexicon.errors import BadInput, WordquarryError
from lexicon.files import sha256
from lexicon.pipeline.plan import Plan
from lexicon.sources.catalogue import CATALOGUE

if TYPE_CHECKING:
    import pandas as pd
    import pyarrow as pa
    import pyarrow.compute as pc

CLUE_PARTS = 2  # cut side by side; a third would pass 2 GB
_NO_CLUES = {
    "sources", "corrections", "reason", "letter_set", "anagram_key", "quotations", "gloss", "examples",
    "holonyms", "attributes", "usages", "topics", "regions", "derivations", "pertainyms",
}  # fmt: skip


def parse(plan: Plan, name: str) -> str:
    from pyarrow.parquet import write_table

    from lexicon.sources.parsing import parse_source

    raw, stage = plan.raws[name], plan.parses[name]
    try:
        rows, tally = parse_source(name, raw.path, raw.given_as)
    except BadInput as error:
        if raw.given_as:
            raise BadInput(f"{error} Give a whole copy of {raw.edition.file}, or a file like it.") from None
        raise WordquarryError(f"{error} Delete it, and build again with another --origin.") from None
    stage.draft.mkdir(parents=True, exist_ok=True)
    write_table(rows, stage.draft / f"{name}.parquet", compression="zstd")
    stage.finish(vars(tally))
    fates = {"kept": tally.kept, "merged": tally.merged.total(), "dropped": tally.dropped.total()}
    return ", ".join(f"{count:,} {fate}" for fate, count in fates.items() if count)


def curate_words(plan: Plan) -> str:
    from lexicon.curation.words import curate
    from lexicon.store.tables import write_table

    words, senses = curate({name: _parsed(plan, name) for name in CATALOGUE})
    write_table(words, schema.WORDS, plan.words.draft / "words.parquet")
    write_table(senses, schema.SENSES, plan.words.draft / "senses.parquet")
    plan.words.finish({})
    return f"{len(words):,} words and {len(senses):,} senses"


def cut_clues(plan: Plan, part: int) -> str:
    """Two of these run at once, so each loads only the rows and columns that clues are cut from."""
    from pyarrow.compute import field

    from lexicon.curation.clues import make_part
    from lexicon.store.tables import write_table

    # Uncommon phrases ("giant cane") are a fifth of the work, and would only spoil a grid.
    tier, kind = field("tier"), field("kind")
    worth_cluing = (tier == "common") | ((tier == "uncommon") & (kind != "phrase"))
    words = _load(plan.words.table("words"), worth_cluing, _NO_CLUES)
    senses = _load(plan.words.table("senses"), field("word").isin(words["word"]), _NO_CLUES)
    words = words.astype({"rank": "Int64", "count": "Int64"})
    clues = make_part(words, senses, _parsed(plan, "wordnet", _NO_CLUES), part, CLUE_PARTS)
    write_table(clues, schema.CLUES, _part_path(plan, part))
    return f"{len(clues):,} candidates"


def rank_clues(plan: Plan) -> str:
    from lexicon.curation.clues import join_parts
    from lexicon.store.tables import read_table, write_table

    parts = [read_table(_part_path(plan, part)) for part in range(CLUE_PARTS)]
    clues = join_parts(parts, read_table(plan.words.table("words"), ["word", "lemma", "tier"]))
    write_table(clues, schema.CLUES, plan.clues.draft / "clues.parquet")
    plan.clues.finish({})
    return f"candidates for {clues['word'].nunique():,} words"


def _part_path(plan: Plan, part: int) -> Path:
    return plan.clues.draft.with_suffix(f".part{part}")


def correct(plan: Plan) -> str:
    plan.draft.mkdir(parents=True, exist_ok=True)
    for stage, name in ((plan.words, "words"), (plan.words, "senses"), (plan.clues, "clues")):
        shutil.copyfile(stage.table(name), plan.draft / f"{name}.parquet")
    if not (corrections := read_corrections(plan.corrections) if plan.corrections else []):
        return "none of your own"
    from lexicon.curation.amend import apply_corrections
    from lexicon.store.tables import read_table, write_table

    words, clues = read_table(plan.words.table("words")), read_table(plan.clues.table("clues"))
    words, clues = apply_corrections(words, clues, corrections)
    write_table(words, schema.WORDS, plan.draft / "words.parquet")
    write_table(clues, schema.CLUES, plan.draft / "clues.parquet")
    return f"{len(corrections):,} applied"


def group_letter_sets(plan: Plan) -> str:
    from lexicon.curation.letter_sets import letter_sets
    from lexicon.store.tables import read_table, write_table

    sets = letter_sets(read_table(plan.draft / "words.parquet", ["word", "letter_set", "tier"]))
    write_table(sets, schema.LETTER_SETS, plan.draft / "letter_sets.parquet")
    return f"{len(sets):,} sets"


def index(plan: Plan) -> str:
    from lexicon.store.index import write_index

    write_index(plan.draft)
    return "written"


def check(plan: Plan) -> dict[str, Any]:
    """The build's record, if its tables pass the gates."""
    from pyarrow.parquet import read_metadata

    from lexicon.quality.gates import require_passed, run_gates

    counts = {name: stage.facts() for name, stage in plan.parses.items()}
    gates = run_gates(plan.draft, plan.raws, counts)
    require_passed(gates)
    paths = {name: plan.draft / f"{name}.parquet" for name in schema.TABLES}
    tables = {
        name: {"rows": read_metadata(path).num_rows, "sha256": sha256(path)} for name, path in paths.items()
    }
    sources = {name: raw.describe() for name, raw in plan.raws.items()}
    return {
        "build": plan.id,
        "tables": tables,
        "sources": sources,
        "counts": counts,
        "gates": [*map(asdict, gates)],
    }


def _parsed(plan: Plan, name: str, unwanted: Container[str] = ()) -> "pd.DataFrame":
    """A source that is left out has its columns, and no rows."""
    from lexicon.sources.parsing import tabulate

    return (
        _load(plan.parses[name].table(name), None, unwanted) if name in plan.raws else _frame(tabulate(name))
    )


def _load(path: Path, where: "pc.Expression | None", unwanted: Container[str]) -> "pd.DataFrame":
    import pyarrow as pa
    import pyarrow.parquet as pq

    columns = [name for name in pq.read_schema(path).names if name not in unwanted]
    frame = _frame(pq.read_table(path, columns=columns, filters=where, use_threads=False))
    pa.default_memory_pool().release_unused()
    return frame


def _frame(rows: "pa.Table") -> "pd.DataFrame":
    """Lists stay in Arrow. As NumPy arrays, one for each cell, they would take a gigabyte."""
    import pandas as pd
    import pyarrow as pa

    frame: pd.DataFrame = rows.to_pandas(
        types_mapper=lambda kind: pd.ArrowDtype(kind) if pa.types.is_list(kind) else None
    )
    return frame
