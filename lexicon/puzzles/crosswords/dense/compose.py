"""What the dense styles share: design a pattern, place the included words, fill it, or else try another."""

import logging
import math
import random
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from lexicon.errors import Impossible, OutOfBudget
from lexicon.normalize import to_lower
from lexicon.puzzles import clock
from lexicon.puzzles.crosswords.dense.patterns import PatternSpec, design
from lexicon.puzzles.crosswords.dense.scoring import puzzle_scores
from lexicon.puzzles.crosswords.dense.slots import (
    OPEN,
    Fill,
    Pattern,
    Slot,
    entries_of,
    is_across,
    slots_of,
    transposed,
    written_in,
)
from lexicon.puzzles.crosswords.dense.solver import POLISH_STEPS_A_CELL, Solver
from lexicon.puzzles.crosswords.dense.word_table import WordTable, word_table
from lexicon.puzzles.crosswords.request import GridLayout, Request
from lexicon.puzzles.model import BLOCK

log = logging.getLogger(__name__)

SpecMaker = Callable[[random.Random, int, int], PatternSpec]  # from a source of variety, a width and a height

_OVERLAP = 4  # EAR may share a grid with HEART, but not PLAY with PLAYER
_WORDS_A_LENGTH = 20_000  # more would slow every step, and hardly be used
_PATTERNS = 60
_PATTERNS_WITH_LONG_SLOTS = 4  # after these, long entries are no longer insisted on
_PLACINGS = 4  # ways to place the included words that are tried in each pattern
_STEPS = 1000  # steps for a pattern, by the square of its cells: a large grid has more corners to go wrong
_FEWEST_CELLS = 150  # a smaller grid gets the steps of one this large
_AMPLE_CHOICE = 30  # words for a crossing slot; with so many, it is taken to have an even chance of filling

# Each pattern that did not fill eases the next by one notch, and so do a few included letters.
_MOST_NOTCHES = 15  # for failures
_LETTERS_A_NOTCH = 8
_FREEDOM_A_NOTCH = 0.01
_CELLS_A_BLOCK = 300  # a notch allows one more block for so many cells


def compose(request: Request, make_spec: SpecMaker) -> GridLayout:
    """Tall grids are designed lying down, so that a style's long words run along the longer side."""
    table = _table(request)
    if request.draft and (layout := _mended(request, table)):
        return layout
    rng = random.Random(request.seed)
    for pattern in _patterns(request, make_spec, table, rng):
        for _ in range(_PLACINGS if request.include else 1):
            started = _with_included(request.include, pattern, table, rng)
            if started and (layout := _filled(request, table, started, rng.getrandbits(48))):
                return layout
    ways = ["more words", "a smaller size"]
    if request.include:
        ways.insert(0, "fewer included words")
    if clock.now() >= request.deadline:
        ways.insert(0, "a longer timeout")
    raise OutOfBudget(
        f"Found no {request.width}x{request.height} grid that these {len(request.words):,} words can fill. "
        f"Try {', '.join(ways)}, or the freeform style."
    )


def _table(request: Request) -> WordTable:
    """The best-scoring words of each length that fits, but for those that overlap an included one."""
    words, points = request.words.words, puzzle_scores(request)
    lengths = np.fromiter(map(len, words), np.int64, len(words))
    kept: list[int] = []
    for length in range(max(request.width, request.height) + 1):
        fitting = np.flatnonzero(lengths == length)
        kept += fitting[np.argsort(-points[fitting], kind="stable")[:_WORDS_A_LENGTH]].tolist()
    for given in request.include:
        kept = [i for i in kept if not _overlaps(words[i], given)]
    return word_table([words[i] for i in kept], points[kept], request.words.roots, _OVERLAP)


def _overlaps(one: str, other: str) -> bool:
    return (one in other or other in one) and min(len(one), len(other)) >= _OVERLAP


def _patterns(
    request: Request, make_spec: SpecMaker, table: WordTable, rng: random.Random
) -> Iterator[Pattern]:
    """Each is easier to fill than the last, may have more blocks, and has a slot for each included word."""
    width, height = max(request.width, request.height), min(request.width, request.height)
    lengths = [len(word) for word in request.include]
    for failures in range(_PATTERNS):
        if not table.words or clock.now() >= request.deadline:
            return
        spec = make_spec(rng, width, height)
        notches = min(failures, _MOST_NOTCHES) + sum(lengths) // _LETTERS_A_NOTCH
        most_blocks = spec.rules.most_blocks + notches * request.area // _CELLS_A_BLOCK
        keeps_long = failures < _PATTERNS_WITH_LONG_SLOTS and max(lengths, default=0) < min(
            spec.long_slots, default=0
        )
        spec = replace(
            spec,
            long_slots=spec.long_slots if keeps_long else (),
            included=lengths,
            rules=spec.rules._replace(most_blocks=most_blocks),
            least_freedom=spec.least_freedom + _FREEDOM_A_NOTCH * notches,
        )
        if pattern := design(spec, width, height, table, rng.getrandbits(48)):
            yield pattern if width == request.width else transposed(pattern)
        else:
            log.debug("Design %d met no pattern that keeps the style's rules", failures + 1)


def _with_included(
    include: tuple[str, ...], pattern: Pattern, table: WordTable, rng: random.Random
) -> Pattern | None:
    """The pattern with each included word in a slot whose crossings are likely to take its letters."""
    slots = slots_of(pattern)
    crossing = {(cell, is_across(slot)): (slot, i) for slot in slots for i, cell in enumerate(slot)}

    def ease(slot: Slot, word: str) -> float:
        chance = rng.random() ** 4  # enough noise that each try places the words another way
        for (r, c), x in zip(slot, word, strict=True):
            if pattern[r][c] != OPEN:
                if pattern[r][c] != x:
                    return 0
            elif found := crossing.get(((r, c), not is_across(slot))):
                other, place = found
                known = {i: pattern[r][c] for i, (r, c) in enumerate(other) if pattern[r][c] != OPEN}
                fitting = table.count(len(other), known | {place: x})
                chance *= fitting / (fitting + _AMPLE_CHOICE)
        return chance

    for word in sorted(include, key=len, reverse=True):
        eases = {slot: ease(slot, word) for slot in slots if len(slot) == len(word)}
        if not any(eases.values()):
            return None
        slot = max(eases, key=lambda slot: eases[slot])
        slots.remove(slot)
        pattern = written_in(pattern, {slot: word})
    return pattern


def _mended(request: Request, table: WordTable) -> GridLayout | None:
    """The draft's pattern, with new words only around those that are no longer allowed."""
    draft = {tuple(entry.cells): to_lower(entry.answer) for entry in request.draft}
    pattern = written_in([BLOCK * request.width] * request.height, {slot: OPEN * len(slot) for slot in draft})
    pattern = written_in(pattern, {slot: word for slot, word in draft.items() if word in request.include})
    # This takes few steps, and it would be a waste to lose a whole grid to the clock so near the end.
    return _filled(replace(request, deadline=math.inf), table, pattern, request.seed, draft)


def _filled(
    request: Request, table: WordTable, pattern: Pattern, seed: int, draft: Fill | None = None
) -> GridLayout | None:
    cells = max(request.area, _FEWEST_CELLS)
    try:
        solver = Solver(table, pattern, seed, request.deadline)
        fill = solver.solve(_STEPS * cells**2, draft)
    except (Impossible, OutOfBudget) as error:
        log.debug("Dropped the pattern %s: %s", "/".join(pattern), error)
        return None
    fill = solver.polish(fill, POLISH_STEPS_A_CELL * cells, draft)
    return GridLayout(entries_of(fill), timed_out=solver.timed_out)
