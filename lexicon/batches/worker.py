"""A worker's side of a batch, on this machine or another: it is sent the words once, and then chunks."""

import logging
import pickle
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from typing import NamedTuple, TypeVar

from lexicon.batches.order import Batch, Order, make, rendered, words_for, words_hash
from lexicon.errors import WordquarryError
from lexicon.puzzles.model import Puzzle
from lexicon.wordlist import WordList

log = logging.getLogger(__name__)

T = TypeVar("T")

_loaded: dict[str, tuple[Batch, Sequence[WordList]]] = {}  # a cluster may serve several batches at once


@dataclass(frozen=True)
class BatchInputs:
    """All that a worker needs, so that it needs no workspace."""

    key: str
    batch: Batch
    lists: bytes  # pickled, so that the release is checked before they are read
    release: str


class Printing(NamedTuple):
    """A puzzle is printed only once it has been judged, since its clues may change then."""

    number: int
    puzzle: Puzzle
    formats: Sequence[str]


@dataclass(frozen=True)
class Chunk:
    key: str  # that of its batch's inputs
    orders: tuple[Order, ...]
    printings: tuple[Printing, ...] = ()


@dataclass(frozen=True)
class ChunkResult:
    puzzles: dict[int, Puzzle | WordquarryError]  # by number
    files: dict[int, dict[str, bytes] | WordquarryError]  # by number, then by extension
    seconds_each: float


def pack_inputs(key: str, batch: Batch, lists: Sequence[WordList]) -> BatchInputs:
    return BatchInputs(key, batch, pickle.dumps(lists), version("wordquarry"))


def load_inputs(inputs: BatchInputs) -> None:
    ours = version("wordquarry")
    if ours != inputs.release:
        raise WordquarryError(f"A worker has wordquarry {ours}. Install {inputs.release} on every worker.")
    lists = pickle.loads(inputs.lists)
    if (lists[0].origin, words_hash(*lists)) != (inputs.batch.lexicon, inputs.batch.words):
        raise WordquarryError(f"A worker was sent lexicon {lists[0].origin}, not {inputs.batch.lexicon}.")
    _loaded[inputs.key] = inputs.batch, lists


def drop_inputs(key: str) -> None:
    _loaded.pop(key, None)


def make_chunk(chunk: Chunk) -> ChunkResult:
    batch, lists = _loaded[chunk.key]
    start = time.monotonic()
    puzzles = {x.number: _tried(partial(make, batch, words_for(lists, x.number), x)) for x in chunk.orders}
    files = {x.number: _tried(partial(rendered, batch, x.puzzle, x.formats)) for x in chunk.printings}
    return ChunkResult(puzzles, files, (time.monotonic() - start) / max(len(puzzles), len(files)))


def _tried(work: Callable[[], T]) -> T | WordquarryError:
    """A puzzle that fails gives its error, and the rest go on."""
    try:
        return work()
    except WordquarryError as error:
        return error
    except Exception as bug:
        log.debug("A puzzle failed", exc_info=True)
        return WordquarryError(f"It failed with {bug!r}, which is a bug in wordquarry.")
