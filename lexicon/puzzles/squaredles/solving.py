"""Every word on a board, and every path of each. It is plain Python, and done before numba would load."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from lexicon import limits
from lexicon.errors import BadInput, OutOfBudget
from lexicon.puzzles.letters import SHORTEST, define, rate
from lexicon.puzzles.model import Cell
from lexicon.puzzles.seeds import choose_seed
from lexicon.puzzles.squaredles.boards import Board, read_board
from lexicon.puzzles.squaredles.check import check_squaredle
from lexicon.puzzles.squaredles.model import BoardWord, Squaredle
from lexicon.wordlist import WordList

CellPath = tuple[Cell, ...]

_PATIENCE = 2_000  # steps from one first cell, with no path found
_EFFORT_A_CELL = 4.7  # on a board of middling difficulty


class Tracer:
    """Traces words on a board. A set of cells is an integer, with an empty column between the rows."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._stride = board.width + 1
        self._holding: dict[str, int] = defaultdict(int)
        for cell in board.cells:
            self._holding[board.letters[cell]] |= 1 << (cell + cell // board.width)

    def candidates(self, words: Iterable[str], shortest: int = SHORTEST) -> list[str]:
        """The words that the board may well spell, in alphabetical order."""
        spelled = filter(frozenset(self._holding).issuperset, words)
        return sorted(
            word
            for word in spelled
            if len(word) >= shortest
            and self._may_go_on(word[1:], self._holding[word[0]], used=0)
            and all(word.count(letter) <= self._board.letters.count(letter) for letter in word)
        )

    def spelled(self, words: Iterable[str], shortest: int = SHORTEST) -> list[str]:
        return [word for word in self.candidates(words, shortest) if next(self.paths(word), None)]

    def paths(self, word: str) -> Iterator[CellPath]:
        """Ends with OutOfBudget if it had to give up on a first cell, which takes a degenerate board."""
        patience, gave_up = _PATIENCE, False

        def extend(path: CellPath, choices: int, used: int) -> Iterator[CellPath]:
            nonlocal patience, gave_up
            rest = word[len(path) + 1 :]
            while choices:
                patience = patience - 1 if path and rest else _PATIENCE
                if patience < 0:
                    gave_up = True
                    return
                cell = choices & -choices
                choices ^= cell
                longer = (*path, divmod(cell.bit_length() - 1, self._stride))
                if not rest:
                    yield longer
                elif self._may_go_on(rest, cell, used | cell):
                    onward = self._around(cell) & self._holding[rest[0]] & ~used
                    yield from extend(longer, onward, used | cell)

        yield from extend((), self._holding[word[0]], 0)
        if gave_up:
            raise OutOfBudget(f"The board repeats its letters too much to tell if it spells {word}.")

    def _around(self, cells: int) -> int:
        beside = cells << 1 | cells >> 1
        return beside | (beside | cells) << self._stride | (beside | cells) >> self._stride

    def _may_go_on(self, rest: str, cells: int, used: int) -> bool:
        """Follows all paths at once, letting them cross themselves. This tames boards of one letter."""
        reached = 0
        for letter in rest:
            if not (cells := self._around(cells) & self._holding[letter] & ~used):
                return False
            reached |= cells
        return reached.bit_count() >= len(rest)


def solve_squaredle(
    words: WordList, board: str | Sequence[str], *, pad: bool = False, seed: int | None = None
) -> Squaredle:
    """Every required and bonus word on a board, with its paths, and the offensive words that it spells.

    `board` is its rows, or text such as `"gac/sne/w_d"`, where `_` is a gap and a square needs no slashes.
    With `pad`, random letters drawn from `seed` fill out a board that is short of them.
    """
    seed = choose_seed(seed) if pad else None
    rng = random.Random(seed)
    parsed = read_board(board, words.language, (lambda n: draw_letters(words, rng, n)) if pad else None)
    puzzle = solved(words, parsed, seed=seed, options={"board": list(parsed.rows)})
    check_squaredle(puzzle)
    return puzzle


def solved(
    words: WordList, board: Board, *, seed: int | None, options: dict[str, object], also: Sequence[str] = ()
) -> Squaredle:
    """The puzzle on a board. The words in `also` are required, listed or not."""
    tracer = Tracer(board)
    required = {*tracer.candidates(words), *also}
    found, allowance = [], limits.BOARD_PATHS
    for word in sorted({*required, *tracer.candidates(words.bonus)}):
        paths, capped = _first_paths(tracer.paths(word), max(1, min(limits.WORD_PATHS, allowance)))
        allowance -= len(paths)
        if paths:
            found.append(BoardWord(word, word in required, paths, capped))
    return Squaredle(
        board=board.rows,
        words=tuple(found),
        offensive=tuple(tracer.spelled(words.barred)),
        definitions=define(words, (entry.word for entry in found)),
        seed=seed,
        **words.envelope,
        right_to_left=words.language.right_to_left,
        options=options,
        title="Squaredle",
        difficulty=rate(words, [x.word for x in found if x.required], _EFFORT_A_CELL * len(board.cells)),
    )


def _first_paths(paths: Iterator[CellPath], most: int) -> tuple[tuple[CellPath, ...], bool]:
    """Up to `most` paths, and whether there may be more."""
    found = list(islice(paths, 1))
    try:
        found.extend(islice(paths, most))
    except OutOfBudget:
        return tuple(found), True
    return tuple(found[:most]), len(found) > most


def draw_letters(words: WordList, rng: random.Random, count: int) -> str:
    """Letters as frequent as they are in the list, whatever its language."""
    if not words:
        raise BadInput("The word list is empty, so it has no letters to draw.")
    return "".join(rng.choices("".join(words), k=count))
