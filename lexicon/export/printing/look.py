"""The measures that differ between a single sheet, a book and a large-print book."""

from dataclasses import dataclass

from lexicon.errors import BadInput
from lexicon.languages import UNNAMED, Language

_PAPERS: dict[str, tuple[float, float]] = {
    "letter": (612, 792),
    "a4": (595.28, 841.89),
    "6x9": (432, 648),
    "8x10": (576, 720),
}
LARGE_PRINT = 16


@dataclass(frozen=True)
class Look:
    width: float  # within the margins
    height: float
    sizes: tuple[float, ...] = (13, 12, 11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7)  # for lists, the best first
    body: float = 10.5  # for rules, and for lists that have room
    small: float = 7.5  # for footers, credits and solutions
    inset: float = 5  # the least size of a clue inside its cell
    numerals: float = 5.5  # the least size wanted for the numbers in a grid
    cell: float = 15  # the smallest that is squeezed onto one page with its clues
    least: float = 0  # no type may be smaller, if a printer or the reader's sight says so
    language: Language = UNNAMED  # of the labels

    @property
    def caption(self) -> float:
        """The size of captions, and of words that are run together in a paragraph."""
        return max(self.small, 9.5)

    @property
    def solution_cell(self) -> float:
        """The smallest in a book's solutions. Capitals are narrower than their size, so nearly fill it."""
        return max(9.6, 0.97 * self.small)


def paper_size(paper: str) -> tuple[float, float]:
    if paper not in _PAPERS:
        raise BadInput(f"There is no page size {paper!r}. Use one of {', '.join(_PAPERS)}.")
    return _PAPERS[paper]


def large_print(width: float, height: float) -> Look:
    size = LARGE_PRINT
    return Look(width, height, (18, size), size, size, inset=size, numerals=size, cell=2 * size, least=size)
