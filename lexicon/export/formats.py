"""Which formats there are, and writing a puzzle in the one that a file's extension names."""

import os
from pathlib import Path

from lexicon import files
from lexicon.errors import BadInput
from lexicon.export.saved import to_json
from lexicon.export.text import to_text
from lexicon.puzzles.model import Puzzle

FORMATS = ("txt", "json", "pdf", "svg", "puz", "ipuz", "jpz", "xd")


def save(puzzle: Puzzle, path: str | os.PathLike[str], *, solution: bool | None = None) -> None:
    """Writes the puzzle in the format of the file's extension."""
    path = Path(path)
    if path.suffix not in (".json", ".txt"):
        raise BadInput(f"{path.suffix} has not landed yet.")
    files.write_whole(
        path, (to_json(puzzle) if path.suffix == ".json" else to_text(puzzle, bool(solution))) + "\n"
    )
