"""The fewest letters to reveal so that a fill-in has just one solution.

A *rival* is another way to put the same words into the grid, and its *clash* is the cells where it differs.
The givens must touch every clash. So: take a smallest set that touches the clashes known so far, and look
for a rival that agrees with it. When there is none, the set is proved to be enough, and the smallest.
This is the implicit hitting set method, with branch and bound for each set.
"""

import heapq
import logging
import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from itertools import permutations

from lexicon.puzzles import clock
from lexicon.puzzles.model import Cell, Entry

log = logging.getLogger(__name__)

Options = list[int]  # for each slot, a bit for each word of its length that it may still hold

EFFORT = 100_000  # steps for a proof: ample up to about 35x35
_PRUNING_EFFORT = 3 * EFFORT  # in a larger grid, for dropping needless givens
_PRUNING_EFFORT_A_SLOT = 20  # for any one of them
_SLOTS_A_STEP, _CLASHES_A_STEP = 10, 5  # a look at so many takes about as long as narrowing one slot


class _OutOfSteps(Exception):
    pass


def fewest_givens(entries: Sequence[Entry], deadline: float = math.inf) -> tuple[Cell, ...]:
    """Always enough. Perhaps not the fewest, if the grid is too large or the time too short to prove it."""
    solver = _FillInSolver(entries)
    clashes: list[set[Cell]] = []
    givens: list[Cell] = []
    try:
        while clash := solver.rival(givens):
            if clock.now() > deadline:
                raise _OutOfSteps
            clashes.append(clash)
            givens = _smallest_hitting_set(clashes, len(givens), solver)
    except _OutOfSteps:
        log.debug("No proof of the fewest givens after %d rivals: choosing greedily", len(clashes))
        givens = _pruned(solver, _greedy_givens(solver), deadline)
    return tuple(sorted(givens))


class _FillInSolver:
    """Slot `i` is where entry `i` lies."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self.groups: dict[int, list[int]] = defaultdict(list)
        self.truth: Options = []
        self.with_letter: dict[tuple[int, int], dict[str, int]] = defaultdict(lambda: defaultdict(int))
        self.through: dict[Cell, list[tuple[int, int]]] = defaultdict(list)  # slot and position
        for slot, entry in enumerate(entries):
            group = self.groups[len(entry.answer)]
            self.truth.append(1 << len(group))
            group.append(slot)
            for position, (cell, letter) in enumerate(zip(entry.cells, entry.answer, strict=True)):
                self.with_letter[len(entry.answer), position][letter] |= self.truth[slot]
                self.through[cell].append((slot, position))
        # For each slot, the slots that cross it, and letter by letter the words of each that have it there.
        self.crossings: list[list[tuple[int, list[tuple[int, int]]]]] = [[] for _ in entries]
        for pair in self.through.values():
            for ours, theirs in permutations(pair, 2):
                here, there = self._letters(*ours), self._letters(*theirs)
                self.crossings[ours[0]].append((theirs[0], [(here[x], there[x]) for x in here if x in there]))
        self.steps = math.inf
        self.blank = [(1 << len(self.groups[len(entry.answer)])) - 1 for entry in entries]
        self.narrow(self.blank, range(len(entries)))
        self.steps = EFFORT

    def _letters(self, slot: int, position: int) -> dict[str, int]:
        return self.with_letter[len(self.entries[slot].answer), position]

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise _OutOfSteps

    def revealed(self, options: Options, cell: Cell) -> dict[int, int]:
        """What would be left to the slots through a cell, were its letter given."""
        return {
            slot: options[slot] & self._letters(slot, position)[self.entries[slot].answer[position]]
            for slot, position in self.through[cell]
        }

    def reveal(self, options: Options, cells: Iterable[Cell]) -> Options:
        options, changed = options.copy(), []
        for cell in cells:
            for slot, left in self.revealed(options, cell).items():
                options[slot] = left
                changed.append(slot)
        self.narrow(options, changed)
        return options

    def narrow(self, options: Options, changed: Iterable[int]) -> bool:
        """Drops every option that the others rule out. False if a slot or a word is left with none."""
        waiting = dict.fromkeys(changed)
        while waiting:
            slots, waiting = waiting, {}
            self.spend(len(slots))
            for slot in slots:
                held = options[slot]
                for other, letters in self.crossings[slot]:
                    allowed = 0
                    for here, there in letters:
                        if held & here:
                            allowed |= there
                    if options[other] & ~allowed:
                        options[other] &= allowed
                        waiting[other] = None
                        if not options[other]:
                            return False
            if not waiting and not all(self._once_each(options, g, waiting) for g in self.groups.values()):
                return False
        return True

    def _once_each(self, options: Options, group: list[int], waiting: dict[int, None]) -> bool:
        """A word that is placed can go nowhere else, and one with a single place must take it."""
        self.spend(len(group) // _SLOTS_A_STEP)
        once = twice = placed = 0
        for slot in group:
            twice |= once & options[slot]
            once |= options[slot]
            if options[slot].bit_count() == 1:
                if placed & options[slot]:
                    return False
                placed |= options[slot]
        for slot in group:
            if options[slot].bit_count() > 1:
                left = options[slot] & ~twice or options[slot] & ~placed
                if left != options[slot]:
                    options[slot], waiting[slot] = left, None
        return once.bit_count() == len(group)

    def rival(self, givens: Iterable[Cell]) -> set[Cell]:
        """The clash of a rival that agrees with the givens; empty if there is none."""
        stack: list[tuple[Options, list[int]]] = [(self.reveal(self.blank, givens), [])]
        while stack:
            options, changed = stack.pop()
            if not self.narrow(options, changed) or options == self.truth:
                continue
            unsettled = [slot for slot, words in enumerate(options) if words.bit_count() > 1]
            if not unsettled:
                return {cell for cell in self.through if not all(self.revealed(options, cell).values())}
            slot = min(unsettled, key=lambda slot: options[slot].bit_count())
            # The true word first: the nearest rival has the smallest clash, which says the most.
            word = options[slot] & self.truth[slot] or options[slot] & -options[slot]
            for choice in options[slot] ^ word, word:
                stack.append(([*options[:slot], choice, *options[slot + 1 :]], [slot]))
        return set()


def _smallest_hitting_set(clashes: list[set[Cell]], least: int, solver: _FillInSolver) -> list[Cell]:
    """A smallest set of cells that touches every clash, given that it has at least so many."""

    def within(clashes: list[set[Cell]], most: int) -> list[Cell] | None:
        solver.spend(1 + len(clashes) // _CLASHES_A_STEP)
        if not clashes:
            return []
        apart, covered = 0, set[Cell]()
        for clash in clashes:
            if covered.isdisjoint(clash):
                apart, covered = apart + 1, covered | clash
        if apart > most:
            return None
        # Cells that touch the same clashes are as good as each other.
        alike = {tuple(cell in clash for clash in clashes): cell for cell in sorted(clashes[0], reverse=True)}
        for touched, cell in sorted(alike.items(), key=lambda pair: -sum(pair[0])):
            rest = within([clash for clash, hit in zip(clashes, touched, strict=True) if not hit], most - 1)
            if rest is not None:
                return [cell, *rest]
        return None

    while (cells := within(sorted(clashes, key=len), least)) is None:
        least += 1
    return cells


def _greedy_givens(solver: _FillInSolver) -> list[Cell]:
    """Reveals the letter that rules out most, again and again, until the rest follow without a guess."""
    solver.steps, options, givens = math.inf, solver.blank, []

    def share_left(cell: Cell) -> float:
        left = solver.revealed(options, cell)
        return math.prod(left[slot].bit_count() / options[slot].bit_count() for slot in left)

    heap = sorted((share_left(cell), cell) for cell in solver.through)
    while options != solver.truth:
        stale, cell = heapq.heappop(heap)
        if stale < (share := share_left(cell)):
            heapq.heappush(heap, (share, cell))
        else:
            givens.append(cell)
            options = solver.reveal(options, [cell])
    return givens


def _pruned(solver: _FillInSolver, givens: Collection[Cell], deadline: float) -> list[Cell]:
    """Without the givens that can quickly be proved needless."""
    kept, steps = list(givens), float(_PRUNING_EFFORT)
    for cell in givens:
        others = [other for other in kept if other != cell]
        solver.steps = allowance = min(steps, _PRUNING_EFFORT_A_SLOT * len(solver.entries))
        with suppress(_OutOfSteps):
            if not solver.rival(others):
                kept = others
        steps -= allowance - solver.steps
        if steps <= 0 or clock.now() > deadline:
            break
    return kept
