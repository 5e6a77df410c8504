"""Making a crossword: a style places the words, and they are then clued, numbered and checked."""

import logging
import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import get_args

from lexicon import limits
from lexicon.errors import BadInput, OutOfBudget
from lexicon.normalize import to_lower, to_upper
from lexicon.puzzles import clock
from lexicon.puzzles.crosswords import grids
from lexicon.puzzles.crosswords.checker import check
from lexicon.puzzles.crosswords.cluing import LONG, Cluing, choose_clues
from lexicon.puzzles.crosswords.kinship import COMMON_SCORE, kin
from lexicon.puzzles.crosswords.model import Crossword
from lexicon.puzzles.crosswords.preparing import Size, prepare, require_one_of, weights
from lexicon.puzzles.crosswords.request import SHORT_LIST, GridLayout, Request
from lexicon.puzzles.crosswords.samplers import Sampler
from lexicon.puzzles.crosswords.theming import marked, theme_cells
from lexicon.puzzles.model import Difficulty, Entry, Style
from lexicon.puzzles.seeds import choose_seed, derive_seed
from lexicon.wordlist import WordList

log = logging.getLogger(__name__)

SIZE = 15
FORWARDS = (1, 1, 0, 0)
MOST_DRAFTS = 40
_GRACE = 2.5  # seconds beyond the deadline, in which a draft that was cut short may still be mended
_FUSSY_DRAFTS, _FUSSY_THEMED_DRAFTS = 8, 2  # a themed grid is slow to mend, and may lose theme words by it
_FUSSY_ENTRIES = 200  # a larger grid cannot do without kin, and its solver would not notice them
ARROW_CLUE = 45  # characters that a printed arrow crossword has room for in a cell


def crossword(
    words: WordList,
    *,
    style: Style = "arrow",
    size: Size | None = None,
    seed: int | None = None,
    difficulty: Difficulty | None = None,
    sampler: Sampler | str | None = None,
    directions: Sequence[float] = FORWARDS,
    min_length: int | None = None,
    match: str | None = None,
    include: Iterable[str] = (),
    word_bank: bool = False,
    word_lengths: bool | None = None,
    shade_theme: bool = False,
    timeout: float = 30,
    wear: str = "",
    clues: Mapping[str, str] | None = None,
) -> Crossword:
    """A clued crossword in the `arrow`, `swedish`, `american` or `freeform` style.

    `size` is a side or (width, height): 15 if absent, but a freeform puzzle of up to 200 words holds them
    all and is sized to fit. `difficulty` (medium if absent) picks the sampler, unless `sampler` gives one.
    `directions` weighs right, down, left and up in the arrow style. Words have `min_length` letters or more
    (3, or 2 from a short list) and a `match` for that regular expression. Every word of `include` appears,
    and may bring its clue: `"otter=River hunter"`. `word_bank` prints the answers as a help.
    `word_lengths` follows a phrase's clue with them, as is usual in every style but the American.

    A list's theme, from `WordList.preferring`, gets as many entries as it can, and `shade_theme` shades them.
    A batch records `wear` and `clues` in a puzzle's options: what it had used, and the clues that it changed.

    Raises `BadInput`, `Impossible` or `OutOfBudget`.
    """
    require_one_of("style", style, get_args(Style))
    directions = weights(directions)
    if style != "arrow" and directions != FORWARDS:
        raise BadInput(f"Only the arrow style takes directions; {style} words run right and down.")
    seed = choose_seed(seed)
    whole = style == "freeform" and len(words) <= SHORT_LIST
    fitted = whole and size is None
    if size is None:
        size = limits.GRID_SIDE if fitted else SIZE
    request, options = prepare(
        words,
        clues="short" if style == "swedish" else "any",
        size=size,
        seed=seed,
        difficulty=difficulty,
        sampler=sampler,
        min_length=min_length,
        match=match,
        include=include,
        timeout=timeout,
        wear=wear,
        dense=style in ("american", "swedish"),
    )
    if style == "arrow":
        whole = len(words) <= SHORT_LIST and request.has_room_for_all
    is_dealt = (
        bool(wear) and not request.has_room_for_all
    )  # to hold the most words would starve the long ones
    layout = _clued_layout(style, replace(request, directions=directions), whole and not is_dealt)
    width, height, entries = request.width, request.height, marked(layout.entries, words)
    if fitted:
        width, height = grids.extent(entries)
        entries = grids.centred(entries, width, height)
        options["size"] = None
    unplaced = _unplaced(words.filter(min_length=min_length or 1, match=match), entries) if whole else ()
    options |= {"style": style, "directions": list(directions), "word_bank": word_bank}
    if shade_theme:
        options["shade_theme"] = True
    if word_lengths is not None:
        options["word_lengths"] = word_lengths
    puzzle = Crossword(
        seed=seed,
        **words.envelope,
        options=options,
        title=(words.theme and words.theme.title)
        or words.language.label("american" if style == "freeform" else style),
        subject=words.theme.record if words.theme else None,
        difficulty=request.difficulty,
        style=style,
        grid=grids.drawn(entries, width, height),
        entries=grids.in_order(entries) if style == "swedish" else grids.numbered(entries),
        complete=not (layout.timed_out and unplaced),
        timed_out=layout.timed_out,
        shaded=theme_cells(entries) if shade_theme else (),
        unplaced=unplaced,
        word_bank=word_bank,
        word_lengths=style != "american" if word_lengths is None else word_lengths,
    )
    check(puzzle, words, request.include)
    return with_set_clues(puzzle, clues or {}).laid_out_for(words.language)


def with_set_clues(puzzle: Crossword, clues: Mapping[str, str]) -> Crossword:
    """`clues` are by answer."""
    if not clues:
        return puzzle
    entries = tuple(replace(x, clue=clues.get(x.answer, x.clue)) for x in puzzle.entries)
    return replace(puzzle, entries=entries, options={**puzzle.options, "clues": dict(clues)})


def _lay_out(style: Style, request: Request, whole: bool) -> GridLayout:
    # Each style's module brings numba with it, so waits until it is wanted.
    if style == "american":
        from lexicon.puzzles.crosswords import american

        return american.lay_out(request)
    if style == "swedish":
        from lexicon.puzzles.crosswords import swedish

        return swedish.lay_out(request)
    from lexicon.puzzles.crosswords.loose import layouts

    return layouts.lay_out(request, clue_cells=style == "arrow", whole=whole)


def _clued_layout(style: Style, request: Request, whole: bool) -> GridLayout:
    """Has the style mend its layout until every answer has a fair clue, if the list's policy asks that.

    The first few mends also remove blemishes, which are not worth losing a sound grid for.
    """
    timed_out, seed, sound = False, request.seed, None
    room = ARROW_CLUE if style == "arrow" else math.inf
    for attempt in range(MOST_DRAFTS):
        if attempt and clock.now() >= request.deadline + _GRACE:
            if sound:
                return replace(sound, timed_out=True)
            raise OutOfBudget("Time ran out before every answer had a fair clue. Raise the timeout.")
        try:
            layout, words = _lay_out(style, request, whole), request.words
        except OutOfBudget:
            if sound:
                return replace(sound, timed_out=clock.now() >= request.deadline)
            raise
        timed_out |= layout.timed_out
        keep = {*request.include, *request.theme}
        cluing = choose_clues(
            layout.entries,
            words,
            keep,
            short=style == "swedish",
            room=room,
            seed=seed,
            difficulty=request.difficulty,
        )
        blamed = set(cluing.blamed if words.policy.fair_clues else ())
        if words.policy.screen_offensive:
            blamed |= {
                to_lower(e.answer, words.language) for e in layout.entries if _offends_backwards(e, words)
            }
        if not blamed:
            sound = GridLayout(cluing.entries, timed_out)
        is_fussy = attempt < (_FUSSY_THEMED_DRAFTS if request.theme else _FUSSY_DRAFTS)
        if is_fussy and not timed_out and len(layout.entries) <= _FUSSY_ENTRIES:
            blamed |= _blemishes(cluing, words, keep)
        if sound and not blamed:
            return sound
        log.debug("Draft %d is mended without %s", attempt + 1, sorted(blamed))
        answers = {to_lower(entry.answer, words.language) for entry in layout.entries}
        # A themed grid has little freedom left, so its mend needs every word that it can have.
        risky = set() if request.theme else cluing.clue_words - answers
        unwanted = (blamed | risky).difference(request.include)
        request = replace(
            request,
            words=replace(words, words=tuple(word for word in words if word not in unwanted)),
            theme=tuple(word for word in request.theme if word not in unwanted),
            seed=derive_seed(seed, "draft", attempt),
            draft=layout.entries if blamed <= unwanted else (),
        )
        if len(request.words) < 2:
            break
    if sound:
        return sound
    raise OutOfBudget("Found no grid whose answers all have fair clues. Try another seed, or more words.")


def _blemishes(cluing: Cluing, words: WordList, keep: Collection[str]) -> set[str]:
    """Of each pair of answers that an editor would part, the shorter, which is the easier to replace."""
    cells = {to_lower(entry.answer, words.language): set(entry.cells) for entry in cluing.entries}
    pairs = list(cluing.hints if words.policy.fair_clues else ())
    if words.policy.distinct_roots:
        pairs += kin(cells, words)
    if words.policy.lexicon_scores:
        little_known = [word for word in cells if words.score(word) < COMMON_SCORE]
        pairs += ((one, other) for one, other in combinations(little_known, 2) if cells[one] & cells[other])
    blamed: set[str] = set()
    for pair in pairs:
        if blamed.isdisjoint(pair) and (spare := [word for word in pair if word not in keep]):
            blamed.add(min(spare, key=len))
    return blamed


def _unplaced(words: WordList, entries: Sequence[Entry]) -> tuple[str, ...]:
    placed = {entry.answer for entry in entries}
    return tuple(answer for word in words if (answer := to_upper(word, words.language)) not in placed)


def _offends_backwards(entry: Entry, words: WordList) -> bool:
    """The eye still reads a leftward or upward word in the usual direction."""
    if entry.direction in ("right", "down"):
        return False
    seen = to_lower(entry.answer, words.language)[::-1]
    parts = (seen[start:stop] for start in range(len(seen)) for stop in range(start + LONG, len(seen) + 1))
    return any(part in words.barred for part in (seen, *parts))
