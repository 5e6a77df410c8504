"""Text in a size and weight: measuring it, breaking it into lines, and placing it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from lexicon.export.printing.fonts import CAP_HEIGHT, Weight, ems
from lexicon.export.printing.marks import Figure, Ink, Text
from lexicon.export.wording import plain

LEFT, CENTER, RIGHT = 0.0, 0.5, 1.0

# A line may end after a space, or a dash or slash within a word. The bound keeps endless words quick.
_PIECES = re.compile(r".{1,200}?(?: |$|(?<=\w[-–—/])(?=[^\W\d]{2}))|.{200}")


@dataclass(frozen=True)
class Font:
    size: float
    weight: Weight = 400
    ink: Ink = "black"
    spacing: float = 1.17
    hyphenation: str = "en_US"  # as a `Language` has it

    @property
    def leading(self) -> float:
        return self.size * self.spacing

    def width(self, text: str) -> float:
        return ems(text, self.weight) * self.size

    def at(self, x: float, middle: float, text: str, align: float = LEFT) -> Text:
        """One line, with the middle of its capitals at `middle`."""
        return Text(x, middle + self.size * CAP_HEIGHT / 2, text, self.size, self.weight, self.ink, align)

    def wrap(self, text: str, width: float) -> list[str]:
        """Only a word that is wider than a line is broken: between syllables if it can be."""
        lines, line = [], ""
        for piece in _PIECES.findall(plain(text)):
            if self.width(line + piece.rstrip()) <= width:
                line += piece
                continue
            while self.width(piece.rstrip()) > width and len(piece.rstrip()) > 1:
                head, piece = self._break(piece, width)
                lines += [line, head]
                line = ""
            lines.append(line)
            line = piece
        return [x.rstrip() for x in (*lines, line) if x.strip()]

    def breaks_well(self, text: str, width: float) -> bool:
        """Whether `wrap` can do without cutting through a syllable."""
        cut = (
            self._syllables(piece.rstrip()) for piece in _PIECES.findall(text) if self.width(piece) > width
        )
        return all(self.width(syllable + "-") <= width for syllables in cut for syllable in syllables)

    def _break(self, word: str, width: float) -> tuple[str, str]:
        start = word[: int(5 * width / self.size) + 3]  # more than any line holds
        syllables = self._syllables(start)
        heads = ("".join(syllables[:count]) for count in range(len(syllables) - 1, 0, -1))
        if head := next((head for head in heads if self.width(head + "-") <= width), ""):
            return head + "-", word[len(head) :]
        end = next((end for end in range(len(start), 1, -1) if self.width(start[:end]) <= width), 1)
        return word[:end], word[end:]

    def lines(self, lines: list[str], width: float, align: float = LEFT, above: float = 0) -> Figure:
        marks = [self.at(align * width, (i + 0.5) * self.leading, x, align) for i, x in enumerate(lines)]
        return Figure(width, len(lines) * self.leading, marks, above if lines else 0)

    def paragraph(self, text: str, width: float, align: float = LEFT, above: float = 0) -> Figure:
        return self.lines(self.wrap(text, width), width, align, above)

    def shrunk(self, text: str, width: float, least: float, lines: int = 1) -> "Font":
        """The largest size, down to `least`, that sets the text in so many lines, with its words whole."""
        fitted = self
        while fitted.size > least:
            wrapped = fitted.wrap(text, width)
            if len(wrapped) <= lines and " ".join(wrapped) == plain(text):
                break
            fitted = replace(fitted, size=max(least, fitted.size - 1))
        return fitted

    def _syllables(self, word: str) -> list[str]:
        """Punctuation stays with the syllable beside it."""
        letters = max(re.finditer(r"[^\W\d_]*", word), key=lambda run: len(run[0]))
        breaks = _hyphenator(self.hyphenation)(letters[0]) if self.hyphenation else []
        cuts = [0, *(letters.start() + cut for cut in breaks), len(word)]
        return [word[start:end] for start, end in pairwise(cuts)]


@cache
def _hyphenator(name: str) -> Callable[[str], list[int]]:
    from pyphen import Pyphen

    positions: Callable[[str], list[int]] = Pyphen(lang=name, left=2, right=3).positions
    return positions
