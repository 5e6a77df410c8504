"""The order in which a batch's puzzles are asked for and judged. No timing can change it.

Orders wait in one queue, and their results are judged in that queue's order. Judging one adds the next, or
a new attempt at the same number. So what an order knows of the other puzzles is the same for any number of
workers, and a resumed run gets back to where it was by judging the puzzles that it finds.

A puzzle cannot know of those that are made beside it, so only a few of one *volume* are open at once.
Volumes know nothing of each other, which lets a large batch keep many workers busy.
"""

from collections import Counter, deque
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from lexicon.batches.ledger import Ledger
from lexicon.batches.order import ATTEMPTS, Batch, Order, fingerprint, words_for
from lexicon.errors import OutOfBudget
from lexicon.puzzles.model import Puzzle
from lexicon.wordlist import WordList

FUSSY_ATTEMPTS = 5  # after these, a near-repeat will do
_VOLUME = 200  # puzzles; more than most books have
_OPEN_VOLUMES = 16
_OPEN_PUZZLES = 4  # in a volume
_PATIENCE = 2  # attempts, after which a volume opens no new puzzle until this one is settled


@dataclass
class _Volume:
    ledger: Ledger
    unopened: deque[int]
    attempts: dict[int, int] = field(default_factory=dict)  # of the open puzzles, by number


@dataclass
class Inventory:
    """What is known before a run, of the puzzles in its folder and in those that it avoids."""

    attempts: Mapping[int, int]  # the one that made each puzzle in the folder, by number
    fingerprints: set[bytes]
    answers: Counter[str]  # counted only under a cap


class Schedule:
    def __init__(
        self, batch: Batch, lists: Sequence[WordList], avoided: Ledger, inventory: Inventory
    ) -> None:
        self.queue: deque[Order] = deque()
        self._batch, self._lists, self._avoided, self._inventory = batch, lists, avoided, inventory
        # A cap holds for the whole batch, and puzzles that take no wear need not wait for each other.
        size = _VOLUME if batch.variety and batch.takes_wear and not batch.max_uses else batch.count
        self._unopened = deque(
            range(n, min(n + size, batch.count + 1)) for n in range(1, batch.count + 1, size)
        )
        self._volumes: dict[int, _Volume] = {}  # of the open puzzles, by number
        self._is_in_step = bool(batch.max_uses) or (batch.variety and batch.takes_wear)
        for _ in range(_OPEN_VOLUMES):
            self._open_volume()

    @property
    def open(self) -> int:
        return len(self._volumes)

    def judge(self, order: Order, puzzle: Puzzle) -> Puzzle | OutOfBudget | None:
        """The puzzle as it is to be kept, or why none will be, or None if it has been ordered again."""
        ledger, inventory = self._volumes[order.number].ledger, self._inventory
        cap, answers = self._batch.max_uses, puzzle.required_words()
        # In a resumed run, the puzzles that come later may have used up a word already.
        spent_later = [word for word in answers if inventory.answers[word] >= cap] if cap else []
        if fingerprint(puzzle) in inventory.fingerprints:
            return self._again(order, "Every try repeated another puzzle. Loosen the options.")
        if (overused := ledger.overused(puzzle)) or spent_later:
            barred = order.barred if overused else (*order.barred, *spent_later)
            return self._again(order, "Every try had an answer that was used up. Raise --max-uses.", barred)
        if order.attempt < FUSSY_ATTEMPTS and ledger.nearly_repeats(puzzle):
            return self._again(order, "")
        puzzle = ledger.refreshed(puzzle, words_for(self._lists, order.number))
        inventory.fingerprints.add(fingerprint(puzzle))
        inventory.answers.update(answers if cap else ())
        self.settle(order, puzzle)
        return puzzle

    def replay(self, order: Order, puzzle: Puzzle) -> None:
        """Does for a puzzle in the folder what `judge` did when it was made."""
        if order.attempt < self._inventory.attempts[order.number]:
            self._again(order, "")
        else:
            self.settle(order, puzzle)

    def settle(self, order: Order, puzzle: Puzzle | None) -> None:
        volume = self._volumes.pop(order.number)
        del volume.attempts[order.number]
        if self._batch.variety or self._batch.max_uses:
            volume.ledger.add(puzzle, words_for(self._lists, order.number), order.number)
        self._open_puzzles(volume)
        if not volume.attempts:
            self._open_volume()

    def _again(self, order: Order, reason: str, barred: Collection[str] = ()) -> OutOfBudget | None:
        if order.attempt + 1 == ATTEMPTS:
            self.settle(order, None)
            return OutOfBudget(reason)
        self._order(self._volumes[order.number], order.number, order.attempt + 1, tuple(barred))
        return None

    def _open_volume(self) -> None:
        if self._unopened:
            self._open_puzzles(_Volume(self._avoided.branch(), deque(self._unopened.popleft())))

    def _open_puzzles(self, volume: _Volume) -> None:
        while volume.unopened and self._has_room(volume):
            self._order(volume, volume.unopened.popleft(), 0, ())

    def _has_room(self, volume: _Volume) -> bool:
        if not self._is_in_step:
            return True
        return len(volume.attempts) < _OPEN_PUZZLES and max(volume.attempts.values(), default=0) < _PATIENCE

    def _order(self, volume: _Volume, number: int, attempt: int, barred: tuple[str, ...]) -> None:
        self._volumes[number], volume.attempts[number], wear = volume, attempt, ""
        if self._is_in_step and self._batch.takes_wear:
            words = words_for(self._lists, number)
            volume.ledger.deal(words, number, attempt)
            if number not in self._inventory.attempts:
                wear = volume.ledger.wear(words, number, barred)
        self.queue.append(Order(number, attempt, wear, barred))
