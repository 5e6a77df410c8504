"""Books: puzzles in order of difficulty, as PDFs that are ready for a printer."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from lexicon import files, limits
from lexicon.errors import BadInput, Impossible
from lexicon.export.formats import Paper
from lexicon.export.saved import PuzzleSource, gather, require_finished
from lexicon.export.wording import fault_warnings, plain, require_printable
from lexicon.languages import UNNAMED
from lexicon.puzzles.model import Puzzle

Chapters = Literal["difficulty", "kind", "topic"]
PressName = Literal["kdp"]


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
    chapters: Chapters | None = None,
    intro: str = "",
    copyright: str = "",
    isbn: str = "",
    cover: str | os.PathLike[str] | None = None,
    printer: PressName | None = None,
) -> Book:
    """Writes a book as a PDF. Each of the `sources` is a puzzle, a saved puzzle's file, or a batch's folder.

    It has a title page, a copyright page, any `intro` (text, with a blank line between paragraphs), how to
    play, contents, the puzzles from easy to hard within any `chapters`, and their solutions. `cover` names a
    second PDF. With a `printer`, it keeps that one's rules, or raises `Impossible` and writes nothing.
    """
    from lexicon.export.printing import binding, look, presses, typeset
    from lexicon.export.printing.cover import cover_of
    from lexicon.export.printing.front_matter import Imprint

    paths = [Path(name) for name in (path, cover) if name is not None]
    _require_pdfs(paths)
    if chapters not in binding.CHAPTERS:
        raise BadInput(f"Chapters go by difficulty, kind or topic, not by {chapters!r}.")
    design = binding.Design(
        paper=page, large_print=large_print, chapters=chapters, press=presses.press_named(printer)
    )
    rights, number, paragraphs = _rights(copyright), _checked_isbn(isbn), _paragraphs(intro)
    if not (named := gather(sources, limits.BOOK_PUZZLES, "in a book")):
        raise BadInput("A book needs at least one puzzle.")
    given = [require_finished(puzzle, name) for name, puzzle in named]
    for names in [(title, author), *((puzzle.title, puzzle.author) for puzzle in given)]:
        require_printable(*names)
    puzzles = _distinct(given)
    language = puzzles[0].locale if len({puzzle.language for puzzle in puzzles}) == 1 else UNNAMED
    imprint = Imprint(
        plain(title) or language.label("book"), plain(author), rights, number, paragraphs, language
    )
    bound = binding.bind(puzzles, imprint, design)
    documents = [bound.document]
    if cover is not None:
        documents.append(cover_of(bound.document, bound.look, bound.puzzles, imprint))
    sizes = [[binding.smallest_type(marks) for marks in document.pages] for document in documents]
    if objections := list(design.press.objections(page, *sizes)):
        lines = "".join(f"\n  {objection[0].upper()}{objection[1:]}." for objection in objections)
        raise Impossible(f"{design.press.name} would refuse this book, so nothing was written.{lines}")
    with files.making(paths[0]):
        contents = list(map(typeset.typeset, documents))
    for name, content in zip(paths, contents, strict=True):
        files.write_whole(name, content)
    warnings = _cautions(bound.document.credits)
    if large_print:
        warnings += _small_numerals(bound.smallest_type, look.LARGE_PRINT)
    if repeats := len(given) - len(puzzles):
        warnings.append(f"Puzzles left out because they repeat others: {repeats}.")
    warnings += (f"{name}: {fault}" for name, puzzle in named for fault in fault_warnings(puzzle))
    return Book(len(puzzles), len(bound.document.pages), tuple(warnings))


def _require_pdfs(paths: Sequence[Path]) -> None:
    for path in paths:
        if path.suffix.lower() != ".pdf":
            raise BadInput(f"A book is a PDF, so its name must end in .pdf, unlike {path.name}.")
    if len({path.resolve() for path in paths}) < len(paths):
        raise BadInput("The cover is a second PDF, so give it a name of its own.")


def _rights(holder: str) -> str:
    limits.require_between("The length of the copyright line", len(holder), 0, limits.TITLE_LENGTH)
    holder = re.sub(
        r"^(?:copyright|©|\(c\)| )+|\W*all rights reserved\W*$", "", plain(holder), flags=re.IGNORECASE
    )
    return holder and f"© {holder}"


def _checked_isbn(given: str) -> str:
    """With its hyphens."""
    from stdnum import exceptions, isbn

    if not (number := re.sub(r"^ISBN(?:-1[03])?:? *", "", plain(given), flags=re.IGNORECASE)):
        return ""
    try:
        return str(isbn.format(isbn.validate(number)))
    except exceptions.InvalidChecksum:
        raise BadInput(
            f"The ISBN {number} has a wrong check digit, so one of its digits is mistyped."
        ) from None
    except exceptions.ValidationError:
        raise BadInput(
            f"{number[:40]!r} is no ISBN. One has 13 digits and starts 978 or 979, or has 10."
        ) from None


def _paragraphs(text: str) -> list[str]:
    """A blank line ends one. In a text that has none, so does each line that ends a sentence."""
    limits.require_between("The length of the introduction", len(text), 0, limits.INTRO_LENGTH)
    ends = r"\n\s*\n" if re.search(r"\n\s*\n", text.strip()) else r"(?<=[.!?”\"]) *\n"
    return list(filter(None, map(plain, re.split(rf"{ends}|\n(?=[-•] )", text))))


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
