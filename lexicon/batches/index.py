"""`index.parquet`: a row for each puzzle, and how often its answers and clues recur in the batch."""

import io
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import fmean, median
from typing import Any

from lexicon import files
from lexicon.batches.folder import INDEX, Folder
from lexicon.batches.order import FORMAT
from lexicon.normalize import to_lower
from lexicon.puzzles.model import BLOCK, CLUE_CELL, GAP
from lexicon.wordlist import WordList

Saved = dict[str, Any]  # a puzzle's JSON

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
    """How many of the batch's puzzles use each answer, and each clue."""

    answers: Counter[str]
    clues: Counter[str]


def write_index(folder: Folder, numbers: Sequence[int], words: WordList) -> Recurrence:
    """Reads the puzzles back twice, to count and then to describe, and so holds one at a time."""
    import pyarrow as pa
    from pyarrow.json import ParseOptions, read_json
    from pyarrow.parquet import ParquetWriter

    uses = Recurrence(Counter(), Counter())
    for _, puzzle in _saved(folder, numbers):
        uses.answers.update(_answers(puzzle))
        uses.clues.update(_clues(puzzle))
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


def _saved(folder: Folder, numbers: Sequence[int]) -> Iterator[tuple[int, Saved]]:
    return ((number, json.loads(files.read_text(folder.path(number)))) for number in numbers)


def _answers(puzzle: Saved) -> list[str]:
    if puzzle["kind"] == "bee":
        return list(puzzle["answers"])
    if puzzle["kind"] == "squaredle":
        return [found["word"] for found in puzzle["words"] if found["required"]]
    return [to_lower(entry["answer"]) for entry in puzzle["entries"]]


def _clues(puzzle: Saved) -> list[str]:
    return list(dict.fromkeys(entry["clue"] for entry in puzzle.get("entries", ()) if entry.get("clue")))


def _describe(puzzle: Saved, ranks: dict[str, int], uses: Recurrence) -> dict[str, Any]:
    answers, rows = _answers(puzzle), puzzle.get("grid") or puzzle.get("board")
    ranked = [ranks[word] for word in answers if word in ranks]
    commonest = max(answers, key=uses.answers.__getitem__, default="")
    return {name: puzzle.get(name) for name in ("kind", "style", "seed", "difficulty")} | {
        "size": f"{len(rows[0])}x{len(rows)}" if rows else str(1 + len(puzzle["outer"])),
        "words": len(answers),
        "mean_length": fmean(map(len, answers)) if answers else None,
        "longest": max(answers, key=len, default=None),
        "median_rank": median(ranked) if ranked else None,
        "occupancy": rows and fmean([x not in (BLOCK, CLUE_CELL, GAP) for row in rows for x in row]),
        "recurring_answers": sum(uses.answers[word] > 1 for word in answers),
        "recurring_clues": sum(uses.clues[clue] > 1 for clue in _clues(puzzle)),
        "commonest_answer": commonest or None,
        "commonest_answer_uses": uses.answers[commonest],
    }
