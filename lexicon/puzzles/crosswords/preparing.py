"""Checks what a caller asks for, and narrows the words to those that a style may use."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from statistics import median
from typing import Any, Literal, get_args

from lexicon import limits
from lexicon.errors import BadInput, Impossible
from lexicon.normalize import enumeration, to_lower, to_upper, to_word
from lexicon.puzzles import clock
from lexicon.puzzles.crosswords.request import SHORT_LIST, Request
from lexicon.puzzles.crosswords.samplers import PRESETS, Sampler, draw, parse_sampler, sampler_name, uniform
from lexicon.puzzles.crosswords.theming import with_theme
from lexicon.puzzles.model import Difficulty
from lexicon.puzzles.wear import least_worn, unpack_wear, unspent
from lexicon.wordlist import Clue, WordList, over

Size = int | Sequence[int]
ClueNeed = Literal["none", "any", "short"]  # what each word needs

_ENOUGH_SHORT_CLUES = 20_000  # words; with so many, a Swedish grid can do without the rest
# Letters of a short list or a theme that a grid in a batch may choose from, for each cell.
_OFFER, _DENSE_OFFER = 1.8, 3.0
_EASY_BELOW, _MEDIUM_BELOW = 0.06, 0.25  # a sampler's median draw; the presets' are 0.02, 0.16 and 0.34


def require_one_of(what: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise BadInput(f"The {what} must be one of {', '.join(choices)}, not {value!r}.")


def sides(size: Size) -> tuple[int, int]:
    """Width and height."""
    pair = tuple(size) if isinstance(size, tuple | list) else (size, size)
    if len(pair) != 2 or not (isinstance(pair[0], int) and isinstance(pair[1], int)):
        raise BadInput(f"A size is a whole number or a pair (width, height), not {size!r}.")
    for side in pair[0], pair[1]:
        limits.require_between("A grid's side", side, 2, limits.GRID_SIDE)
    return pair[0], pair[1]


def weights(directions: Sequence[float]) -> tuple[float, ...]:
    if len(directions) != 4 or not all(isinstance(x, int | float) and 0 <= x < 1e100 for x in directions):
        raise BadInput("Directions are four weights of 0 or more, for right, down, left and up: 1,1,0,0.")
    if not (any(directions[::2]) and any(directions[1::2])):
        raise BadInput("Words must cross, so give some weight to right or left, and some to down or up.")
    return tuple(directions)


def prepare(
    words: WordList,
    *,
    clues: ClueNeed,
    size: Size,
    seed: int,
    difficulty: Difficulty | None,
    sampler: Sampler | str | None,
    min_length: int | None,
    match: str | None,
    include: Iterable[str],
    timeout: float,
    wear: str,
    dense: bool = False,
) -> tuple[Request, dict[str, Any]]:
    """The request that these options make, and the same options as a puzzle records them."""
    if not isinstance(words, WordList):
        raise BadInput("Give a WordList, from Lexicon.open().words() or read_words(path).")
    if odd := [word for word in words.words[:SHORT_LIST] if to_lower(to_upper(word)) != word or " " in word]:
        raise BadInput(f"A WordList holds lower-case letters only, not {odd[0]!r}. read_words makes it so.")
    limits.require_between("The timeout", timeout, 0, math.inf)
    width, height = sides(size)
    difficulty, sampler = _difficulty_and_sampler(words, difficulty, sampler)
    usual_shortest = 2 if len(words) <= SHORT_LIST else 3
    shortest = usual_shortest if min_length is None else min_length
    limits.require_between("The minimum length", shortest, 1, limits.WORD_LENGTH)
    if shortest > max(width, height):
        raise BadInput(
            f"No word of {shortest} letters fits a {width}x{height} grid. "
            "Raise the size, or lower the minimum length."
        )
    include = [include] if isinstance(include, str) else list(include)

    usable = usable_words(words, clues, max(shortest, 2), max(width, height), match)
    worn = unpack_wear(wear, words)
    offer = _DENSE_OFFER if dense else _OFFER
    if not words.theme and (dense or clues == "none"):
        offer = math.inf  # a dense grid or a fill-in must be full, so needs the whole of a short list
    usable = least_worn(unspent(usable, worn), worn, offer * width * height)
    usable, included = _including(usable, include, clues, max(width, height))
    if len(usable) < 2:
        needs = f"of {max(shortest, 2)} to {max(width, height)} letters"
        if clues != "none":
            needs += ", with a clue"
        if match:
            needs += ", that match"
        raise BadInput(
            f"A grid takes at least two words {needs}, and the list has {len(usable)}. "
            "Add words, or loosen the size or the filters."
        )
    request = Request(
        words=usable,
        width=width,
        height=height,
        seed=seed,
        sampler=sampler,
        deadline=clock.now() + timeout,
        difficulty=difficulty,
        min_length=max(shortest, 2),
        include=included,
        wear=worn,
    )
    request = with_theme(request, clued=clues != "none", short=clues == "short")
    recorded = {"difficulty": difficulty, "sampler": sampler_name(sampler), "min_length": min_length}
    options = {"size": [width, height], **recorded, "match": match, "include": include}
    return request, options | ({"wear": wear} if wear else {})


def _difficulty_and_sampler(
    words: WordList, difficulty: Difficulty | None, sampler: Sampler | str | None
) -> tuple[Difficulty, Sampler]:
    """Whichever of the two was not given follows from the other."""
    if difficulty is not None:
        require_one_of("difficulty", difficulty, get_args(Difficulty))
    if sampler is None:
        # An alphabetical list is no ranking: to favour its start would fill the grid with A, B and C.
        spaced = words.words[:: len(words) // 20 + 1]
        unranked = difficulty is None and sorted(spaced) == list(spaced)
        return difficulty or "medium", uniform if unranked else PRESETS[difficulty or "medium"]
    sampler = parse_sampler(sampler) if isinstance(sampler, str) else sampler
    if not callable(sampler):
        raise BadInput(f"A sampler is a function of a random.Random, such as gamma(0.5, 1), not {sampler!r}.")
    implied = _difficulty_of(sampler)
    return difficulty or implied, sampler


def _difficulty_of(sampler: Sampler) -> Difficulty:
    typical = median(draw(sampler, seed=0, count=101))
    if typical < _EASY_BELOW:
        return "easy"
    return "medium" if typical < _MEDIUM_BELOW else "hard"


@lru_cache(maxsize=4)  # a batch or a server makes many puzzles from one list
def usable_words(
    words: WordList, clues: ClueNeed, shortest: int, longest: int, match: str | None
) -> WordList:
    usable = words.filter(min_length=shortest, max_length=longest, match=match)
    if words.policy.screen_offensive:
        unwelcome = {*words.barred, *words.mild}
        usable = usable.where(lambda word: word not in unwelcome)
    if clues == "none":
        return usable
    if not words.clues:
        raise BadInput("The words have no clues. Add some, or borrow them with Lexicon.with_clues(words).")
    usable = usable.where(set(words.clues).__contains__)
    if clues == "short":
        # A long clue is printed under the grid, which is better than to starve a user's own list.
        own = words.theme.own if words.theme else ()
        brief = usable.where(lambda word: word in own or any(clue.short for clue in words.clues[word]))
        return brief if words.policy.short_clues_only or len(brief) >= _ENOUGH_SHORT_CLUES else usable
    return usable


def _including(
    words: WordList, include: Sequence[str], clues: ClueNeed, longest: int
) -> tuple[WordList, tuple[str, ...]]:
    """The list with these words in it. Each may be written `word=Its clue`."""
    if not include:
        return words, ()
    own_clues: dict[str, tuple[Clue, ...]] = {}
    phrases: dict[str, str] = {}
    included: dict[str, None] = {}
    for given in include:
        text, _, clue = (part.strip() for part in given.partition("="))
        word = to_word(text, words.language)
        included[word] = None
        if len(word) < 2:
            raise BadInput(
                f"Cannot include {text!r}: a word is two or more letters, with no digit or symbol."
            )
        if len(word) > longest:
            raise Impossible(f"{to_upper(word)} has {len(word)} letters, so needs a larger size.")
        if word in words.barred:
            raise BadInput(f"The lexicon bars {text!r} as offensive. Only a list of your own may hold it.")
        if clue:
            own_clues[word] = (Clue(clue),)
        elif clues != "none" and word not in words.clues:
            raise BadInput(f'There is no clue for {text!r}. Include it with one: "{text}=Your clue".')
        if lengths := enumeration(text, words.language):
            phrases[word] = lengths

    roots = {words.roots.get(word, word) for word in included}
    others = words.where(lambda word: word in included or words.roots.get(word, word) not in roots)
    new = [word for word in included if word not in others.words]
    return replace(
        words,
        words=(*others.words, *new),
        clues=over(own_clues, words.clues),
        enumerations=over(phrases, words.enumerations),
    ), tuple(included)
