"""Books: puzzles in order of difficulty, as a PDF that is ready for a printer."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from lexicon import files, limits
from lexicon.errors import BadInput
from lexicon.export.formats import Paper
from lexicon.export.saved import IMPORTED, load, require_finished
from lexicon.export.wording import fault_warnings, plain, require_printable
from lexicon.puzzles.model import Puzzle

PuzzleSource = Puzzle | str | os.PathLike[str]


@dataclass(frozen=True)
class Book:
    """What `save_book` wrote."""

    puzzles: int
    pages: int
    warnings: tuple[str, ...]  # what to weigh before printing or selling it


def save_book(
    sources: Iterable[PuzzleSource] | PuzzleSource,
    path: str | os.PathLike[str],
    *,
    page: Paper = "letter",
    large_print: bool = False,
    title: str = "",
    author: str = "",
) -> Book:
    """Writes a book as a PDF. Each of the `sources` is a puzzle, a saved puzzle's file, or a batch's folder.

    It has a title page, credits, how to play, contents, the puzzles from easy to hard, and their solutions.
    """
    from lexicon.export.printing import binding, look, typeset

    if Path(path).suffix.lower() != ".pdf":
        raise BadInput(f"A book is a PDF, so its name must end in .pdf, unlike {Path(path).name}.")
    named = _gather([sources] if isinstance(sources, Puzzle | str | os.PathLike) else sources)
    given = [puzzle for _, puzzle in named]
    for names in [(title, author), *((puzzle.title, puzzle.author) for puzzle in given)]:
        require_printable(*names)
    puzzles = _distinct(given)
    bound = binding.bind(
        puzzles, page, large=large_print, title=plain(title) or "Word Puzzles", author=author
    )
    files.write_whole(Path(path), typeset.typeset(bound.document))
    warnings = _cautions(bound.document.credits)
    if large_print:
        warnings += _small_numerals(bound.smallest_type, look.LARGE_PRINT)
    if repeats := len(given) - len(puzzles):
        warnings.append(f"Puzzles left out because they repeat others: {repeats}.")
    warnings += (f"{name}: {fault}" for name, puzzle in named for fault in fault_warnings(puzzle))
    return Book(len(puzzles), len(bound.document.pages), tuple(warnings))


def _gather(sources: Iterable[PuzzleSource]) -> list[tuple[str, Puzzle]]:
    """Each puzzle, with a name by which its maker can find it."""
    found: list[Puzzle | Path] = []
    for source in sources:
        found += [source] if isinstance(source, Puzzle) else _puzzle_files(Path(source))
        limits.require_between("The number of puzzles in a book", len(found), 1, limits.BOOK_PUZZLES)
    if not found:
        raise BadInput("A book needs at least one puzzle.")
    named = [
        (f"Puzzle {i}", x) if isinstance(x, Puzzle) else (str(x), load(x)) for i, x in enumerate(found, 1)
    ]
    return [(name, require_finished(puzzle, name)) for name, puzzle in named]


def _puzzle_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    folder = path / "puzzles" if (path / "puzzles").is_dir() else path
    # By name, since paths sort differently on Windows. Hidden files are other programs' litter.
    if names := sorted(x.name for x in folder.glob("[!.]*") if x.suffix.lower() in (".json", *IMPORTED)):
        return [folder / name for name in names]
    raise BadInput(f"{path} holds no puzzles. Make some with `wordquarry batch KIND -o {path}`.")


def _distinct(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    firsts: dict[object, Puzzle] = {}
    for puzzle in puzzles:
        firsts.setdefault(puzzle.identity(), puzzle)
    return list(firsts.values())


def _cautions(credits: Sequence[str]) -> list[str]:
    """A puzzle names its sources only by their credits, which the catalogue knows them by too."""
    from lexicon.sources.catalogue import CATALOGUE
    from lexicon.sources.source import CAUTION

    text = " ".join(credits)  # other programs' formats run them together
    return [credit for credit in credits if CAUTION in credit] + [
        f"The terms of {source.title} may bar selling this book: {caution}."
        for source in CATALOGUE.values()
        for caution in {
            each.caution for each in source.editions.values() if each.credit and each.credit in text
        }
        - {""}
    ]


def _small_numerals(sizes: Sequence[float], wanted: float) -> Iterator[str]:
    if small := [size for size in sizes if size < wanted - 0.01]:
        yield (
            f"In {len(small)} of the grids the squares are too small for {wanted} pt numbers, which "
            f"go down to {int(min(small))} pt. Use a larger page or smaller grids."
        )
