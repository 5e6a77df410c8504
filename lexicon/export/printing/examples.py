"""A small worked example of each kind of puzzle, for a book's How to play."""

from dataclasses import replace

from lexicon.export.printing import clue_cells, grids, letter_pages
from lexicon.export.printing.look import Look
from lexicon.export.printing.marks import Figure
from lexicon.puzzles.crosswords.model import Crossword
from lexicon.puzzles.model import Entry, Puzzle, style_of

_NUMBERED = Crossword(
    style="american",
    grid=("CAT", "A#E", "PEA"),
    entries=(Entry("CAT", 0, 0, "right"), Entry("TEA", 0, 2, "down"), Entry("PEA", 2, 0, "right")),
)
_ARROWED = Crossword(
    style="arrow",
    grid=("*C#", "*AT", "#P#"),
    entries=(
        Entry("CAP", 0, 1, "down", "Hat", clue_cell=(0, 0)),
        Entry("AT", 1, 1, "right", "Next to", clue_cell=(1, 0)),
    ),
)


def example(puzzle: Puzzle, look: Look) -> tuple[Figure, str]:
    """A picture, and what to see in it."""
    match style_of(puzzle):
        case "squaredle":
            caption = "This board holds STAR, RATS and ARTS, but not START, which needs the T twice."
            return letter_pages.board(("st", "ra"), 76), caption
        case "bee":
            caption = "This hive makes PLUG and the pangram PUZZLING, but not PING, which lacks the L."
            return letter_pages.hive("lpuzing", 110), caption
        case "fill-in":
            caption = "Start from the longest words, or any letters given. Here CAT, CAP, TEA and PEA fit."
            return _worked(replace(_NUMBERED, entries=()), look), caption
        case "arrow" | "swedish":
            caption = "A number in a shaded square stands for a clue in the list. "
            return _worked(_ARROWED, look), caption + "Here “Hat” gives CAP, and “Next to” gives AT."
    return _worked(_NUMBERED, look), "Here 1 Across is CAT, 1 Down is CAP, and 2 Down is TEA."


def _worked(puzzle: Crossword, look: Look) -> Figure:
    view = grids.whole(puzzle, max(34, 2.7 * look.numerals))
    insets = clue_cells.inside(puzzle, view.cell, max(8, look.inset)) or clue_cells.numbered(puzzle)
    grid = grids.empty_grid(puzzle, view, insets, look.numerals)
    return replace(grid, marks=[*grid.marks, *grids.all_letters(puzzle, view, 0.45 * view.cell)])
