"""Difficulty: where in the frequency ranking a puzzle's words are drawn from."""

import math
import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from lexicon.errors import BadInput
from lexicon.puzzles.model import Difficulty

Sampler = Callable[[random.Random], float]
"""Draws a place among the words that fit, as a fraction: 0 is the most frequent, and 1 is past the rarest."""

_GAMMA_SPAN = 15  # the draw that stands for the end of the ranking
_REDRAWS = 20  # clipping at once would heap the whole tail on the rarest word


@dataclass(frozen=True)
class _Gamma:
    alpha: float
    beta: float

    def __call__(self, rng: random.Random) -> float:
        for _ in range(_REDRAWS):
            if (place := rng.gammavariate(self.alpha, self.beta) / _GAMMA_SPAN) < 1:
                return place
        return math.nextafter(1, 0)

    def __str__(self) -> str:
        return f"gamma:{self.alpha!r},{self.beta!r}"


def gamma(alpha: float, beta: float) -> Sampler:
    """A sampler that draws `gammavariate(alpha, beta) / 15`. The greater either is, the rarer the words."""
    if not (0 < alpha <= 1000 and 0 < beta <= 1000):
        raise BadInput(f"A gamma's alpha and beta must be above 0 and at most 1,000, not {alpha} and {beta}.")
    return _Gamma(float(alpha), float(beta))


def uniform(rng: random.Random) -> float:
    """A sampler to which every word that fits is as likely as the next."""
    return rng.random()


PRESETS: Mapping[Difficulty, Sampler] = {
    "easy": gamma(0.5, 1),
    "medium": gamma(1.5, 2),
    "hard": gamma(4, 1.4),
}


def parse_sampler(text: str) -> Sampler:
    """`gamma:A,B`, `uniform`, or the name of a preset."""
    named = {"uniform": uniform, **{str(name): sampler for name, sampler in PRESETS.items()}}
    name, _, numbers = text.strip().lower().partition(":")
    if name in named and not numbers:
        return named[name]
    try:
        alpha, beta = map(float, numbers.split(",") if name == "gamma" else ())
    except ValueError:
        raise BadInput(
            f"A distribution is gamma:A,B, such as gamma:0.5,1, or uniform, not {text!r}."
        ) from None
    return gamma(alpha, beta)


def sampler_name(sampler: Sampler) -> str:
    """What `parse_sampler` reads. A caller's own function cannot be stored, and is just `custom`."""
    if isinstance(sampler, _Gamma):
        return str(sampler)
    return "uniform" if sampler is uniform else "custom"


def draw(sampler: Sampler, seed: int, count: int) -> list[float]:
    """A sampler's fractions, drawn in advance because a kernel cannot call Python."""
    rng = random.Random(seed)
    places = [sampler(rng) for _ in range(count)]
    for place in places:
        if not (isinstance(place, int | float) and 0 <= place < 1):
            raise BadInput(f"A sampler must give a number from 0 up to but not including 1, not {place!r}.")
    return places
