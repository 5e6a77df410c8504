"""What the dense styles share: design a pattern, seat the included words, fill it, or else try another."""

import math
import random
import time
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from lexicon.errors import Impossible, OutOfBudget
from lexicon.normalize import to_lower
from lexicon.puzzles.crosswords.dense.appeal import appeal
from lexicon.puzzles.crosswords.dense.patterns import Brief, design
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
from lexicon.puzzles.crosswords.dense.solver import POLISH_STEPS_A_CELL, Solver, load_kernel
from lexicon.puzzles.crosswords.dense.stock import Stock, stock_of
from lexicon.puzzles.crosswords.request import Layout, Request
from lexicon.puzzles.model import BLOCK

Briefing = Callable[[random.Random, int, int], Brief]  # from a source of variety, a width and a height

_OVERLAP = 4  # EAR may share a grid with HEART, but not PLAY with PLAYER
_WORDS_A_LENGTH = 20_000  # more would slow every step, and hardly be used
_PATTERNS = 60
_SHOWY_PATTERNS = 4  # after these, long entries are no longer insisted on
_SEATINGS = 4  # ways to seat the included words that are tried in each pattern
_EFFORT = 1000  # steps for a pattern, by the square of its cells: a large grid has more corners to go wrong
_MORE_CAUTION = 0.01  # for each pattern that did not fill, and each few included letters


def compose(request: Request, briefing: Briefing) -> Layout:
    """Tall grids are designed lying down, so that a briefing's long words run along the longer side."""
    start = time.monotonic()
    load_kernel()
    design(briefing(random.Random(0), 3, 3), 3, 3, stock_of(["abc"], [0]), 0)  # loads the other kernel
    request = replace(request, deadline=request.deadline + time.monotonic() - start)
    stock = _stock(request)
    if request.draft and (layout := _mended(request, stock)):
        return layout
    rng = random.Random(request.seed)
    for pattern in _patterns(request, briefing, stock, rng):
        for _ in range(_SEATINGS if request.include else 1):
            seated = _seated(request.include, pattern, stock, rng)
            if seated and (layout := _filled(request, stock, seated, rng.getrandbits(48))):
                return layout
    late = time.monotonic() >= request.deadline
    ways = ["a longer timeout"] * late + ["fewer included words"] * bool(request.include)
    raise OutOfBudget(
        f"Found no {request.width}x{request.height} grid that these {len(request.words):,} words can fill. "
        f"Try {', '.join([*ways, 'more words', 'a smaller size'])}, or the freeform style."
    )


def _stock(request: Request) -> Stock:
    """The most appealing words of each length that fits, but for those that overlap an included one."""
    words, points = request.words.words, appeal(request)
    lengths = np.fromiter(map(len, words), np.int64, len(words))
    kept: list[int] = []
    for length in range(max(request.width, request.height) + 1):
        fitting = np.flatnonzero(lengths == length)
        kept += fitting[np.argsort(-points[fitting], kind="stable")[:_WORDS_A_LENGTH]].tolist()
    for given in request.include:
        kept = [i for i in kept if not _overlaps(words[i], given)]
    return stock_of([words[i] for i in kept], points[kept], request.words.roots, _OVERLAP)


def _overlaps(one: str, other: str) -> bool:
    return (one in other or other in one) and min(len(one), len(other)) >= _OVERLAP


def _patterns(request: Request, briefing: Briefing, stock: Stock, rng: random.Random) -> Iterator[Pattern]:
    """Each is more cautious than the last, may have more blocks, and has a slot for each included word."""
    width, height = max(request.width, request.height), min(request.width, request.height)
    lengths = [len(word) for word in request.include]
    for failures in range(_PATTERNS if stock.words else 0):
        if time.monotonic() >= request.deadline:
            return
        brief = briefing(rng, width, height)
        spare = min(failures, _PATTERNS // 4) + sum(lengths) // 8
        showy = failures < _SHOWY_PATTERNS and max(lengths, default=0) < min(brief.features, default=0)
        brief = replace(
            brief,
            features=brief.features if showy else (),
            given=lengths,
            taste=brief.taste._replace(most_blocks=brief.taste.most_blocks + spare * width * height // 300),
            caution=brief.caution + _MORE_CAUTION * spare,
        )
        if pattern := design(brief, width, height, stock, rng.getrandbits(48)):
            yield pattern if width == request.width else transposed(pattern)


def _seated(include: tuple[str, ...], pattern: Pattern, stock: Stock, rng: random.Random) -> Pattern | None:
    """The pattern with each included word in a slot whose crossings are likely to take its letters."""
    slots = slots_of(pattern)
    crossing = {(cell, is_across(slot)): (slot, i) for slot in slots for i, cell in enumerate(slot)}

    def ease(slot: Slot, word: str) -> float:
        chance = rng.random() ** 4
        for (r, c), x in zip(slot, word, strict=True):
            if pattern[r][c] != OPEN:
                chance *= pattern[r][c] == x
            elif found := crossing.get(((r, c), not is_across(slot))):
                other, place = found
                known = {i: pattern[r][c] for i, (r, c) in enumerate(other) if pattern[r][c] != OPEN}
                fitting = stock.count(len(other), known | {place: x})
                chance *= fitting / (fitting + 30)
        return chance

    for word in sorted(include, key=len, reverse=True):
        eases = {slot: ease(slot, word) for slot in slots if len(slot) == len(word)}
        if not any(eases.values()):
            return None
        slots.remove(slot := max(eases, key=lambda slot: eases[slot]))
        pattern = written_in(pattern, {slot: word})
    return pattern


def _mended(request: Request, stock: Stock) -> Layout | None:
    """The draft's pattern, with new words only around those that are no longer allowed."""
    draft = {tuple(entry.cells): to_lower(entry.answer) for entry in request.draft}
    pattern = written_in([BLOCK * request.width] * request.height, {slot: OPEN * len(slot) for slot in draft})
    pattern = written_in(pattern, {slot: word for slot, word in draft.items() if word in request.include})
    # This takes few steps, and it would be a waste to lose a whole grid to the clock so near the end.
    return _filled(replace(request, deadline=math.inf), stock, pattern, request.seed, draft)


def _filled(
    request: Request, stock: Stock, pattern: Pattern, seed: int, draft: Fill | None = None
) -> Layout | None:
    cells = max(request.width * request.height, 150)
    try:
        solver = Solver(stock, pattern, seed, request.deadline)
        fill = solver.solve(_EFFORT * cells**2, draft)
    except (Impossible, OutOfBudget):
        return None
    fill = solver.polish(fill, POLISH_STEPS_A_CELL * cells, draft)
    return Layout(entries_of(fill), complete=not solver.timed_out)
