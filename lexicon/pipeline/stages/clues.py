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

_IS_KNOWN = pc.field("tier").isin(["common", "uncommon"])


def cut(
    parses: Mapping[Source, StageResult],
    senses: StageResult,
    words: StageResult,
    result: StageResult,
    part: int,
    parts: int,
) -> str:
    parsed = read_parsed(parses)
    defined = parsed.table("dictionary", trust="own")["word"].combine_chunks()
    answers = pq.read_table(words.table("words"), filters=_IS_KNOWN | pc.field("word").isin(defined))
    clues = make_part(answers, pq.read_table(senses.table("senses")), parsed, part, parts)
    pq.write_table(clues, _part_path(result, part))
    return f"{len(clues):,} candidates"


def rank(words: StageResult, result: StageResult, parts: int) -> str:
    paths = [_part_path(result, part) for part in range(parts)]
    lemmas = pq.read_table(words.table("words"), columns=["word", "lemma", "tier"])
    clues = join_parts([pq.read_table(path) for path in paths], lemmas)
    write_table(clues, CLUES, result.draft("clues"))
    for path in paths:
        path.unlink()
    result.finish()
    return f"candidates for {len(clues['word'].unique()):,} words"


def _part_path(result: StageResult, part: int) -> Path:
    return result.draft(f"part-{part}")
