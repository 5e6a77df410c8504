"""Reads a PDF back, to see what is really printed and where."""

import io
from itertools import combinations
from typing import NamedTuple

from pypdf import PdfReader

from lexicon.export.printing.fonts import CAP_HEIGHT, ems

_WEIGHTS = {"Regular": 400, "Bold": 700, "Black": 900}


class Line(NamedTuple):
    text: str
    size: float
    left: float
    right: float
    baseline: float  # from the foot of the page


class Page(NamedTuple):
    width: float
    height: float
    lines: list[Line]

    @property
    def text(self):
        return " ".join(line.text for line in self.lines)

    def overlaps(self):
        return [
            (a.text, b.text)
            for a, b in combinations(self.lines, 2)
            if max(a.left, b.left) < min(a.right, b.right) - 0.3
            and max(a.baseline, b.baseline) < min(x.baseline + CAP_HEIGHT * x.size for x in (a, b))
        ]

    def margins(self):
        """Left, right, top and bottom."""
        return (
            min(line.left for line in self.lines),
            self.width - max(line.right for line in self.lines),
            self.height - max(line.baseline + CAP_HEIGHT * line.size for line in self.lines),
            min(line.baseline for line in self.lines),
        )


def read(pdf):
    return [_page(page) for page in PdfReader(io.BytesIO(pdf)).pages]


def _page(page):
    lines = []

    def see(text, outer, inner, font, size):
        if text := text.strip():
            x, y = (inner[4] * outer[i] + inner[5] * outer[2 + i] + outer[4 + i] for i in (0, 1))
            weight = _WEIGHTS.get(font["/BaseFont"].rpartition("-")[2], 400)
            lines.append(Line(text, size, x, x + size * ems(text, weight), y))

    page.extract_text(visitor_text=see)
    return Page(float(page.mediabox.width), float(page.mediabox.height), lines)
