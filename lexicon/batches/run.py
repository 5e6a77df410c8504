"""One run of a batch: hands out chunks, and keeps their puzzles in an order that no timing can change.

Puzzles are taken in by number, and one that repeats an earlier one waits for the next round, where it has a
new seed. So the batch is the same for any number of workers, any size of chunk, and any interruption.
"""

import math
from collections import deque
from collections.abc import Callable
from typing import Protocol

from lexicon.batches.folder import Folder
from lexicon.batches.worker import Chunk, ChunkResult, RenderedPuzzle
from lexicon.errors import BadInput, Impossible, OutOfBudget, WordquarryError

CHUNK_SECONDS = 5.0  # long enough to dwarf the cost of a Prefect task, short enough to lose to Ctrl-C
SHORTEST_CHUNK_SECONDS = CHUNK_SECONDS / 8  # any shorter, and the tasks cost more than evening out saves
ROUNDS = 30  # seeds to try for a puzzle that keeps repeating others


class Pending(Protocol):
    def result(self) -> ChunkResult: ...


Submit = Callable[[Chunk], Pending]


class Run:
    def __init__(self, folder: Folder, key: str) -> None:
        found = folder.resume()
        self.folder, self.key = folder, key
        self.resumed, self.made = len(found), 0
        self.failures: dict[int, WordquarryError] = {}
        self.on_progress: Callable[[int], None] = lambda settled: None
        self._seen = set(found.values())
        self._waiting = deque(n for n in range(1, folder.batch.count + 1) if n not in found)
        self._under_way: deque[Pending] = deque()
        self._repeats: list[int] = []
        self.round = 0
        self._pace = math.inf  # seconds a puzzle

    @property
    def settled(self) -> int:
        return self.resumed + self.made + len(self.failures)

    @property
    def finished(self) -> bool:
        return self.settled == self.folder.batch.count

    def work(self, submit: Submit, workers: int, until: Callable[[], object] = lambda: False) -> None:
        """Keeps the workers busy. Chunks that are under way when it returns carry over to the next call."""
        while not (self.finished or until()):
            if not (self._waiting or self._under_way):
                self._waiting, self._repeats, self.round = deque(self._repeats), [], self.round + 1
            while self._waiting and len(self._under_way) < 2 * workers + 1:
                self._under_way.append(submit(self._next_chunk(workers)))
            outcome = self._under_way.popleft().result()
            self._pace = outcome.seconds_each
            for number, made in outcome.puzzles.items():
                self._take(number, made)
            self.on_progress(self.settled)

    def _next_chunk(self, workers: int) -> Chunk:
        """Chunks shrink towards the end, so that the workers finish together."""
        pace = max(self._pace, 1e-3)
        share = max(len(self._waiting) / (2 * workers), SHORTEST_CHUNK_SECONDS / pace)
        size = min(max(int(min(CHUNK_SECONDS / pace, share)), 1), len(self._waiting))
        return Chunk(self.key, tuple(self._waiting.popleft() for _ in range(size)), self.round)

    def _take(self, number: int, made: RenderedPuzzle | WordquarryError) -> None:
        if isinstance(made, BadInput | Impossible) and not self.settled:
            raise made  # the order is at fault, so every other puzzle would fail too
        if isinstance(made, WordquarryError):
            self.failures[number] = made
        elif made.fingerprint not in self._seen:
            self.folder.keep(number, made.files)
            self._seen.add(made.fingerprint)
            self.made += 1
        elif self.round + 1 < ROUNDS:
            self._repeats.append(number)
        else:
            self.failures[number] = OutOfBudget("Every try repeated another puzzle. Loosen the options.")
