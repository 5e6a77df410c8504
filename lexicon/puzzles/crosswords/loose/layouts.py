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
MOST_REPAIRS = 300_000
REPAIRS_A_WORD = 250  # where all of a short list is to be placed
FRESH_STARTS = 6  # for the sake of required words


def lay_out(request: Request, *, clue_cells: bool = False, whole: bool = False, letters: int = 0) -> Layout:
    """A dense grid or, if `whole`, a compact one of all the words. It strives to hold so many `letters`."""
    whole = whole or sum(map(len, request.words.words[: request.area + 1])) <= request.area
    inventory = take_stock(request, whole=whole)
    start = time.monotonic()
    Search(request, inventory, clue_cells).load_kernel()  # a first compilation is not the search's time
    request = replace(request, deadline=request.deadline + time.monotonic() - start)

    search = _gather(request, inventory, clue_cells) if whole else _pack(request, inventory, clue_cells)
    if not whole and search.letters < letters:
        search = _cram(request, search, letters)
    entries = search.entries()
    _require_enough(request, {to_lower(entry.answer) for entry in entries}, search.late)
    return Layout(centred(entries, request.width, request.height), complete=not search.late)


def _reseeded(request: Request, attempt: int) -> Request:
    return replace(request, seed=derive_seed(request.seed, attempt))


def _repairs(request: Request) -> int:
    return min(REPAIRS_A_CELL * request.area, MOST_REPAIRS)


def _pack(request: Request, inventory: Inventory, clue_cells: bool) -> Search:
    """As good a grid as the usual effort finds."""
    if request.draft:
        search = Search(request, inventory, clue_cells)
        search.mend(request.draft)
        if not search.missing:
            return search
    for attempt in range(FRESH_STARTS):
        search = Search(_reseeded(request, attempt), inventory, clue_cells)
        search.improve(2 * _repairs(request), until_missing=0)
        if search.late or not search.missing:
            break
    search.improve(_repairs(request))
    return search


def _cram(request: Request, best: Search, letters: int) -> Search:
    """Ever longer searches for letters alone, while the target is near enough to hope for."""
    inventory = take_stock(request, plain=True)
    for doubling in range(1, 7):
        search = Search(_reseeded(request, -doubling), inventory, clue_cells=False)
        search.improve(_repairs(request) << doubling)
        best = max(best, search, key=lambda found: (-found.missing, found.letters))
        best.late = search.late
        hope = (7 - doubling) * 0.01 * request.area
        if search.late or not best.letters < letters <= best.letters + hope:
            break
    return best


def _gather(request: Request, inventory: Inventory, clue_cells: bool) -> Search:
    """As many of the words as will go into a roomy grid, then the smallest grid that holds as many."""
    repairs = REPAIRS_A_WORD * max(len(request.words), 20)
    *sizes, roomy = _sizes(request, clue_cells)

    def attempt(size: tuple[int, int], number: int, until_missing: int) -> Search:
        sized = replace(_reseeded(request, number), width=size[0], height=size[1])
        search = Search(sized, inventory, clue_cells)
        search.improve(repairs, until_missing=until_missing)
        return search

    best = attempt(roomy, 0, 0)
    for number in range(1, FRESH_STARTS):
        if best.missing and not best.late:
            search = attempt(roomy, number, 0)
            best = max(best, search, key=lambda found: found.score)
            best.late = search.late
    while sizes and not best.late:
        middle = len(sizes) // 2
        search = attempt(sizes[middle], middle, best.missing)
        if search.necessity >= best.necessity:
            best, sizes = search, sizes[:middle]
        else:
            best.late, sizes = search.late, sizes[middle + 1 :]
    if not best.late:
        best.improve(repairs // 2)  # for more crossings
    return best


def _sizes(request: Request, clue_cells: bool) -> list[tuple[int, int]]:
    """Grids within the request's and as square as may be, from hopelessly tight to roomy."""
    letters = sum(len(word) + clue_cells for word in request.words)
    longest = max(map(len, request.words))
    sizes = []
    for step in range(44):
        area = letters * 1.04**step
        width = min(max(math.ceil(math.sqrt(area)), longest, math.ceil(area / request.height)), request.width)
        height = max(math.ceil(area / width), longest * (width < longest or step > 40))
        sizes.append((width, min(max(height, 2), request.height)))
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
