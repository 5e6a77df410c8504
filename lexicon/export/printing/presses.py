"""What a printer of books demands. Lengths are in points."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from lexicon.errors import BadInput

INCH = 72
BLEED = 0.125 * INCH
SPINE_A_PAGE = 0.002252 * INCH  # on white paper

# Up to so many pages, the binding swallows so many inches. These are KDP's figures, and suit any paperback.
_GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75}
_THICKEST_GUTTER = 0.875
_CLEARANCE = 0.25  # inches beyond the gutter, so that a solver can write in the innermost squares
_LEAST_INNER = 0.75


@dataclass(frozen=True)
class Press:
    name: str = ""
    least_type: float = 0
    thinnest_line: float = 0
    pages: range | None = None
    most_pages: Mapping[str, int] = field(default_factory=dict)  # where a paper takes fewer
    bare: bool = False  # the file may hold no bookmarks or metadata

    def objections(
        self, paper: str, type_sizes: Sequence[float], on_cover: Sequence[float] = ()
    ) -> Iterator[str]:
        """The rules that a book breaks. `type_sizes` are the smallest on each page."""
        pages = len(type_sizes)
        if self.pages and pages < self.pages.start:
            yield f"it has {pages} pages, and needs at least {self.pages.start}. Add puzzles"
        if self.pages and pages > (most := self.most_pages.get(paper, self.pages[-1])):
            yield f"it has {pages:,} pages, and may have at most {most} at this size. Make two volumes"
        if small := [page for page, size in enumerate(type_sizes, 1) if size < self.least_type - 0.005]:
            yield (
                f"type must be {self.least_type:g} pt or more, and goes down to {min(type_sizes):.1f} pt on "
                f"{len(small):,} of its pages, from page {small[0]}. Use a larger page or smaller grids"
            )
        if on_cover and on_cover[0] < self.least_type - 0.005:
            yield f"the puzzle on its cover has {on_cover[0]:.1f} pt type. Use a larger page, or no --cover"


PRESSES = {
    "kdp": Press("Amazon KDP", 7, 0.75, range(24, 829), {"letter": 590, "a4": 780}, bare=True),
}


def press_named(name: str | None) -> Press:
    if name and name not in PRESSES:
        raise BadInput(f"There is no printer {name!r}. Use {', '.join(PRESSES)}, or none.")
    return PRESSES[name] if name else Press()


def inner_margin(pages: int) -> float:
    gutter = next((inches for most, inches in _GUTTERS.items() if pages <= most), _THICKEST_GUTTER)
    return INCH * max(_LEAST_INNER, gutter + _CLEARANCE)
