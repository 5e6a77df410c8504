"""Crosswords and fill-ins on paper."""

import math
from dataclasses import replace

from lexicon.export.notation import as_shown
from lexicon.export.printing import clue_cells, grid_pages, grids
from lexicon.export.printing.columns import PageFlow
from lexicon.export.printing.lettering import Font
from lexicon.export.printing.look import Look
from lexicon.export.printing.marks import Figure, Moved
from lexicon.export.printing.printer import Printer, Thumbnail
from lexicon.puzzles.crosswords.model import ARROWED, Crossword, GridPuzzle
from lexicon.puzzles.model import Entry, style_of

_NUMBERED_EXAMPLE = Crossword(
    style="american",
    grid=("CAT", "A#E", "PEA"),
    entries=(Entry("CAT", 0, 0, "right"), Entry("TEA", 0, 2, "down"), Entry("PEA", 2, 0, "right")),
)
_ARROWED_EXAMPLE = Crossword(
    style="arrow",
    grid=("*C#", "*AT", "#P#"),
    entries=(
        Entry("CAP", 0, 1, "down", "Hat", clue_cell=(0, 0)),
        Entry("AT", 1, 1, "right", "Next to", clue_cell=(1, 0)),
    ),
)
_BEGUN = 4  # answers that are written in on a cover
_SVG_CLUE_CELL = 42  # large enough to hold a clue
_CREDITS_ROOM = 70  # kept free under a solved grid


class GridPrinter(Printer[GridPuzzle]):
    def name(self) -> str:
        return self.say(style_of(self.puzzle))

    def length(self) -> int:
        return self.puzzle.width * self.puzzle.height

    def add_puzzle(self, flow: PageFlow, look: Look) -> None:
        grid_pages.add_puzzle(flow, as_shown(self.puzzle), look)

    def add_solution(self, flow: PageFlow, look: Look) -> None:
        width, height, draw = self.thumbnail(look)
        cell = min(30 if width > 8 else 44, flow.width / width, (flow.room - _CREDITS_ROOM) / height)
        if cell >= 1.15 * look.small:
            flow.add(draw(cell).centered(flow.width, above=20))
        else:
            self._add_solved_tiles(flow, look, cell=10)

    def add_book_solution(self, flow: PageFlow, look: Look, caption: Figure) -> None:
        if flow.room < 0.8 * look.height:
            flow.turn()
        flow.add(caption)
        self._add_solved_tiles(flow, look, look.solution_cell)

    def _add_solved_tiles(self, flow: PageFlow, look: Look, cell: float) -> None:
        puzzle = self.puzzle
        grid_pages.add_tiles(
            flow, puzzle, look, lambda view: grids.solved_grid(puzzle, view, look.small), cell
        )

    def thumbnail(self, look: Look) -> Thumbnail:
        def draw(cell: float) -> Figure:
            return grids.solved_grid(self.puzzle, grids.whole(self.puzzle, cell), look.small)

        return Thumbnail(self.puzzle.width, self.puzzle.height, draw)

    def cover_picture(self, span: float, look: Look) -> Figure:
        puzzle = self.puzzle
        view = grids.whole(puzzle, span / max(puzzle.width, puzzle.height))
        insets = clue_cells.inside(puzzle, view.cell, look.inset) or clue_cells.numbered(puzzle)
        grid = grids.empty_grid(puzzle, view, insets, look.numerals)
        longest = sorted(puzzle.entries, key=lambda entry: -len(entry.answer))[:_BEGUN]
        begun = {cell for entry in longest for cell in entry.cells}.difference(getattr(puzzle, "givens", ()))
        written = grids.some_letters(puzzle, view, sorted(begun), Font(0.56 * view.cell, 700, "accent"))
        return replace(grid, marks=[*grid.marks, Moved(0.04 * view.cell, 0.1 * view.cell, written)])

    def svg_look(self, usual: Look) -> Look:
        cell = _SVG_CLUE_CELL if style_of(self.puzzle) in ARROWED else usual.cell
        return replace(usual, width=max(usual.width, cell * self.puzzle.width), height=math.inf, cell=cell)


class CrosswordPrinter(GridPrinter):
    def is_well_known(self) -> bool:
        return style_of(self.puzzle) not in ARROWED

    def rules(self) -> str:
        if style_of(self.puzzle) in ARROWED:
            return self.say("rules-arrows")
        shows_lengths = isinstance(self.puzzle, Crossword) and self.puzzle.word_lengths
        return (
            f"{self.say('rules-numbered')} {self.say('rules-lengths' if shows_lengths else 'rules-phrases')}"
        )

    def example(self, look: Look) -> tuple[Figure, str]:
        if style_of(self.puzzle) in ARROWED:
            caption = "A number in a shaded square stands for a clue in the list. "
            return _worked(_ARROWED_EXAMPLE, look), caption + "Here “Hat” gives CAP, and “Next to” gives AT."
        return _worked(_NUMBERED_EXAMPLE, look), "Here 1 Across is CAT, 1 Down is CAP, and 2 Down is TEA."


class FillInPrinter(GridPrinter):
    def rules(self) -> str:
        return self.say("rules-fill-in")

    def example(self, look: Look) -> tuple[Figure, str]:
        caption = "Start from long words, or given letters. Here a given T places CAT, CAP, TEA and PEA."
        return _worked(replace(_NUMBERED_EXAMPLE, entries=()), look), caption


CROSSWORD, FILL_IN = CrosswordPrinter, FillInPrinter


def _worked(puzzle: Crossword, look: Look) -> Figure:
    view = grids.whole(puzzle, max(34, 2.7 * look.numerals))
    insets = clue_cells.inside(puzzle, view.cell, max(8, look.inset)) or clue_cells.numbered(puzzle)
    grid = grids.empty_grid(puzzle, view, insets, look.numerals)
    return replace(grid, marks=[*grid.marks, *grids.all_letters(puzzle, view, 0.45 * view.cell)])
