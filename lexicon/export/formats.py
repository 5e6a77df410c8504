"""The formats that a puzzle can be written in, and which styles each can hold."""

import os
from pathlib import Path
from typing import Literal, get_args

from lexicon import files
from lexicon.errors import BadInput
from lexicon.export.saved import to_json
from lexicon.export.text import to_text
from lexicon.puzzles.model import Puzzle, Style, style_of

Paper = Literal["letter", "a4", "6x9", "8x10"]

_UNIVERSAL = ("txt", "json", "pdf", "svg")  # these hold every kind of puzzle
_NUMBERED = ("american", "freeform")
_CROSSWORDS = get_args(Style)
# The styles that each can hold.
_INTERCHANGE = {"puz": _NUMBERED, "ipuz": _CROSSWORDS, "jpz": _CROSSWORDS, "xd": _NUMBERED}
FORMATS = (*_UNIVERSAL, *_INTERCHANGE)


def save(
    puzzle: Puzzle,
    path: str | os.PathLike[str],
    *,
    solution: bool | None = None,
    page: Paper = "letter",
    name_line: bool = False,
) -> None:
    """Writes a puzzle in the format of the extension: .txt, .json, .pdf, .svg, .puz, .ipuz, .jpz or .xd.

    By default a PDF shows the `solution`, and text and SVG do not; the other formats always hold it.
    `page` is a PDF's paper. `name_line` adds blanks for a pupil's name and the date to a PDF or SVG.
    """
    with files.making(Path(path)):
        content = render(puzzle, Path(path).suffix, solution=solution, page=page, name_line=name_line)
    files.write_whole(Path(path), content)


def to_pdf(
    puzzle: Puzzle, *, solution: bool = True, page: Paper = "letter", name_line: bool = False
) -> bytes:
    """The puzzle with its clues or words, then its solution on a page of its own."""
    return render(puzzle, "pdf", solution=solution, page=page, name_line=name_line)


def render(
    puzzle: Puzzle,
    extension: str,
    *,
    solution: bool | None = None,
    page: Paper = "letter",
    name_line: bool = False,
) -> bytes:
    """What `save` writes."""
    format = require_fit(extension, style_of(puzzle))
    if format == "json":
        return f"{to_json(puzzle)}\n".encode(errors="replace")
    if format == "txt":
        return f"{to_text(puzzle, solution=bool(solution))}\n".encode()
    if format in ("pdf", "svg"):
        from lexicon.export.printing import sheets

        if format == "svg":
            return sheets.svg(puzzle, solution=bool(solution), name_line=name_line)
        return sheets.pdf(puzzle, page, solution=solution is not False, name_line=name_line)
    from lexicon.export.interchange import WRITERS
    from lexicon.export.notation import as_shown

    return WRITERS[format](as_shown(puzzle))


def require_fit(extension: str, style: str | None = None) -> str:
    """The format that an extension names, if it can hold this style of crossword or kind of puzzle."""
    format = extension.lower().removeprefix(".")
    if format not in FORMATS:
        problem = f"There is no format .{format}" if format else "The file's name has no extension"
        raise BadInput(f"{problem}. Use {_either(FORMATS)}.")
    able = able_to_hold(style)
    if style and format not in able:
        noun = "crosswords" if style in _CROSSWORDS else "puzzles"
        raise BadInput(f".{format} cannot hold {style} {noun}. Use {_either(able)}.")
    return format


def able_to_hold(style: str | None, *, right_to_left: bool = False) -> tuple[str, ...]:
    able = (name for name, styles in _INTERCHANGE.items() if style in styles)
    return (*_UNIVERSAL, *(name for name in able if name == "jpz" or not right_to_left))


def _either(formats: tuple[str, ...]) -> str:
    return f".{', .'.join(formats[:-1])} or .{formats[-1]}"
