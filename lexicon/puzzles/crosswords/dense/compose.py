"""What the dense styles share: design a pattern, place the included words, fill it, or else try another."""

import logging
import math
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from lexicon.errors import Impossible, OutOfBudget
from lexicon.normalize import to_lower
from lexicon.puzzles import clock
from lexicon.puzzles.crosswords.dense.crossings import CrossingOdds
from lexicon.puzzles.crosswords.dense.headliners import HEADLINER, headliners
from lexicon.puzzles.crosswords.dense.packing import ThemePacker, packed
from lexicon.puzzles.crosswords.dense.patterns import PatternSpec, design
from lexicon.puzzles.crosswords.dense.scoring import puzzle_scores
from lexicon.puzzles.crosswords.dense.slots import (
    OPEN,
    Fill,
    Pattern,
    entries_of,
    mirrored,
    slots_of,
    transposed,
    written_in,
)
from lexicon.puzzles.crosswords.dense.solver import POLISH_STEPS_A_CELL, Solver
from lexicon.puzzles.crosswords.dense.word_table import WordTable, word_table
from lexicon.puzzles.crosswords.kinship import OVERLAP, overlap, stretches
from lexicon.puzzles.crosswords.request import SCARCE, GridLayout, Request
from lexicon.puzzles.model import BLOCK

log = logging.getLogger(__name__)

SpecMaker = Callable[[random.Random, int, int], PatternSpec]  # from a source of variety, a width and a height

_WORDS_A_LENGTH = 20_000  # more would slow every step, and hardly be used
_PATTERNS = 60
_PATTERNS_WITH_LONG_SLOTS = 4  # after these, long entries are no longer insisted on
_PLACINGS = 4  # ways to place the included words that are tried in each pattern
_STEPS = 1000  # steps for a pattern, by the square of its cells: a large grid has more corners to go wrong
_GRACE = 1.0  # seconds beyond the deadline, for a mend
_FEWEST_CELLS = 150  # a smaller grid gets the steps of one this large

_THEME_STEPS_A_CELL = 1_000_000
_MOST_THEME_CELLS = 225  # a larger grid has room to spare, and slower steps
_THEME_TRIALS = 4  # patterns
_MEND_SHORTER = 3  # times fewer steps, to win back the theme words that a mend lost
_THEME_FREEDOM = 0.08  # more than usual, which leaves room for theme words
_LONG_FILLER = 2.0  # the price of a slot for each letter beyond seven: the long ones are the theme's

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
    fills = _fills(request, make_spec, table)
    if table.theme:
        is_slow = request.area >= _MOST_THEME_CELLS and len(request.words) < SCARCE
        found = packed(fills, request, 1 if is_slow else _THEME_TRIALS, _theme_steps(request))
    else:
        found = next(fills, None)
    if found:
        return _polished(request, *found)
    ways = ["more words", "a smaller size"]
    if request.include:
        ways.insert(0, "fewer included words")
    if clock.now() >= request.deadline:
        ways.insert(0, "a longer timeout")
    raise OutOfBudget(
        f"Found no {request.width}x{request.height} grid that these {len(request.words):,} words can fill. "
        f"Try {', '.join(ways)}, or the freeform style."
    )


def _fills(request: Request, make_spec: SpecMaker, table: WordTable) -> Iterator[tuple[Solver, Fill]]:
    """One for each pattern that fills."""
    rng = random.Random(request.seed)
    for pattern, given in _patterns(request, make_spec, table, rng):
        for _ in range(_PLACINGS if given else 1):
            started = _with_given(given, pattern, table, rng)
            if started and (found := _filled(request, table, started, rng.getrandbits(48))):
                yield found
                break


def _table(request: Request) -> WordTable:
    """The best-scoring words of each length that fits, but for those that overlap an included one."""
    words, points = request.words.words, puzzle_scores(request)
    lengths = np.fromiter(map(len, words), np.int64, len(words))
    kept: list[int] = []
    for length in range(max(request.width, request.height) + 1):
        fitting = np.flatnonzero(lengths == length)
        kept += fitting[np.argsort(-points[fitting], kind="stable")[:_WORDS_A_LENGTH]].tolist()
    for given in request.include:
        kept = [i for i in kept if not overlap(words[i], given)]
    theme = [word for word in request.theme if word not in request.include]
    if theme:  # a headliner is written in beforehand, so the solver would not see the words inside it
        inside = {part for word in theme if len(word) >= HEADLINER for part in stretches(word)}
        kept, wanted = [i for i in kept if words[i] not in inside], set(theme)
        kept = list(dict.fromkeys([*kept, *(i for i, word in enumerate(words) if word in wanted)]))
    return word_table([words[i] for i in kept], points[kept], request.words.roots, OVERLAP, theme)


def _patterns(
    request: Request, make_spec: SpecMaker, table: WordTable, rng: random.Random
) -> Iterator[tuple[Pattern, list[tuple[str, ...]]]]:
    """Each is easier to fill than the last, may have more blocks, and has slots for its given words."""
    width, height = max(request.width, request.height), min(request.width, request.height)
    for failures in range(_PATTERNS):
        if not table.words or clock.now() >= request.deadline:
            return
        spec = make_spec(rng, width, height)
        given: list[tuple[str, ...]] = [(word,) for word in request.include]
        if request.theme:
            given += headliners(request, not spec.rules.arrows, failures, rng)
            spec = _roomier(spec, width)
        lengths = [len(word) for group in given for word in group]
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
        if pattern := design(spec, width, height, table, rng.getrandbits(48), request.deadline):
            yield (pattern if width == request.width else transposed(pattern)), given
        else:
            log.debug("Design %d met no pattern that keeps the style's rules", failures + 1)


def _roomier(spec: PatternSpec, width: int) -> PatternSpec:
    prices = {length: _LONG_FILLER * (length - HEADLINER) for length in range(HEADLINER, width + 1)}
    freedom = spec.least_freedom + _THEME_FREEDOM
    return replace(spec, prices={**prices, **spec.prices}, least_freedom=freedom, long_slots=())


def _with_given(
    groups: Sequence[tuple[str, ...]], pattern: Pattern, table: WordTable, rng: random.Random
) -> Pattern | None:
    """The pattern with each word in a slot whose crossings are likely to take its letters.

    The second word of a pair goes in the slot that mirrors the first's.
    """
    slots = slots_of(pattern)
    for group in sorted(groups, key=lambda group: len(group[0]), reverse=True):
        crossings, eases = CrossingOdds(pattern, table), {}
        for slot in slots:
            places = (slot, mirrored(slot, pattern))[: len(group)]
            if len(slot) == len(group[0]) and len({*places}.intersection(slots)) == len(group):
                noise = rng.random() ** 4  # enough that each try places the words another way
                eases[places] = noise * math.prod(map(crossings.ease, places, group))
        if not any(eases.values()):
            return None
        places = max(eases, key=eases.__getitem__)
        slots = [slot for slot in slots if slot not in places]
        pattern = written_in(pattern, dict(zip(places, group, strict=True)))
    return pattern


def _mended(request: Request, table: WordTable) -> GridLayout | None:
    """The draft's pattern, with new words only around those that are no longer allowed."""
    draft = {tuple(entry.cells): to_lower(entry.answer, request.words.language) for entry in request.draft}
    pattern = written_in([BLOCK * request.width] * request.height, {slot: OPEN * len(slot) for slot in draft})
    given = {*request.include, *(word for word in request.theme if len(word) > HEADLINER)}
    pattern = written_in(pattern, {slot: word for slot, word in draft.items() if word in given})
    # This takes few steps, and it would be a waste to lose a whole grid to the clock so near the end.
    if not (
        found := _filled(
            replace(request, deadline=request.deadline + _GRACE), table, pattern, request.seed, draft
        )
    ):
        return None
    solver, fill = found
    theme = set(table.theme)
    if len(theme.intersection(fill.values())) < len(theme.intersection(draft.values())):
        packer = ThemePacker(solver, fill, request)
        packer.pack(_theme_steps(request) // _MEND_SHORTER)
        fill = packer.best
    return _polished(request, solver, fill, draft)


def _cells(request: Request) -> int:
    return max(request.area, _FEWEST_CELLS)


def _theme_steps(request: Request) -> int:
    return _THEME_STEPS_A_CELL * min(_cells(request), _MOST_THEME_CELLS)


def _filled(
    request: Request, table: WordTable, pattern: Pattern, seed: int, draft: Fill | None = None
) -> tuple[Solver, Fill] | None:
    try:
        solver = Solver(table, pattern, seed, request.deadline)
        return solver, solver.solve(_STEPS * _cells(request) ** 2, draft)
    except (Impossible, OutOfBudget) as error:
        log.debug("Dropped the pattern %s: %s", "/".join(pattern), error)
        return None


def _polished(request: Request, solver: Solver, fill: Fill, draft: Fill | None = None) -> GridLayout:
    fill = solver.polish(fill, POLISH_STEPS_A_CELL * _cells(request), draft)
    return GridLayout(entries_of(fill, request.words.language), timed_out=solver.timed_out)
