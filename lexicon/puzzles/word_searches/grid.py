"""A grid that is being filled.

Cells are numbered row by row, with a spare column that no word may use, so that none can wrap round an
edge. A set of cells is an integer with a bit for each. To shift it moves all its cells one step at once,
which finds every place for a word in a few operations a letter.
"""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lexicon.puzzles.word_searches.model import STEPS, Heading
from lexicon.puzzles.word_searches.offence import Spellings

_EMPTY = " "
_NEARLY_BARE = 0.05  # a share of cells; it keeps the first few words from seeming a crowd
_ZONE_SIDE = 5  # cells; zones are for telling the crowded parts of the grid from the bare ones


class Place(NamedTuple):
    direction: Heading
    cells: range  # from the first letter to the last


class Grid:
    """No word that it watches for, and no offensive one, can be read in it outside a placed word."""

    def __init__(self, width: int, height: int, offensive: Spellings) -> None:
        self.places: dict[str, Place] = {}
        self.watched = Spellings()
        self._offensive = offensive
        self._pitch = width + 1
        self._letters = [_EMPTY] * (self._pitch * height)
        self._steps = {name: down * self._pitch + across for name, (down, across) in STEPS.items()}
        self._axes = sorted({abs(step) for step in self._steps.values()})
        self._zones = {
            row * self._pitch + col: _zone(row, col, width, height)
            for row in range(height)
            for col in range(width)
        }
        self._zone_sizes = Counter(self._zones.values())
        self._zone_letters: Counter[int] = Counter()
        self._empty = sum(1 << cell for cell in self._zones)
        self._holding: dict[str, int] = defaultdict(int)  # by letter, its cells
        self._along: dict[int, int] = defaultdict(int)  # by axis, the cells of the words that lie along it

    def row_and_col(self, cell: int) -> tuple[int, int]:
        return divmod(cell, self._pitch)

    def rows(self) -> list[str]:
        text = "".join(self._letters)
        return [text[start : start + self._pitch - 1] for start in range(0, len(text), self._pitch)]

    def openings(self, word: str, direction: Heading) -> tuple[list[int], list[int]]:
        """The cells where the word could start: those from which it crosses another, and the rest.

        Words may cross, but not run on from one another's letters, which would blur where each ends.
        """
        step = self._steps[direction]
        fitting, crossing = -1, 0
        for at, letter in enumerate(word):
            shared = self._holding[letter] & ~self._along[abs(step)]
            fitting &= _moved(self._empty | shared, -at * step)
            crossing |= _moved(shared, -at * step)
        return _members(fitting & crossing), _members(fitting & ~crossing)

    def readings(self, word: str) -> list[Place]:
        """Where the word can be read already. A palindrome has two readings in one place."""
        found = []
        for direction, step in self._steps.items():
            starts = -1
            for at, letter in enumerate(word):
                starts &= _moved(self._holding[letter], -at * step)
            found += [self.place_at(start, direction, word) for start in _members(starts)]
        return found

    def place_at(self, start: int, direction: Heading, word: str) -> Place:
        step = self._steps[direction]
        return Place(direction, range(start, start + step * len(word), step))

    def crossings(self, place: Place) -> int:
        return sum(self._letters[cell] != _EMPTY for cell in place.cells)

    def crowding(self, place: Place) -> float:
        """How full the zones of the place's ends and middle are, where about 1 is the grid's average."""
        cells = place.cells
        zones = [self._zones[cells[at]] for at in (0, len(cells) // 2, -1)]
        share = math.fsum(self._zone_letters[zone] / self._zone_sizes[zone] for zone in zones) / len(zones)
        return share / (1 - self._empty.bit_count() / len(self._zones) + _NEARLY_BARE)

    def write(self, word: str, place: Place) -> bool:
        """Puts a word in one of its openings, unless its letters and their neighbours would spell a stray."""
        new = {cell: x for cell, x in zip(place.cells, word, strict=True) if self._letters[cell] == _EMPTY}
        self.watched.add(word)
        for cell, letter in new.items():
            self._letters[cell] = letter
        if any(not set(run) <= set(place.cells) for cell in new for run in self._runs_through(cell)):
            for cell in new:
                self._letters[cell] = _EMPTY
            return False
        for cell, letter in new.items():
            self._empty &= ~(1 << cell)
            self._holding[letter] |= 1 << cell
            self._zone_letters[self._zones[cell]] += 1
        self._along[abs(place.cells.step)] |= sum(1 << cell for cell in place.cells)
        self.places[word] = place
        return True

    def add_filler(self, usual: Sequence[str], others: Sequence[str], rng: random.Random) -> bool:
        """Gives each empty cell a usual letter, or else another. False if some cell can take none."""
        alphabet = sorted(set(usual))
        for cell in _members(self._empty):
            for letter in _letters_to_try(usual, alphabet, others, rng):
                self._letters[cell] = letter
                if not any(self._runs_through(cell)):
                    break
            else:
                return False
        return True

    def _runs_through(self, cell: int) -> Iterator[list[int]]:
        """The cells of each watched or offensive word that can be read through this one."""
        letters = self._letters
        for step in self._axes:
            first = last = cell
            while first >= step and letters[first - step] != _EMPTY:
                first -= step
            while last + step < len(letters) and letters[last + step] != _EMPTY:
                last += step
            text = "".join(letters[first : last + 1 : step])
            for spellings in self.watched, self._offensive:
                for span in spellings.spans(text, through=(cell - first) // step):
                    yield [first + at * step for at in span]


def _zone(row: int, col: int, width: int, height: int) -> int:
    """The rim is a zone of its own, or words that cross would seldom reach it."""
    if row in (0, height - 1) or col in (0, width - 1):
        return -1
    down, across = math.ceil(height / _ZONE_SIDE), math.ceil(width / _ZONE_SIDE)
    return row * down // height * across + col * across // width


def _letters_to_try(
    usual: Sequence[str], alphabet: Sequence[str], others: Sequence[str], rng: random.Random
) -> Iterator[str]:
    """The first nearly always does, so the rest are only shuffled when it does not."""
    yield rng.choice(usual)
    yield from rng.sample(alphabet, len(alphabet))
    yield from rng.sample(others, len(others))


def _moved(cells: int, by: int) -> int:
    return cells << by if by > 0 else cells >> -by


def _members(cells: int) -> list[int]:
    return [cell for cell, bit in enumerate(reversed(f"{cells:b}")) if bit == "1"]
