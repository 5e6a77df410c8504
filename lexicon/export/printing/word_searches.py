"""Word searches on paper: the grid over its words, and a solution with a loop round each word."""

import math
from dataclasses import replace

from lexicon.export.printing.columns import PageFlow, column_width, columns_across, heading
from lexicon.export.printing.lettering import CENTER, Font
from lexicon.export.printing.look import Look
from lexicon.export.printing.marks import Figure, Mark, Polyline, Shape, rectangle, stack
from lexicon.export.printing.printer import Printer, Thumbnail
from lexicon.export.wording import plain
from lexicon.puzzles.word_searches.model import HiddenWord, WordSearch

_GAP = 14  # over the grid
_LARGEST_CELL = 60
_SMALLEST_CELL = 11  # rather than go below this, the words run on overleaf
_SQUEEZE = 0.9  # the grid gives up so much room to the list; more only if its letters stay the larger
_BIG_CELL, _BIG_TYPE = 40, 17  # so small a grid is for a young reader, whose list should be large too
_CREDITS_ROOM = 70  # kept free under a solved grid
_SVG_CELL = 24
_MOST_COLUMNS = 7
_BEGUN_PART = 4  # on a cover, one word in so many is found

# In cells.
_BORDER = 0.25  # between the letters and the frame
_LOOP_RADIUS = 0.35  # loops on neighbouring diagonals are 0.71 apart, so just clear each other
_LETTER, _LOOPED_LETTER = 0.64, 0.6

_EXAMPLE = WordSearch(
    grid=("CATN", "OLER", "WHAS"),
    entries=(
        HiddenWord("CAT", 0, 0, "right"),
        HiddenWord("COW", 0, 0, "down"),
        HiddenWord("HEN", 2, 1, "up-right"),
    ),
)


class WordSearchPrinter(Printer[WordSearch]):
    def name(self) -> str:
        return self.say("word-search")

    def rules(self) -> str:
        return self.say("rules-word-search")

    def example(self, look: Look) -> tuple[Figure, str]:
        caption = "Here CAT runs across, COW runs down, and HEN climbs a diagonal. "
        return _grid(_EXAMPLE, 22, solved=True), caption + "Each puzzle says which ways its words run."

    def length(self) -> int:
        return self.puzzle.width * self.puzzle.height

    def svg_look(self, usual: Look) -> Look:
        width = max(usual.width, _SVG_CELL * (self.puzzle.width + 2 * _BORDER))
        return replace(usual, width=width, height=math.inf)

    def add_puzzle(self, flow: PageFlow, look: Look) -> None:
        """The largest type that leaves the grid its due. A list too long for that follows in the body's."""
        widest = self._cell(flow.width, flow.room - _GAP)
        for size in (_BIG_TYPE, *look.sizes) if widest >= _BIG_CELL else look.sizes:
            words = self._whole_list(size, flow.width)
            cell = self._cell(flow.width, flow.room - _GAP - words.above - words.height)
            if cell >= min(widest, max(_SMALLEST_CELL, min(size / _LETTER, _SQUEEZE * widest))):
                flow.add(_grid(self.puzzle, cell).centered(flow.width, _GAP))
                flow.add(words)
                return
        flow.add(_grid(self.puzzle, widest).centered(flow.width, _GAP))
        if flow.room < 8 * look.body:
            flow.turn()
        self._add_list(flow, look.body)

    def add_solution(self, flow: PageFlow, look: Look) -> None:
        cell = self._cell(flow.width, flow.room - _CREDITS_ROOM - _GAP)
        flow.add(_grid(self.puzzle, cell, solved=True).centered(flow.width, _GAP))

    def add_book_solution(self, flow: PageFlow, look: Look, caption: Figure) -> None:
        cell = self._cell(flow.width, 0.8 * look.height)
        grid = _grid(self.puzzle, cell, solved=True).centered(flow.width)
        flow.add(stack([caption, grid], above=caption.above))

    def cover_picture(self, span: float, look: Look) -> Figure:
        begun = replace(self.puzzle, entries=self.puzzle.entries[::_BEGUN_PART])
        return _grid(begun, self._cell(span, span), solved=True)

    def thumbnail(self, look: Look) -> Thumbnail:
        """It may claim more cells than it has, since a loop leaves less room for a letter than a square."""
        scale = max(1, look.least / _LOOPED_LETTER / look.solution_cell)
        width, height = (
            math.ceil((side + 2 * _BORDER) * scale) for side in (self.puzzle.width, self.puzzle.height)
        )
        return Thumbnail(
            width,
            height,
            lambda cell: _grid(self.puzzle, self._cell(width * cell, height * cell), solved=True),
        )

    def _cell(self, width: float, height: float) -> float:
        """The largest with which the grid fits."""
        across, down = self.puzzle.width + 2 * _BORDER, self.puzzle.height + 2 * _BORDER
        return min(_LARGEST_CELL, width / across, height / down)

    def _whole_list(self, size: float, width: float) -> Figure:
        flow = PageFlow(width, math.inf)
        self._add_list(flow, size)
        return Figure(width, flow.y, flow.pages[0], above=size)

    def _add_list(self, flow: PageFlow, size: float) -> None:
        """Each word has a box to tick."""
        font, box, indent = Font(size, spacing=1.35), 0.62 * size, 1.1 * size
        labels = [plain(entry.label) for entry in self.puzzle.entries]
        most = min(_MOST_COLUMNS, columns_across(flow.width, indent + max(map(font.width, labels)) + 1))
        count = math.ceil(len(labels) / math.ceil(len(labels) / most))  # so that no column is left empty
        width = column_width(flow.width, count)
        tick = Shape([rectangle(0, (font.leading - box) / 2, box, box)], stroke="grey")
        texts = [font.paragraph(label, width - indent) for label in labels]
        flow.add(heading(self.puzzle.summary, size, flow.width))
        flow.pour([Figure(width, x.height, [tick, x.at(indent, 0)]) for x in texts], count, above=0.4 * size)


WORD_SEARCH = WordSearchPrinter


def _grid(puzzle: WordSearch, cell: float, solved: bool = False) -> Figure:
    width, height = (puzzle.width + 2 * _BORDER) * cell, (puzzle.height + 2 * _BORDER) * cell
    marks: list[Mark] = [Shape([rectangle(0, 0, width, height)], stroke="accent", thickness=1, join="round")]
    usual = bold = Font(_LETTER * cell)
    if solved:
        loops = [_loop(entry, cell) for entry in puzzle.entries]
        marks += [Shape(loops, fill="tint"), Shape(loops, stroke="accent", thickness=max(0.4, cell / 36))]
        usual, bold = Font(_LOOPED_LETTER * cell, ink="grey"), Font(_LOOPED_LETTER * cell, 700)
    used = puzzle.used_cells
    marks += [
        (bold if (row, col) in used else usual).at(_middle(col, cell), _middle(row, cell), letter, CENTER)
        for row, line in enumerate(puzzle.grid)
        for col, letter in enumerate(line)
    ]
    return Figure(width, height, marks)


def _middle(place: int, cell: float) -> float:
    return (_BORDER + place + 0.5) * cell


def _loop(entry: HiddenWord, cell: float) -> Polyline:
    """A half circle round each end of the word, in steps that are too small to see."""
    first, last = entry.cells[0], entry.cells[-1]
    along, radius, steps = math.atan2(last[0] - first[0], last[1] - first[1]), _LOOP_RADIUS * cell, 12
    points = []
    for (row, col), start in (last, along - math.pi / 2), (first, along + math.pi / 2):
        for step in range(steps + 1):
            angle = start + math.pi * step / steps
            points.append(
                (_middle(col, cell) + radius * math.cos(angle), _middle(row, cell) + radius * math.sin(angle))
            )
    return [*points, points[0]]
