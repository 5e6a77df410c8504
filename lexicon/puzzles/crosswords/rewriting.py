"""Changing the letters of a puzzle that has clues already. An answer that stays keeps its clue."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TypeVar

from lexicon.normalize import to_lower, to_upper, to_word
from lexicon.puzzles.crosswords.cluing import choose_clues
from lexicon.puzzles.crosswords.dense.slots import Fill, Pattern, text_of, written_in
from lexicon.puzzles.crosswords.givens import fewest_givens
from lexicon.puzzles.crosswords.making import ARROW_CLUE
from lexicon.puzzles.crosswords.model import FillIn, GridPuzzle
from lexicon.puzzles.model import BLOCK, CLUE_CELL, OPEN, Entry, style_of
from lexicon.wordlist import Clue, WordList, over

AnyGrid = TypeVar("AnyGrid", bound=GridPuzzle)


def pattern_of(puzzle: GridPuzzle, words: WordList) -> Pattern:
    """The grid as the searches read it, with its letters folded as the words' are."""

    def folded(x: str) -> str:
        letter = to_word(x, words.language)
        return letter if len(letter) == 1 else to_lower(x, words.language)

    return tuple("".join(map(folded, row.replace(CLUE_CELL, BLOCK))) for row in puzzle.grid)


def with_grid(puzzle: AnyGrid, grid: Sequence[str]) -> AnyGrid:
    """The same entries with other letters. A clue goes with its answer, or waits in its place for one."""
    known = {entry.answer: entry for entry in puzzle.entries if OPEN not in entry.answer}

    def reread(old: Entry) -> Entry:
        if (answer := text_of(tuple(old.cells), grid)) == old.answer:
            return old
        if old.clue and OPEN in old.answer:
            return replace(old, answer=answer)
        return moved(known.get(answer) or Entry(answer, 0, 0, "right"), old)

    if tuple(grid) == puzzle.grid:
        return puzzle
    changed = replace(puzzle, grid=tuple(grid), entries=tuple(map(reread, puzzle.entries)))
    if isinstance(changed, FillIn):
        return replace(changed, givens=() if changed.unfinished() else fewest_givens(changed.entries))
    return changed


def moved(entry: Entry, place: Entry) -> Entry:
    """The answer and its clue, where another entry lies."""
    where = {name: getattr(place, name) for name in ("row", "col", "direction", "number", "clue_cell")}
    return replace(entry, **where)


def with_fill(puzzle: AnyGrid, fill: Fill, words: WordList) -> AnyGrid:
    """The puzzle with these words written in, and clued."""
    pattern = pattern_of(puzzle, words)
    new: Fill = {
        (cell,): to_upper(x, words.language)
        for slot, word in fill.items()
        for cell, x in zip(slot, word, strict=True)
        if x != text_of((cell,), pattern)
    }
    changed = with_grid(puzzle, written_in(puzzle.grid, new))
    return with_clues(changed, words, set(changed.entries) - set(puzzle.entries))


def with_clues(puzzle: AnyGrid, words: WordList, wanted: Collection[Entry]) -> AnyGrid:
    """Each of the `wanted` entries that has no clue gets one that goes with the rest, if the list has any."""
    wanted = {
        x
        for x in wanted
        if not x.clue and OPEN not in x.answer and to_lower(x.answer, words.language) in words.clues
    }
    if isinstance(puzzle, FillIn) or not wanted:
        return puzzle
    # The others take part with their own clue as the only choice, so that no new clue repeats or spoils one.
    others: dict[str, tuple[Clue, ...]] = {
        to_lower(entry.answer, words.language): (Clue(entry.clue or ""),) for entry in puzzle.entries
    }
    for entry in wanted:
        others.pop(to_lower(entry.answer, words.language), None)
    style = style_of(puzzle)
    cluing = choose_clues(
        puzzle.entries,
        replace(words, clues=over(others, words.clues)),
        others,
        short=style == "swedish",
        room=ARROW_CLUE if style == "arrow" else math.inf,
        difficulty=puzzle.difficulty,
    )
    entries = (
        replace(new, enumeration=old.enumeration or new.enumeration) if old in wanted else old
        for old, new in zip(puzzle.entries, cluing.entries, strict=True)
    )
    return credited(replace(puzzle, entries=tuple(entries)), words)


def credited(puzzle: AnyGrid, words: WordList) -> AnyGrid:
    """A list's terms go with its clues."""
    given = " ".join(puzzle.credits)
    return replace(puzzle, credits=(*puzzle.credits, *(x for x in words.credits if x not in given)))
