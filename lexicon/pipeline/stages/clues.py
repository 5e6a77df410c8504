"""The `clues` table, before the user's corrections: cut in parts, and then ranked together."""

from collections.abc import Mapping
from pathlib import Path

import pyarrow.compute as pc
import pyarrow.parquet as pq

from lexicon.curation.clues.table import join_parts, make_part
from lexicon.pipeline.results import StageResult
from lexicon.pipeline.stages.senses import read_parsed
from lexicon.schema import CLUES
from lexicon.sources.source import Source
from lexicon.store.tables import write_table

# Uncommon phrases ("giant cane") would be a fifth of the work, and only spoil a grid.
_WORTH_CLUING = (pc.field("tier") == "common") | (
    (pc.field("tier") == "uncommon") & (pc.field("kind") != "phrase")
)


def cut(
    parses: Mapping[Source, StageResult],
    senses: StageResult,
    words: StageResult,
    result: StageResult,
    part: int,
    parts: int,
) -> str:
    needed = {source: parse for source, parse in parses.items() if source.role in ("dictionary", "editorial")}
    answers = pq.read_table(words.table("words"), filters=_WORTH_CLUING)
    clues = make_part(answers, pq.read_table(senses.table("senses")), read_parsed(needed), part, parts)
    pq.write_table(clues, _part_path(result, part))
    return f"{len(clues):,} candidates"


def rank(words: StageResult, result: StageResult, parts: int) -> str:
    paths = [_part_path(result, part) for part in range(parts)]
    lemmas = pq.read_table(words.table("words"), columns=["word", "lemma", "tier"], filters=_WORTH_CLUING)
    clues = join_parts([pq.read_table(path) for path in paths], lemmas)
    write_table(clues, CLUES, result.draft("clues"))
    for path in paths:
        path.unlink()
    result.finish()
    return f"candidates for {len(clues['word'].unique()):,} words"


def _part_path(result: StageResult, part: int) -> Path:
    return result.draft(f"part-{part}")
