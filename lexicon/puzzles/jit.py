"""What all compiled kernels share: numba's set-up, seeded random numbers, and words as arrays.

Importing this imports numba, so import a kernel's module only when the kernel is about to run.
"""

import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numba.core import event
from numba.core.caching import FunctionCache
from numba.core.runtime.nrt import rtsys
from numba.extending import register_jitable
from numpy.typing import NDArray

from lexicon.puzzles import clock

Function = TypeVar("Function", bound=Callable[..., Any])
RngState = NDArray[np.uint64]

log = logging.getLogger(__name__)
log.addHandler(logging.NullHandler())  # whether to show its warning is for the application to say

# No kernel makes or returns an array, so `_nrt` turns off the counting of references on every call.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}


class _KernelCache(FunctionCache):
    """numba's own cache starts the whole compiler just to load a kernel. This one skips that."""

    def __init__(self, function: Callable[..., Any], purpose: str) -> None:
        super().__init__(function)  # type: ignore[no-untyped-call]
        self._purpose = purpose

    def load_overload(self, signature: object, context: object) -> object:
        rtsys.initialize(context)
        loaded = None
        with self._guard_against_spurious_io_errors():
            loaded = self._load_overload(signature, context)  # type: ignore[no-untyped-call]
        if loaded is None:
            _log_compiling(self._purpose)
        return loaded


class _ClockStopper(event.Listener):
    """numba holds its lock while it compiles or loads a kernel, and takes it again for each subroutine."""

    def __init__(self) -> None:
        self._starts: list[float] = []

    def on_start(self, _: object) -> None:
        self._starts.append(time.monotonic())

    def on_end(self, _: object) -> None:
        start = self._starts.pop()
        if not self._starts:
            clock.leave_out(time.monotonic() - start)


event.register("numba:compiler_lock", _ClockStopper())  # type: ignore[no-untyped-call]


@cache  # once, though a search may have several kernels
def _log_compiling(purpose: str) -> None:
    log.warning("Compiling the search for %s. That takes some seconds, and happens only once.", purpose)


def kernel(purpose: str) -> Callable[[Function], Function]:
    """Compiles a function of numbers and arrays when Python first calls it, and keeps it for later runs.

    numba keeps it beside the source or, if that is read-only, in the user's cache folder. A kernel is deaf
    to Ctrl-C and to the clock, so a long search should return to Python every few hundredths of a second.
    """

    def decorate(function: Function) -> Function:
        compiled = numba.njit(function, nogil=True, **_OPTIONS)
        with suppress(RuntimeError):  # no folder at all can be written to
            compiled._cache = _KernelCache(function, purpose)
        return cast(Function, compiled)

    return decorate


def subroutine(function: Function) -> Function:
    """Compiled as a part of each kernel that calls it. Called from Python, it runs as plain Python.

    It compiles much sooner than a kernel, which needs code to unpack its arguments from Python objects.
    """
    register_jitable(**_OPTIONS)(function)
    return function


def new_rng(seed: int) -> RngState:
    """The state of a stream of random numbers that is the same on every machine."""
    return np.array([seed], np.uint64)


@subroutine
def random_fraction(rng: RngState) -> float:
    """From 0 up to but not including 1, by SplitMix64."""
    rng[0] += np.uint64(0x9E3779B97F4A7C15)
    bits = rng[0]
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return float((bits ^ (bits >> np.uint64(31))) >> np.uint64(11)) / 2.0**53


@subroutine
def random_below(rng: RngState, bound: int) -> int:
    return int(random_fraction(rng) * bound)


@subroutine
def count_bits(bits: np.uint64) -> int:
    """A population count. LLVM knows this idiom, and compiles it to one instruction."""
    bits -= (bits >> np.uint64(1)) & np.uint64(0x5555555555555555)
    bits = (bits & np.uint64(0x3333333333333333)) + ((bits >> np.uint64(2)) & np.uint64(0x3333333333333333))
    bits = (bits + (bits >> np.uint64(4))) & np.uint64(0x0F0F0F0F0F0F0F0F)
    return np.int64((bits * np.uint64(0x0101010101010101)) >> np.uint64(56))  # type: ignore[return-value]


@subroutine
def lowest_bit(bits: np.uint64) -> int:
    """The place of the lowest bit that is set."""
    return count_bits(~bits & (bits - np.uint64(1)))


class EncodedWords(NamedTuple):
    """Words of any script, end to end. Word `i` is `letters[starts[i] : starts[i + 1]]`."""

    alphabet: str  # the distinct letters, sorted
    letters: NDArray[np.int32]  # places in the alphabet
    starts: NDArray[np.int64]


def encode_words(words: Sequence[str]) -> EncodedWords:
    points = np.frombuffer("".join(words).encode("utf-32-le"), np.int32)
    used = np.zeros(points.max(initial=0) + 1, np.bool_)
    used[points] = True
    places = np.cumsum(used, dtype=np.int32) - np.int32(1)
    starts = np.zeros(len(words) + 1, np.int64)
    np.cumsum(np.fromiter(map(len, words), np.int64, len(words)), out=starts[1:])
    return EncodedWords("".join(map(chr, np.flatnonzero(used))), places[points], starts)
