"""What the dense styles share: design a pattern, seat the included words, fill it, and try again if need be."""

import random
import time
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from lexicon.errors import BadInput, Impossible, OutOfBudget
from lexicon.normalize import to_lower, to_upper
from lexicon.puzzles.crosswords.dense.appeal import appeal
from lexicon.puzzles.crosswords.dense.patterns import Brief, design
from lexicon.puzzles.crosswords.dense.slots import OPEN, Fill, Pattern, Slot, is_across, slots_of, written_in
from lexicon.puzzles.crosswords.dense.solver import Solver
from lexicon.puzzles.crosswords.dense.stock import Stock, stock_of
from lexicon.puzzles.crosswords.request import Request
from lexicon.puzzles.model import BLOCK

_OVERLAP = 4  # EAR may share a grid with HEART, but not PLAY with PLAYER
_PATTERNS = 150
_SEATINGS = 4  # ways to seat the included words that are tried in each pattern
_STEPS_A_CELL = 200_000
_POLISH_STEPS_A_CELL = 600_000
_MORE_CAUTION = 0.02  # after each pattern that does not fill


def compose(request: Request, brief: Callable[[random.Random, int, int], Brief]) -> Fill:
    """`brief` is given a source of variety, a width and a height, and says what the pattern should be like."""
    for word in request.include:
        if len(word) > max(request.width, request.height):
            raise BadInput(f"{to_upper(word)} is too long for a {request.width}x{request.height} grid.")
    rng, stock = random.Random(request.seed), _stock(request)
    if request.draft and (fill := _mended(request, stock)):
        return fill
    for failures in range(_PATTERNS if stock.words else 0):
        if time.monotonic() >= request.deadline:
            break
        pattern = _pattern(request, brief, stock, rng, failures)
        for _ in range((_SEATINGS if request.include else 1) if pattern else 0):
            seated = _seated(request.include, pattern, stock, rng)
            if seated and (fill := _filled(request, stock, seated, rng.getrandbits(48))):
                return fill
    ways = ["a smaller size", "more words", *["fewer included words"] * bool(request.include)]
    raise OutOfBudget(
        f"No {request.width}x{request.height} grid was filled from these {len(request.words):,} words"
        f"{' in time' * (time.monotonic() >= request.deadline)}. Try {', '.join(ways)}, or the freeform style."
    )


def _stock(request: Request) -> Stock:
    """The words that fit the grid, and do not repeat an included one."""
    words, longest = request.words, max(request.width, request.height)

    def root(word: str) -> str:
        return words.roots.get(word, word)

    usable = [len(word) <= longest for word in words]
    for given in request.include:
        usable = [
            ok and root(word) != root(given) and not _overlaps(word, given)
            for word, ok in zip(words, usable, strict=True)
        ]
    kept = [word for word, ok in zip(words, usable, strict=True) if ok]
    return stock_of(kept, appeal(request)[np.array(usable, np.bool_)], root, _OVERLAP)


def _overlaps(one: str, other: str) -> bool:
    return (one in other or other in one) and min(len(one), len(other)) >= _OVERLAP


def _pattern(
    request: Request,
    brief_for: Callable[[random.Random, int, int], Brief],
    stock: Stock,
    rng: random.Random,
    failures: int,
) -> Pattern | None:
    """Long words run along the longer side: a tall grid is designed lying down."""
    long_side, short_side = max(request.width, request.height), min(request.width, request.height)
    brief = brief_for(rng, long_side, short_side)
    lengths = [len(word) for word in request.include]
    features = brief.features if failures < 8 and max(lengths, default=0) < 8 else ()
    brief = replace(
        brief, features=(*features, *lengths), caution=brief.caution + _MORE_CAUTION * min(failures, 15)
    )
    pattern = design(brief, long_side, short_side, stock, rng.getrandbits(48))
    if pattern and request.height > request.width:
        return tuple(map("".join, zip(*pattern, strict=True)))
    return pattern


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


def _mended(request: Request, stock: Stock) -> Fill | None:
    """The draft's pattern, with new words only around those that are no longer allowed."""
    draft = {tuple(entry.cells): to_lower(entry.answer) for entry in request.draft}
    letters = {cell for slot in draft for cell in slot}
    rows = [[BLOCK] * request.width for _ in range(request.height)]
    for r, c in letters:
        rows[r][c] = OPEN
    included = {slot: word for slot, word in draft.items() if word in request.include}
    return _filled(request, stock, written_in(list(map("".join, rows)), included), request.seed, draft)


def _filled(request: Request, stock: Stock, pattern: Pattern, seed: int, draft: Fill | None = None) -> Fill | None:
    cells = max(request.width * request.height, 100)
    try:
        solver = Solver(stock, pattern, seed, request.deadline)
        fill = solver.solve(_STEPS_A_CELL * cells, draft)
    except (Impossible, OutOfBudget):
        return None
    return solver.polish(fill, _POLISH_STEPS_A_CELL * cells, draft)
