"""The search for a loose grid: clear the words in a small window, regrow, and keep the result if it is good.

The method is large neighbourhood search ("ruin and recreate"), with threshold accepting. Between repairs,
every run of letters is a word and all the words connect. Scores are whole numbers, so that every machine
agrees on them.
"""

import numpy as np

from lexicon.puzzles.crosswords.loose.state import (
    CHANGES,
    CLUE,
    EMPTY,
    MISSING,
    NONE,
    OPTIONAL,
    PLACED,
    REQUIRED,
    RIM,
    SCORE,
    STAMP,
    GridState,
    Numbers,
    WordIndex,
)
from lexicon.puzzles.jit import count_bits, kernel, lowest_bit, random_below, subroutine

LETTER = 10  # the value of one, against which all other values are set
SHORT = 4  # words of up to so many letters are few, and apt to recur from puzzle to puzzle
_SPREAD = 5  # so a pick among them may slip a few places, or E?E would always be EYE
_NOISE = 30  # the most that chance adds to a slot's value, so that a window regrows another way each time
_DIRECTION_BONUS = 10  # for a word in a direction that is a whole word short of its share
_DIRECTION_PENALTY = 3  # for a direction that is one word off its share; it grows as the square
_MOST_SURPLUS = 1.5  # words beyond its share, at which a direction takes only required ones
_MAINLAND = 24  # a group of so many words is never cleared as an island
_MARGIN = 2  # cells around a cleared window from which words may grow into it


@subroutine
def _step(grid: GridState, direction: int) -> int:
    step = grid.stride if direction & 1 else 1
    return -step if direction & 2 else step


@subroutine
def _length(index: WordIndex, word: int) -> int:
    return int(index.starts[word + 1] - index.starts[word])


@subroutine
def _crowding(grid: GridState, index: WordIndex, length: int) -> int:
    """A word is worth less among many of its length, but never so little that a blank is better."""
    return int(min(grid.by_length[length] * index.crowding[length] >> 8, LETTER * length // 2 + 2))


@subroutine
def _owed(grid: GridState, direction: int) -> float:
    """How many words a direction is short of its share."""
    return float(grid.shares[direction] * grid.counters[PLACED] - grid.by_direction[direction])


@subroutine
def _first_pool(grid: GridState) -> int:
    return REQUIRED if grid.counters[MISSING] else OPTIONAL


@subroutine
def clue_cell(grid: GridState, first: int, direction: int) -> int:
    """The cell before a word or, if it starts at the rim, one beside its first letter."""
    behind, side = first - _step(grid, direction), _step(grid, ~direction & 1)
    if grid.cells[behind] != RIM:
        return behind
    return first - side if grid.cells[first - side] != RIM else first + side


@subroutine
def toggle(grid: GridState, index: WordIndex, word: int, first: int, direction: int) -> None:
    """Places a word, or lifts it if it is placed, and notes that in the journal."""
    placing, length = grid.first[word] == NONE, _length(index, word)
    sign = 1 if placing else -1
    step, axis = _step(grid, direction), direction & 1
    for i in range(length):
        cell = first + i * step
        grid.owner[axis, cell] = word if placing else NONE
        if grid.owner[1 - axis, cell] != NONE:
            grid.counters[SCORE] += sign * (index.crossing - LETTER)
        else:
            grid.cells[cell] = index.letters[index.starts[word] + i] if placing else EMPTY
    if grid.clue_cells:
        grid.cells[clue_cell(grid, first, direction)] = CLUE if placing else EMPTY
    grid.first[word] = first if placing else NONE
    grid.heading[word] = direction
    grid.by_direction[direction] += sign
    if placing:
        grid.counters[SCORE] += index.value[word] - _crowding(grid, index, length)
        grid.by_length[length] += 1
    else:
        grid.by_length[length] -= 1
        grid.counters[SCORE] -= index.value[word] - _crowding(grid, index, length)
    grid.counters[PLACED] += sign
    if index.pool[word] == REQUIRED:
        grid.counters[MISSING] -= sign
    relative = word
    while True:
        grid.free[index.pool[relative], relative >> 6] ^= np.uint64(1) << np.uint64(relative & 63)
        grid.free_counts[index.pool[relative], _length(index, relative)] -= sign
        relative = index.same_root[relative]
        if relative == word:
            break
    change = grid.journal[grid.counters[CHANGES]]
    change[0], change[1], change[2] = word, first, direction
    grid.counters[CHANGES] += 1


@subroutine
def _lift(grid: GridState, index: WordIndex, word: int) -> None:
    toggle(grid, index, word, grid.first[word], grid.heading[word])


@subroutine
def _pick(grid: GridState, index: WordIndex, pool: int, first: int, step: int, length: int) -> int:
    """The word at a sampled place among those that fit a slot, or NONE."""
    low, width = index.blocks[length], index.blocks[length + 1] - index.blocks[length]
    fitting, free = grid.fitting, grid.free[pool, low:]
    for block in range(width):
        fitting[block] = free[block]
    for i in range(length):
        letter = grid.cells[first + i * step]
        if letter >= 0:
            bitsets = index.bitsets[index.offsets[length] + (i * index.alphabet + letter) * width :]
            for block in range(width):
                fitting[block] &= bitsets[block]
    count = 0
    for block in range(width):
        count += count_bits(fitting[block])
    if count == 0:
        return NONE
    place = int(index.places[random_below(grid.rng, len(index.places))] * count)
    if length <= SHORT:
        place += random_below(grid.rng, min(count - place, _SPREAD))
    block = 0
    while place >= count_bits(fitting[block]):
        place -= count_bits(fitting[block])
        block += 1
    bits = fitting[block]
    for _ in range(place):
        bits &= bits - np.uint64(1)
    return int((low + block) * 64 + lowest_bit(bits))


@subroutine
def _reach(grid: GridState, anchor: int, direction: int, most: int) -> int:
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


@subroutine
def _place_best(grid: GridState, index: WordIndex, pool: int, anchor: int, axis: int) -> int:
    """Places the most valuable word that runs through a cell along an axis, and gives it, or NONE."""
    longest = len(index.crowding) - 1
    best, best_word, best_first, best_direction = 0, NONE, 0, 0
    for direction in (axis, axis + 2):
        owed = _owed(grid, direction)
        if grid.shares[direction] == 0 or (owed <= -_MOST_SURPLUS and pool != REQUIRED):
            continue
        step, ahead = _step(grid, direction), _reach(grid, anchor, direction, longest - 1)
        for behind in range(_reach(grid, anchor, direction ^ 2, longest - 1) + 1):
            first = anchor - behind * step
            if grid.cells[first - step] >= 0:
                continue
            if grid.clue_cells and grid.cells[clue_cell(grid, first, direction)] != EMPTY:
                continue
            bonus = int(_DIRECTION_BONUS * min(max(owed, -1.0), 1.0))
            for length in range(1, min(behind + ahead + 1, longest) + 1):
                if grid.cells[first + (length - 1) * step] >= 0:
                    bonus += index.crossing
                if (
                    length <= behind
                    or not grid.free_counts[pool, length]
                    or grid.cells[first + length * step] >= 0
                ):
                    continue
                extra = bonus + random_below(grid.rng, _NOISE) - _crowding(grid, index, length)
                if pool != REQUIRED and LETTER * length + extra <= best:
                    continue
                word = _pick(grid, index, pool, first, step, length)
                if word != NONE and index.value[word] + extra > best:
                    best = index.value[word] + extra
                    best_word, best_first, best_direction = word, first, direction
    if best_word != NONE:
        toggle(grid, index, best_word, best_first, best_direction)
    return best_word


@subroutine
def _grow(grid: GridState, index: WordIndex, top: int, left: int, bottom: int, right: int) -> None:
    """Grows words from the uncrossed letters in a box, and from their letters, until no more will go in."""
    count = 0
    for row in range(max(top, 1), min(bottom + 1, len(grid.cells) // grid.stride - 1)):
        for cell in range(row * grid.stride + max(left, 1), row * grid.stride + min(right + 1, grid.stride)):
            if (grid.owner[0, cell] == NONE) != (grid.owner[1, cell] == NONE):
                grid.queue[count] = cell
                count += 1
    while count:
        chosen = random_below(grid.rng, count)
        anchor, grid.queue[chosen] = grid.queue[chosen], grid.queue[count - 1]
        count -= 1
        axis = 0 if grid.owner[0, anchor] == NONE else 1
        if grid.owner[axis, anchor] != NONE or not (
            _reach(grid, anchor, axis, 1) or _reach(grid, anchor, axis + 2, 1)
        ):
            continue
        for pool in range(_first_pool(grid), index.last_pool + 1):
            word = _place_best(grid, index, pool, anchor, axis)
            if word != NONE:
                for i in range(_length(index, word)):
                    cell = grid.first[word] + i * _step(grid, grid.heading[word])
                    if grid.owner[1 - axis, cell] == NONE:
                        grid.queue[count] = cell
                        count += 1
                break


@subroutine
def _flood(grid: GridState, index: WordIndex, word: int, mainland: int) -> bool:
    """Clears the island that a word is on, unless it proves to be the mainland or to join it."""
    grid.counters[STAMP] += 1
    stamp = grid.stamps[word] = grid.counters[STAMP]
    grid.queue[0], count, visited, joined = word, 1, 0, False
    while visited < count and not joined:
        word = grid.queue[visited]
        visited += 1
        for i in range(_length(index, word)):
            cell = grid.first[word] + i * _step(grid, grid.heading[word])
            other = grid.owner[1 - (grid.heading[word] & 1), cell]
            if other != NONE and grid.stamps[other] != stamp:
                joined |= grid.stamps[other] >= mainland
                grid.stamps[other], grid.queue[count] = stamp, other
                count += 1
        joined |= stamp <= mainland and count >= min(_MAINLAND, (grid.counters[PLACED] + 1) // 2)
    if not joined:
        for i in range(count):
            _lift(grid, index, grid.queue[i])
    return joined


@subroutine
def _changed_cells(grid: GridState, index: WordIndex, change: int) -> tuple[int, int, int]:
    """The range of cells of a word in the journal."""
    first, step = grid.journal[change, 1], _step(grid, grid.journal[change, 2])
    return first, first + _length(index, grid.journal[change, 0]) * step, step


@subroutine
def _clear_strays(grid: GridState, index: WordIndex) -> None:
    """Two neighbouring letters of a lifted word, if both were crossed, would be left as a run."""
    change = 0
    while change < grid.counters[CHANGES]:
        first, stop, step = _changed_cells(grid, index, change)
        for cell in range(first, stop, step):
            if grid.cells[cell] >= 0 and grid.cells[cell + step] >= 0:
                _lift(grid, index, max(grid.owner[0, cell], grid.owner[1, cell]))
        change += 1


@subroutine
def _clear_islands(grid: GridState, index: WordIndex) -> None:
    mainland = grid.counters[STAMP] + 1  # words with this stamp or a later one are on it
    for change in range(grid.counters[CHANGES]):
        first, stop, step = _changed_cells(grid, index, change)
        for cell in range(first, stop, step):
            word = max(grid.owner[0, cell], grid.owner[1, cell])
            if word != NONE and grid.stamps[word] < mainland:
                unfound = grid.counters[STAMP] < mainland
                if not _flood(grid, index, word, mainland) and unfound:
                    mainland += 1


@subroutine
def _regrow(grid: GridState, index: WordIndex) -> None:
    """Makes the grid whole again after the words in the journal were lifted."""
    _clear_strays(grid, index)
    _clear_islands(grid, index)
    top = left = everywhere = len(grid.cells)
    bottom = right = 0
    for change in range(grid.counters[CHANGES]):
        first, stop, step = _changed_cells(grid, index, change)
        for cell in (first, stop - step):
            top, bottom = min(top, cell // grid.stride), max(bottom, cell // grid.stride)
            left, right = min(left, cell % grid.stride), max(right, cell % grid.stride)
    margin = _MARGIN
    if grid.counters[MISSING] and random_below(grid.rng, 4) == 0:  # a required word may now fit far away
        margin = everywhere
    if grid.counters[PLACED] == 0:
        anchor, margin = random_below(grid.rng, len(grid.cells)), everywhere
        if grid.cells[anchor] == EMPTY:
            _place_best(grid, index, _first_pool(grid), anchor, random_below(grid.rng, 2))
    _grow(grid, index, top - margin, left - margin, bottom + margin, right + margin)


@subroutine
def _swap_word(grid: GridState, index: WordIndex, word: int) -> bool:
    """Lifts a word, and puts another in its slot. False if none fits."""
    first, direction = grid.first[word], grid.heading[word]
    grid.counters[CHANGES] = 0
    _lift(grid, index, word)
    other = _pick(grid, index, index.last_pool, first, _step(grid, direction), _length(index, word))
    if other != NONE:
        toggle(grid, index, other, first, direction)
    return other != NONE


@subroutine
def _clear_window(grid: GridState, index: WordIndex) -> None:
    centre = 0
    while grid.cells[centre] < 0:
        centre = random_below(grid.rng, len(grid.cells))
    side = 1 + random_below(grid.rng, 3)
    while grid.counters[MISSING] and random_below(grid.rng, 3) == 0:  # a required word may need much room
        side += 2
    top = max(centre // grid.stride - random_below(grid.rng, side), 0)
    left = max(centre % grid.stride - random_below(grid.rng, side), 0)
    for row in range(top, min(top + side, len(grid.cells) // grid.stride)):
        for cell in range(row * grid.stride + left, row * grid.stride + min(left + side, grid.stride)):
            for axis in range(2):
                if grid.owner[axis, cell] != NONE:
                    _lift(grid, index, grid.owner[axis, cell])


@subroutine
def _objective(grid: GridState, index: WordIndex) -> int:
    """The score, less a charge for straying from the directions' weights where there are words to spare."""
    if index.last_pool == REQUIRED:
        return int(grid.counters[SCORE])
    squares = 0.0
    for direction in range(4):
        owed = _owed(grid, direction)
        squares += owed * owed
    return int(grid.counters[SCORE] - int(_DIRECTION_PENALTY * squares))


@subroutine
def _undo(grid: GridState, index: WordIndex) -> None:
    for change in range(grid.counters[CHANGES] - 1, -1, -1):
        toggle(grid, index, grid.journal[change, 0], grid.journal[change, 1], grid.journal[change, 2])


@kernel("arrow, freeform and fill-in grids")
def repair(grid: GridState, index: WordIndex, unwanted: Numbers, times: int, tolerance: int) -> None:
    """Replaces the unwanted words, then clears a window and regrows it so many times.

    A repair is undone if it loses more than a random part of `tolerance`. The two jobs share one kernel
    because each kernel is compiled with its own copy of all that it calls.
    """
    for word in unwanted:
        if grid.first[word] != NONE and not _swap_word(grid, index, word):
            _regrow(grid, index)
    for _ in range(times):
        grid.counters[CHANGES], before = 0, _objective(grid, index)
        if grid.counters[PLACED]:
            _clear_window(grid, index)
        _regrow(grid, index)
        if _objective(grid, index) < before - random_below(grid.rng, tolerance + 1):
            _undo(grid, index)
