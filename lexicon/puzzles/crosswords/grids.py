"""From entries to a grid: where they lie, how they are drawn, and how they are numbered."""

from collections.abc import Sequence
from dataclasses import replace

from lexicon.puzzles.crosswords.dense.slots import entries_of, slots_of, text_of
from lexicon.puzzles.crosswords.model import numbered_cell
from lexicon.puzzles.model import BLOCK, CLUE_CELL, STEPS, Cell, Entry


def _marks(entries: Sequence[Entry]) -> dict[Cell, str]:
    marks = {entry.clue_cell: CLUE_CELL for entry in entries if entry.clue_cell}
    return marks | {cell: x for entry in entries for cell, x in zip(entry.cells, entry.answer, strict=True)}


def drawn(entries: Sequence[Entry], width: int, height: int) -> tuple[str, ...]:
    marks = _marks(entries)
    return tuple("".join(marks.get((row, col), BLOCK) for col in range(width)) for row in range(height))


def extent(entries: Sequence[Entry]) -> tuple[int, int]:
    """The width and height of the smallest grid that holds the entries."""
    rows, cols = zip(*_marks(entries), strict=True)
    return max(cols) - min(cols) + 1, max(rows) - min(rows) + 1


def centred(entries: Sequence[Entry], width: int, height: int) -> tuple[Entry, ...]:
    rows, cols = zip(*_marks(entries), strict=True)
    down, across = (height - 1 - max(rows) - min(rows)) // 2, (width - 1 - max(cols) - min(cols)) // 2
    return tuple(
        replace(
            entry,
            row=entry.row + down,
            col=entry.col + across,
            clue_cell=entry.clue_cell and (entry.clue_cell[0] + down, entry.clue_cell[1] + across),
        )
        for entry in entries
    )


def in_order(entries: Sequence[Entry]) -> tuple[Entry, ...]:
    """In the reading order of their clue cells or, without those, of their first letters."""
    return tuple(
        sorted(entries, key=lambda entry: (numbered_cell(entry), list(STEPS).index(entry.direction)))
    )


def numbered(entries: Sequence[Entry]) -> tuple[Entry, ...]:
    numbers = {cell: number for number, cell in enumerate(sorted(set(map(numbered_cell, entries))), 1)}
    return tuple(replace(entry, number=numbers[numbered_cell(entry)]) for entry in in_order(entries))


def unclued_entries(grid: Sequence[str]) -> tuple[Entry, ...]:
    """One for each run of squares, numbered in the usual way."""
    return numbered(entries_of({slot: text_of(slot, grid) for slot in slots_of(grid)}))
