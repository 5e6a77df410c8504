"""How long to search, and in what room, for each thing that a loose grid may be asked to do."""

import logging
import math
from dataclasses import replace

import numpy as np

from lexicon.errors import Impossible, OutOfBudget
from lexicon.normalize import to_lower
from lexicon.puzzles.crosswords.grids import centred
from lexicon.puzzles.crosswords.loose.indexing import DRAWS, IndexedWords, index_words
from lexicon.puzzles.crosswords.loose.search import LooseSearch
from lexicon.puzzles.crosswords.loose.state import REQUIRED
from lexicon.puzzles.crosswords.request import GridLayout, Request
from lexicon.puzzles.seeds import derive_seed

log = logging.getLogger(__name__)

REPAIRS_A_CELL = 70
MOST_REPAIRS = 160_000
PLACING_REPAIRS = 12_000  # in one try at placing the required words
FRESH_STARTS = 5
ENOUGH_THEME = 0.6  # letters for each cell
ENOUGH_TOPIC = 0.15  # a puzzle about a subject is better sparse than padded
SMALL_GRID = 90  # words
LEAST_KEPT = 0.98  # the share of a small grid's letters that a mend must keep
DOUBLINGS = 6  # of the repairs, for a grid that is short of letters
GAIN_A_DOUBLING = 0.01  # the share of the cells that each may be hoped to add
# Cells for each letter of a list: the sizes to try grow from the tightest, and end with one that is ample.
TIGHTEST, GROWTH, SIZES, ROOMY, AMPLE = 1.2, 1.03, 40, 4, 8


def lay_out(
    request: Request, *, clue_cells: bool = False, whole: bool = False, letters: int = 0
) -> GridLayout:
    """A dense grid or, if `whole`, a compact one of all the words. It strives to hold so many `letters`."""
    indexed = index_words(request, clue_cells, whole=whole)
    if not (clue_cells or letters) and _theme_is_enough(request):
        indexed = _theme_alone(indexed)
    search = _fit_whole_list(request, indexed) if whole else _fill_grid(request, indexed)
    if not (whole or search.timed_out) and search.letters < letters:
        search = _add_letters(request, search, letters)
    entries = search.entries()
    _require_enough(
        request, {to_lower(entry.answer, request.words.language) for entry in entries}, search.timed_out
    )
    if whole:  # any other layout may come back to be mended, and its bent arrows must stay at the rim
        entries = centred(entries, request.width, request.height)
    return GridLayout(entries, timed_out=search.timed_out)


def _theme_is_enough(request: Request) -> bool:
    """A freeform grid need not be dense, so a large theme has it to itself."""
    theme = request.words.theme
    enough = ENOUGH_TOPIC if theme and theme.topic else ENOUGH_THEME
    return sum(map(len, request.theme)) >= enough * request.area


def _theme_alone(indexed: IndexedWords) -> IndexedWords:
    """With so few words, the sampler would always pick the same ones."""
    evenly = np.arange(DRAWS) / DRAWS
    return indexed._replace(arrays=indexed.arrays._replace(last_pool=REQUIRED, places=evenly))


def _reseeded(request: Request, *labels: object) -> Request:
    return replace(request, seed=derive_seed(request.seed, *labels))


def _repairs(request: Request) -> int:
    return min(REPAIRS_A_CELL * request.area, MOST_REPAIRS)


def _best_start(request: Request, indexed: IndexedWords) -> LooseSearch:
    """The grid with the most of the required words, from a few fresh starts."""
    if request.theme and not request.has_room_for_all:
        return _themed_start(request, indexed)
    searches = []
    for attempt in range(FRESH_STARTS):
        search = LooseSearch(_reseeded(request, attempt), indexed)
        search.place_required(PLACING_REPAIRS)
        searches.append(search)
        if search.timed_out or not search.missing:
            break
        log.debug("Start %d found no place for %d required words", attempt + 1, search.missing)
    best = min(searches, key=lambda search: search.shortfall)
    best.timed_out = searches[-1].timed_out
    return best


def _themed_start(request: Request, indexed: IndexedWords) -> LooseSearch:
    """The theme's words crossing each other, for the rest to be fitted around."""
    search = LooseSearch(request, _theme_alone(indexed))
    search.improve(_repairs(request))
    search.index = indexed.arrays
    if request.include or request.own:
        search.place_required(PLACING_REPAIRS, enough=(0, len(request.theme) - len(request.own)))
    return search


def _fill_grid(request: Request, indexed: IndexedWords) -> LooseSearch:
    """As good a grid as the usual effort finds."""
    if request.draft:
        search = LooseSearch(request, indexed)
        search.mend(request.draft)
        # A mend may cut off a limb. A small grid feels that, and a fresh one is unlikely to need mending.
        before = len({cell for entry in request.draft for cell in entry.cells})
        spare = set(request.theme) - {
            to_lower(entry.answer, request.words.language) for entry in request.draft
        }
        is_whole = not search.shortfall[0] and search.missing <= len(spare)
        if is_whole and (search.letters >= LEAST_KEPT * before or len(request.draft) > SMALL_GRID):
            return search
        log.debug("Starting afresh: the mend kept %d of %d letters", search.letters, before)
    search = _best_start(request, indexed)
    search.improve(_repairs(request))
    return search


def _add_letters(request: Request, best: LooseSearch, letters: int) -> LooseSearch:
    """Ever longer searches for letters alone, while the target is near enough to hope for."""
    indexed = index_words(request, clue_cells=False, letters_only=True)
    if request.theme:  # gives up no more of the theme than it must
        best.index = indexed.arrays
        best.improve(_repairs(request), enough_letters=letters)
        if best.timed_out or best.letters >= letters:
            return best
    for doubling in range(1, DOUBLINGS + 1):
        log.debug("The best grid has %d of %d letters: searching twice as long", best.letters, letters)
        search = _best_start(_reseeded(request, "cram", doubling), indexed)
        search.improve(_repairs(request) << doubling)
        best = max(best, search, key=lambda found: (-found.shortfall[0], found.letters))
        best.timed_out = search.timed_out
        hope = (DOUBLINGS + 1 - doubling) * GAIN_A_DOUBLING * request.area
        if search.timed_out or not best.letters < letters <= best.letters + hope:
            break
    return best


def _fit_whole_list(request: Request, indexed: IndexedWords) -> LooseSearch:
    """As many of the words as will go into a roomy grid, then the smallest grid that holds as many."""
    *tighter, roomy = [
        replace(request, width=width, height=height) for width, height in _sizes(request, indexed.clue_cells)
    ]
    best = _best_start(roomy, indexed)
    while tighter and not best.timed_out:
        middle = len(tighter) // 2
        search = LooseSearch(tighter[middle], indexed)
        search.place_required(PLACING_REPAIRS, enough=best.shortfall)
        if search.shortfall <= best.shortfall:
            best, tighter = search, tighter[:middle]
        else:
            best.timed_out, tighter = search.timed_out, tighter[middle + 1 :]
    if not (best.timed_out or best.missing):
        best.improve(PLACING_REPAIRS // 2)  # for more crossings
    return best


def _sizes(request: Request, clue_cells: bool) -> list[tuple[int, int]]:
    """Grids within the request's and as square as may be, from hopelessly tight to roomy."""
    letters = sum(map(len, request.words))
    if clue_cells:
        letters += len(request.words)
    longest = max(map(len, request.words))
    sizes = []
    for area in [letters * TIGHTEST * GROWTH**step for step in range(SIZES)] + [letters * AMPLE]:
        width = min(max(math.ceil(area**0.5), longest, math.ceil(area / request.height)), request.width)
        height = max(math.ceil(area / width), longest if width < longest or area > ROOMY * letters else 2)
        sizes.append((width, min(height, request.height)))
    return list(dict.fromkeys(sizes))


def _require_enough(request: Request, placed: set[str], timed_out: bool) -> None:
    size = f"{request.width}x{request.height}"
    if left_out := [word.upper() for word in request.include if word not in placed]:
        remedy = "Allow more time" if timed_out else "Try a larger size, another seed or fewer words"
        raise OutOfBudget(f"Found no place for {', '.join(left_out)} in a {size} grid. {remedy}.")
    if len(placed) < 2:
        if sum(len(set(word)) for word in request.words) == len(set("".join(request.words))):
            raise Impossible("No two of the words share a letter, so none can cross. Add more words.")
        raise OutOfBudget(f"Found no two words that cross in a {size} grid. Try a larger one, or more words.")
