"""A build's tables, with the user's corrections."""

import shutil
from pathlib import Path

import pyarrow.parquet as pq

from lexicon.curation.amend import apply_corrections
from lexicon.curation.corrections import read_corrections
from lexicon.curation.letter_sets import letter_sets
from lexicon.pipeline.results import StageResult
from lexicon.schema import CLUES, LETTER_SETS, WORDS
from lexicon.store.tables import write_table


def correct(
    senses: StageResult, words: StageResult, clues: StageResult, file: Path | None, draft: Path
) -> str:
    draft.mkdir(parents=True, exist_ok=True)
    for result in (senses, words, clues):
        shutil.copyfile(result.table(result.name), draft / f"{result.name}.parquet")
    shutil.copyfile(senses.table("relations"), draft / "relations.parquet")
    word_rows = pq.read_table(words.table("words"))
    if corrections := read_corrections(file) if file else []:
        word_rows, clue_rows = apply_corrections(word_rows, pq.read_table(clues.table("clues")), corrections)
        write_table(word_rows, WORDS, draft / "words.parquet")
        write_table(clue_rows, CLUES, draft / "clues.parquet")
    write_table(letter_sets(word_rows), LETTER_SETS, draft / "letter_sets.parquet")
    return f"{len(corrections):,} applied" if corrections else "none of your own"
