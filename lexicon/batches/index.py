"""`index.parquet`: a row for each puzzle, and how often its answers and clues recur in the batch."""

import io
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from statistics import fmean, median
from typing import Any

from lexicon import files
from lexicon.batches.folder import INDEX, Folder
from lexicon.puzzles.model import Puzzle
from lexicon.puzzles.recipes import recipe_of
from lexicon.wordlist import WordList

FORMAT = 1
COLUMNS = {
    "number": "int64",
    "file": "string",
    "kind": "string",
    "style": "string",
    "seed": "int64",
    "size": "string",
    "difficulty": "string",
    "words": "int64",
    "mean_length": "double",
    "longest": "string",
    "median_rank": "double",
    "occupancy": "double",
    "recurring_answers": "int64",
    "recurring_clues": "int64",
    "commonest_answer": "string",
    "commonest_answer_uses": "int64",
}
_GROUP = 5_000  # rows in memory at once


@dataclass(frozen=True)
class Recurrence:
    """How many of the batch's puzzles use each answer, and each clue; and how many left out each word."""

    answers: Counter[str]
    clues: Counter[str]
    unplaced: Counter[str] = field(default_factory=Counter)


def write_index(folder: Folder, numbers: Sequence[int], words: WordList) -> Recurrence:
    """Reads the puzzles back twice, to count and then to describe, and so holds one at a time."""
    import pyarrow as pa
    from pyarrow.json import ParseOptions, read_json
    from pyarrow.parquet import ParquetWriter

    uses = Recurrence(Counter(), Counter())
    for _, puzzle in _saved(folder, numbers):
        uses.answers.update(puzzle.required_words())
        uses.clues.update(puzzle.clues())
        uses.unplaced.update(getattr(puzzle, "unplaced", ()))
    ranks = {word: rank for rank, word in enumerate(words, 1) if word in uses.answers}
    rows = (
        {"number": number, "file": folder.path(number).relative_to(folder.root).as_posix()}
        | _describe(puzzle, ranks, uses)
        for number, puzzle in _saved(folder, numbers)
    )
    schema = pa.schema(COLUMNS.items(), metadata={"format": str(FORMAT)})
    with (
        files.replacing(folder.root / INDEX) as draft,
        ParquetWriter(draft, schema, compression="zstd") as out,
    ):
        # By way of JSON, because to take Python's objects pyarrow would import pandas, for a second.
        while lines := "\n".join(map(json.dumps, islice(rows, _GROUP))):
            out.write_table(read_json(io.BytesIO(lines.encode()), parse_options=ParseOptions(schema)))
    return uses


def _saved(folder: Folder, numbers: Sequence[int]) -> Iterator[tuple[int, Puzzle]]:
    """Quicker than `load`, whose checks these puzzles have passed already."""
    import msgspec

    decoder = msgspec.json.Decoder(recipe_of(folder.batch.kind).model)
    return ((number, decoder.decode(files.read_text(folder.path(number)))) for number in numbers)


def _describe(puzzle: Puzzle, ranks: dict[str, int], uses: Recurrence) -> dict[str, Any]:
    answers = puzzle.required_words()
    ranked = [ranks[word] for word in answers if word in ranks]
    commonest = max(answers, key=uses.answers.__getitem__, default="")
    return {
        "kind": puzzle.kind,
        "style": getattr(puzzle, "style", None),
        "seed": puzzle.seed,
        "difficulty": puzzle.difficulty,
        **puzzle.extent()._asdict(),
        "words": len(answers),
        "mean_length": fmean(map(len, answers)) if answers else None,
        "longest": max(answers, key=len, default=None),
        "median_rank": median(ranked) if ranked else None,
        "recurring_answers": sum(uses.answers[word] > 1 for word in answers),
        "recurring_clues": sum(uses.clues[clue] > 1 for clue in puzzle.clues()),
        "commonest_answer": commonest or None,
        "commonest_answer_uses": uses.answers[commonest],
    }
