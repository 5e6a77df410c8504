"""What other programs' formats have no field for goes in their notes, in words that we can read back."""

import re
from dataclasses import replace

from lexicon.export import notation
from lexicon.export.wording import plain
from lexicon.languages import codes
from lexicon.puzzles.crosswords.model import Crossword
from lexicon.puzzles.model import Puzzle

_COPYRIGHT = re.compile(r"©|\(c\)|copyright\b", re.IGNORECASE)
_LONGEST_NOTE = 400  # characters; more would crowd the grid
_SHADING = re.compile(r"Circles stand for shading(?: at ((?:R\d{1,3}C\d{1,3},? ?)+))?\. ?")
_LANGUAGE = re.compile(r"Language: (\w\w)\. ?")
_WORD_BANK = re.compile(r"^Word bank: .*?\.(?: |$)")


def copyright_of(puzzle: Crossword) -> str:
    return plain(" ".join(filter(_COPYRIGHT.match, puzzle.credits)))


def setters_notes(puzzle: Puzzle) -> list[str]:
    """Those credits of another program's crossword that speak to its solver, and name no source of words."""
    if not isinstance(puzzle, Crossword) or puzzle.lexicon or puzzle.seed is not None:
        return []
    from lexicon.sources.catalogue import CATALOGUE

    sources = [x.credit for source in CATALOGUE.values() for x in source.editions.values() if x.credit]
    notes = [x for x in puzzle.credits if len(x) <= _LONGEST_NOTE and not _COPYRIGHT.match(x)]
    return [note for note in notes if not any(credit in note for credit in sources)]


def notes_of(puzzle: Crossword, *, shading_as_circles: bool = False) -> str:
    shading = ""
    if shading_as_circles and puzzle.shaded:
        places = ", ".join(f"R{row + 1}C{col + 1}" for row, col in puzzle.shaded)
        shading = (
            f"Circles stand for shading at {places}." if puzzle.circled else "Circles stand for shading."
        )
    bank = f"Word bank: {', '.join(notation.word_bank(puzzle))}." if puzzle.word_bank else ""
    credits = [credit for credit in puzzle.credits if not _COPYRIGHT.match(credit)]
    language = f"Language: {puzzle.language}." if puzzle.language else ""
    return plain(" ".join([shading, language, bank, *credits]))


def read_into(puzzle: Crossword, copyright: str, notes: str) -> Crossword:
    """The puzzle with what the notes say. The rest of them, and the copyright, become its credits."""
    if found := _SHADING.match(notes):
        named = {(int(row) - 1, int(col) - 1) for row, col in re.findall(r"R(\d+)C(\d+)", found[1] or "")}
        shaded = tuple(cell for cell in puzzle.circled if cell in named or not named)
        circled = tuple(cell for cell in puzzle.circled if cell not in shaded)
        puzzle, notes = replace(puzzle, circled=circled, shaded=shaded), notes[found.end() :]
    if (found := _LANGUAGE.match(notes)) and found[1] in codes():
        puzzle, notes = replace(puzzle, language=found[1]), notes[found.end() :]
    notes, banks = _WORD_BANK.subn("", notes)
    if copyright and not _COPYRIGHT.match(copyright):
        copyright = f"© {copyright}"
    return replace(puzzle, word_bank=bool(banks), credits=tuple(filter(None, [copyright, notes])))
