"""A source's file, as a table."""

import pyarrow.parquet as pq

from lexicon.errors import BadInput, WordquarryError
from lexicon.pipeline.results import StageResult
from lexicon.sources.fetch import Raw
from lexicon.sources.parsing import parse_source


def run(raw: Raw, result: StageResult) -> str:
    try:
        rows, tally = parse_source(raw.source, raw.path, raw.given_as or raw.source.path)
    except BadInput as error:
        if raw.source.trust == "own":
            raise
        if raw.given_as:
            raise BadInput(f"{error} Give a whole copy of {raw.edition.file}, or a file like it.") from None
        raise WordquarryError(f"{error} Delete it, and build again with another --origin.") from None
    pq.write_table(rows, result.draft("rows"), use_dictionary=False)
    result.finish(**vars(tally))
    fates = {"kept": tally.kept, "merged": tally.merged.total(), "dropped": tally.dropped.total()}
    return ", ".join(f"{count:,} {fate}" for fate, count in fates.items() if count)
