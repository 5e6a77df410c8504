"""The sentence model, which turns texts into vectors: the closer two meanings, the larger their dot product.

Its floats differ in their last digits between processors and between batches, so round what must repeat.
"""

import logging
import os
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lexicon.errors import WordquarryError
from lexicon.files import sha256
from lexicon.processes import usable_cores

log = logging.getLogger(__name__)

Vectors = NDArray[np.float32]

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
FOLDER_VARIABLE = "WORDQUARRY_MODEL"
DIMENSIONS = 384

_MOST_TOKENS = 32  # a definition has said what it means by then
_BATCH_TOKENS = 512  # more would overflow the processor's cache
_MOST_THREADS = 8
_CHUNK = 5_000  # texts embedded between two writes to the cache, and so the most that Ctrl-C loses


class NoModel(WordquarryError):
    """The sentence model can be neither downloaded nor read."""


def model_files(folder: str | Path | None = None, *, quiet: bool = False) -> list[Path]:
    """`FILES`, from the folder or from `WORDQUARRY_MODEL`; or else downloaded once, with a progress bar."""
    if named := folder or os.environ.get(FOLDER_VARIABLE):
        return [_in_folder(Path(named).expanduser(), name) for name in FILES]
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils.tqdm import (
        are_progress_bars_disabled,
        disable_progress_bars,
        enable_progress_bars,
    )

    if hides_bars := quiet and not are_progress_bars_disabled():
        disable_progress_bars()
    try:
        return [Path(hf_hub_download(REPOSITORY, name, revision=REVISION)) for name in FILES]
    except Exception as error:  # the hub's client lets through those of its HTTP library, which varies
        raise NoModel(
            f"The sentence model {REPOSITORY} could not be downloaded ({type(error).__name__}). Try again, "
            f"or set {FOLDER_VARIABLE} to a folder that holds its {' and '.join(FILES)}."
        ) from error
    finally:
        if hides_bars:
            enable_progress_bars()


def _in_folder(folder: Path, name: str) -> Path:
    for path in (folder / name, folder / Path(name).name):
        if path.is_file():
            return path
    raise NoModel(f"The sentence model's folder, {folder}, has no {name}.")


class SentenceModel:
    """all-MiniLM-L6-v2, which reads English. With a `cache` folder, no text is embedded twice."""

    def __init__(self, folder: str | Path | None = None, *, cache: Path | None = None) -> None:
        network, vocabulary = model_files(folder)
        from onnxruntime import InferenceSession, SessionOptions, disable_telemetry_events
        from tokenizers import Tokenizer

        disable_telemetry_events()
        # With one thread, onnxruntime starts none of its own, so none is left to hang or crash an exit.
        options = SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        try:
            self._session = InferenceSession(str(network), options, providers=["CPUExecutionProvider"])
            self._tokenizer = Tokenizer.from_file(str(vocabulary))
        except Exception as error:  # both libraries raise plain ones
            raise NoModel(
                f"The sentence model in {vocabulary.parent} is damaged. Delete it, and fetch it again."
            ) from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._cache = cache / f"{sha256(network)[:12]}.sqlite" if cache else None

    def embed(self, texts: Sequence[str]) -> Vectors:
        """A row of length 1 for each text."""
        packed = self._recall(set(texts))
        new = sorted(set(texts) - packed.keys(), key=lambda text: (len(text), text))
        log.debug("Embedding %d texts; %d more were in the cache", len(new), len(packed))
        for start in range(0, len(new), _CHUNK):
            computed = dict(self._compute(new[start : start + _CHUNK]))
            self._remember(computed)
            packed |= computed
        rows = np.frombuffer(b"".join(packed[text] for text in texts), np.int8).astype(np.float32)
        rows = rows.reshape(-1, DIMENSIONS)
        rows /= np.linalg.norm(rows, axis=1, keepdims=True)
        return rows

    def _compute(self, texts: list[str]) -> Iterator[tuple[str, bytes]]:
        """A batch holds texts of one length, so nothing is spent on padding."""
        tokens = {text: self._tokenizer.encode(text).ids for text in texts}
        by_length = defaultdict(list)
        for text, ids in tokens.items():
            by_length[len(ids)].append(text)
        batches = [
            alike[start : start + _BATCH_TOKENS // length]
            for length, alike in by_length.items()
            for start in range(0, len(alike), _BATCH_TOKENS // length)
        ]
        with ThreadPoolExecutor(min(usable_cores(), _MOST_THREADS)) as threads:
            results = threads.map(self._run, ([tokens[text] for text in batch] for batch in batches))
            for batch, rows in zip(batches, results, strict=True):
                yield from zip(batch, (row.tobytes() for row in rows), strict=True)

    def _run(self, tokens: list[list[int]]) -> NDArray[np.int8]:
        """The mean of each text's tokens, at a byte a number, which moves a dot product by about 0.001."""
        ids = np.array(tokens, np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        means = self._session.run(None, inputs)[0].mean(axis=1)
        return np.asarray(np.rint(127 * means / np.abs(means).max(axis=1, keepdims=True)), np.int8)

    def _recall(self, texts: set[str]) -> dict[str, bytes]:
        if self._cache is None or not self._cache.exists():
            return {}
        try:
            with closing(sqlite3.connect(self._cache)) as cache:
                query = "SELECT text, vector FROM vectors WHERE text = ?"
                cache.execute("BEGIN")  # or each look-up takes the file's lock anew
                return dict(row for text in texts for row in cache.execute(query, [text]))
        except sqlite3.OperationalError as error:
            log.warning("Cannot read %s: %s", self._cache, error)
        except sqlite3.DatabaseError:
            log.warning("%s was damaged, and is begun again", self._cache)
            self._cache.unlink(missing_ok=True)
        return {}

    def _remember(self, packed: dict[str, bytes]) -> None:
        if self._cache is None:
            return
        try:
            self._cache.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._cache)) as cache, cache:
                cache.execute("CREATE TABLE IF NOT EXISTS vectors (text TEXT PRIMARY KEY, vector BLOB)")
                cache.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", packed.items())
        except (OSError, sqlite3.Error) as error:  # a full or read-only disk only costs time
            log.warning("Cannot write %s: %s", self._cache, error)
            self._cache = None
