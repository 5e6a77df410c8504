"""Hiding words: each in turn takes the best of a few places, and a grid that falls short is begun again."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import NamedTuple

from lexicon.puzzles import clock
from lexicon.puzzles.word_searches.grid import Grid, Place
from lexicon.puzzles.word_searches.model import Heading
from lexicon.puzzles.word_searches.offence import Spellings

_STEPS = 3_500  # words tried, over all attempts
_MOST_ATTEMPTS = 200
_AIRY_ATTEMPTS = 3  # after so many, to fit every word matters more than how the grid looks
_MISSES = 60  # spare words that may fail to fit, beyond one for each entry, before an attempt ends
_FEWEST_LETTERS = 8  # in filler: with only the letters of CAT, a grid would be a blur
_COMMON_LETTERS = "etaoinshrdlcum"


class Manner(NamedTuple):
    """How places are compared. Each cost is in crossings, of which a place gains one for each."""

    samples: int  # places looked at in each direction, of those that cross and of those that do not
    crowding: float  # for a part of the grid that is as full as the rest
    sameness: float  # for each word that runs this way already


_AIRY = Manner(samples=8, crowding=3, sameness=3)
_TIGHT = Manner(samples=40, crowding=-0.1, sameness=0.25)


@dataclass(frozen=True, kw_only=True)
class Plan:
    width: int
    height: int
    directions: Sequence[Heading]
    included: Sequence[str]  # no grid will do without these
    wanted: Sequence[str]  # each is named if it is left out
    spare: Sequence[str]  # to make up the count, the best first
    count: int
    offensive: Spellings
    alphabet: str  # the letters of the whole list


class Outcome(NamedTuple):
    grid: Grid | None  # with its filler
    timed_out: bool


def hide(plan: Plan, rng: random.Random, deadline: float) -> Outcome:
    """The fullest grid that was found. There is always one attempt, however little time there is."""
    best, best_worth = None, (0, 0, 0)
    misses: Counter[str] = Counter()
    needed = [*plan.included, *plan.wanted]
    tries = max(len(needed), plan.count) + min(len(plan.spare), _MISSES + plan.count)
    for attempt in range(min(_MOST_ATTEMPTS, max(_AIRY_ATTEMPTS + 2, _STEPS // tries))):
        if attempt and clock.now() >= deadline:
            return Outcome(best, timed_out=True)
        order = _hardest_first(plan, misses, rng)
        grid, crowded_out = _attempt(plan, order, _AIRY if attempt < _AIRY_ATTEMPTS else _TIGHT, rng)
        misses.update(crowded_out)
        placed = grid.places.keys()
        worth = len(placed & plan.included), len(placed & needed), len(placed)
        if worth > best_worth and grid.add_filler(*_filler(grid, plan.alphabet), rng):
            best, best_worth = grid, worth
            if not crowded_out and (len(placed) >= plan.count or not plan.spare):
                break
    return Outcome(best, timed_out=False)


def _hardest_first(plan: Plan, misses: Counter[str], rng: random.Random) -> list[str]:
    """Long words first, and those that earlier attempts had no room for a little sooner each time."""
    words = [*plan.included, *plan.wanted]
    urgency = {word: len(word) + rng.random() * (1 + misses[word] ** 0.5) for word in words}
    urgency |= {word: urgency[word] + plan.width + plan.height for word in plan.included if misses[word]}
    # A word that lies inside another is found there, so must come after it.
    inner = {word for word in words if host_of(word, words)}
    return sorted(words, key=lambda word: (0, -urgency[word]) if word not in inner else (1, -len(word)))


def host_of(word: str, others: Sequence[str]) -> str | None:
    """A word in which this one can be read, forwards or backwards."""
    backwards = word[::-1]
    return next((x for x in others if x != word and (word in x or backwards in x)), None)


def _attempt(plan: Plan, order: Sequence[str], manner: Manner, rng: random.Random) -> tuple[Grid, list[str]]:
    """A grid without filler, and the words of `order` that it had no room for."""
    grid = Grid(plan.width, plan.height, plan.offensive)
    for word in order:
        grid.watched.add(word)
    crowded_out = []
    for word in order:
        if readings := grid.readings(word):
            _adopt(grid, word, readings, plan.directions)
        elif not _place(grid, word, plan.directions, manner, rng):
            crowded_out.append(word)

    lacking = max(0, plan.count - len(grid.places))
    first = sorted(plan.spare[:lacking], key=len, reverse=True)
    misses = 0
    for word in [*first, *plan.spare[lacking:]]:
        if len(grid.places) >= plan.count or misses > _MISSES + plan.count:
            break
        overlaps = grid.readings(word) or any(host_of(other, [word]) for other in grid.places)
        if overlaps or not _place(grid, word, plan.directions, manner, rng):
            misses += 1
    return grid, crowded_out


def _adopt(grid: Grid, word: str, readings: Sequence[Place], directions: Sequence[Heading]) -> None:
    """RAIN is in RAINBOW. It can be found just once if that is its place, and it has no other."""
    spots = {frozenset(place.cells) for place in readings}
    taken = {frozenset(place.cells) for place in grid.places.values()}
    allowed = [place for place in readings if place.direction in directions]
    if allowed and len(spots) == 1 and not spots & taken:
        grid.places[word] = allowed[0]


def _place(grid: Grid, word: str, directions: Sequence[Heading], manner: Manner, rng: random.Random) -> bool:
    uses = Counter(place.direction for place in grid.places.values())
    scored = []
    for direction in directions:
        for starts in grid.openings(word, direction):
            for start in rng.sample(starts, min(manner.samples, len(starts))):
                place = grid.place_at(start, direction, word)
                cost = manner.crowding * grid.crowding(place) + manner.sameness * uses[direction]
                scored.append((cost - grid.crossings(place), rng.random(), place))
    return any(grid.write(word, place) for *_, place in sorted(scored))


def _filler(grid: Grid, alphabet: str) -> tuple[str, str]:
    """The hidden words' letters, each as often as they use it; and others, for a cell that needs one."""
    usual = "".join(grid.places)
    is_latin = any(letter in ascii_lowercase for letter in usual)
    if len(set(usual)) < _FEWEST_LETTERS:
        usual += _COMMON_LETTERS if is_latin else alphabet
    return usual, ascii_lowercase if is_latin else alphabet
