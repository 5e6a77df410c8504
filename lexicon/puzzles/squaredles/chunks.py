"""Reading boards by the million. Their *layouts*, with an `x` for each letter, are few, and are read once."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from lexicon.errors import BadInput
from lexicon.languages import Language
from lexicon.normalize import to_word
from lexicon.puzzles.model import GAP
from lexicon.puzzles.squaredles.boards import Board, read_board

_CHUNK = 2048  # lines: few enough that Ctrl-C waits for no more than a moment
_END = "\0"  # of a line, which may itself hold a board's rows on several
_PADDING = " \t\r\n\xa0,;\"'"
_COMMENT = re.compile(f"#[^{_END}]*")


class BoardChunk(NamedTuple):
    names: list[str]  # the boards as they were typed, but for spaces
    letters: list[str]
    groups: list[tuple[int, list[int]]]  # a width, and the places of some boards of one size


class _Translation(dict[int, str]):
    """For `str.translate`, filled in as characters come."""

    def __init__(self, translate: Callable[[str], str]) -> None:
        self._translate = translate

    def __missing__(self, point: int) -> str:
        self[point] = self._translate(chr(point))
        return self[point]


def read_chunks(
    lines: Iterable[str], language: Language, report: Callable[[str], None] | None, *, qu: bool = False
) -> Iterator[BoardChunk]:
    """Blank lines and comments are passed over. A bad line is reported or, with no `report`, refused.

    With `qu`, a line that is no board as typed may have those two letters for one cell.
    """
    to_layout = _Translation(lambda char: "x" if len(to_word(char, language)) == 1 else char)
    to_letters = _Translation(lambda char: char if char in (GAP, _END) else to_word(char, language))
    remaining, number = iter(lines), 0
    while taken := [line.replace(_END, "?") for line in islice(remaining, _CHUNK)]:
        text = unicodedata.normalize("NFC", _COMMENT.sub("", _END.join(taken)))
        columns = (
            version.split(_END) for version in (text, text.translate(to_layout), text.translate(to_letters))
        )
        names: list[str] = []
        boards, places = [], defaultdict(list)
        for line, layout, letters in zip(*columns, strict=True):
            number += 1
            width, as_typed = _read_layout(layout)
            if qu and not width and "qu" in letters:
                joined = re.sub("(?i)qu", "q", line)
                (width, _), letters = _read_layout(joined.translate(to_layout)), joined.translate(to_letters)
            if width:
                places[width, len(letters)].append(len(names))
                names.append(line if as_typed else _name(line, Board(letters, width)))
                boards.append(letters)
            elif typed := line.strip(_PADDING):
                _refuse(typed, language, number, report)
        yield BoardChunk(names, boards, [(width, group) for (width, _), group in places.items()])


@lru_cache(10_000)
def _read_layout(layout: str) -> tuple[int, bool]:
    """The width, or 0 if this is no board, and whether it will do as a name."""
    try:
        return read_board(layout.strip(_PADDING)).width, not set(layout) - {"x", "/", GAP}
    except BadInput:
        return 0, False


def _name(line: str, board: Board) -> str:
    typed = line.strip(_PADDING)
    return typed if len(typed.split()) == 1 else "/".join(board.rows)


def _refuse(typed: str, language: Language, number: int, report: Callable[[str], None] | None) -> None:
    try:
        read_board(typed, language)
    except BadInput as error:
        fault = f"Line {number:,}, {typed[:40]!r}: {error}"
        if report is None:
            raise BadInput(fault) from None
        report(fault)
