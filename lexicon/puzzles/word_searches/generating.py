"""Making a word search: checks what is asked for, has the words chosen and hidden, and checks the result."""

import math
import random
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from lexicon import limits
from lexicon.errors import BadInput, Impossible, OutOfBudget
from lexicon.normalize import alphabetical, to_lower, to_upper, to_word
from lexicon.puzzles import clock
from lexicon.puzzles.letters import LISTS_KEPT, read_included
from lexicon.puzzles.model import Difficulty, are_letters
from lexicon.puzzles.seeds import choose_seed
from lexicon.puzzles.wear import unpack_wear, unspent
from lexicon.puzzles.word_searches.check import check_word_search
from lexicon.puzzles.word_searches.choosing import SHORT_LIST, is_short_list, spare_words, wanted_words
from lexicon.puzzles.word_searches.grid import Grid
from lexicon.puzzles.word_searches.hiding import Plan, hide
from lexicon.puzzles.word_searches.model import DIRECTIONS, STEPS, Heading, HiddenWord, WordSearch
from lexicon.puzzles.word_searches.offence import offensive_spellings, offensive_words
from lexicon.wordlist import WordList

_USUAL_SIDE = 15
_USUAL_LENGTH = 6  # of a word that is yet to be drawn
_EASILY_HELD = 0.7  # letters of words for each cell
_WORDS_A_SIDE = 4 / 3  # 20 words at 15x15, and at 40x40 a list that still fits the page
_CELLS_A_WORD = 8  # at least, in a small grid
_DRAWN_LENGTHS: Mapping[Difficulty, range] = {
    "easy": range(4, 9),
    "medium": range(4, 11),
    "hard": range(5, 13),
}


def word_search(
    words: WordList,
    *,
    size: int | Sequence[int] | None = None,
    seed: int | None = None,
    entries: int | None = None,
    difficulty: Difficulty = "medium",
    directions: Sequence[str] | None = None,
    min_length: int | None = None,
    max_length: int | None = None,
    match: str | None = None,
    include: Iterable[str] = (),
    timeout: float = 30,
    wear: str = "",
) -> WordSearch:
    """A grid in which each word can be found just once, and nothing offensive is spelled by chance.

    `size` is a side or (width, height): 15, unless the words need more. `entries` is how many to hide: all
    of a short list, or else as many as suit the size. Words of a short list, or preferred ones, that were
    left out are in `unplaced`. `difficulty` sets how rare the drawn words are, and the usual `directions`.
    A batch records `wear` in a puzzle's options: what it had used.
    """
    if not isinstance(words, WordList):
        raise BadInput("Give a WordList, from Lexicon.open().words() or read_words(path).")
    if odd := [word for word in words.words[:SHORT_LIST] if not are_letters(word) or to_lower(word) != word]:
        raise BadInput(f"A WordList holds lower-case letters only, not {odd[0]!r}. read_words makes it so.")
    headings = read_directions(directions, difficulty)
    limits.require_between("The timeout", timeout, 0, math.inf)
    if entries is not None:
        limits.require_between("The number of entries", entries, 1, limits.WORD_SEARCH_ENTRIES)
    seed, deadline = choose_seed(seed), clock.now() + timeout
    rng = random.Random(seed)

    include = [include] if isinstance(include, str) else list(include)
    included = _included(words, include)
    worn = unpack_wear(wear, words)
    chosen = unspent(_filtered(words, min_length or 1, max_length, match), worn)
    wanted = [
        word
        for word in wanted_words(words, chosen, None if entries is None else entries - len(included))
        if word not in included
    ]
    width, height = _size_for([*included, *wanted], entries) if size is None else read_size(size)
    longest = max(_reach(heading, width, height) for heading in headings)
    fitting = [word for word in wanted if 2 <= len(word) <= longest]
    usable = _filtered(chosen, 2, longest, None)
    _require_room(included, usable, entries, longest, (width, height), headings)

    count = entries or max(
        len(included) + len(fitting), 0 if is_short_list(words) else _usual_count(width, height)
    )
    spare = spare_words(
        words,
        usable,
        beside=[*included, *wanted],
        count=count,
        difficulty=difficulty,
        comfortable=_comfortable(difficulty, width, height, count),
        wear=worn,
        rng=rng,
    )
    plan = Plan(
        width=width,
        height=height,
        directions=headings,
        included=included,
        wanted=fitting,
        spare=spare,
        count=count,
        offensive=offensive_spellings(words),
        alphabet="".join(sorted(set("".join([*included, *wanted, *spare])))),
    )
    grid, timed_out = hide(plan, rng, deadline)
    grid = _require_found(grid, plan)

    displays = {to_word(text, words.language): text.strip() for text in include}
    labels = {
        x: to_upper(to_lower(displays.get(x) or words.display(x), words.language), words.language)
        for x in grid.places
    }
    theme = set(words.theme_words())
    puzzle = WordSearch(
        seed=seed,
        **words.envelope,
        options={
            "size": [width, height],
            "entries": entries,
            "difficulty": difficulty,
            "directions": None if directions is None else list(headings),
            "min_length": min_length,
            "max_length": max_length,
            "match": match,
            "include": include,
        }
        | ({"wear": wear} if wear else {}),
        title=(words.theme and words.theme.title) or words.language.label("word-search"),
        subject=words.theme.record if words.theme else None,
        difficulty=difficulty,
        grid=tuple(to_upper(row, words.language) for row in grid.rows()),
        entries=tuple(
            _entry(grid, word, to_upper(word, words.language), labels[word], word in theme)
            for word in alphabetical(grid.places, words.language)
        ),
        unplaced=tuple(to_upper(word, words.language) for word in wanted if word not in grid.places),
        complete=len(grid.places) >= (entries or 0),
        timed_out=timed_out,
    )
    check_word_search(puzzle, directions=headings, offensive=offensive_words(words), include=included)
    return puzzle.laid_out_for(words.language)


def read_size(size: int | Sequence[int]) -> tuple[int, int]:
    """Width and height."""
    pair = tuple(size) if isinstance(size, tuple | list) else (size, size)
    if len(pair) != 2 or not (isinstance(pair[0], int) and isinstance(pair[1], int)):
        raise BadInput(f"A size is a whole number or a pair (width, height), not {size!r}.")
    for side in pair[0], pair[1]:
        limits.require_between("A word search's side", side, 2, limits.WORD_SEARCH_SIDE)
    return pair[0], pair[1]


def read_directions(directions: Sequence[str] | None, difficulty: Difficulty) -> tuple[Heading, ...]:
    if difficulty not in DIRECTIONS:
        raise BadInput(f"The difficulty must be one of {', '.join(DIRECTIONS)}, not {difficulty!r}.")
    if directions is None:
        return DIRECTIONS[difficulty]
    names = directions.lower().replace(",", " ").split() if isinstance(directions, str) else directions
    if not names or not set(names) <= set(STEPS):
        raise BadInput(f"Directions are one or more of {', '.join(STEPS)}, not {directions!r}.")
    return tuple(heading for heading in STEPS if heading in names)


def _included(words: WordList, include: Sequence[str]) -> tuple[str, ...]:
    included = read_included(include, words.language)
    for word in included:
        if len(word) < 2:
            raise BadInput(f"Cannot include {word!r}: a word has two letters or more.")
        if word in words.barred:
            raise BadInput(f"The lexicon bars {word!r} as offensive. Only a list of your own may hold it.")
    return included


@lru_cache(2 * LISTS_KEPT)  # a batch or a server makes many puzzles from one list
def _filtered(words: WordList, shortest: int, longest: int | None, match: str | None) -> WordList:
    return words.filter(min_length=shortest, max_length=longest, match=match)


def _size_for(needed: Sequence[str], entries: int | None) -> tuple[int, int]:
    lengths = [len(word) for word in needed if len(word) <= limits.WORD_SEARCH_SIDE]
    letters = sum(lengths) + _USUAL_LENGTH * max(0, (entries or 0) - len(needed))
    side = min(
        limits.WORD_SEARCH_SIDE, max(_USUAL_SIDE, math.ceil(math.sqrt(letters / _EASILY_HELD)), *lengths)
    )
    return side, side


def _usual_count(width: int, height: int) -> int:
    area = width * height
    return max(1, min(area // _CELLS_A_WORD, round(_WORDS_A_SIDE * math.sqrt(area))))


def _reach(heading: Heading, width: int, height: int) -> int:
    """The most letters in a line that runs this way."""
    down, across = STEPS[heading]
    if down and across:
        return min(width, height)
    return height if down else width


def _comfortable(difficulty: Difficulty, width: int, height: int, count: int) -> range:
    """The lengths to draw: the difficulty's, or shorter where the grid is small or the words are many."""
    usual = _DRAWN_LENGTHS[difficulty]
    mean = _EASILY_HELD * width * height / count
    longest = min(usual[-1], max(3, min(width, height)), max(5, int(2 * mean) - usual.start))
    return range(max(3, min(usual.start, longest - 1)), longest + 1)


def _require_room(
    included: Sequence[str],
    usable: WordList,
    entries: int | None,
    longest: int,
    size: tuple[int, int],
    headings: Sequence[Heading],
) -> None:
    """Refuses what no search could do."""
    grid = "{}x{} grid".format(*size)
    for word in included:
        if len(word) > longest:
            raise Impossible(f"{to_upper(word)} has {len(word)} letters, so does not fit a {grid}.")
    available = len(usable) + sum(word not in usable for word in included)
    if available < (entries or 1):
        found = f"only {available:,}, not {entries:,}," if available else "none"
        raise Impossible(
            f"Of the words that are allowed, {found} would fit a {grid}, with 2 to {longest} letters. "
            "Add words, raise the size, or loosen the filters."
        )
    if entries is not None and entries < len(included):
        raise BadInput(f"There are {len(included)} words to include, which is more than {entries} entries.")
    # A cell can serve one word along each axis.
    axes = {max(STEPS[x], (-STEPS[x][0], -STEPS[x][1])) for x in headings}
    if entries and sum(sorted(map(len, {*usable, *included}))[:entries]) > len(axes) * math.prod(size):
        raise Impossible(f"A {grid} has no room for {entries:,} words. Ask for fewer, or raise the size.")


def _require_found(grid: Grid | None, plan: Plan) -> Grid:
    if grid is None and not (plan.included or plan.wanted or plan.spare):
        raise Impossible("Every word that fits is offensive, or hides one that is. Give other words.")
    if grid is None:
        raise OutOfBudget(
            "Found no filler that would not spell a word twice. Give longer words, or more different letters."
        )
    if missing := [to_upper(word) for word in plan.included if word not in grid.places]:
        raise OutOfBudget(
            f"Found no place for {', '.join(missing)}. Raise the size, and include no word inside another."
        )
    return grid


def _entry(grid: Grid, word: str, answer: str, label: str, is_theme: bool) -> HiddenWord:
    direction, cells = grid.places[word]
    return HiddenWord(
        answer, *grid.row_and_col(cells[0]), direction, None if label == answer else label, is_theme or None
    )
