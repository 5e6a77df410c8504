"""The search for a loose grid: clear the words in a small window, regrow, and keep the result if it is good.

Cells are numbered along the rows of a grid that has a rim, so a direction is a step in that number. The
directions are right, down, left and up; `direction & 1` is the axis. Between repairs, every run of letters
is a word and all the words connect. Scores are whole numbers, so that every machine agrees on them.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexicon.puzzles.jit import Dice, count_bits, lean_kernel, random_below

Numbers = NDArray[np.int64]
Bits = NDArray[np.uint64]

NONE = -1
EMPTY, CLUE, RIM = -1, -2, -3  # a cell holds one of these, or a letter
REQUIRED, OPTIONAL, BANNED = 0, 1, 2  # the pools that words are in
SCORE, PLACED, MISSING, CHANGES, STAMP = range(5)  # the tally

LETTER = 10  # the worth of one
ASTRAY = 3  # the charge for a direction that is one word off its share; it grows as the square
NOISE = 30  # how far chance may raise a slot's appeal
SHORT = 4  # words of up to so many letters are few, and apt to recur from puzzle to puzzle
SPREAD = 5  # so a pick among them may slip a few places, or E?E would always be EYE
MAINLAND = 24  # a group of so many words is never cleared as an island


class Stock(NamedTuple):
    """The words by length, then by frequency. A set of words is an array of 64-bit blocks."""

    letters: NDArray[np.int32]
    starts: Numbers  # of each word in `letters`
    pool: Numbers
    worth: Numbers
    kin: Numbers  # the next word in a ring of those with one root
    blocks: Numbers  # the words of length n fill blocks[n] up to blocks[n + 1]
    crowding: Numbers  # by length: what each word takes from the worth of the next, in 256ths
    having: Bits  # for each length, position and letter, the words that have it
    shelves: Numbers  # where each length starts in `having`
    alphabet: int
    places: NDArray[np.float64]  # drawn from the sampler
    crossing: int  # the worth of one
    last_pool: int


class Grid(NamedTuple):
    cells: Numbers
    owner: Numbers  # by axis and cell: the word
    first: Numbers  # by word: its first cell
    heading: Numbers  # by word: its direction
    free: Bits  # by pool: the words that may still be placed
    spare: Numbers  # by pool and length: how many of those there are
    used: Numbers  # by direction: how many words
    sized: Numbers  # by length: how many words
    shares: NDArray[np.float64]  # by direction: the share of words asked for
    tally: Numbers
    journal: Numbers  # word, first cell and direction of each change in this repair
    stamps: Numbers  # by word: the last flood that reached it
    queue: Numbers
    fitting: Bits
    dice: Dice
    stride: int
    clue_cells: bool


@lean_kernel
def _step(grid: Grid, direction: int) -> int:
    return (grid.stride if direction & 1 else 1) * (-1 if direction & 2 else 1)


@lean_kernel
def _length(stock: Stock, word: int) -> int:
    return int(stock.starts[word + 1] - stock.starts[word])


@lean_kernel
def _crowding(grid: Grid, stock: Stock, length: int) -> int:
    """A word is worth less among many of its length, but never so little that a blank is better."""
    return int(min(grid.sized[length] * stock.crowding[length] >> 8, LETTER * length // 2 + 2))


@lean_kernel
def _owed(grid: Grid, direction: int) -> float:
    """How many words a direction is short of its share."""
    return float(grid.shares[direction] * grid.tally[PLACED] - grid.used[direction])


@lean_kernel
def _first_pool(grid: Grid) -> int:
    return REQUIRED if grid.tally[MISSING] else OPTIONAL


@lean_kernel
def clue_cell(grid: Grid, first: int, direction: int) -> int:
    """The cell before a word or, if it starts at the rim, one beside its first letter."""
    behind, side = first - _step(grid, direction), _step(grid, ~direction & 1)
    if grid.cells[behind] != RIM:
        return behind
    return first - side if grid.cells[first - side] != RIM else first + side


@lean_kernel
def toggle(grid: Grid, stock: Stock, word: int, first: int, direction: int) -> None:
    """Places a word, or lifts it if it is placed, and notes that in the journal."""
    placing, length = grid.first[word] == NONE, _length(stock, word)
    sign, step, axis = 1 if placing else -1, _step(grid, direction), direction & 1
    for i in range(length):
        cell = first + i * step
        grid.owner[axis, cell] = word if placing else NONE
        if grid.owner[1 - axis, cell] != NONE:
            grid.tally[SCORE] += sign * (stock.crossing - LETTER)
        else:
            grid.cells[cell] = stock.letters[stock.starts[word] + i] if placing else EMPTY
    if grid.clue_cells:
        grid.cells[clue_cell(grid, first, direction)] = CLUE if placing else EMPTY
    grid.first[word], grid.heading[word] = first if placing else NONE, direction
    grid.used[direction] += sign
    grid.sized[length] -= not placing
    grid.tally[SCORE] += sign * (stock.worth[word] - _crowding(grid, stock, length))
    grid.sized[length] += placing
    grid.tally[PLACED] += sign
    grid.tally[MISSING] -= sign * (stock.pool[word] == REQUIRED)
    relative = word
    while True:
        grid.free[stock.pool[relative], relative >> 6] ^= np.uint64(1) << np.uint64(relative & 63)
        grid.spare[stock.pool[relative], _length(stock, relative)] -= sign
        relative = stock.kin[relative]
        if relative == word:
            break
    change = grid.journal[grid.tally[CHANGES]]
    change[0], change[1], change[2] = word, first, direction
    grid.tally[CHANGES] += 1


@lean_kernel
def _lift(grid: Grid, stock: Stock, word: int) -> None:
    toggle(grid, stock, word, grid.first[word], grid.heading[word])


@lean_kernel
def _pick(grid: Grid, stock: Stock, pool: int, first: int, step: int, length: int) -> int:
    """The word at a sampled place among those that fit a slot, or NONE."""
    low, width = stock.blocks[length], stock.blocks[length + 1] - stock.blocks[length]
    fitting, free = grid.fitting, grid.free[pool, low:]
    for block in range(width):
        fitting[block] = free[block]
    for i in range(length):
        letter = grid.cells[first + i * step]
        if letter >= 0:
            having = stock.having[stock.shelves[length] + (i * stock.alphabet + letter) * width :]
            for block in range(width):
                fitting[block] &= having[block]
    count = 0
    for block in range(width):
        count += count_bits(fitting[block])
    if count == 0:
        return NONE
    place = int(stock.places[random_below(grid.dice, len(stock.places))] * count)
    if length <= SHORT:
        place += random_below(grid.dice, min(count - place, SPREAD))
    block = 0
    while place >= count_bits(fitting[block]):
        place -= count_bits(fitting[block])
        block += 1
    bits = fitting[block]
    for _ in range(place):
        bits &= bits - np.uint64(1)
    return int((low + block) * 64 + count_bits(~bits & (bits - np.uint64(1))))


@lean_kernel
def _reach(grid: Grid, anchor: int, direction: int, most: int) -> int:
    """How many cells beyond the anchor a word could cover without touching another side by side."""
    step, side = _step(grid, direction), _step(grid, direction ^ 1)
    for i in range(most):
        cell = anchor + (i + 1) * step
        if grid.cells[cell] == EMPTY:
            if grid.cells[cell - side] >= 0 or grid.cells[cell + side] >= 0:
                return i
        elif grid.cells[cell] < 0 or grid.owner[direction & 1, cell] != NONE:
            return i
    return most


@lean_kernel
def _sprout(grid: Grid, stock: Stock, pool: int, anchor: int, axis: int) -> int:
    """Places the most appealing word that runs through a cell along an axis, and gives it, or NONE."""
    longest = len(stock.crowding) - 1
    best, best_word, best_first, best_direction = 0, NONE, 0, 0
    for direction in (axis, axis + 2):
        owed = _owed(grid, direction)
        if grid.shares[direction] == 0 or (owed <= -1.5 and pool != REQUIRED):
            continue
        step, ahead = _step(grid, direction), _reach(grid, anchor, direction, longest - 1)
        for behind in range(_reach(grid, anchor, direction ^ 2, longest - 1) + 1):
            first = anchor - behind * step
            if grid.cells[first - step] >= 0:
                continue
            if grid.clue_cells and grid.cells[clue_cell(grid, first, direction)] != EMPTY:
                continue
            bonus = int(10 * min(max(owed, -1.0), 1.0))
            for length in range(1, min(behind + ahead + 1, longest) + 1):
                bonus += stock.crossing * (grid.cells[first + (length - 1) * step] >= 0)
                if length <= behind or not grid.spare[pool, length] or grid.cells[first + length * step] >= 0:
                    continue
                luck = bonus + random_below(grid.dice, NOISE) - _crowding(grid, stock, length)
                if pool != REQUIRED and LETTER * length + luck <= best:
                    continue
                word = _pick(grid, stock, pool, first, step, length)
                if word != NONE and stock.worth[word] + luck > best:
                    best, best_word, best_first, best_direction = (
                        stock.worth[word] + luck,
                        word,
                        first,
                        direction,
                    )
    if best_word != NONE:
        toggle(grid, stock, best_word, best_first, best_direction)
    return best_word


@lean_kernel
def _grow(grid: Grid, stock: Stock, top: int, left: int, bottom: int, right: int) -> None:
    """Grows words from the uncrossed letters in a box, and from their letters, until no more will go in."""
    count = 0
    for row in range(max(top, 1), min(bottom + 1, len(grid.cells) // grid.stride - 1)):
        for cell in range(row * grid.stride + max(left, 1), row * grid.stride + min(right + 1, grid.stride)):
            grid.queue[count] = cell
            count += (grid.owner[0, cell] == NONE) != (grid.owner[1, cell] == NONE)
    while count:
        chosen = random_below(grid.dice, count)
        anchor, grid.queue[chosen] = grid.queue[chosen], grid.queue[count - 1]
        count -= 1
        axis = int(grid.owner[0, anchor] != NONE)
        if grid.owner[axis, anchor] != NONE or not (
            _reach(grid, anchor, axis, 1) or _reach(grid, anchor, axis + 2, 1)
        ):
            continue
        for pool in range(_first_pool(grid), stock.last_pool + 1):
            word = _sprout(grid, stock, pool, anchor, axis)
            if word != NONE:
                for i in range(_length(stock, word)):
                    grid.queue[count] = grid.first[word] + i * _step(grid, grid.heading[word])
                    count += grid.owner[1 - axis, grid.queue[count]] == NONE
                break


@lean_kernel
def _flood(grid: Grid, stock: Stock, word: int, mainland: int) -> bool:
    """Clears the island that a word is on, unless it proves to be the mainland or to join it."""
    grid.tally[STAMP] += 1
    stamp = grid.stamps[word] = grid.tally[STAMP]
    grid.queue[0], count, visited, joined = word, 1, 0, False
    while visited < count and not joined:
        word = grid.queue[visited]
        visited += 1
        for i in range(_length(stock, word)):
            cell = grid.first[word] + i * _step(grid, grid.heading[word])
            other = grid.owner[1 - (grid.heading[word] & 1), cell]
            if other != NONE and grid.stamps[other] != stamp:
                joined |= grid.stamps[other] >= mainland
                grid.stamps[other], grid.queue[count] = stamp, other
                count += 1
        joined |= stamp <= mainland and count >= min(MAINLAND, (grid.tally[PLACED] + 1) // 2)
    if not joined:
        for i in range(count):
            _lift(grid, stock, grid.queue[i])
    return joined


@lean_kernel
def _changed_cells(grid: Grid, stock: Stock, change: int) -> tuple[int, int, int]:
    """The range of cells of a word in the journal."""
    first, step = grid.journal[change, 1], _step(grid, grid.journal[change, 2])
    return first, first + _length(stock, grid.journal[change, 0]) * step, step


@lean_kernel
def _clear_strays(grid: Grid, stock: Stock) -> None:
    """Two neighbouring letters of a lifted word, if both were crossed, would be left as a run."""
    change = 0
    while change < grid.tally[CHANGES]:
        first, stop, step = _changed_cells(grid, stock, change)
        for cell in range(first, stop, step):
            if grid.cells[cell] >= 0 and grid.cells[cell + step] >= 0:
                _lift(grid, stock, max(grid.owner[0, cell], grid.owner[1, cell]))
        change += 1


@lean_kernel
def _clear_islands(grid: Grid, stock: Stock) -> None:
    mainland = grid.tally[STAMP] + 1  # words with this stamp or a later one are on it
    for change in range(grid.tally[CHANGES]):
        first, stop, step = _changed_cells(grid, stock, change)
        for cell in range(first, stop, step):
            word = max(grid.owner[0, cell], grid.owner[1, cell])
            if word != NONE and grid.stamps[word] < mainland:
                unfound = grid.tally[STAMP] < mainland
                if not _flood(grid, stock, word, mainland) and unfound:
                    mainland += 1


@lean_kernel
def _regrow(grid: Grid, stock: Stock) -> None:
    """Makes the grid whole again after the words in the journal were lifted."""
    _clear_strays(grid, stock)
    _clear_islands(grid, stock)
    top = left = everywhere = len(grid.cells)
    bottom = right = 0
    for change in range(grid.tally[CHANGES]):
        first, stop, step = _changed_cells(grid, stock, change)
        for cell in (first, stop - step):
            top, bottom = min(top, cell // grid.stride), max(bottom, cell // grid.stride)
            left, right = min(left, cell % grid.stride), max(right, cell % grid.stride)
    margin = everywhere if grid.tally[MISSING] and random_below(grid.dice, 4) == 0 else 2
    if grid.tally[PLACED] == 0:
        anchor, margin = random_below(grid.dice, len(grid.cells)), everywhere
        if grid.cells[anchor] == EMPTY:
            _sprout(grid, stock, _first_pool(grid), anchor, random_below(grid.dice, 2))
    _grow(grid, stock, top - margin, left - margin, bottom + margin, right + margin)


@lean_kernel
def replace_word(grid: Grid, stock: Stock, word: int) -> None:
    """Puts another word in this one's slot or, if none fits, whatever will grow there."""
    first, direction, grid.tally[CHANGES] = grid.first[word], grid.heading[word], 0
    _lift(grid, stock, word)
    other = _pick(grid, stock, stock.last_pool, first, _step(grid, direction), _length(stock, word))
    if other == NONE:
        _regrow(grid, stock)
    else:
        toggle(grid, stock, other, first, direction)


@lean_kernel
def _clear_window(grid: Grid, stock: Stock) -> None:
    centre = 0
    while grid.cells[centre] < 0:
        centre = random_below(grid.dice, len(grid.cells))
    side = 1 + random_below(grid.dice, 3)
    while grid.tally[MISSING] and random_below(grid.dice, 3) == 0:  # a required word may need much room
        side += 2
    top = max(centre // grid.stride - random_below(grid.dice, side), 0)
    left = max(centre % grid.stride - random_below(grid.dice, side), 0)
    for row in range(top, min(top + side, len(grid.cells) // grid.stride)):
        for cell in range(row * grid.stride + left, row * grid.stride + min(left + side, grid.stride)):
            for axis in range(2):
                if grid.owner[axis, cell] != NONE:
                    _lift(grid, stock, grid.owner[axis, cell])


@lean_kernel
def _merit(grid: Grid, stock: Stock) -> int:
    """The score, less a charge for straying from the directions' weights where there are words to spare."""
    astray = 0.0
    for direction in range(4):
        owed = _owed(grid, direction)
        astray += owed * owed
    return int(grid.tally[SCORE] - int(ASTRAY * astray) * (stock.last_pool == OPTIONAL))


@lean_kernel
def repair(grid: Grid, stock: Stock, times: int, tolerance: int) -> None:
    """Clears a window and regrows, many times, undoing what loses more than a random part of `tolerance`."""
    for _ in range(times):
        grid.tally[CHANGES], before = 0, _merit(grid, stock)
        if grid.tally[PLACED]:
            _clear_window(grid, stock)
        _regrow(grid, stock)
        if _merit(grid, stock) < before - random_below(grid.dice, tolerance + 1):
            for change in range(grid.tally[CHANGES] - 1, -1, -1):
                toggle(grid, stock, grid.journal[change, 0], grid.journal[change, 1], grid.journal[change, 2])
