"""Completing a user's pattern."""

from __future__ import annotations

import logging
import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from lexicon import limits
from lexicon.errors import BadInput, Impossible
from lexicon.inputs.patterns import parse_pattern
from lexicon.languages import Language
from lexicon.normalize import to_lower, to_upper, to_word
from lexicon.puzzles import clock
from lexicon.puzzles.crosswords import grids
from lexicon.puzzles.crosswords.checker import check_fill
from lexicon.puzzles.crosswords.cluing import choose_clues
from lexicon.puzzles.crosswords.dense.slots import OPEN, Fill, Pattern, Slot, entries_of, slots_of, written_in
from lexicon.puzzles.crosswords.kinship import OVERLAP
from lexicon.puzzles.crosswords.model import Crossword, GridPuzzle, places
from lexicon.puzzles.crosswords.rewriting import pattern_of, with_clues, with_fill
from lexicon.puzzles.model import BLOCK, Entry
from lexicon.puzzles.seeds import choose_seed
from lexicon.wordlist import WordList

if TYPE_CHECKING:
    from lexicon.puzzles.crosswords.dense.word_table import WordTable

log = logging.getLogger(__name__)

_MOST_BLOCKS = 0.4  # the share of a grid that might be blocks


def fill(
    words: WordList,
    pattern: str | Sequence[str] | Crossword,
    *,
    seed: int | None = None,
    min_score: int = 0,
    timeout: float = 30,
) -> Crossword:
    """Completes a pattern, given as rows or as text: `#` is a block, `.` is open, and letters stay.

    High-scoring words are preferred, and none is used twice. An entry typed in full need not be in the
    list. Entries have the list's clues, or None where it has none. The pattern may also be a partly
    filled `Crossword`, which keeps its title, its marked cells and the clues of its finished answers.

    Raises `BadInput`, `Impossible` if it is proved that no fill exists, or `OutOfBudget`.
    """
    if not isinstance(words, WordList):
        raise BadInput("Give a WordList, from Lexicon.open().words() or read_words(path), then the pattern.")
    limits.require_between("The timeout", timeout, 0, math.inf)
    if isinstance(pattern, Crossword):
        answers, timed_out = fill_entries(
            words, pattern, pattern.entries, choose_seed(seed), min_score, timeout
        )
        # An unfinished entry's clue was written for some answer, which the search cannot know.
        entries = (
            replace(x, clue=None, enumeration=None) if OPEN in x.answer else x for x in pattern.entries
        )
        puzzle = with_fill(replace(pattern, entries=tuple(entries)), answers, words)
        check_fill(pattern_of(puzzle, words), pattern_of(pattern, words), words, min_score, answers)
        return replace(with_clues(puzzle, words, puzzle.entries), timed_out=timed_out)
    seed, cells = choose_seed(seed), checked_pattern(pattern, words.language)
    try:
        answers, timed_out = _solve(words, cells, seed, min_score, timeout)
    except Impossible as error:
        text = "".join(cells)
        if BLOCK in text or not 0 < text.count(OPEN) < _MOST_BLOCKS * len(text):
            raise
        raise Impossible(
            f"{error} The dots were read as open cells. If they are blocks, write # for them."
        ) from None
    solution = written_in(cells, answers)
    check_fill(solution, cells, words, min_score)
    puzzle = Crossword(
        seed=seed,
        **words.envelope,
        options={"pattern": [to_upper(row, words.language) for row in cells], "min_score": min_score},
        title=words.language.label("american"),
        style="american",
        word_lengths=False,
        grid=tuple(to_upper(row, words.language) for row in solution),
        entries=grids.numbered(_clued(entries_of(answers, words.language), words)),
        timed_out=timed_out,
    )
    return puzzle.laid_out_for(words.language)


def checked_pattern(pattern: str | Sequence[str], language: Language, name: str = "The pattern") -> Pattern:
    """The pattern with its letters folded as the words' are, if each of its cells is part of a word."""
    lines = pattern.splitlines() if isinstance(pattern, str) else pattern
    if not (isinstance(lines, Sequence) and all(isinstance(line, str) for line in lines)):
        raise BadInput("A pattern is text, or a list of rows. For a file, use read_pattern(path).")
    rows = parse_pattern(lines, name, language)
    in_a_slot = {cell for slot in slots_of(rows) for cell in slot}
    if not in_a_slot:
        raise BadInput(f"{name} has no room for a word. Write . for each open cell.")

    def folded(x: str, r: int, c: int) -> str:
        where = f"{name}, row {r + 1}, column {c + 1}"
        if x != BLOCK and (r, c) not in in_a_slot:
            raise BadInput(f"{where}: this cell is in no word. Make it a block, or open one beside it.")
        if len(letter := x if x in (BLOCK, OPEN) else to_word(x, language)) != 1:
            raise BadInput(
                f"{where}: {x} is not one letter of these words. Spell it out, or keep that letter."
            )
        return letter

    return tuple("".join(folded(x, r, c) for c, x in enumerate(row)) for r, row in enumerate(rows))


def fill_entries(
    words: WordList,
    puzzle: GridPuzzle,
    entries: Collection[Entry],
    seed: int,
    min_score: int,
    timeout: float,
    cancelled: Callable[[], bool] = lambda: False,
) -> tuple[Fill, bool]:
    """A word for each of these entries, whichever way it runs, and whether the clock cut the search short."""
    wanted = set(entries)
    named = {tuple(x.cells): f"{name} ({x.answer})" for x, name in places(puzzle).items() if x in wanted}
    return _solve(words, pattern_of(puzzle, words), seed, min_score, timeout, named, cancelled)


def _solve(
    words: WordList,
    pattern: Pattern,
    seed: int,
    min_score: int,
    timeout: float,
    named: Mapping[Slot, str] | None = None,
    cancelled: Callable[[], bool] = lambda: False,
) -> tuple[Fill, bool]:
    """A fill, and whether the clock stopped its polishing. Words share a root only if they must."""
    from lexicon.puzzles.crosswords.dense.solver import POLISH_STEPS_A_CELL, Solver

    table = _table(words, min_score, words.policy.distinct_roots)
    deadline = clock.now() + timeout
    try:
        solver = Solver(table, pattern, seed, deadline, named, cancelled)
        answers = solver.solve()
    except Impossible:
        if not words.policy.distinct_roots:
            raise
        log.debug("No fill has distinct roots: trying again with shared ones")
        solver = Solver(_table(words, min_score, by_root=False), pattern, seed, deadline, named, cancelled)
        answers = solver.solve()
    return solver.polish(answers, POLISH_STEPS_A_CELL * len(pattern) * len(pattern[0])), solver.timed_out


@lru_cache(maxsize=2)  # many patterns are filled from one list
def _table(words: WordList, min_score: int, by_root: bool) -> WordTable:
    from lexicon.puzzles.crosswords.dense.scoring import base_scores
    from lexicon.puzzles.crosswords.dense.word_table import word_table

    barred = set(words.barred)
    usable = words.filter(min_score=min_score).where(lambda word: word not in barred)
    if not usable:
        raise BadInput(f"No word scores {min_score} or more. Lower the minimum score, or add words.")
    if by_root:
        return word_table(usable.words, base_scores(usable), words.roots, OVERLAP)
    return word_table(usable.words, base_scores(usable))


def _clued(entries: Sequence[Entry], words: WordList) -> list[Entry]:
    known = [entry for entry in entries if to_lower(entry.answer, words.language) in words.clues]
    unknown = [entry for entry in entries if to_lower(entry.answer, words.language) not in words.clues]
    return [*choose_clues(known, words, (), short=False).entries, *unknown]
