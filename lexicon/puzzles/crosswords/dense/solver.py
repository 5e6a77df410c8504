"""The fill engine's strategy: attempts that start afresh or mend a part, and the polishing of a fill.

It restarts with a geometrically growing allowance of dead ends. Mending and polishing are large
neighbourhood searches.
"""

import logging
import math
import random
from collections import Counter
from collections.abc import Callable, Collection, Mapping

import numpy as np

from lexicon.errors import Impossible, OutOfBudget
from lexicon.puzzles import clock
from lexicon.puzzles.crosswords.dense import fill_kernel as kernel
from lexicon.puzzles.crosswords.dense.fill_kernel import EXHAUSTED, FILLED, PAUSED, URGENT, FillState
from lexicon.puzzles.crosswords.dense.slots import OPEN, Fill, Pattern, Slot, describe, slots_of, text_of
from lexicon.puzzles.crosswords.dense.stacks import Shortlist, shortlists
from lexicon.puzzles.crosswords.dense.word_table import WordTable
from lexicon.puzzles.model import STEPS, Cell

log = logging.getLogger(__name__)

Choices = dict[int, int]  # slots and their words, both by number

POLISH_STEPS_A_CELL = 600_000  # more gains next to nothing

_SLICE = 10_000_000  # steps between looks at the clock and at Ctrl-C: a few hundredths of a second
_DEAD_ENDS = 200  # dead ends in the first attempt
_WIDEST = 20  # cells around the worst slot that are cleared before starting afresh
_DRAFT_RADII = 5  # ever wider areas that are tried around the gaps in a draft
_STACK_DEAD_ENDS = 30  # for each first word of a stack, in the first round
_POLISH_DEAD_ENDS = 10
_POLISH_TRIES = 4  # for each slot, each over a wider part
_LONG_FIRST = 10  # an exponent: long slots have the fewest ways to fit, though their pools are the largest


class Solver:
    """Fills one pattern. Work is counted in steps, each about one look at one letter of one word."""

    def __init__(
        self,
        table: WordTable,
        pattern: Pattern,
        seed: int,
        deadline: float,
        named: Mapping[Slot, str] | None = None,
        cancelled: Callable[[], bool] = lambda: False,
    ) -> None:
        """Given slots with their names, it fills only those. Being `cancelled` is as if time ran out."""
        self._names, self._cancelled = named or {}, cancelled
        self._table, self._pattern, self._deadline = table, pattern, deadline
        self._random = random.Random(seed)
        texts = {slot: text_of(slot, pattern) for slot in named or slots_of(pattern)}
        self._typed = {slot: text for slot, text in texts.items() if OPEN not in text}
        self._slots = [slot for slot in texts if slot not in self._typed]
        self._cells = {cell for slot in texts for cell in slot}
        self._state = _new_state(table, self._slots)
        self._last_step = math.inf
        self.timed_out = False
        self._require_enough_words()
        self._write_givens()
        self._remember_start()

    @property
    def table(self) -> WordTable:
        return self._table

    @property
    def pattern(self) -> Pattern:
        return self._pattern

    @property
    def steps(self) -> int:
        return int(self._state.counters[kernel.STEPS])

    def solve(self, steps: float = math.inf, draft: Fill | None = None) -> Fill:
        """A fill, as like the draft as may be. Raises `Impossible` or `OutOfBudget`."""
        self._last_step = self.steps + steps
        if (outcome := self._run(dead_ends=0)) == EXHAUSTED:
            slot = self._slots[self._state.counters[kernel.BLAMED]]
            raise Impossible(f"No word for {self._describe(slot)} goes with the words around it.")
        self._remember_start()
        dead_ends = _DEAD_ENDS
        if outcome == FILLED or (draft and self._complete(self._choices_of(draft))):
            return self._fill_of(self._settled())
        while (outcome := self._attempt({}, dead_ends)) != FILLED:
            if outcome == EXHAUSTED:
                raise self._unfillable()
            if self._mend(self._settled(), max(_DEAD_ENDS, dead_ends // 4)):
                break
            if dead_ends == _DEAD_ENDS and self._fill_by_stack():
                break
            dead_ends += dead_ends // 2
            log.debug("Restarting the fill after %d steps, for up to %d dead ends", self.steps, dead_ends)
            np.sqrt(self._state.weights, out=self._state.weights)  # a hard grid cannot be so choosy
        return self._fill_of(self._settled())

    def polish(self, fill: Fill, steps: int, draft: Fill | None = None) -> Fill:
        """Refills the corners around the lowest-scoring words, and keeps each change that is a gain.

        Words that come from a draft have had their turn.
        """
        self._last_step = self.steps + steps
        self._state.weights[:] = self._table.weights
        scores, best = self._table.scores, self._choices_of(fill)
        old = self._choices_of(draft or {})
        tries = {slot: _POLISH_TRIES if old.get(slot) == word else 0 for slot, word in best.items()}
        while flawed := [slot for slot in best if scores[best[slot]] < 0 and tries[slot] < _POLISH_TRIES]:
            worst = min(flawed, key=lambda slot: scores[best[slot]] / (1 + tries[slot]))
            kept = self._beyond(best, [worst], radius=1 + tries[worst])
            kept |= self._themed(best)
            tries[worst] += 1
            try:
                outcome = self._attempt(kept, _POLISH_DEAD_ENDS, avoid=(worst, best[worst]))
            except OutOfBudget:
                break
            if outcome == FILLED and self._penalty(self._settled()) < self._penalty(best):
                best = self._settled()
        return self._fill_of(best)

    def refill(self, fill: Fill, held: Fill, slot: Slot, radius: int) -> Fill | None:
        """The fill with these words in it and new ones around the slot, if a short search finds one."""
        self._last_step = math.inf
        self._state.weights[:] = self._table.weights
        kept = self._beyond(self._choices_of(fill), [self._slots.index(slot)], radius) | self._choices_of(
            held
        )
        if self._attempt(kept, _POLISH_DEAD_ENDS) != FILLED:
            return None
        return self._fill_of(self._settled())

    def penalty_of(self, fill: Fill) -> int:
        return self._penalty(self._choices_of(fill))

    def _unfillable(self) -> Impossible:
        slot = self._slots[self._state.conflicts.argmax()]
        return Impossible(f"These words cannot fill the grid. It is tightest at {self._describe(slot)}.")

    def _fill_by_stack(self) -> bool:
        """Tries each way to fill a stack of long slots, if there is one, in ever more patient rounds."""
        s, sizes = self._state, self._start[0]
        pools = [s.first_word[i] + s.pools[s.first_place[i] :][:size] for i, size in enumerate(sizes)]
        if (untried := shortlists(self._slots, pools, self._table, self._spend)) is None:
            return False
        dead_ends = _STACK_DEAD_ENDS
        while untried:
            unsettled = []
            for shortlist in untried:
                if (outcome := self._attempt({}, dead_ends, among=shortlist)) == FILLED:
                    return True
                if outcome == PAUSED:
                    unsettled.append(shortlist)
            untried, dead_ends = unsettled, 4 * dead_ends
        raise self._unfillable()

    def _themed(self, choices: Choices) -> Choices:
        return {slot: word for slot, word in choices.items() if word in self._table.theme_numbers}

    def _penalty(self, choices: Choices) -> int:
        """Squared, because one bad word spoils a grid more than two dull ones."""
        return int((self._table.scores[list(choices.values())] ** 2).sum())

    def _complete(self, choices: Choices) -> bool:
        """Fills the gaps among some words, and changes as few of them as it can."""
        gaps = [slot for slot in range(len(self._slots)) if slot not in choices]
        starts = [self._beyond(choices, gaps, radius) for radius in range(_DRAFT_RADII)]
        if themed := self._themed(choices):  # they go only if nothing else will do, and the nearest first
            sparing = [starts[-1] | self._beyond(themed, gaps, radius) for radius in range(_DRAFT_RADII)]
            starts = [kept | themed for kept in starts] + sparing
        return any(self._attempt(kept, _DEAD_ENDS) == FILLED for kept in starts)

    def _mend(self, choices: Choices, dead_ends: int) -> bool:
        """Keeps the words far from the dead ends, so that one hard corner does not cost the others theirs."""
        most, radius = len(choices), 1
        worst = int(self._state.conflicts.argmax())
        while radius < _WIDEST and (kept := self._beyond(choices, [worst], radius)):
            if (outcome := self._attempt(kept, dead_ends)) == FILLED:
                return True
            if outcome == EXHAUSTED:
                choices, worst = kept, int(self._state.counters[kernel.BLAMED])
            else:
                choices, worst = self._settled(), int(self._state.conflicts.argmax())
            radius = 2 if len(choices) > most else radius + 1 + radius // 3
            most = max(most, len(choices))
        return False

    def _beyond(self, choices: Choices, centres: list[int], radius: int) -> Choices:
        """The choices more than so many cells' walk from the central slots, going round any blocks."""
        near = {cell for slot in centres for cell in self._slots[slot]}
        for _ in range(radius):
            near |= self._cells & {(r + down, c + across) for r, c in near for down, across in STEPS.values()}
        return {slot: word for slot, word in choices.items() if near.isdisjoint(self._slots[slot])}

    def _attempt(
        self,
        kept: Choices,
        dead_ends: int,
        avoid: tuple[int, int] | None = None,
        among: Shortlist | None = None,
    ) -> int:
        """Searches from the start, with new noise and some words in place, up to so many dead ends."""
        s = self._state
        s.sizes[:], s.staleness[:], s.votes[:] = self._start
        s.counters[[kernel.DEPTH, kernel.TRAIL_TOP]] = 0
        s.conflicts[:] = (s.conflicts + 1) / 2  # old dead ends count for half
        s.noise.flat[:] = 1 + np.frombuffer(self._random.randbytes(s.noise.size), np.uint8) / 256
        for slot, word in kept.items():
            if self._move(slot, word, 0):
                s.sizes[slot], s.staleness[slot] = 1, URGENT
        for slot, words in (among or {}).items():
            for place, word in enumerate(words):
                self._move(slot, word, place)
            s.sizes[slot], s.staleness[slot] = len(words), URGENT
        if avoid:
            self._rule_out(*avoid)
        return self._run(dead_ends)

    def _spend(self, steps: int) -> None:
        self._state.counters[kernel.STEPS] += steps
        self.timed_out = clock.now() >= self._deadline or self._cancelled()
        if self.timed_out or self.steps >= self._last_step:
            raise OutOfBudget(
                "Time ran out, though a fill may exist. Raise the timeout, or add blocks or words."
            )

    def _run(self, dead_ends: int) -> int:
        last_dead_end = int(self._state.counters[kernel.DEAD_ENDS]) + dead_ends
        while True:
            self._spend(0)
            s, last_step = self._state, int(min(self.steps + _SLICE, self._last_step))
            outcome = kernel.advance(s, last_step, last_dead_end)
            if s.counters[kernel.TRAIL_TOP] + len(s.votes) > len(s.trail):
                self._state = s._replace(
                    trail=np.tile(s.trail, (2, 1)), trail_votes=np.tile(s.trail_votes, (2, 1))
                )
            elif outcome != PAUSED or self.steps < last_step:
                return outcome

    def _require_enough_words(self) -> None:
        """A search would be very slow to notice that slots outnumber words."""
        for length, slots in Counter(map(len, self._slots)).items():
            if (words := len(self._table.of_length(length))) < slots:
                last = [slot for slot in self._slots if len(slot) == length][words]
                raise Impossible(
                    f"No word is left for {self._describe(last)}: the list has {words} of "
                    f"{length} letters, and the grid needs {slots}."
                )

    def _write_givens(self) -> None:
        s, table = self._state, self._table
        typed = [word for word in map(table.numbers.get, self._typed.values()) if word is not None]
        used = [word for x in typed for word in np.flatnonzero(table.families == table.families[x]).tolist()]
        for number, slot in enumerate(self._slots):
            for seat, x in enumerate(text_of(slot, self._pattern), int(s.first_seat[number])):
                if x != OPEN:
                    kernel.constrain(s, seat, table.alphabet.find(x), True)
            for word in used:
                if len(table.words[word]) == len(slot):
                    self._rule_out(number, word)
            if s.sizes[number] == 0:
                raise Impossible(f"No unused word fits {self._describe(slot)}.")

    def _describe(self, slot: Slot) -> str:
        return self._names.get(slot) or describe(slot, self._pattern)

    def _remember_start(self) -> None:
        self._start = self._state.sizes.copy(), self._state.staleness.copy(), self._state.votes.copy()

    def _rule_out(self, slot: int, word: int) -> None:
        if self._move(slot, word, -1):
            self._state.sizes[slot] -= 1
            self._state.staleness[slot] = URGENT

    def _move(self, slot: int, word: int, place: int) -> bool:
        """Swaps a word to this place in the slot's pool, if it is there."""
        s = self._state
        pool = s.pools[s.first_place[slot] :][: s.sizes[slot]]
        if len(pool) and pool[place] == word - int(s.first_word[slot]):
            return True
        found = np.flatnonzero(pool == word - int(s.first_word[slot]))
        if len(found):
            pool[found[0]], pool[place] = pool[place], pool[found[0]]
        return len(found) > 0

    def _settled(self) -> Choices:
        s = self._state
        slots = np.flatnonzero(s.sizes == 1)
        words = s.first_word[slots] + s.pools[s.first_place[slots]]
        return dict(zip(slots.tolist(), words.tolist(), strict=True))

    def _choices_of(self, fill: Fill) -> Choices:
        found = (self._table.numbers.get(fill.get(slot, "")) for slot in self._slots)
        return {slot: word for slot, word in enumerate(found) if word is not None}

    def _fill_of(self, choices: Choices) -> Fill:
        return self._typed | {self._slots[slot]: self._table.words[word] for slot, word in choices.items()}


def _new_state(table: WordTable, slots: Collection[Slot]) -> FillState:
    lengths = np.array([len(slot) for slot in slots], np.int64)
    spans = [table.of_length(len(slot)) for slot in slots]
    sizes = np.array([len(span) for span in spans], np.int64)
    first_word = np.array([span.start for span in spans], np.int64)
    cells = [cell for slot in slots for cell in slot]
    partners = np.full(len(cells), len(cells), np.int64)
    seated: dict[Cell, int] = {}
    for seat, cell in enumerate(cells):
        if (other := seated.setdefault(cell, seat)) != seat:
            partners[seat], partners[other] = other, seat
    seats, letters = len(cells) + 1, len(table.alphabet)
    return FillState(
        letters=table.letters,
        weights=table.weights.copy(),
        families=table.families,
        overlap=table.overlap,
        holders=np.full(len(table.words), -1, np.int64),
        first_seat=np.append(0, lengths.cumsum()),
        first_word=first_word,
        first_letter=table.starts[first_word],
        first_place=sizes.cumsum() - sizes,
        pools=np.concatenate([np.arange(size, dtype=np.uint32) for size in (*sizes, 0)]),
        sizes=sizes,
        staleness=np.full(len(slots), URGENT),
        priority=np.array([float(len(slot) ** _LONG_FIRST) for slot in slots]),
        conflicts=np.ones(len(slots)),
        revised_at=np.full(len(slots), -1, np.int64),
        saved_at=np.full(len(slots), -1, np.int64),
        slot_of=np.append(np.repeat(np.arange(len(slots), dtype=np.int64), lengths), -1),
        partners=partners,
        votes=np.ones((seats, letters), np.float32),
        noise=np.ones((seats, letters), np.float32),
        guesses=np.zeros((seats, 3), np.int64),
        trail=np.zeros((4 * seats, 3)),
        trail_votes=np.zeros((4 * seats, letters), np.float32),
        counters=np.zeros(kernel.COUNTERS, np.int64),
        incoming=np.zeros((lengths.max(initial=1), letters)),
        tally=np.zeros((lengths.max(initial=1), letters)),
    )
