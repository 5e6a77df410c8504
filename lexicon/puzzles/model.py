"""What every kind shares. A puzzle holds all that is needed to print or play it, and mirrors its JSON."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Literal, NamedTuple, Self
from unicodedata import category

from lexicon.languages import Language

Cell = tuple[int, int]  # row and column, from 0
Direction = Literal["right", "down", "left", "up"]
Style = Literal["arrow", "swedish", "american", "freeform"]
Difficulty = Literal["easy", "medium", "hard"]

BLOCK = "#"
CLUE_CELL = "*"
OPEN = "."  # a square that has no letter yet
GAP = "_"
STEPS: Mapping[Direction, Cell] = {"right": (0, 1), "down": (1, 0), "left": (0, -1), "up": (-1, 0)}


@dataclass(frozen=True, kw_only=True)
class Envelope:
    """Where a puzzle came from, and how it is headed."""

    kind: ClassVar[str]

    seed: int | None = None  # None if it was solved, not generated
    lexicon: str = ""  # the build's id, or the word file's hash
    options: Mapping[str, Any] = field(default_factory=dict)
    title: str = ""
    author: str = ""
    difficulty: Difficulty = "medium"
    credits: tuple[str, ...] = ()
    subject: Mapping[str, str] | None = None  # its `topic`, and the hash of the file to `prefer`
    language: str | None = None  # its code, if the words' language was known
    right_to_left: bool = False  # a grid is stored as it is seen, so its across entries then run left

    @property
    def locale(self) -> Language:
        return Language.named(self.language)


class Extent(NamedTuple):
    size: str  # such as 15x13
    occupancy: float | None  # the share of cells that hold a letter, if it has cells


@dataclass(frozen=True, kw_only=True)
class Puzzle(Envelope):
    """It is no ABC, since released programs may make or extend one. `Recipe` refuses a kind with gaps."""

    @abstractmethod
    def identity(self) -> tuple[str, ...]:
        """The same for two puzzles that a solver would call the same. Batches and books hold only one."""

    @abstractmethod
    def required_words(self) -> list[str]:
        """What the solver must find, in lower case."""

    @abstractmethod
    def extent(self) -> Extent:
        """As a batch's index gives it."""

    @abstractmethod
    def faults(self) -> Iterator[str]:
        """What would upset printing or playing. Take only the first, since each test assumes the last."""

    def mirrored(self) -> Self:
        """The same puzzle for the other direction of writing."""
        return replace(self, right_to_left=not self.right_to_left)

    def laid_out_for(self, language: Language) -> Self:
        """Every puzzle is made from left to right, and then mirrored if its language needs that."""
        return self.mirrored() if language.right_to_left != self.right_to_left else self

    def clues(self) -> list[str]:
        """Each different clue."""
        return []

    def unfinished(self) -> str | None:
        """What it still lacks, if it cannot yet be solved. It may be saved, but not played or bound."""
        return None

    def shortfall(self) -> str | None:
        """How it falls short of what was asked, if it does. A batch then tries another seed."""
        return None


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
    theme: bool | None = None  # True for a word of the puzzle's topic, or a preferred one

    @property
    def cells(self) -> list[Cell]:
        down, across = STEPS[self.direction]
        return [(self.row + i * down, self.col + i * across) for i in range(len(self.answer))]


def mirrored_way(direction: str) -> Any:
    """`right` for `left`, `down-left` for `down-right`, and so on."""
    return "-".join({"left": "right", "right": "left"}.get(part, part) for part in direction.split("-"))


def style_of(puzzle: Puzzle) -> str:
    """The puzzle's style if its kind has several, as crosswords do, or else its kind."""
    return getattr(puzzle, "style", puzzle.kind)


def are_letters(text: str) -> bool:
    return bool(text) and all(category(x)[0] in "LM" for x in text)


def shape_faults(rows: Sequence[str], what: str, side: int, signs: str) -> Iterator[str]:
    if not (0 < len(rows) <= side and 0 < len(rows[0]) <= side):
        yield f"its {what} must have from 1 to {side} rows and columns"
    if len({len(row) for row in rows}) > 1:
        yield f"the rows of its {what} differ in length"
    if not are_letters("".join(set("".join(rows)) - set(signs))):
        yield f"its {what} must hold letters, and nothing else but {' and '.join(signs)}"
