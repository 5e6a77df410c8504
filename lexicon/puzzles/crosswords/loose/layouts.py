"""How long to search, and in what room, for each thing that a loose grid may be asked to do."""

import math
import time
from dataclasses import replace

from lexicon.errors import Impossible, OutOfBudget
from lexicon.normalize import to_lower
from lexicon.puzzles.crosswords.grids import centred
from lexicon.puzzles.crosswords.loose.search import Search
from lexicon.puzzles.crosswords.loose.stock import Inventory, take_stock
from lexicon.puzzles.crosswords.request import Layout, Request
from lexicon.puzzles.seeds import derive_seed

REPAIRS_A_CELL = 70
MOST_REPAIRS = 160_000
INSISTENCE = 12_000  # repairs in one try at placing the required words
FRESH_STARTS = 5
SMALL = 90  # words


def lay_out(request: Request, *, clue_cells: bool = False, whole: bool = False, letters: int = 0) -> Layout:
    """A dense grid or, if `whole`, a compact one of all the words. It strives to hold so many `letters`."""
    inventory = take_stock(request, clue_cells, whole=whole)
    start = time.monotonic()
    Search(request, inventory).load_kernel()  # a first compilation is not the search's time
    request = replace(request, deadline=request.deadline + time.monotonic() - start)

    search = _gather(request, inventory) if whole else _pack(request, inventory)
    if not (whole or search.late) and search.letters < letters:
        search = _cram(request, search, letters)
    entries = search.entries()
    _require_enough(request, {to_lower(entry.answer) for entry in entries}, search.late)
    if whole:  # any other layout may come back to be mended, and its bent arrows must stay at the rim
        entries = centred(entries, request.width, request.height)
    return Layout(entries, complete=not search.late)


def _reseeded(request: Request, *labels: object) -> Request:
    return replace(request, seed=derive_seed(request.seed, *labels))


def _repairs(request: Request) -> int:
    return min(REPAIRS_A_CELL * request.area, MOST_REPAIRS)


def _nearest(request: Request, inventory: Inventory) -> Search:
    """The grid with the most of the required words, from a few fresh starts."""
    searches = []
    for attempt in range(FRESH_STARTS):
        searches.append(search := Search(_reseeded(request, attempt), inventory))
        search.insist(INSISTENCE)
        if search.late or not search.missing:
            break
    best = min(searches, key=lambda search: search.shortfall)
    best.late = searches[-1].late
    return best


def _pack(request: Request, inventory: Inventory) -> Search:
    """As good a grid as the usual effort finds."""
    if request.draft:
        search = Search(request, inventory)
        search.mend(request.draft)
        # A mend may cut off a limb. A small grid feels that, and a fresh one is unlikely to need mending.
        before = len({cell for entry in request.draft for cell in entry.cells})
        if not search.missing and (search.letters >= 0.98 * before or len(request.draft) > SMALL):
            return search
    search = _nearest(request, inventory)
    search.improve(_repairs(request))
    return search


def _cram(request: Request, best: Search, letters: int) -> Search:
    """Ever longer searches for letters alone, while the target is near enough to hope for."""
    inventory = take_stock(request, clue_cells=False, plain=True)
    for doubling in range(1, 7):
        search = _nearest(_reseeded(request, "cram", doubling), inventory)
        search.improve(_repairs(request) << doubling)
        best = max(best, search, key=lambda found: (-found.missing, found.letters))
        best.late = search.late
        hope = (7 - doubling) * 0.01 * request.area
        if search.late or not best.letters < letters <= best.letters + hope:
            break
    return best


def _gather(request: Request, inventory: Inventory) -> Search:
    """As many of the words as will go into a roomy grid, then the smallest grid that holds as many."""
    *tighter, roomy = [
        replace(request, width=width, height=height)
        for width, height in _sizes(request, inventory.clue_cells)
    ]
    best = _nearest(roomy, inventory)
    while tighter and not best.late:
        middle = len(tighter) // 2
        search = Search(tighter[middle], inventory)
        search.insist(INSISTENCE, enough=best.shortfall)
        if search.shortfall <= best.shortfall:
            best, tighter = search, tighter[:middle]
        else:
            best.late, tighter = search.late, tighter[middle + 1 :]
    if not (best.late or best.missing):
        best.improve(INSISTENCE // 2)  # for more crossings
    return best


def _sizes(request: Request, clue_cells: bool) -> list[tuple[int, int]]:
    """Grids within the request's and as square as may be, from hopelessly tight to roomy."""
    letters = sum(len(word) + clue_cells for word in request.words)
    longest = max(map(len, request.words))
    sizes = []
    for area in [letters * 1.2 * 1.03**step for step in range(40)] + [letters * 8]:
        width = min(max(math.ceil(area**0.5), longest, math.ceil(area / request.height)), request.width)
        height = max(math.ceil(area / width), longest if width < longest or area > 4 * letters else 2)
        sizes.append((width, min(height, request.height)))
    return list(dict.fromkeys(sizes))


def _require_enough(request: Request, placed: set[str], late: bool) -> None:
    size = f"{request.width}x{request.height}"
    if left_out := [word.upper() for word in request.include if word not in placed]:
        remedy = "Allow more time" if late else "Try a larger size, another seed or fewer words"
        raise OutOfBudget(f"Found no place for {', '.join(left_out)} in a {size} grid. {remedy}.")
    if len(placed) < 2:
        if sum(len(set(word)) for word in request.words) == len(set("".join(request.words))):
            raise Impossible("No two of the words share a letter, so none can cross. Add more words.")
        raise OutOfBudget(f"Found no two words that cross in a {size} grid. Try a larger one, or more words.")
