"""Making a fill-in: a loose grid with no clues, only its words and enough letters to settle where they go."""

import math
import random
from collections.abc import Iterable
from dataclasses import replace

from lexicon import limits
from lexicon.puzzles import clock
from lexicon.puzzles.crosswords import grids
from lexicon.puzzles.crosswords.checker import check
from lexicon.puzzles.crosswords.givens import fewest_givens
from lexicon.puzzles.crosswords.model import FillIn
from lexicon.puzzles.crosswords.preparing import Size, prepare
from lexicon.puzzles.crosswords.request import Request
from lexicon.puzzles.crosswords.samplers import Sampler
from lexicon.puzzles.crosswords.theming import marked, theme_cells
from lexicon.puzzles.model import Difficulty
from lexicon.puzzles.seeds import choose_seed, derive_seed
from lexicon.wordlist import WordList


def fill_in(
    words: WordList,
    *,
    size: Size = 20,
    seed: int | None = None,
    occupancy: float = 0.6,
    sample: int | None = None,
    difficulty: Difficulty | None = None,
    sampler: Sampler | str | None = None,
    min_length: int | None = None,
    match: str | None = None,
    include: Iterable[str] = (),
    shade_theme: bool = False,
    timeout: float = 30,
    wear: str = "",
) -> FillIn:
    """A fill-in with just one solution. The words need no clues.

    `occupancy` is the least share of cells that should hold a letter: a grid that falls short is still
    returned, but is not `complete`. `sample` uses only so many of the words, chosen at random. The other
    options are those of `crossword`.
    """
    limits.require_between("The occupancy", occupancy, 0, 1)
    if sample is not None:
        limits.require_between("The sample", sample, 2, math.inf)
    seed = choose_seed(seed)
    request, options = prepare(
        words,
        clues="none",
        size=size,
        seed=seed,
        difficulty=difficulty,
        sampler=sampler,
        min_length=min_length,
        match=match,
        include=include,
        timeout=timeout,
        wear=wear,
    )
    from lexicon.puzzles.crosswords.loose.layouts import lay_out  # brings numba

    letters = math.ceil(round(occupancy * request.area, 6))
    request = _sampled(request, sample)
    layout = lay_out(request, whole=request.has_room_for_all, letters=letters)
    entries = grids.in_order(marked(layout.entries, words))
    givens = fewest_givens(entries, request.deadline)
    if shade_theme:
        options["shade_theme"] = True
    puzzle = FillIn(
        seed=seed,
        **words.envelope,
        options=options | {"occupancy": occupancy, "sample": sample},
        title=(words.theme and words.theme.title) or words.language.label("fill-in"),
        subject=words.theme.record if words.theme else None,
        difficulty=request.difficulty,
        grid=grids.drawn(entries, request.width, request.height),
        entries=entries,
        complete=len({cell for entry in entries for cell in entry.cells}) >= letters,
        timed_out=layout.timed_out or clock.now() > request.deadline,
        shaded=theme_cells(entries) if shade_theme else (),
        givens=givens,
    )
    check(puzzle, words, request.include)
    return puzzle.laid_out_for(words.language)


def _sampled(request: Request, sample: int | None) -> Request:
    """The request with a random few of its words, still in their order, and those that it must include."""
    if sample is None or sample >= len(request.words):
        return request
    rng = random.Random(derive_seed(request.seed, "sample"))
    kept = {*rng.sample(request.words.words, sample), *request.include, *request.theme}
    return replace(request, words=request.words.where(kept.__contains__))
