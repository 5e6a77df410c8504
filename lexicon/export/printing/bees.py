"""Spelling Bees on paper."""

import math
from collections.abc import Sequence

from lexicon.export.printing.lettering import CENTER, Font
from lexicon.export.printing.look import Look
from lexicon.export.printing.marks import Figure, Mark, Polyline, rounded
from lexicon.export.printing.word_hunts import WordHuntPrinter
from lexicon.export.wording import plain
from lexicon.normalize import to_upper
from lexicon.puzzles.bees.model import Bee


class BeePrinter(WordHuntPrinter[Bee]):
    def name(self) -> str:
        return "Spelling Bee"

    def rules(self) -> str:
        return self.say("rules-bee", 1 + len(self.puzzle.outer))

    def example(self, look: Look) -> tuple[Figure, str]:
        caption = "This hive makes PLUG and the pangram PUZZLING, but not PING, which lacks the L."
        return _hive("LPUZING", span=110), caption

    def picture(self, span: float) -> Figure:
        return _hive(to_upper(self.puzzle.center + self.puzzle.outer, self.puzzle.locale), span)

    def targets(self) -> tuple[str, list[tuple[str, str]]]:
        ranks = self.puzzle.ladder.items()
        title = f"{self.say('words', self.length())}, {self.say('points', self.puzzle.max_score)}"
        return title, [(plain(name)[:24], f"{points:,}") for name, points in ranks]

    def extras(self) -> dict[str, Sequence[str]]:
        pangrams = self.puzzle.pangrams
        return {self.say("pangrams", len(pangrams)): pangrams, self.say("bonus-words"): self.puzzle.bonus}


BEE = BeePrinter


def _hive(letters: str, span: float) -> Figure:
    """The first letter in the centre, and the others round it: six make a honeycomb."""
    count = len(letters) - 1
    orbit = math.sqrt(3) if count == 6 else max(2.0, 0.97 / math.sin(math.pi / count))  # in radii of a cell
    radius = min(span, 270) / (2 * orbit + 2)
    angles = [2 * math.pi * i / count for i in range(count)]
    ring = [(orbit * radius * math.sin(angle), -orbit * radius * math.cos(angle)) for angle in angles]
    left, top = (radius - min(axis) for axis in zip(*ring, strict=True))
    centers = [(left + x, top + y) for x, y in [(0.0, 0.0), *ring]]
    cores = [_hexagon(x, y, 0.84 * radius) for x, y in centers]
    marks: list[Mark] = [rounded(cores, 0.09 * radius, "accent"), rounded(cores[1:], 0.062 * radius, "tint")]
    for i, letter in enumerate(letters):
        marks.append(Font(0.85 * radius, 700, "black" if i else "white").at(*centers[i], letter, CENTER))
    width, height = (radius + max(axis) for axis in zip(*centers, strict=True))
    return Figure(width, height, marks)


def _hexagon(x: float, y: float, radius: float) -> Polyline:
    angles = (corner % 6 * math.pi / 3 for corner in range(7))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]
