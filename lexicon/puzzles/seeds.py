"""Seeds: the same seed, options and words give the same puzzle on any machine."""

import hashlib
import random

from lexicon import limits


def choose_seed(seed: int | None) -> int:
    """The seed given, or a fresh one that is short enough to type."""
    if seed is None:
        return random.SystemRandom().randrange(1_000_000)
    limits.require_between("The seed", seed, 0, 2**53 - 1)  # the most that JavaScript reads exactly
    return seed


def derive_seed(seed: int, *labels: object) -> int:
    """An independent seed for one part of a job, such as one puzzle of a batch."""
    return int.from_bytes(hashlib.sha256(repr((seed, *labels)).encode()).digest()[:6])
