"""What goes on a page. Lengths are in points, and y runs downwards."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from lexicon.export.printing.fonts import CAP_HEIGHT, Weight

# pages.typ gives the colours.
Ink = Literal["black", "grey", "faint", "white", "block", "accent", "tint", "shade", "gold"]
Polyline = Sequence[tuple[float, float]]


class Text(NamedTuple):
    x: float
    baseline: float
    text: str
    size: float
    weight: Weight
    ink: Ink
    align: float = 0  # the share of its width that lies left of x
    upright: bool = False  # it runs down the page, as on a spine


class Shape(NamedTuple):
    paths: Sequence[Polyline]
    fill: Ink | None = None
    stroke: Ink | None = None
    thickness: float = 0.5
    join: Literal["miter", "round"] = "miter"


class Moved(NamedTuple):
    x: float
    y: float
    marks: Sequence["Mark"]


class Bookmark(NamedTuple):
    """Shows in a PDF reader's outline, and lets other pages refer to this one."""

    title: str
    level: int = 1


Mark = Text | Shape | Moved | Bookmark


@dataclass(frozen=True)
class Figure:
    """Marks that stay together."""

    width: float
    height: float
    marks: Sequence[Mark] = ()
    above: float = 0  # room to leave over it, except at the top of a column
    leads: bool = False  # a heading, never parted from the figure after it

    def at(self, x: float, y: float) -> Moved:
        return Moved(x, y, self.marks)

    def centered(self, width: float, above: float = 0) -> "Figure":
        return Figure(width, self.height, [self.at((width - self.width) / 2, 0)], above)


def stack(figures: Iterable[Figure], above: float = 0) -> Figure:
    marks: list[Mark] = []
    width = y = 0.0
    for figure in figures:
        y += figure.above if marks else 0
        marks.append(figure.at(0, y))
        width, y = max(width, figure.width), y + figure.height
    return Figure(width, y, marks, above)


def rectangle(x: float, y: float, width: float, height: float) -> Polyline:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)]


def rule(width: float, y: float, ink: Ink = "black", thickness: float = 0.5, x: float = 0) -> Shape:
    return Shape([[(x, y), (x + width, y)]], stroke=ink, thickness=thickness)


def rounded(paths: Sequence[Polyline], radius: float, ink: Ink) -> Shape:
    """The shapes grown by `radius` all round, which rounds their corners."""
    return Shape(paths, ink, ink, 2 * radius, "round")


def mirrored(marks: Iterable[Mark], width: float) -> list[Mark]:
    """The page as a right-to-left reader expects it. Only the letters keep their shapes."""
    flipped: list[Mark] = []
    for x, y, mark in flatten(marks):
        if isinstance(mark, Text):
            mark = mark._replace(x=-mark.x, align=mark.align if mark.upright else 1 - mark.align)
            if mark.upright:  # its letters stand on the same side of their baseline as before
                mark = mark._replace(x=mark.x - CAP_HEIGHT * mark.size)
        elif isinstance(mark, Shape):
            mark = mark._replace(paths=[[(-dx, dy) for dx, dy in path] for path in mark.paths])
        flipped.append(Moved(width - x, y, [mark]))
    return flipped


def flatten(marks: Iterable[Mark], x: float = 0, y: float = 0) -> Iterator[tuple[float, float, Mark]]:
    """Each mark that is not a group, with the origin that it is drawn from."""
    for mark in marks:
        if isinstance(mark, Moved):
            yield from flatten(mark.marks, x + mark.x, y + mark.y)
        else:
            yield x, y, mark
