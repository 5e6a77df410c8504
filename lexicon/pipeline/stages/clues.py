"""The `clues` table, before the user's corrections: cut in parts, and then ranked together."""

from collections.abc import Mapping
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from lexicon.curation.clues.table import join_parts, make_part
from lexicon.curation.dictionary import LINK_COLUMNS, SENSE_COLUMNS, WORD_COLUMNS
from lexicon.curation.parsed import Parsed
from lexicon.pipeline.results import StageResult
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
    parsed = Parsed({source: _read_parse(source, parse) for source, parse in parses.items()})
    definitions = pq.read_table(senses.table("senses"), columns=[*SENSE_COLUMNS, "offensive"])
    own = pa.array([source.name for source in parsed.sources("dictionary", trust="own")], pa.string())
    defined = definitions.filter(pc.field("source").isin(own))["word"].combine_chunks()
    is_answer = _IS_KNOWN | pc.field("word").isin(defined)
    answers = pq.read_table(words.table("words"), columns=list(WORD_COLUMNS), filters=is_answer)
    clues = make_part(answers, definitions, parsed, part, parts)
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


def _read_parse(source: Source, parse: StageResult) -> pa.Table:
    """Only what the `senses` table lacks: an editor's clues, or a dictionary's links."""
    if source.role == "editorial":
        return pq.read_table(parse.table("rows"), columns=["word", "clues", "difficulties"])
    return pq.read_table(
        parse.table("rows"), columns=list(LINK_COLUMNS), filters=pc.field("synset").is_valid()
    )


def _part_path(result: StageResult, part: int) -> Path:
    return result.draft(f"part-{part}")
