"""Lists, and pouring them into balanced columns over as many pages as they need."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lexicon.export.printing.lettering import RIGHT, Font
from lexicon.export.printing.marks import Figure, Mark, rule, stack

GUTTER = 12
_LINES_KEPT_TOGETHER = 6
_UNEVENNESS = 60  # how much lower the columns may end, for the sake of a list to each
_LABEL_GAP = 0.45  # in ems


@dataclass(frozen=True)
class Listing:
    """A heading over rows, each a label (such as a clue's number, or nothing) and some text."""

    heading: str
    rows: Sequence[tuple[str, str]]


class TextColumn(NamedTuple):
    x: float
    top: float


def heading(text: str, size: float, width: float) -> Figure:
    title = Font(size, 900, "accent").paragraph(text, width)
    marks = [*title.marks, rule(width, title.height + 0.1 * size, "accent", 0.6)]
    return Figure(width, title.height + 0.2 * size, marks, above=size, leads=True)


def _rows(listing: Listing, size: float, width: float, indent: float) -> list[Figure]:
    """A figure for each row; one too long to be sure of fitting a column comes in parts."""
    body, bold = Font(size), Font(size, 700)
    figures = []
    for label, text in listing.rows:
        lines = body.wrap(text, width - indent) or [""]
        for start in range(0, len(lines), _LINES_KEPT_TOGETHER):
            part = body.lines(lines[start : start + _LINES_KEPT_TOGETHER], width - indent)
            marks: list[Mark] = [part.at(indent, 0)]
            if label and not start:
                marks.append(bold.at(indent - _LABEL_GAP * size, body.leading / 2, label, RIGHT))
            figures.append(Figure(width, part.height, marks, above=0 if start else 0.17 * size))
    return figures


def paragraphs(texts: Sequence[str], size: float, width: float) -> list[Figure]:
    return _rows(Listing("", [("", text) for text in texts]), size, width, 0)


def listed(listings: Sequence[Listing], size: float, width: float) -> list[Figure]:
    widest = max((Font(size, 700).width(label) for x in listings for label, _ in x.rows), default=0)
    indent = widest + _LABEL_GAP * size if widest else 0
    return [
        figure
        for listing in listings
        if listing.rows
        for figure in (
            heading(listing.heading, size, width),
            *_rows(listing, size, width, indent),
        )
    ]


def column_width(width: float, count: int) -> float:
    return (width + GUTTER) / count - GUTTER


def columns_across(width: float, narrowest: float) -> int:
    return max(1, int((width + GUTTER) / (narrowest + GUTTER)))


def columns(width: float, tops: Sequence[float]) -> list[TextColumn]:
    return [TextColumn(i * (width + GUTTER) / len(tops), top) for i, top in enumerate(tops)]


def share_out(figures: Sequence[Figure], into: Sequence[TextColumn], bottom: float) -> list[int]:
    """Where each column's figures end, when each takes all that it can."""
    ends, end = [], 0
    for column in into:
        start, y = end, column.top
        while end < len(figures):
            y += figures[end].height + (figures[end].above if end > start else 0)
            if y > bottom:
                break
            end += 1
        while start < end < len(figures) and figures[end - 1].leads:
            end -= 1
        ends.append(end)
    return ends


def fits(figures: Sequence[Figure], into: Sequence[TextColumn], bottom: float) -> bool:
    return share_out(figures, into, bottom)[-1] == len(figures)


def pages_needed(figures: Sequence[Figure], count: int, room: float, height: float) -> int:
    """How many more pages the figures take, after the `room` that is left on this one."""
    into, pages = [TextColumn(0, 0)] * count, 0
    figures = figures[share_out(figures, into, room)[-1] :]
    while figures:
        figures, pages = figures[max(1, share_out(figures, into, height)[-1]) :], pages + 1
    return pages


def _balanced(figures: Sequence[Figure], into: Sequence[TextColumn], bottom: float) -> list[int]:
    """The share-out that ends highest on the page; or a list to a column, if that is nearly as good."""
    unbroken = max(column.top for column in into) + math.fsum(x.above + x.height for x in figures) + 1
    low, high = 0.0, min(bottom, unbroken)
    while high - low > 1:
        middle = (low + high) / 2
        low, high = (low, middle) if fits(figures, into, middle) else (middle, high)
    starts = [i for i, figure in enumerate(figures) if figure.leads]
    if len(starts) == len(into) and starts[0] == 0:
        ends = [*starts[1:], len(figures)]
        feet = (x.top + stack(figures[a:b]).height for x, a, b in zip(into, starts, ends, strict=True))
        if max(feet) <= min(bottom, high + _UNEVENNESS):
            return ends
    return share_out(figures, into, high)


@dataclass
class PageFlow:
    """Pages being filled from the top down."""

    width: float
    height: float
    pages: list[list[Mark]] = field(default_factory=lambda: [[]])
    y: float = 0

    @property
    def room(self) -> float:
        return self.height - self.y

    def turn(self) -> None:
        """Starts a page, unless this one is still empty."""
        if self.y:
            self.pages.append([])
            self.y = 0

    def add(self, figure: Figure) -> None:
        if figure.above + figure.height > self.room + 0.01:
            self.turn()
        self.y += figure.above if self.y else 0
        self.pages[-1].append(figure.at(0, self.y))
        self.y += figure.height

    def pour(self, figures: Sequence[Figure], count: int = 1, above: float = 0) -> None:
        """Fills columns page by page, and balances the last."""
        while figures:
            into = columns(self.width, [self.y + above if self.y else 0] * count)
            if not self.y and not share_out(figures, into, self.height)[-1]:
                self.add(figures[0])  # what leads here would not fit any column, so it must stand alone
                figures = figures[1:]
                continue
            figures = self.pour_into(figures, into)
            if figures:
                self.turn()

    def pour_into(self, figures: Sequence[Figure], into: Sequence[TextColumn]) -> Sequence[Figure]:
        """Fills some columns of this page, and gives back the figures that are left over."""
        ends = _balanced(figures, into, self.height)
        for column, start, end in zip(into, [0, *ends], ends, strict=False):
            if end > start:
                filled = stack(figures[start:end])
                self.pages[-1].append(filled.at(*column))
                self.y = max(self.y, column.top + filled.height)
        return figures[ends[-1] :]

    def add_writing_lines(self, size: float, count: int = 1) -> None:
        """Rules the rest of the page in so many columns, for a reader of this size of type."""
        above, pitch, width = 9, 12 + size, column_width(self.width, count)
        line = Figure(width, pitch, [rule(width, pitch, "faint")])
        self.pour([line] * (count * int((self.room - above) / pitch)), count, above - 0.1)
