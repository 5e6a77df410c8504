"""The `words` table, before the user's corrections."""

from collections.abc import Mapping

import pyarrow.parquet as pq

from lexicon.curation.words import words_table
from lexicon.pipeline.results import StageResult
from lexicon.pipeline.stages.senses import read_parsed
from lexicon.schema import WORDS
from lexicon.sources.source import Source
from lexicon.store.tables import write_table


def run(parses: Mapping[Source, StageResult], senses: StageResult, result: StageResult) -> str:
    mentions, warnings = pq.read_table(senses.table("mentions")), pq.read_table(senses.table("warnings"))
    words = words_table(read_parsed(parses), mentions, warnings)
    write_table(words, WORDS, result.draft("words"))
    result.finish()
    return f"{len(words):,} words"
