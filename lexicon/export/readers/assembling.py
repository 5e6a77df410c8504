"""What the readers share: from a file's squares and clues to a `Crossword`."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from unicodedata import normalize

from lexicon import limits
from lexicon.errors import BadInput
from lexicon.export import notes
from lexicon.export.wording import plain
from lexicon.normalize import to_upper
from lexicon.puzzles.crosswords import grids
from lexicon.puzzles.crosswords.model import Crossword
from lexicon.puzzles.model import BLOCK, CLUE_CELL, OPEN, Cell, Entry, Style, are_letters

_BLANKS = ("", ".", "-", "?", "_", "\0")  # what programs write in a square that has no letter yet
_LENGTHS = re.compile(r"\s*\((\d{1,3}(?: ?[,-] ?\d{1,3})+)\)$")
_MOST_BLOCKS = 1 / 3  # of a grid that is printed with black squares, unless it is symmetric
_SWEDISH_CROSSINGS = 1.6  # entries through a letter: an arrow grid has about 1.35, and a Swedish one 1.85


class Broken(BadInput):
    """A file's clues and grid disagree. To `check`, that is a fault of the puzzle."""


def refusal(name: str, feature: str) -> BadInput:
    return BadInput(f"{name} has {feature}, which wordquarry cannot hold.")


def place(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def grid_of(squares: Sequence[Sequence[str]], name: str) -> tuple[str, ...]:
    """Each square is BLOCK, a letter in either case, or a blank."""
    if not squares:
        raise BadInput(f"{name} holds no grid.")
    for side in len(squares), len(squares[0]):
        limits.require_between(f"{name}: a side of the grid", side, 1, limits.GRID_SIDE)
    for row, line in enumerate(squares):
        if len(line) != len(squares[0]):
            raise BadInput(f"{name}: row {row + 1} has {len(line)} squares, and row 1 has {len(squares[0])}.")

    def square(text: str, cell: Cell) -> str:
        text = normalize("NFC", text.strip())
        if text in _BLANKS:
            return OPEN
        if text != BLOCK and not (len(text) == 1 and are_letters(text)):
            raise refusal(name, f"a rebus or a symbol ({text[:20]!r} at {place(cell)})")
        return to_upper(text)

    return tuple("".join(square(x, (r, c)) for c, x in enumerate(line)) for r, line in enumerate(squares))


def clued(entry: Entry, text: str) -> Entry:
    """Word lengths after a clue, such as `(3,5)`, are the entry's enumeration if they add up."""
    text, enumeration = plain(text), None
    found = _LENGTHS.search(text)
    if found and sum(map(int, re.findall(r"\d+", found[1]))) == len(entry.answer):
        text, enumeration = text[: found.start()], found[1].replace(" ", "")
    return replace(entry, clue=text or None, enumeration=enumeration)


def assemble(
    grid: Sequence[str],
    entries: Sequence[Entry],
    *,
    title: str,
    author: str,
    copyright: str,
    note: str,
    circled: Collection[Cell] = (),
    shaded: Collection[Cell] = (),
) -> Crossword:
    homes = {entry.clue_cell for entry in entries}
    grid = tuple(
        "".join(CLUE_CELL if (r, c) in homes else x for c, x in enumerate(line))
        for r, line in enumerate(grid)
    )
    squares = {cell for entry in entries for cell in entry.cells}
    style = _style(grid, entries, squares)
    if style == "swedish":
        entries = grids.in_order([replace(entry, number=None) for entry in entries])
    else:
        entries = grids.numbered(entries)
    puzzle = Crossword(
        title=plain(title)[: limits.TITLE_LENGTH],
        author=plain(author)[: limits.TITLE_LENGTH],
        style=style,
        grid=grid,
        entries=entries,
        circled=tuple(sorted(squares.intersection(circled))),
        shaded=tuple(sorted(squares.intersection(shaded))),
        word_lengths=style != "american" or any(entry.enumeration for entry in entries),
    )
    return notes.read_into(puzzle, plain(copyright), plain(note))


def _style(grid: Sequence[str], entries: Sequence[Entry], squares: Collection[Cell]) -> Style:
    """No format names the style, which decides how a grid is drawn."""
    crossings = sum(len(entry.answer) for entry in entries) / max(len(squares), 1)
    if any(entry.clue_cell for entry in entries):
        shared = len({entry.clue_cell for entry in entries}) < len(entries)
        return "swedish" if shared or crossings > _SWEDISH_CROSSINGS else "arrow"
    blocks = [x == BLOCK for x in "".join(grid)]
    is_dense = crossings == 2 or sum(blocks) < _MOST_BLOCKS * len(blocks)
    return "american" if is_dense or blocks == blocks[::-1] else "freeform"
