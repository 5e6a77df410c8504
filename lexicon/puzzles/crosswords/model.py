"""Finished crosswords and fill-ins."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from lexicon import limits
from lexicon.normalize import to_lower
from lexicon.puzzles.model import (
    BLOCK,
    CLUE_CELL,
    OPEN,
    Cell,
    Direction,
    Entry,
    Extent,
    Puzzle,
    Style,
    mirrored_way,
    shape_faults,
    style_of,
)

ARROWED = ("arrow", "swedish")  # the styles whose clues have cells of their own
HEADINGS: dict[Direction, str] = {"right": "across", "down": "down", "left": "backwards", "up": "up"}


@dataclass(frozen=True, kw_only=True)
class GridPuzzle(Puzzle):
    grid: tuple[str, ...]  # capitals, BLOCK and CLUE_CELL; and OPEN, if it is only partly filled
    entries: tuple[Entry, ...]
    complete: bool = True  # False if time or steps ran out short of what was asked
    timed_out: bool = False  # the clock cut the search short, so the seed may not give this grid again
    circled: tuple[Cell, ...] = ()
    shaded: tuple[Cell, ...] = ()

    @property
    def width(self) -> int:
        return len(self.grid[0])

    @property
    def height(self) -> int:
        return len(self.grid)

    @property
    def occupancy(self) -> float:
        """The share of cells that hold a letter."""
        return len(letters(self)) / (self.width * self.height)

    def identity(self) -> tuple[str, ...]:
        return style_of(self), *self.grid

    def required_words(self) -> list[str]:
        return [to_lower(entry.answer, self.locale) for entry in self.entries]

    def mirrored(self) -> Self:
        entries = (
            replace(
                entry,
                col=self.width - 1 - entry.col,
                direction=mirrored_way(entry.direction),
                clue_cell=entry.clue_cell and self._mirrored([entry.clue_cell])[0],
            )
            for entry in self.entries
        )
        return replace(
            super().mirrored(),
            grid=tuple(row[::-1] for row in self.grid),
            entries=tuple(entries),
            circled=self._mirrored(self.circled),
            shaded=self._mirrored(self.shaded),
        )

    def _mirrored(self, cells: Iterable[Cell]) -> tuple[Cell, ...]:
        return tuple((row, self.width - 1 - col) for row, col in cells)

    def heading(self, direction: Direction) -> str:
        """The key of its label: `across`, `down`, `backwards` or `up`."""
        return HEADINGS[mirrored_way(direction) if self.right_to_left else direction]

    def extent(self) -> Extent:
        return Extent(f"{self.width}x{self.height}", self.occupancy)

    def clues(self) -> list[str]:
        return list(dict.fromkeys(entry.clue for entry in self.entries if entry.clue))

    def unfinished(self) -> str | None:
        if count := "".join(self.grid).count(OPEN):
            return f"has no letter in {count:,} of its squares. Complete it with `wordquarry fill` or `edit`"
        return None

    def shortfall(self) -> str | None:
        if self.timed_out:
            return "The timeout cut the search short. Raise it."
        if not self.complete:
            return (
                f"The best grid has an occupancy of {self.occupancy:.1%}. Ask for less, or give more words."
            )
        return None

    def faults(self) -> Iterator[str]:
        rows = [row.replace(OPEN, "A") for row in self.grid]  # an open square stands for a letter
        yield from shape_faults(rows, "grid", limits.GRID_SIDE, BLOCK + CLUE_CELL)
        filled, number, arrowed = letters(self), numbers(self), style_of(self) in ARROWED
        for entry in self.entries:
            name = repr(entry.answer[:40])
            if not entry.answer or "".join(filled.get(cell, "") for cell in entry.cells) != entry.answer:
                yield f"the entry {name} does not match the grid"
            if arrowed:
                if not _beside_clue_cell(entry, self):
                    yield f"the entry {name} needs a clue cell beside it"
            elif entry.clue_cell:
                yield f"the entry {name} has a clue cell"
            elif entry.number not in (None, number[entry.row, entry.col]):
                yield f"the entry {name} should be number {number[entry.row, entry.col]}"
        if filled.keys() - {cell for entry in self.entries for cell in entry.cells}:
            yield "some letters of its grid are in no entry"
        if len({(entry.row, entry.col, entry.direction) for entry in self.entries}) < len(self.entries):
            yield "two entries take the same place"
        if arrowed and max(Counter(entry.clue_cell for entry in self.entries).values()) > 2:
            yield "a clue cell has more than two clues"
        if {*self.circled, *self.shaded} - filled.keys():
            yield "a circled or shaded cell holds no letter"


@dataclass(frozen=True, kw_only=True)
class Crossword(GridPuzzle):
    kind: ClassVar[str] = "crossword"

    style: Style
    unplaced: tuple[str, ...] = ()  # words of a freeform list that found no place
    word_bank: bool = False  # print the answers, jumbled in order, as a help
    word_lengths: bool = True  # show a phrase's after its clue


@dataclass(frozen=True, kw_only=True)
class FillIn(GridPuzzle):
    kind: ClassVar[str] = "fill-in"

    givens: tuple[Cell, ...] = ()  # revealed to make the solution unique

    def mirrored(self) -> Self:
        return replace(super().mirrored(), givens=self._mirrored(self.givens))

    def faults(self) -> Iterator[str]:
        yield from super().faults()
        if set(self.givens) - letters(self).keys():
            yield "a given cell holds no letter"


def letters(puzzle: GridPuzzle) -> dict[Cell, str]:
    return {
        (row, col): x
        for row, line in enumerate(puzzle.grid)
        for col, x in enumerate(line)
        if x not in (BLOCK, CLUE_CELL)
    }


def numbered_cell(entry: Entry) -> Cell:
    """Where an entry's number is printed: in its clue cell if it has one, else with its first letter."""
    return entry.clue_cell or (entry.row, entry.col)


def numbers(puzzle: GridPuzzle) -> dict[Cell, int]:
    """The number of each numbered cell, in reading order."""
    way = -1 if puzzle.right_to_left else 1
    cells = sorted({numbered_cell(entry) for entry in puzzle.entries}, key=lambda x: (x[0], way * x[1]))
    return {cell: number for number, cell in enumerate(cells, 1)}


def places(puzzle: GridPuzzle) -> dict[Entry, str]:
    """What a setter calls each entry's place: `17-Across`, or `Across from row 3, column 2`."""
    number, shows_numbers = numbers(puzzle), style_of(puzzle) not in ("swedish", "fill-in")
    return {
        entry: f"{number[numbered_cell(entry)]}-{puzzle.heading(entry.direction).title()}"
        if shows_numbers
        else f"{puzzle.heading(entry.direction).title()} from row {entry.row + 1}, column {entry.col + 1}"
        for entry in puzzle.entries
    }


def _beside_clue_cell(entry: Entry, puzzle: GridPuzzle) -> bool:
    row, col = entry.clue_cell or (-1, -1)
    inside = 0 <= row < puzzle.height and 0 <= col < puzzle.width
    return inside and puzzle.grid[row][col] == CLUE_CELL and abs(row - entry.row) + abs(col - entry.col) == 1
