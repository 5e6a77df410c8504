"""Packs theme words into a filled grid: write one in, refill around it, and keep the result if it is good.

Words that are written in greedily soon leave no room for more. So each round gives up a word or two in one
part of the grid, and is kept if the words that take their place are worth about as much.
"""

import math
import random
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from lexicon.errors import OutOfBudget
from lexicon.puzzles.crosswords.dense.crossings import CrossingOdds
from lexicon.puzzles.crosswords.dense.slots import OPEN, Fill, Slot, text_of, written_in
from lexicon.puzzles.crosswords.dense.solver import Solver
from lexicon.puzzles.crosswords.request import Request

_NEAR = 2  # cells around a round's slot within which theme words come and go
_REFILLED = 4  # cells around a new word within which the other words may change
_TRIES, _FIRST_TRIES = 8, 40  # places that may fail in a row before a round ends
_STEPS_A_TRY, _STEPS_A_RANKING = 150_000, 600_000  # these stand for the work outside the solver
_TRIALS_IN_A_SEARCH = 3
_EXTRA_SEARCHES = 2  # for a grid that lacks theme words

# What theme words are worth, in the solver's penalty: a poor word costs about 4,000 more than a fair one.
_EACH = 3_000
_WANTED = 12_000  # besides, for each up to the number wanted
_OWN = 20_000  # besides, for one that the user listed
_SLACK = 1_500  # that a round may lose, so that the search can leave a dead end


def packed(
    fills: Iterable[tuple[Solver, Fill]], request: Request, trials: int, steps: int
) -> tuple[Solver, Fill] | None:
    """The best of a few filled patterns, packed. Patterns differ more than searches, so each has a trial."""
    packers = []
    for solver, fill in islice(fills, trials):
        packers.append(packer := ThemePacker(solver, fill, request))
        packer.pack(steps // _TRIALS_IN_A_SEARCH)
        if not packer.lacking:
            break
    if not packers:
        return None
    packer = max(packers, key=lambda packer: packer.worth(packer.best))
    packer.pack(steps)
    for _ in range(_EXTRA_SEARCHES):
        if packer.lacking:
            packer.pack(steps)
    return packer.solver, packer.best


class ThemePacker:
    def __init__(self, solver: Solver, fill: Fill, request: Request) -> None:
        self.solver, self.best, self._fill = solver, fill, fill
        self._theme, self._own = set(request.theme), set(request.own)
        self._wanted = min(math.ceil(request.theme_share * len(fill)), len(self._theme))
        self._slots = [slot for slot in fill if OPEN in text_of(slot, solver.pattern)]
        self._random = random.Random(request.seed)
        self._overhead = 0

    @property
    def lacking(self) -> int:
        """How many more theme words the grid should have, even at some cost to its fill."""
        return max(self._wanted - len(self._held(self.best)), 0)

    def worth(self, fill: Fill) -> int:
        held = self._held(fill).values()
        own = len(self._own.intersection(held))
        gain = _EACH * len(held) + _WANTED * min(len(held), self._wanted) + _OWN * own
        return gain - self.solver.penalty_of(fill)

    def pack(self, steps: int) -> None:
        last_step = self._steps + steps
        with suppress(OutOfBudget):  # the solver remembers that time ran out
            if not self._overhead:
                self._consider(self._grown(self._fill, self._held(self._fill), self._slots, _FIRST_TRIES))
            while self._slots and self._steps < last_step and len(self._held(self.best)) < len(self._theme):
                self._consider(self._round(self._fill))

    def _consider(self, fill: Fill) -> None:
        if self.worth(fill) >= self.worth(self._fill) - _SLACK:
            self._fill, self.best = fill, max(self.best, fill, key=self.worth)

    @property
    def _steps(self) -> int:
        return self.solver.steps + self._overhead

    def _held(self, fill: Fill) -> dict[Slot, str]:
        return {slot: word for slot, word in fill.items() if word in self._theme}

    def _round(self, fill: Fill) -> Fill:
        held, centre = self._held(fill), self._random.choice(self._slots)
        near = [slot for slot in self._slots if _distance(slot, centre) <= _NEAR]
        themed = [slot for slot in near if slot in held]
        for slot in self._random.sample(themed, min(len(themed), self._random.randint(1, 2))):
            del held[slot]
        return self._grown(fill, held, near, _TRIES)

    def _grown(self, fill: Fill, held: Fill, slots: list[Slot], tries: int) -> Fill:
        """The fill with as many more theme words in these slots as go in, beside those that are held."""
        tried = set(fill.items())
        while True:
            self._overhead += _STEPS_A_RANKING
            for slot, word in self._places(held, slots, tried)[:tries]:
                self._overhead += _STEPS_A_TRY
                tried.add((slot, word))
                if found := self.solver.refill(fill, {**held, slot: word}, slot, _REFILLED):
                    fill, held = found, self._held(found)
                    break
            else:
                return fill

    def _places(self, held: Fill, slots: list[Slot], tried: set[tuple[Slot, str]]) -> list[tuple[Slot, str]]:
        """Each slot with each unused word that could go there: the user's first, then the likeliest."""
        unused, used = defaultdict(list), set(held.values())
        for word in self.solver.table.theme:
            if word not in used:
                unused[len(word)].append(word)
        crossings = CrossingOdds(written_in(self.solver.pattern, held), self.solver.table)
        ranks = {
            (slot, word): (word in self._own, ease * self._random.random())
            for slot in slots
            if slot not in held
            for word in unused[len(slot)]
            if (ease := crossings.ease(slot, word)) and (slot, word) not in tried
        }
        return sorted(ranks, key=ranks.__getitem__, reverse=True)


def _distance(one: Slot, other: Slot) -> int:
    """The fewest steps from a cell of one to a cell of the other."""
    rows = max(one[0][0] - other[-1][0], other[0][0] - one[-1][0], 0)
    return rows + max(one[0][1] - other[-1][1], other[0][1] - one[-1][1], 0)
