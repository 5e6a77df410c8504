"""A finished word search."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, Literal, Self

from lexicon import limits
from lexicon.normalize import to_lower
from lexicon.puzzles.model import Cell, Difficulty, Extent, Puzzle, are_letters, mirrored_way, shape_faults

Heading = Literal["right", "down", "down-right", "up-right", "left", "up", "down-left", "up-left"]

STEPS: Mapping[Heading, Cell] = {
    "right": (0, 1),
    "down": (1, 0),
    "down-right": (1, 1),
    "up-right": (-1, 1),
    "left": (0, -1),
    "up": (-1, 0),
    "down-left": (1, -1),
    "up-left": (-1, -1),
}
DIRECTIONS: Mapping[Difficulty, tuple[Heading, ...]] = {
    "easy": ("right", "down"),
    "medium": ("right", "down", "down-right", "up-right"),
    "hard": tuple(STEPS),
}
_WAYS: Mapping[Heading, str] = {
    "right": "across",
    "down": "down",
    "up": "up",
    "down-right": "diagonally",
    "up-right": "diagonally",
    "left": "backwards",
    "down-left": "diagonally backwards",
    "up-left": "diagonally backwards",
}


@dataclass(frozen=True)
class HiddenWord:
    answer: str  # in capitals
    row: int
    col: int
    direction: Heading
    display: str | None = None  # if it is written with more than its letters: ST. JOHN'S
    theme: bool | None = None  # True for a topic's word, or a preferred one

    @property
    def cells(self) -> list[Cell]:
        down, across = STEPS[self.direction]
        return [(self.row + i * down, self.col + i * across) for i in range(len(self.answer))]

    @property
    def label(self) -> str:
        """As the list of words to find shows it."""
        return self.display or self.answer


@dataclass(frozen=True, kw_only=True)
class WordSearch(Puzzle):
    kind: ClassVar[str] = "word-search"

    grid: tuple[str, ...]  # capitals
    entries: tuple[HiddenWord, ...]  # in alphabetical order, which gives nothing away
    unplaced: tuple[str, ...] = ()  # words that were asked for, and are not in the grid
    complete: bool = True  # False if it has fewer entries than were asked for
    timed_out: bool = False  # the clock cut the search short, so the seed may not give this grid again

    @property
    def width(self) -> int:
        return len(self.grid[0])

    @property
    def height(self) -> int:
        return len(self.grid)

    @property
    def used_cells(self) -> set[Cell]:
        """Those that are not filler."""
        return {cell for entry in self.entries for cell in entry.cells}

    @property
    def ways(self) -> str:
        """How its words run, as the solver is told: `across, down and diagonally`."""
        used = {entry.direction for entry in (self.mirrored() if self.right_to_left else self).entries}
        if not self.locale.is_english:
            levels = {"straight": DIRECTIONS["easy"], "diagonal": DIRECTIONS["medium"], "any": STEPS}
            return self.locale.label("ways-" + next(name for name in levels if used.issubset(levels[name])))
        if len(used) > len(DIRECTIONS["medium"]):
            return "in any direction, backwards too"
        names = list(dict.fromkeys(way for direction, way in _WAYS.items() if direction in used))
        return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))

    @property
    def summary(self) -> str:
        """`20 words, running across and down`."""
        running = "running " if self.locale.is_english else ""
        note = f" ({spelling})" if (spelling := spelling_note(self)) else ""
        return f"{self.locale.label('words', len(self.entries))}, {running}{self.ways}{note}"

    def mirrored(self) -> Self:
        entries = (
            replace(x, col=self.width - 1 - x.col, direction=mirrored_way(x.direction)) for x in self.entries
        )
        return replace(super().mirrored(), grid=tuple(row[::-1] for row in self.grid), entries=tuple(entries))

    def identity(self) -> tuple[str, ...]:
        return self.kind, *self.grid

    def required_words(self) -> list[str]:
        return [to_lower(entry.answer, self.locale) for entry in self.entries]

    def extent(self) -> Extent:
        return Extent(f"{self.width}x{self.height}", len(self.used_cells) / (self.width * self.height))

    def shortfall(self) -> str | None:
        if self.timed_out:
            return "The timeout cut the search short. Raise it."
        if not self.complete:
            return f"The best grid holds {len(self.entries)} words. Ask for fewer, or a larger size."
        return None

    def faults(self) -> Iterator[str]:
        if not are_letters("".join(self.grid)):
            yield "its grid must hold letters, and nothing else"
        yield from shape_faults(self.grid, "grid", limits.WORD_SEARCH_SIDE, signs="")
        if not self.entries:
            yield "it has no words to find"
        letters = {(row, col): x for row, line in enumerate(self.grid) for col, x in enumerate(line)}
        for entry in self.entries:
            name = repr(entry.answer[:40])
            if len(entry.answer) < 2 or "".join(letters.get(x, "") for x in entry.cells) != entry.answer:
                yield f"the entry {name} does not match the grid"
            if len(entry.label) > limits.TITLE_LENGTH:
                yield f"the display of the entry {name} is too long"
        if len({entry.answer for entry in self.entries}) < len(self.entries):
            yield "a word is listed twice"


def spelling_note(puzzle: WordSearch) -> str:
    """Why ÄPFEL is listed and AEPFEL hidden, if any word is."""
    is_spelled_out = any(sum(map(str.isalpha, x.label)) < len(x.answer) for x in puzzle.entries)
    return puzzle.locale.spelling_note if is_spelled_out else ""
