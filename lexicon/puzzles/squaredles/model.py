"""A finished Squaredle."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from lexicon import limits
from lexicon.puzzles.model import GAP, Cell, Extent, Puzzle, are_letters, shape_faults


@dataclass(frozen=True)
class BoardWord:
    word: str
    required: bool
    paths: tuple[tuple[Cell, ...], ...]
    capped: bool = False  # a degenerate board may have more paths than are listed


@dataclass(frozen=True, kw_only=True)
class Squaredle(Puzzle):
    kind: ClassVar[str] = "squaredle"

    board: tuple[str, ...]  # lower-case letters and GAP
    words: tuple[BoardWord, ...]
    offensive: tuple[str, ...] = ()  # barred words that the board can spell
    definitions: Mapping[str, str] = field(default_factory=dict)

    def identity(self) -> tuple[str, ...]:
        """Its letters and words, wherever they lie, so that a board turned or mirrored is the same board."""
        return self.kind, *sorted("".join(self.board)), *sorted(found.word for found in self.words)

    def required_words(self) -> list[str]:
        return [found.word for found in self.words if found.required]

    def extent(self) -> Extent:
        cells = "".join(self.board)
        return Extent(f"{len(self.board[0])}x{len(self.board)}", len(cells.replace(GAP, "")) / len(cells))

    def faults(self) -> Iterator[str]:
        yield from shape_faults(self.board, "board", limits.BOARD_SIDE, GAP)
        letters = {(row, col): x for row, line in enumerate(self.board) for col, x in enumerate(line)}
        for found in self.words:
            spelled = {"".join(letters.get(cell, GAP) for cell in path) for path in found.paths}
            if not are_letters(found.word) or spelled != {found.word}:
                yield f"the paths of {found.word[:40]!r} do not spell it"
