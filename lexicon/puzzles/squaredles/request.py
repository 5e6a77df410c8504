"""What a board is asked to be, and the proofs that some requests cannot be met."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from itertools import islice
from operator import or_

from lexicon.errors import Impossible
from lexicon.puzzles.letters import SHORTEST
from lexicon.puzzles.squaredles.boards import Board
from lexicon.wordlist import WordList

SHORTEST_BARRED = 3  # too short to play, but not too short to see


@dataclass(frozen=True)
class BoardRequest:
    shape: Board
    letters: str  # to be shuffled; empty if any will do
    min_words: int | None
    max_words: int | None
    include: tuple[str, ...]
    every_cell: bool  # must be used by a required word
    inoffensive: bool  # no barred word may be traceable


def letters_needed(words: Iterable[str]) -> Counter[str]:
    """The fewest letters from which each of these words can be spelled."""
    return reduce(or_, map(Counter, words), Counter())


def barred_within(include: Iterable[str], words: WordList, shortest: int) -> set[str]:
    """The barred words that any board with these words must spell."""
    return {part for word in include for part in _parts(word, shortest) if part in words.barred}


def require_possible(request: BoardRequest, words: WordList) -> None:
    """Raises Impossible if counting alone shows that no board meets the request."""
    cells, needed = len(request.shape.cells), letters_needed(request.include)
    included = ", ".join(request.include)
    if needed.total() > cells:
        raise Impossible(
            f"{included}: that takes {needed.total()} cells, and the board has {cells}. Use a larger board."
        )
    if request.letters and (lacking := needed - Counter(request.letters)):
        raise Impossible(f"{included}: the letters to shuffle lack {', '.join(lacking.elements())}.")
    if request.every_cell and _smallest_island(request.shape) < SHORTEST:
        raise Impossible(f"Some cells can be in no word: each needs {SHORTEST - 1} more joined to it.")
    _require_count(request, words)
    if not request.inoffensive:
        return
    for word in request.include:
        if offensive := sorted(barred_within([word], words, SHORTEST)):
            raise Impossible(
                f"A board that spells {word} also spells the offensive {offensive[0]}. "
                "Include another word, or --allow-offensive."
            )


def _require_count(request: BoardRequest, words: WordList) -> None:
    at_least = 1 if request.every_cell else 0
    if request.max_words is not None:
        parts = {part for word in request.include for part in _parts(word, SHORTEST) if part in words}
        if (fewest := max(len({*parts, *request.include}), at_least)) > request.max_words:
            raise Impossible(f"Such a board has {fewest} or more words. Raise --max-words.")
    if wanted := max(request.min_words or 0, at_least):
        cells, tiles = len(request.shape.cells), Counter(request.letters)
        fitting = (
            word
            for word in (*words, *(word for word in request.include if word not in words))
            if SHORTEST <= len(word) <= cells and (not tiles or all(word.count(x) <= tiles[x] for x in word))
        )
        if (most := len(list(islice(fitting, wanted)))) < wanted:
            raise Impossible(
                f"Only {most:,} of the words could be on such a board. Ask for fewer, or add words."
            )


def _parts(word: str, shortest: int) -> set[str]:
    """All that can be read along the word's own path, in either direction."""
    parts = {word[start:end] for start in range(len(word)) for end in range(start + shortest, len(word) + 1)}
    return parts | {part[::-1] for part in parts}


def _smallest_island(shape: Board) -> int:
    near, sizes, left = shape.neighbours(), [], set(shape.cells)
    while left:
        island = [left.pop()]
        for cell in island:
            joined = left.intersection(near[cell])
            left -= joined
            island += joined
        sizes.append(len(island))
    return min(sizes)
