"""The `senses` and `relations` tables, and what the judging of words needs from them."""

from collections.abc import Mapping

import pyarrow.parquet as pq

from lexicon.curation.mentions import count_mentions
from lexicon.curation.parsed import Parsed
from lexicon.curation.relations import relations_table
from lexicon.curation.senses import senses_table, warned_senses
from lexicon.pipeline.results import StageResult
from lexicon.schema import RELATIONS, SENSES
from lexicon.sources.source import Source
from lexicon.store.tables import write_table


def run(parses: Mapping[Source, StageResult], result: StageResult) -> str:
    parsed = read_parsed(parses)
    senses = senses_table(parsed)
    write_table(senses, SENSES, result.draft("senses"))
    write_table(relations_table(parsed), RELATIONS, result.draft("relations"))
    pq.write_table(warned_senses(senses), result.draft("warnings"))
    pq.write_table(count_mentions(parsed), result.draft("mentions"))
    result.finish()
    return f"{len(senses):,} senses"


def read_parsed(parses: Mapping[Source, StageResult]) -> Parsed:
    return Parsed({source: pq.read_table(parse.table("rows")) for source, parse in parses.items()})
