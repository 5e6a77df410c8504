"""One run of a batch: hands out chunks of its schedule, and keeps the puzzles that come back."""

import math
from collections import Counter, deque
from collections.abc import Callable, Sequence
from typing import Protocol

from lexicon.batches.folder import Folder
from lexicon.batches.ledger import Ledger
from lexicon.batches.order import Order, attempt_of, fingerprint, rendered
from lexicon.batches.schedule import Inventory, Schedule
from lexicon.batches.worker import Chunk, ChunkResult, Printing
from lexicon.errors import BadInput, Impossible, WordquarryError
from lexicon.export import load
from lexicon.puzzles.model import Puzzle
from lexicon.wordlist import WordList

CHUNK_SECONDS = 5.0  # long enough to dwarf the cost of a Prefect task, short enough to lose to Ctrl-C


class Pending(Protocol):
    def result(self) -> ChunkResult: ...


Submit = Callable[[Chunk], Pending]


class Run:
    def __init__(
        self, folder: Folder, key: str, lists: Sequence[WordList], avoided: Sequence[Puzzle] = ()
    ) -> None:
        self.folder, self.key = folder, key
        self.made = self.rewritten = 0
        self.failures: dict[int, WordquarryError] = {}
        self.on_progress: Callable[[int], None] = lambda settled: None
        self._lists, self._avoided = lists, Ledger(folder.batch, avoided)
        self._inventory = self._take_inventory(avoided)
        self.resumed = len(self._inventory.attempts)
        self._stale = deque(number for number in self._inventory.attempts if folder.stale_formats(number))
        self._schedule = Schedule(folder.batch, lists, self._avoided, self._inventory)
        self._to_print: deque[Printing] = deque()
        self._under_way: deque[tuple[list[Order], Pending | None]] = deque()
        self._pace = math.inf  # seconds a puzzle
        self._gives_puzzles = bool(self.resumed)
        if self.resumed == folder.batch.count:
            self._schedule.queue.clear()

    def _take_inventory(self, avoided: Sequence[Puzzle]) -> Inventory:
        batch, attempts = self.folder.batch, dict[int, int]()
        inventory = Inventory(attempts, set(), Counter())

        def note(puzzle: Puzzle) -> None:
            inventory.fingerprints.add(fingerprint(puzzle))
            inventory.answers.update(puzzle.required_words() if batch.max_uses else ())

        for puzzle in avoided:
            note(puzzle)
        for number, puzzle in self.folder.resume():
            note(puzzle)
            attempts[number] = attempt_of(batch, number, puzzle)
        return inventory

    @property
    def settled(self) -> int:
        return self.resumed + self.made + len(self.failures.keys() - self._inventory.attempts.keys())

    @property
    def finished(self) -> bool:
        return not (self._has_work or self._under_way)

    @property
    def _has_work(self) -> bool:
        return bool(self._schedule.queue or self._to_print or self._stale)

    def work(self, submit: Submit, workers: int, until: Callable[[], object] = lambda: False) -> None:
        """Keeps the workers busy. Chunks that are under way when it returns carry over to the next call."""
        while not (self.finished or until()):
            while self._has_work and len(self._under_way) < 2 * workers + 1:
                self._hand_out(submit, workers)
            orders, pending = self._under_way.popleft()
            outcome = pending.result() if pending else ChunkResult({}, {}, self._pace)
            self._pace = outcome.seconds_each
            for number, files in outcome.files.items():
                self._keep(number, files)
            for order in orders:
                if order.number in self._inventory.attempts:
                    self._schedule.replay(order, load(self.folder.path(order.number)))
                else:
                    self._take(order, outcome.puzzles[order.number])
            self.on_progress(self.settled)

    def _hand_out(self, submit: Submit, workers: int) -> None:
        """Chunks shrink when few puzzles are open, so that every worker has some."""
        queue, most = self._schedule.queue, max(1, int(CHUNK_SECONDS / max(self._pace, 1e-3)))
        size = min(most, max(1, self._schedule.open // (2 * workers)), len(queue))
        orders = [queue.popleft() for _ in range(size)]
        printings = [self._to_print.popleft() for _ in range(min(most, len(self._to_print)))]
        for number in (self._stale.popleft() for _ in range(min(most, len(self._stale)))):
            printings.append(
                Printing(number, load(self.folder.path(number)), self.folder.stale_formats(number))
            )
        missing = tuple(order for order in orders if order.number not in self._inventory.attempts)
        pending = submit(Chunk(self.key, missing, tuple(printings))) if missing or printings else None
        self._under_way.append((orders, pending))

    def _take(self, order: Order, made: Puzzle | WordquarryError) -> None:
        batch = self.folder.batch
        if isinstance(made, WordquarryError):
            self._schedule.settle(order, None)
            self._fail(order.number, made, is_first=not (self.settled or self._gives_puzzles))
            return
        if not self._gives_puzzles:
            self._avoided.require_enough(made, self._lists)
            self._gives_puzzles = True
        verdict = self._schedule.judge(order, made)
        if isinstance(verdict, WordquarryError):
            self.failures[order.number] = verdict
        elif verdict and batch.formats:
            self._to_print.append(Printing(order.number, verdict, ("json", *batch.formats)))
        elif verdict:
            self._keep(order.number, rendered(batch, verdict, ["json"]))

    def _keep(self, number: int, files: dict[str, bytes] | WordquarryError) -> None:
        if isinstance(files, WordquarryError):
            self._fail(number, files, is_first=not self.settled)
            return
        self.folder.keep(number, files)
        if "json" in files:
            self.made += 1
        else:
            self.rewritten += len(files)

    def _fail(self, number: int, error: WordquarryError, *, is_first: bool) -> None:
        if is_first and isinstance(error, BadInput | Impossible):
            raise error  # the options are at fault, so every other puzzle would fail too
        self.failures[number] = error
