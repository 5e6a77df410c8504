"""How a grid puzzle is put to its solver, in any medium: numbers, arrows, and lists of clues or words."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from lexicon.export.wording import plain
from lexicon.languages import UNNAMED, Language
from lexicon.normalize import alphabetical, spaced, with_finals
from lexicon.puzzles.crosswords.model import HEADINGS, Crossword, GridPuzzle, numbered_cell, numbers
from lexicon.puzzles.model import STEPS, Cell, Direction, Entry, Puzzle

Shown = TypeVar("Shown", bound=Puzzle)
Point = tuple[float, float]  # x and y, in cells from the grid's top left corner

_SIDES = {step: side for side, step in STEPS.items()}
_CLUE_PADDING = 8  # in characters, so that a short clue keeps a fair share of its cell


@dataclass(frozen=True)
class ClueBox:
    """The part of a clue cell that holds one clue, and the arrow from there into its answer."""

    entry: Entry
    cell: Cell
    top: float  # from 0 to 1, within the cell
    height: float
    arrow: tuple[Point, ...]  # two points if straight, three if bent; the last is the tip


def as_shown(puzzle: Shown) -> Shown:
    """A crossword without its entries' word lengths, if its solver is not told them."""
    if isinstance(puzzle, Crossword) and not puzzle.word_lengths:
        return replace(puzzle, entries=tuple(replace(entry, enumeration=None) for entry in puzzle.entries))
    return puzzle


def clue_text(entry: Entry) -> str:
    """The clue as it is shown, with a phrase's word lengths after it."""
    return plain((entry.clue or "") + (f" ({entry.enumeration})" if entry.enumeration else ""))


def clue_lists(puzzle: GridPuzzle, language: Language = UNNAMED) -> dict[str, list[tuple[int, Entry]]]:
    """Under each heading that is used, its entries with their numbers, in order."""
    number = numbers(puzzle)
    ordered = sorted(puzzle.entries, key=lambda entry: (number[numbered_cell(entry)], entry.row, entry.col))
    lists = {
        language.label(key): [
            (number[numbered_cell(x)], x) for x in ordered if puzzle.heading(x.direction) == key
        ]
        for key in HEADINGS.values()
    }
    return {heading: entries for heading, entries in lists.items() if entries}


def word_bank(puzzle: Crossword) -> list[str]:
    """Alphabetical, so that the order gives nothing away."""
    entries = puzzle.entries if puzzle.word_bank else ()
    listed = alphabetical((spaced(entry.answer, entry.enumeration) for entry in entries), puzzle.locale)
    return [with_finals(text, puzzle.locale) for text in listed]


def exit_side(entry: Entry) -> Direction:
    """The side by which an arrow leaves its clue cell. It bends if the answer runs another way."""
    row, col = numbered_cell(entry)
    return _SIDES[entry.row - row, entry.col - col]


def clue_cells(puzzle: GridPuzzle) -> dict[Cell, list[Entry]]:
    """Each clue cell's entries, from top to bottom, so that each clue is beside its own arrow."""
    homes = defaultdict(list)
    for entry in sorted(puzzle.entries, key=lambda x: (x.row, STEPS[x.direction][0], x.col)):
        if entry.clue_cell:
            homes[entry.clue_cell].append(entry)
    return dict(sorted(homes.items()))


def share_cell(entries: Sequence[Entry], shares: Sequence[float]) -> list[ClueBox]:
    """Divides a clue cell's height among its entries, in these proportions."""
    boxes = []
    for i, entry in enumerate(entries):
        top, height = sum(shares[:i]) / sum(shares), shares[i] / sum(shares)
        boxes.append(ClueBox(entry, numbered_cell(entry), top, height, _arrow(entry, top + height / 2)))
    return boxes


def clue_boxes(puzzle: GridPuzzle) -> list[ClueBox]:
    """Every clue cell's boxes. Two clues share a cell by their lengths."""
    homes = clue_cells(puzzle).values()
    return [
        box for home in homes for box in share_cell(home, [len(clue_text(x)) + _CLUE_PADDING for x in home])
    ]


def _arrow(entry: Entry, middle: float) -> tuple[Point, ...]:
    """An arrow that hugs the edge of the first letter's cell, leaving room to write the letter.

    One that leaves its clue cell sideways does so `middle` of the way down.
    """
    row, col = numbered_cell(entry)
    out_y, out_x = STEPS[exit_side(entry)]
    on_y, on_x = STEPS[entry.direction]
    x, y = col + 0.5 + out_x / 2, row + (0.5 + out_y / 2 if out_y else middle)
    if (out_x, out_y) == (on_x, on_y):
        return (x, y), (x + 0.2 * on_x, y + 0.2 * on_y)
    # A bent arrow starts a little back, to keep its tip inside the cell and clear of a straight one.
    x, y = x - 0.35 * on_x, y if out_y else row + min(max(middle, 0.27), 0.73) - 0.12 * on_y
    corner = x + 0.14 * out_x, y + 0.14 * out_y
    return (x, y), corner, (corner[0] + 0.26 * on_x, corner[1] + 0.26 * on_y)
