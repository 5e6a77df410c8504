"""New boards: drawn at random, shuffled from given letters, or made to order."""

from collections.abc import Iterable, Sequence
from math import inf
from random import Random

from lexicon import limits
from lexicon.errors import BadInput, OutOfBudget
from lexicon.languages import Language
from lexicon.puzzles.letters import SHORTEST, read_included, read_letters
from lexicon.puzzles.model import GAP
from lexicon.puzzles.seeds import choose_seed
from lexicon.puzzles.squaredles.boards import Board, read_board, read_shape, require_size
from lexicon.puzzles.squaredles.check import check_squaredle
from lexicon.puzzles.squaredles.model import Squaredle
from lexicon.puzzles.squaredles.request import SHORTEST_BARRED, BoardRequest, require_possible
from lexicon.puzzles.squaredles.solving import Tracer, draw_letters, solved
from lexicon.wordlist import WordList

_REDRAWS = 200


def squaredle(
    words: WordList,
    *,
    seed: int | None = None,
    size: int | Sequence[int] | None = None,
    shape: str | Sequence[str] | None = None,
    letters: str | None = None,
    random: bool = False,
    min_words: int | None = None,
    max_words: int | None = None,
    include: Iterable[str] = (),
    allow_offensive: bool = False,
    timeout: float = 30,
) -> Squaredle:
    """A board on which every cell is used by a required word, and no offensive word can be traced.

    `size` is a side or a width and a height, 4 by default. A `shape` such as `"_.._/..../_.._"` has gaps.
    `min_words` and `max_words` count the required words, among which are those to `include`.
    Given `letters`, the board is a shuffle of them. A `random` one has letters as frequent as they are in
    the list. Either of those may leave a cell unused.
    """
    seed = choose_seed(seed)
    tiles = read_board(letters, words.language) if letters and size is None and shape is None else None
    request = BoardRequest(
        shape=tiles or _shape(size, shape),
        letters=_tiles(letters, words.language),
        min_words=min_words,
        max_words=max_words,
        include=read_included(include, words.language),
        every_cell=not (letters or random),
        inoffensive=not allow_offensive,
    )
    _require_valid(request, random, timeout)
    require_possible(request, words)
    if random:
        board = _drawn(words, request, Random(seed))
    else:
        from lexicon.puzzles.squaredles.annealing import anneal

        board = anneal(words, request, Random(seed), timeout)
    options: dict[str, object] = {
        "shape": ["".join(x if x == GAP else "." for x in row) for row in board.rows],
        "letters": request.letters or None, "random": random, "min_words": min_words, "max_words": max_words,
        "include": list(request.include), "allow_offensive": allow_offensive,
    }  # fmt: skip
    puzzle = solved(words, board, seed=seed, options=options, also=request.include)
    check_squaredle(
        puzzle,
        min_words=min_words,
        max_words=max_words,
        include=request.include,
        every_cell=request.every_cell,
        inoffensive=request.inoffensive,
    )
    return puzzle


def _shape(size: int | Sequence[int] | None, shape: str | Sequence[str] | None) -> Board:
    sides = (size, size) if isinstance(size, int) else size
    if shape is not None:
        board = read_shape(shape)
        if sides is not None and tuple(sides) != (board.width, len(board.rows)):
            raise BadInput(
                f"The shape is {board.width}x{len(board.rows)}, which is not the size. Give just one."
            )
        return board
    width, height = sides or (4, 4)
    require_size(width, height)
    return Board("x" * (width * height), width)


def _tiles(letters: str | None, language: Language) -> str:
    return read_letters(
        "".join(x for x in letters or "" if not x.isspace() and x not in f"/,{GAP}"), language
    )


def _require_valid(request: BoardRequest, random: bool, timeout: float) -> None:
    cells = len(request.shape.cells)
    limits.require_between("The timeout", timeout, 0, inf)
    limits.require_between(
        "The number of letters to include", len("".join(request.include)), 0, limits.INCLUDED_LETTERS
    )
    for what, bound in {"fewest": request.min_words, "most": request.max_words}.items():
        limits.require_between(f"The {what} words", bound or 0, 0, limits.COUNT)
    if request.max_words is not None and (request.min_words or 0) > request.max_words:
        raise BadInput(
            f"A board cannot have at least {request.min_words} words and at most {request.max_words}."
        )
    if short := [word for word in request.include if len(word) < SHORTEST]:
        raise BadInput(f"Cannot include {short[0]}: a word has {SHORTEST} letters or more.")
    if request.letters and len(request.letters) != cells:
        raise BadInput(f"There are {len(request.letters)} letters for {cells} cells. Give one for each.")
    given = len(set(request.letters).union(*request.include))
    limits.require_between("The number of different letters", given, 0, limits.ALPHABET)
    if random and (request.letters or request.include or request.min_words or request.max_words is not None):
        raise BadInput("A random board takes no letters, words or bounds. Leave out --random to set those.")


def _drawn(words: WordList, request: BoardRequest, rng: Random) -> Board:
    """Random letters, of which those in a barred word are drawn again."""
    board, cells = request.shape, request.shape.cells
    for _ in range(_REDRAWS):
        drawn = dict(zip(cells, draw_letters(words, rng, len(cells)), strict=True))
        board = Board("".join(drawn.get(cell, x) for cell, x in enumerate(board.letters)), board.width)
        tracer = Tracer(board)
        if not request.inoffensive or not (offensive := tracer.spelled(words.barred, SHORTEST_BARRED)):
            return board
        cells = sorted(
            {row * board.width + col for word in offensive for row, col in next(tracer.paths(word))}
        )
    raise OutOfBudget(
        "Every random board spelled an offensive word. Leave out --random, or --allow-offensive."
    )
