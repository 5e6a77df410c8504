"""A finished Spelling Bee."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from lexicon.puzzles.model import Extent, Puzzle, are_letters


@dataclass(frozen=True, kw_only=True)
class Bee(Puzzle):
    kind: ClassVar[str] = "bee"

    center: str
    outer: str
    answers: tuple[str, ...]
    bonus: tuple[str, ...]
    pangrams: tuple[str, ...]
    max_score: int
    ranks: Mapping[str, int]  # the points at which each starts
    definitions: Mapping[str, str] = field(default_factory=dict)

    @property
    def ladder(self) -> dict[str, int]:
        """The ranks that a player can hold. In a small hive two may start together, and one of them goes."""
        names: dict[int, str] = {}
        for name, points in sorted(self.ranks.items(), key=lambda rank: rank[1]):
            if points or points not in names:
                names[points] = name
        return {name: points for points, name in names.items()}

    def identity(self) -> tuple[str, ...]:
        return self.kind, self.center, *sorted(self.outer)

    def required_words(self) -> list[str]:
        return list(self.answers)

    def extent(self) -> Extent:
        return Extent(str(1 + len(self.outer)), occupancy=None)

    def faults(self) -> Iterator[str]:
        hive = self.center + self.outer
        if len(self.center) != 1 or not are_letters(hive) or not 3 <= len(set(hive)) == len(hive) <= 26:
            yield "its hive must be a centre and from 2 to 25 other letters, all different"
        for word in (*self.answers, *self.bonus, *self.pangrams):
            if self.center not in word or not set(word) <= set(hive):
                yield f"the hive does not spell {word[:40]!r}"
