"""A batch's workers on this machine."""

import logging
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Self

from lexicon.batches.worker import BatchInputs, Chunk, ChunkResult, load_inputs, make_chunk
from lexicon.errors import WordquarryError
from lexicon.processes import ProcessDied, ProcessPool

log = logging.getLogger(__name__)

_TRIES = 2  # a worker may be killed by chance, but a chunk that kills two would kill them all


class LocalWorkers:
    """Leaving the `with` block ends them all."""

    def __init__(self, inputs: BatchInputs, size: int) -> None:
        self.size = size
        self._pool = ProcessPool(size, setup=partial(load_inputs, inputs))
        self._threads = ThreadPoolExecutor(size)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.close()
        self._threads.shutdown(cancel_futures=True)

    def submit(self, chunk: Chunk) -> Future[ChunkResult]:
        return self._threads.submit(self._make, chunk)

    def _make(self, chunk: Chunk) -> ChunkResult:
        for _ in range(_TRIES):
            try:
                return self._pool.run(partial(make_chunk, chunk))
            except ProcessDied as death:
                log.info("A chunk was lost. %s", death)
        error = WordquarryError("Its worker died twice. If memory is short, use fewer workers.")
        return ChunkResult(
            {x.number: error for x in chunk.orders}, {x.number: error for x in chunk.printings}, 1
        )
