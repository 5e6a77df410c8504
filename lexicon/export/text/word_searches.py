"""Word searches for a terminal or a text file."""

from collections.abc import Container

from lexicon.export.text.terminal import byline, columns, pad, pinned, width
from lexicon.export.wording import plain
from lexicon.puzzles.model import Cell
from lexicon.puzzles.word_searches.model import WordSearch


def word_search_text(puzzle: WordSearch, solution: bool) -> str:
    labels = [plain(entry.label) for entry in puzzle.entries]
    parts = [byline(puzzle), _grid(puzzle), "\n".join([puzzle.summary, *columns(labels)])]
    if solution:
        size = max(map(width, labels))
        places = [
            f"  {pad(label, size)}  row {entry.row + 1}, column {entry.col + 1}, {entry.direction}"
            for label, entry in zip(labels, puzzle.entries, strict=True)
        ]
        parts += [puzzle.locale.label("solution"), _grid(puzzle, only=puzzle.used_cells), "\n".join(places)]
    return "\n\n".join(filter(None, parts))


WORD_SEARCH = word_search_text


def _grid(puzzle: WordSearch, only: Container[Cell] | None = None) -> str:
    size = 1 + max(map(width, "".join(puzzle.grid)))
    rows = (
        "".join(
            pad(pinned(x) if only is None or (row, col) in only else "·", size) for col, x in enumerate(line)
        )
        for row, line in enumerate(puzzle.grid)
    )
    return "\n".join(row.rstrip() for row in rows)
