"""Squaredles on paper."""

from collections.abc import Sequence

from lexicon.export.printing.lettering import CENTER, Font
from lexicon.export.printing.look import Look
from lexicon.export.printing.marks import Figure, Mark, rectangle, rounded
from lexicon.export.printing.word_hunts import WordHuntPrinter
from lexicon.export.wording import by_length
from lexicon.normalize import to_upper
from lexicon.puzzles.model import GAP
from lexicon.puzzles.squaredles.model import Squaredle


class SquaredlePrinter(WordHuntPrinter[Squaredle]):
    def name(self) -> str:
        return "Squaredle"

    def rules(self) -> str:
        return self.say("rules-squaredle")

    def example(self, look: Look) -> tuple[Figure, str]:
        caption = "This board holds STAR, RATS and ARTS, but not START, which needs the T twice."
        return _board(("ST", "RA"), span=76), caption

    def picture(self, span: float) -> Figure:
        return _board([to_upper(row, self.puzzle.locale) for row in self.puzzle.board], span)

    def targets(self) -> tuple[str, list[tuple[str, str]]]:
        groups = by_length(self.puzzle.required_words(), self.puzzle.locale)
        title = self.say("words", self.length()) + " to find" * self.puzzle.locale.is_english
        return title, [(name, f"{len(words):,}") for name, words in groups.items()]

    def extras(self) -> dict[str, Sequence[str]]:
        return {self.say("bonus-words"): [found.word for found in self.puzzle.words if not found.required]}


SQUAREDLE = SquaredlePrinter


def _board(rows: Sequence[str], span: float) -> Figure:
    height, width = len(rows), len(rows[0])
    pitch = min(76, span / max(width, height))
    letters = {
        (col * pitch, row * pitch): x
        for row, line in enumerate(rows)
        for col, x in enumerate(line)
        if x != GAP
    }
    cores = [rectangle(x + 0.17 * pitch, y + 0.17 * pitch, 0.66 * pitch, 0.66 * pitch) for x, y in letters]
    font = Font(max(0.52 * pitch, min(16, 0.75 * pitch)), 700)
    marks: list[Mark] = [rounded(cores, 0.125 * pitch, "accent"), rounded(cores, 0.108 * pitch, "tint")]
    marks += [font.at(x + pitch / 2, y + pitch / 2, letter, CENTER) for (x, y), letter in letters.items()]
    return Figure(width * pitch, height * pitch, marks)
