"""What all compiled kernels share: numba's set-up, seeded random numbers, and words as arrays.

Importing this imports numba, so import a kernel's module only when the kernel is about to run.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numba.core.caching import FunctionCache
from numba.core.runtime.nrt import rtsys
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., Any])
Dice = NDArray[np.uint64]


class _QuickCache(FunctionCache):
    """numba's own cache wakes the whole compiler, and SciPy, just to load a kernel: half of its start-up."""

    def load_overload(self, signature: object, context: object) -> object:
        rtsys.initialize(context)
        with self._guard_against_spurious_io_errors():
            return self._load_overload(signature, context)  # type: ignore[no-untyped-call]


def kernel(function: Function, *, allocates: bool = True) -> Function:
    """Compiles a function of numbers and arrays on its first call, and keeps the result for later runs.

    numba keeps it beside the source or, if that is read-only, in the user's cache folder. A kernel is deaf
    to Ctrl-C and to the clock, so a long search should return to Python every few hundredths of a second.
    """
    options: Any = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": allocates}
    compiled = numba.njit(function, **options)
    with suppress(RuntimeError):  # no folder at all can be written to
        compiled._cache = _QuickCache(function)  # type: ignore[no-untyped-call]
    return cast(Function, compiled)


def lean_kernel(function: Function) -> Function:
    """A kernel that neither makes nor returns an array, so need not count references on every call."""
    return kernel(function, allocates=False)


def dice(seed: int) -> Dice:
    """The state of a stream of random numbers that is the same on every machine."""
    return np.array([seed], np.uint64)


@lean_kernel
def random_fraction(dice: Dice) -> float:
    """From 0 up to but not including 1, by SplitMix64."""
    dice[0] += np.uint64(0x9E3779B97F4A7C15)
    bits = dice[0]
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return float((bits ^ (bits >> np.uint64(31))) >> np.uint64(11)) / 2.0**53


@lean_kernel
def random_below(dice: Dice, bound: int) -> int:
    return int(random_fraction(dice) * bound)


@lean_kernel
def count_bits(bits: np.uint64) -> int:
    """LLVM knows this idiom, and compiles it to one instruction."""
    bits -= (bits >> np.uint64(1)) & np.uint64(0x5555555555555555)
    bits = (bits & np.uint64(0x3333333333333333)) + ((bits >> np.uint64(2)) & np.uint64(0x3333333333333333))
    bits = (bits + (bits >> np.uint64(4))) & np.uint64(0x0F0F0F0F0F0F0F0F)
    return np.int64((bits * np.uint64(0x0101010101010101)) >> np.uint64(56))  # type: ignore[return-value]


class Spelling(NamedTuple):
    """Words of any script, end to end. Word `i` is `letters[starts[i] : starts[i + 1]]`."""

    alphabet: str  # the distinct letters, sorted
    letters: NDArray[np.int32]  # places in the alphabet
    starts: NDArray[np.int64]


def spell(words: Sequence[str]) -> Spelling:
    points = np.frombuffer("".join(words).encode("utf-32-le"), np.int32)
    used = np.zeros(points.max(initial=0) + 1, np.bool_)
    used[points] = True
    places = np.cumsum(used, dtype=np.int32) - np.int32(1)
    starts = np.zeros(len(words) + 1, np.int64)
    np.cumsum(np.fromiter(map(len, words), np.int64, len(words)), out=starts[1:])
    return Spelling("".join(map(chr, np.flatnonzero(used))), places[points], starts)
