"""A kind's part in this layer: all that sheets and books need to know of a puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from lexicon.export.printing.columns import PageFlow
from lexicon.export.printing.look import Look
from lexicon.export.printing.marks import Figure
from lexicon.export.wording import plain
from lexicon.puzzles.model import Puzzle
from lexicon.registry import part_of

Printed = TypeVar("Printed", bound=Puzzle)


class Thumbnail(NamedTuple):
    """A solution that is a grid, and so can stand beside others at the back of a book."""

    width: int  # in cells
    height: int
    draw: Callable[[float], Figure]  # given the size of a cell


class Printer(ABC, Generic[Printed]):
    def __init__(self, puzzle: Printed) -> None:
        self.puzzle, self.say = puzzle, puzzle.locale.label

    @abstractmethod
    def name(self) -> str:
        """What such a puzzle is called."""

    @abstractmethod
    def rules(self) -> str:
        """How to play it."""

    @abstractmethod
    def example(self, look: Look) -> tuple[Figure, str]:
        """A small picture for a book's How to play, and what to see in it."""

    @abstractmethod
    def length(self) -> int:
        """Cells or words. A book puts the shorter of two like puzzles first."""

    @abstractmethod
    def add_puzzle(self, flow: PageFlow, look: Look) -> None:
        """Continues a page that has its heading."""

    @abstractmethod
    def add_solution(self, flow: PageFlow, look: Look) -> None:
        """Continues a page that has its heading."""

    @abstractmethod
    def add_book_solution(self, flow: PageFlow, look: Look, caption: Figure) -> None:
        """Across the page, for a puzzle that has no thumbnail, or one too large."""

    @abstractmethod
    def cover_picture(self, span: float, look: Look) -> Figure:
        """The puzzle with a start made on it, no wider or higher than `span`."""

    def thumbnail(self, look: Look) -> Thumbnail | None:
        return None

    def is_well_known(self) -> bool:
        """If so, a sheet does not print its rules."""
        return False

    def svg_look(self, usual: Look) -> Look:
        return usual

    def title(self) -> str:
        return plain(self.puzzle.title) or self.name()


def forwards(puzzle: Puzzle) -> Puzzle:
    """Every page is laid out from left to right. That of a right-to-left puzzle is then mirrored."""
    return puzzle.mirrored() if puzzle.right_to_left else puzzle


def printer_of(puzzle: Puzzle) -> Printer[Any]:
    printer: Printer[Any] = part_of(puzzle.kind, "pages")(puzzle)
    return printer
