"""Placing words along random paths of a board, by backtracking."""

import random
from collections import Counter
from collections.abc import Sequence

from lexicon.errors import Impossible
from lexicon.puzzles.squaredles.boards import Board
from lexicon.puzzles.squaredles.request import letters_needed


class _GaveUp(Exception):
    pass


class WordPlacer:
    def __init__(self, shape: Board, rng: random.Random) -> None:
        self._cells, self._near, self._rng = shape.cells, shape.neighbours(), rng

    def place(self, words: Sequence[str], fixed: dict[int, str], steps: int) -> dict[int, str] | None:
        """Letters for some cells, the `fixed` ones among them, that spell every word.

        None if the steps run out first. Raises Impossible if every way has been tried.
        """
        laid, counts = dict(fixed), Counter(fixed.values())
        needed = letters_needed(words)

        def extend(done: int, path: tuple[int, ...], to_spare: int) -> bool:
            nonlocal steps
            if len(path) == len(words[done]):
                return done + 1 == len(words) or extend(done + 1, (), to_spare)
            if (steps := steps - 1) < 0:
                raise _GaveUp
            letter = words[done][len(path)]
            near = [cell for cell in (self._near[path[-1]] if path else self._cells) if cell not in path]
            self._rng.shuffle(near)
            if any(extend(done, (*path, cell), to_spare) for cell in near if laid.get(cell) == letter):
                return True
            if counts[letter] >= needed[letter]:  # the words could have shared a cell for this letter
                to_spare -= 1
            if to_spare < 0:
                return False
            counts[letter] += 1
            for cell in near:
                if cell not in laid:
                    laid[cell] = letter
                    if extend(done, (*path, cell), to_spare):
                        return True
                    del laid[cell]
            counts[letter] -= 1
            return False

        try:
            if not words or extend(0, (), len(self._cells) - (needed | counts).total()):
                return laid
        except _GaveUp:
            return None
        raise Impossible(f"There is no way to trace {', '.join(words)} on this shape. Use a larger board.")
