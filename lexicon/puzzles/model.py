"""Finished puzzles. Each holds all that is needed to print or play it, and mirrors its JSON."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

Cell = tuple[int, int]  # row and column, from 0
Direction = Literal["right", "down", "left", "up"]
Style = Literal["arrow", "swedish", "american", "freeform"]
Difficulty = Literal["easy", "medium", "hard"]

BLOCK = "#"
CLUE_CELL = "*"
GAP = "_"
STEPS: Mapping[Direction, Cell] = {"right": (0, 1), "down": (1, 0), "left": (0, -1), "up": (-1, 0)}


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    kind: ClassVar[str]

    seed: int | None = None  # None if it was solved, not generated
    lexicon: str = ""  # the build's id, or the word file's hash
    options: Mapping[str, Any] = field(default_factory=dict)
    title: str = ""
    author: str = ""
    difficulty: Difficulty = "medium"
    credits: tuple[str, ...] = ()


@dataclass(frozen=True)
class Entry:
    answer: str  # in capitals
    row: int
    col: int
    direction: Direction
    clue: str | None = None  # fill-ins have none
    number: int | None = None  # numbered styles
    clue_cell: Cell | None = None  # arrow and Swedish styles
    enumeration: str | None = None  # phrases, such as "3,5"; shown after the clue, not part of it

    @property
    def cells(self) -> list[Cell]:
        down, across = STEPS[self.direction]
        return [(self.row + i * down, self.col + i * across) for i in range(len(self.answer))]


@dataclass(frozen=True, kw_only=True)
class GridPuzzle(Puzzle):
    grid: tuple[str, ...]  # capitals, BLOCK and CLUE_CELL
    entries: tuple[Entry, ...]
    complete: bool = True  # False if time or steps ran out short of what was asked
    timed_out: bool = False  # the clock cut the search short, so the seed may not give this grid again

    @property
    def width(self) -> int:
        return len(self.grid[0])

    @property
    def height(self) -> int:
        return len(self.grid)

    @property
    def occupancy(self) -> float:
        """The share of cells that hold a letter."""
        return sum(x not in (BLOCK, CLUE_CELL) for row in self.grid for x in row) / (self.width * self.height)


@dataclass(frozen=True, kw_only=True)
class Crossword(GridPuzzle):
    kind: ClassVar[str] = "crossword"

    style: Style
    unplaced: tuple[str, ...] = ()  # words of a freeform list that found no place
    word_bank: bool = False  # print the answers, jumbled in order, as a help


@dataclass(frozen=True, kw_only=True)
class FillIn(GridPuzzle):
    kind: ClassVar[str] = "fill-in"

    givens: tuple[Cell, ...] = ()  # revealed to make the solution unique


@dataclass(frozen=True)
class BoardWord:
    word: str
    required: bool
    paths: tuple[tuple[Cell, ...], ...]
    capped: bool = False  # a degenerate board may have more paths than are listed


@dataclass(frozen=True, kw_only=True)
class Squaredle(Puzzle):
    kind: ClassVar[str] = "squaredle"

    board: tuple[str, ...]  # lower-case letters and GAP
    words: tuple[BoardWord, ...]
    offensive: tuple[str, ...] = ()  # barred words that the board can spell
    definitions: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Bee(Puzzle):
    kind: ClassVar[str] = "bee"

    center: str
    outer: str
    answers: tuple[str, ...]
    bonus: tuple[str, ...]
    pangrams: tuple[str, ...]
    max_score: int
    ranks: Mapping[str, int]  # the points at which each starts
    definitions: Mapping[str, str] = field(default_factory=dict)
