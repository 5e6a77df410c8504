"""A worker's side of a batch, on this machine or another: it is sent the words once, and then chunks."""

import logging
import pickle
import time
from dataclasses import dataclass
from importlib.metadata import version

from lexicon.batches.order import Batch, fingerprint, make, rendered, words_hash
from lexicon.errors import WordquarryError
from lexicon.wordlist import WordList

log = logging.getLogger(__name__)

_loaded: dict[str, tuple[Batch, WordList]] = {}  # a cluster may serve several batches at once


@dataclass(frozen=True)
class BatchInputs:
    """All that a worker needs, so that it needs no workspace."""

    key: str
    batch: Batch
    words: bytes  # pickled, so that the release is checked before they are read
    release: str


@dataclass(frozen=True)
class Chunk:
    key: str  # that of its batch's inputs
    numbers: tuple[int, ...]
    attempt: int


@dataclass(frozen=True)
class RenderedPuzzle:
    fingerprint: bytes
    files: dict[str, bytes]  # by extension


@dataclass(frozen=True)
class ChunkResult:
    puzzles: dict[int, RenderedPuzzle | WordquarryError]
    seconds_each: float


def pack_inputs(key: str, batch: Batch, words: WordList) -> BatchInputs:
    return BatchInputs(key, batch, pickle.dumps(words), version("wordquarry"))


def load_inputs(inputs: BatchInputs) -> None:
    ours = version("wordquarry")
    if ours != inputs.release:
        raise WordquarryError(f"A worker has wordquarry {ours}. Install {inputs.release} on every worker.")
    words = pickle.loads(inputs.words)
    if (words.origin, words_hash(words)) != (inputs.batch.lexicon, inputs.batch.words):
        raise WordquarryError(f"A worker was sent lexicon {words.origin}, not {inputs.batch.lexicon}.")
    _loaded[inputs.key] = inputs.batch, words


def drop_inputs(key: str) -> None:
    _loaded.pop(key, None)


def make_chunk(chunk: Chunk) -> ChunkResult:
    """A puzzle that fails gives its error, and the rest go on."""
    batch, words = _loaded[chunk.key]
    puzzles: dict[int, RenderedPuzzle | WordquarryError] = {}
    start = time.monotonic()
    for number in chunk.numbers:
        try:
            puzzle = make(batch, words, number, chunk.attempt)
            puzzles[number] = RenderedPuzzle(
                fingerprint(puzzle), rendered(batch, puzzle, (*batch.formats, "json"))
            )
        except WordquarryError as error:
            puzzles[number] = error
        except Exception as bug:
            log.debug("Puzzle %d failed", number, exc_info=True)
            puzzles[number] = WordquarryError(f"It failed with {bug!r}, which is a bug in wordquarry.")
    return ChunkResult(puzzles, (time.monotonic() - start) / len(chunk.numbers))
