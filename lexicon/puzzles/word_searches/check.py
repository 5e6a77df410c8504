"""The rules of a word search written the obvious way, sharing nothing with the generator."""

from collections.abc import Collection, Iterator
from itertools import product

from lexicon.normalize import to_lower
from lexicon.puzzles.model import Cell
from lexicon.puzzles.word_searches.model import STEPS, WordSearch


def check_word_search(
    puzzle: WordSearch,
    *,
    directions: Collection[str],
    offensive: Collection[str],
    include: Collection[str] = (),
) -> None:
    """Raises AssertionError if a rule is broken: that would be a bug."""
    if broken := next(puzzle.faults(), None) or next(_broken(puzzle, directions, offensive, include), None):
        raise AssertionError(f"Word search {'/'.join(puzzle.grid)}: {broken}.")


def _broken(
    puzzle: WordSearch, directions: Collection[str], offensive: Collection[str], include: Collection[str]
) -> Iterator[str]:
    places = {to_lower(entry.answer, puzzle.locale): frozenset(entry.cells) for entry in puzzle.entries}
    for text, cells in _readings(puzzle, {*places, *offensive}):
        if text in places and cells != places[text]:
            yield f"{text} can be found twice"
        if text in offensive and not any(cells <= place for place in places.values()):
            yield f"it spells {text}"
    if len(set(places.values())) < len(places):
        yield "two words have the same cells"
    for entry in puzzle.entries:
        if entry.direction not in directions:
            yield f"{entry.answer} runs {entry.direction}"
    for word in include:
        if word not in places:
            yield f"{word} is missing"


def _readings(puzzle: WordSearch, words: set[str]) -> Iterator[tuple[str, frozenset[Cell]]]:
    """Each of the words wherever it can be read, from any cell in any of the eight directions."""
    letters = {
        (r, c): x for r, line in enumerate(puzzle.grid) for c, x in enumerate(to_lower(line, puzzle.locale))
    }
    beginnings = {word[:end] for word in words for end in range(len(word))}
    for (row, col), (down, across) in product(letters, STEPS.values()):
        text, cells = "", []
        while text in beginnings and (row, col) in letters:
            text += letters[row, col]
            cells.append((row, col))
            if text in words:
                yield text, frozenset(cells)
            row, col = row + down, col + across
