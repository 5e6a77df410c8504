"""Laying words along random paths of a board."""

import random
from collections import Counter
from collections.abc import Sequence

from lexicon.errors import Impossible
from lexicon.puzzles.squaredles.boards import Board
from lexicon.puzzles.squaredles.orders import letters_needed


class _Spent(Exception):
    """The steps ran out."""


class Layer:
    def __init__(self, shape: Board, dice: random.Random) -> None:
        self._cells, self._near, self._dice = shape.cells, shape.neighbours(), dice

    def lay(self, words: Sequence[str], fixed: dict[int, str], steps: int) -> dict[int, str] | None:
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
                raise _Spent
            letter = words[done][len(path)]
            near = [cell for cell in (self._near[path[-1]] if path else self._cells) if cell not in path]
            self._dice.shuffle(near)
            if any(extend(done, (*path, cell), to_spare) for cell in near if laid.get(cell) == letter):
                return True
            surplus = counts[letter] >= needed[letter]
            counts[letter] += 1
            for cell in near if surplus <= to_spare else ():
                if cell not in laid:
                    laid[cell] = letter
                    if extend(done, (*path, cell), to_spare - surplus):
                        return True
                    del laid[cell]
            counts[letter] -= 1
            return False

        try:
            if not words or extend(0, (), len(self._cells) - (needed | counts).total()):
                return laid
        except _Spent:
            return None
        raise Impossible(f"There is no way to trace {', '.join(words)} on this shape. Use a larger board.")
