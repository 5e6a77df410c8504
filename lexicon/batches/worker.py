"""A worker's side of a batch, on this machine or another: it is sent the words once, and then chunks."""

import pickle
import time
from dataclasses import dataclass
from importlib.metadata import version

from lexicon.batches.order import Batch, fingerprint, make, rendered, words_hash
from lexicon.errors import WordquarryError
from lexicon.wordlist import WordList

_orders: dict[str, tuple[Batch, WordList]] = {}  # a cluster may serve several batches at once


@dataclass(frozen=True)
class Parcel:
    """All that a worker needs, so that it needs no workspace."""

    key: str
    batch: Batch
    words: bytes
    release: str


@dataclass(frozen=True)
class Chunk:
    key: str  # its parcel's
    numbers: tuple[int, ...]
    attempt: int


@dataclass(frozen=True)
class Made:
    fingerprint: bytes
    files: dict[str, bytes]  # by extension


@dataclass(frozen=True)
class Outcome:
    puzzles: dict[int, Made | WordquarryError]
    seconds: float  # for each


def pack(key: str, batch: Batch, words: WordList) -> Parcel:
    return Parcel(key, batch, pickle.dumps(words), version("wordquarry"))


def receive(parcel: Parcel) -> None:
    if (ours := version("wordquarry")) != parcel.release:
        raise WordquarryError(f"A worker has wordquarry {ours}. Install {parcel.release} on every worker.")
    words = pickle.loads(parcel.words)
    if (words.origin, words_hash(words)) != (parcel.batch.lexicon, parcel.batch.words):
        raise WordquarryError(f"A worker was sent lexicon {words.origin}, not {parcel.batch.lexicon}.")
    _orders[parcel.key] = parcel.batch, words


def forget(key: str) -> None:
    _orders.pop(key, None)


def make_chunk(chunk: Chunk) -> Outcome:
    """A puzzle that fails gives its error, and the rest go on."""
    batch, words = _orders[chunk.key]
    puzzles: dict[int, Made | WordquarryError] = {}
    times = []
    for number in chunk.numbers:
        start = time.monotonic()
        try:
            puzzle = make(batch, words, number, chunk.attempt)
            puzzles[number] = Made(fingerprint(puzzle), rendered(batch, puzzle, (*batch.formats, "json")))
        except WordquarryError as error:
            puzzles[number] = error
        except Exception as bug:
            puzzles[number] = WordquarryError(f"It failed with {bug!r}, which is a bug in wordquarry.")
        times.append(time.monotonic() - start)
    return Outcome(puzzles, sum(times) / len(times))
