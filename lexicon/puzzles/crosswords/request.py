"""What a style is asked for, and what it gives back.

A style is a module with a function `lay_out(request) -> GridLayout`. It only places words: the grid, the
numbers, the clues and the final check are the same for every style, and come afterwards.
"""

from dataclasses import dataclass, field

from lexicon.puzzles.crosswords.samplers import Sampler
from lexicon.puzzles.model import Difficulty, Entry
from lexicon.puzzles.wear import Wear
from lexicon.wordlist import WordList

SHORT_LIST = 200  # up to so many words are a lesson's or a theme's, not a dictionary to draw on
SCARCE = 25_000  # words; a list so short, such as a child's, barely fills an American grid


@dataclass(frozen=True, kw_only=True)
class Request:
    """Valid throughout. A style may use any of the words: they are filtered, and each has a clue."""

    words: WordList
    width: int
    height: int
    seed: int
    sampler: Sampler
    deadline: float  # by `clock.now`
    difficulty: Difficulty = "medium"
    min_length: int = 3
    include: tuple[str, ...] = ()  # must appear; they are among the words
    theme: tuple[str, ...] = ()  # as many should appear as can; the most wanted first, and among the words
    theme_share: float = 0  # of the entries; a dense style accepts a rougher fill to reach it
    wear: Wear = field(default_factory=dict)  # none of the words is spent
    directions: tuple[float, ...] = (1, 1, 0, 0)  # weights of right, down, left and up
    # If a layout cannot be clued, the style is asked again without the words to blame. These are the
    # entries of that layout, the blamed ones too, for a style that would rather mend than start afresh.
    draft: tuple[Entry, ...] = ()

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def is_open(self) -> bool:
        """Whether a dense grid should have fewer and longer entries. Given words need that room instead."""
        return self.difficulty == "hard" and not self.theme and len(self.words) >= SCARCE

    @property
    def own(self) -> tuple[str, ...]:
        """The theme words that the user listed."""
        return tuple(word for word in self.theme if self.words.theme and word in self.words.theme.own)

    @property
    def has_room_for_all(self) -> bool:
        """Whether the list is so short that a grid may hope to hold the whole of it."""
        return len(self.words) <= SHORT_LIST and sum(map(len, self.words)) <= self.area


@dataclass(frozen=True)
class GridLayout:
    """Entries with neither clue nor number. Cells that no entry uses are blocks."""

    entries: tuple[Entry, ...]
    timed_out: bool = False  # the deadline cut the search short
