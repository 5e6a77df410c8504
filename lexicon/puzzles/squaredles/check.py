"""Squaredle's rules written the obvious way, sharing nothing with the solver or the generator."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from lexicon.puzzles.model import GAP, Cell
from lexicon.puzzles.squaredles.model import Squaredle


def check_squaredle(
    puzzle: Squaredle,
    *,
    min_words: int | None = None,
    max_words: int | None = None,
    include: Iterable[str] = (),
    every_cell: bool = False,
    inoffensive: bool = False,
) -> None:
    """Raises AssertionError if a path is wrong or the request is not met: that would be a bug."""
    letters = _letters(puzzle.board)
    required = [entry for entry in puzzle.words if entry.required]
    traced = [(entry.word, path) for entry in puzzle.words for path in entry.paths]
    used = {cell for entry in required for path in entry.paths for cell in path}
    rules = {
        "a word is short or has no path": all(len(x.word) >= 4 and x.paths for x in puzzle.words),
        "a word is listed twice": len({x.word for x in puzzle.words}) == len(puzzle.words),
        "a path misspells": all([letters.get(cell) for cell in path] == list(word) for word, path in traced),
        "a path reuses a cell": all(len(set(path)) == len(path) for _, path in traced),
        "a path jumps": all(_touch(*step) for _, path in traced for step in pairwise(path)),
        "too few words": min_words is None or len(required) >= min_words,
        "too many words": max_words is None or len(required) <= max_words,
        "an included word is missing": set(include) <= {x.word for x in required},
        "a cell is unused": not every_cell or used == set(letters) or any(x.capped for x in required),
        "it spells an offensive word": not inoffensive or not puzzle.offensive,
    }
    if broken := [rule for rule, holds in rules.items() if not holds]:
        raise AssertionError(f"Board {'/'.join(puzzle.board)}: {'; '.join(broken)}.")


def obvious_paths(rows: Sequence[str], words: Iterable[str]) -> dict[str, set[tuple[Cell, ...]]]:
    """The twin of both the tracer and the kernel: each word's paths, grown a letter at a time."""
    letters, found = _letters(rows), {}
    for word in words:
        paths: set[tuple[Cell, ...]] = {()}
        for letter in word:
            paths = {
                (*path, cell)
                for path in paths
                for cell in letters
                if letters[cell] == letter and cell not in path and (not path or _touch(path[-1], cell))
            }
        if paths:
            found[word] = paths
    return found


def _letters(rows: Sequence[str]) -> dict[Cell, str]:
    return {(row, col): x for row, line in enumerate(rows) for col, x in enumerate(line) if x != GAP}


def _touch(one: Cell, other: Cell) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1
