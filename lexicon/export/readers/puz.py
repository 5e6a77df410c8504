"""Across Lite's .puz, through puzpy. A solver's progress in it is ignored."""

import puz

from lexicon.errors import BadInput
from lexicon.export.readers.assembling import (
    Broken,
    assemble,
    clued,
    grid_of,
    place,
    refusal,
)
from lexicon.puzzles.crosswords.grids import unclued_entries
from lexicon.puzzles.crosswords.model import Crossword
from lexicon.puzzles.model import BLOCK, OPEN

# The format says Latin-1, but programs on Windows write its curly quotes and dashes too.
_WINDOWS = {code: bytes([code]).decode("cp1252", errors="ignore") for code in range(0x80, 0xA0)}


def read(content: bytes, name: str) -> Crossword:
    file = _opened(content, name)
    cells = [divmod(index, file.width) for index in range(len(file.solution))]
    if file.is_solution_locked():
        raise BadInput(f"{name} has a locked solution. Unlock it in the program that it came from.")
    if file.puzzletype == puz.PuzzleType.Diagramless:
        raise refusal(name, "a diagramless grid")
    for cell, key in zip(cells, file.extensions.get(puz.Extensions.Rebus, b""), strict=False):
        if key:
            raise refusal(name, f"a rebus (at {place(cell)})")
    unsolved = file.solution_state == puz.SolutionState.NotProvided
    squares = [BLOCK if x == puz.BLACKSQUARE else OPEN if unsolved else x for x in file.solution]
    grid = grid_of([squares[row * file.width :][: file.width] for row in range(file.height)], name)
    entries = unclued_entries(grid)
    if file.clues and len(file.clues) != len(entries):
        raise Broken(f"{name} has {len(file.clues)} clues for the {len(entries)} entries of its grid.")
    clues = file.clues or [""] * len(entries)
    markup = zip(cells, file.extensions.get(puz.Extensions.Markup, b""), strict=False)
    return assemble(
        grid,
        [clued(entry, clue.translate(_WINDOWS)) for entry, clue in zip(entries, clues, strict=True)],
        title=file.title.translate(_WINDOWS),
        author=file.author.translate(_WINDOWS),
        copyright=file.copyright.translate(_WINDOWS),
        note=file.notes.translate(_WINDOWS),
        circled=[cell for cell, flags in markup if flags & puz.GridMarkup.Circled],
    )


def _opened(content: bytes, name: str) -> puz.Puzzle:
    if puz.ACROSSDOWN not in content:
        raise BadInput(f"{name} is not an Across Lite puzzle. Download or export it again.")
    try:
        return puz.load(content)
    except (puz.PuzzleFormatError, ValueError) as error:
        raise BadInput(f"{name} is damaged: {error}. Download or export it again.") from None
