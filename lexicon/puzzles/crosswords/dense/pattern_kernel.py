"""Simulated annealing of a pattern of blocks: move a few, price the pattern, keep the change if it pays.

A *fault* breaks a rule of the style. Faults are only dear, so that the search can cross from one valid
pattern to another, but a pattern that has one is never given back.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexicon.puzzles.jit import Dice, lean_kernel, random_below, random_fraction

FAULT = np.inf  # the price of a run that breaks a rule
_EXCESS = 0.2  # a word or block too many is only part of a fault, or the search would seize up at the limit
_MISSING = 5  # faults for a wanted slot: one that is lost is seldom found again
_STEEPEST = 6.0  # or the open grid that the search starts from would be worse than any fault
_WINDOW = 4  # the side of the squares within which a fill is easy or hard


class Taste(NamedTuple):
    """What a style charges for each thing in a pattern."""

    arrows: bool  # blocks hold the clues; if not, the pattern is symmetric
    most_words: int
    most_blocks: int
    block: float
    idle_block: float  # holds no clue or, without arrows, parts no two words
    neighbours: float  # two blocks side by side
    clump: float  # four in a square or a line
    pinch: float  # a letter with blocks at opposite corners, which nearly cuts the grid


class Sketch(NamedTuple):
    blocks: NDArray[np.int64]  # 0 or 1, with a border of blocks all round
    best: NDArray[np.int64]  # the cheapest pattern so far that has no fault
    best_price: NDArray[np.float64]
    # By length of run.
    prices: NDArray[np.float64]  # FAULT where there is no such word
    shortest: int  # the first length that is no fault
    wanted: NDArray[np.int64]  # the least number of slots across
    freedom: NDArray[np.float64]  # the logarithm of the number of words, shared among the cells
    crossing: float  # the logarithm of the chance that two words agree on a letter
    caution: float  # the freedom that a cell should have, on average over any window
    dice: Dice
    # Scratch.
    before: NDArray[np.int64]
    across: NDArray[np.int64]  # the length of the run through each cell
    down: NDArray[np.int64]
    found: NDArray[np.int64]
    sums: NDArray[np.float64]
    queue: NDArray[np.int64]


@lean_kernel
def anneal(s: Sketch, taste: Taste, temperature: float, fine: float, moves: int) -> None:
    """`fine` is the price of a fault."""
    price, faults = _price(s, taste)
    for _ in range(moves):
        _copy(s.blocks, s.before)
        if not _move(s, taste):
            continue
        new_price, new_faults = _price(s, taste)
        # The product of two fractions stands in for a logarithm, which differs from machine to machine.
        allowance = 4 * temperature * random_fraction(s.dice) * random_fraction(s.dice)
        if new_price - price + fine * (new_faults - faults) > allowance or not _is_connected(s):
            _copy(s.before, s.blocks)
            continue
        price, faults = new_price, new_faults
        if faults == 0 and price < s.best_price[0]:
            s.best_price[0] = price
            _copy(s.blocks, s.best)


@lean_kernel
def _move(s: Sketch, taste: Taste) -> bool:
    """Clears a small rectangle, and mostly leaves a block in its corner. False if that changed nothing."""
    height, width = s.blocks.shape[0] - 2, s.blocks.shape[1] - 2
    row, col = 1 + random_below(s.dice, height), 1 + random_below(s.dice, width)
    last_row = min(max(row + random_below(s.dice, 3) - random_below(s.dice, 3), 1), height)
    last_col = min(max(col + random_below(s.dice, 3) - random_below(s.dice, 3), 1), width)
    leave, changed = random_fraction(s.dice) < 0.7, False
    for r in range(min(row, last_row), max(row, last_row) + 1):
        for c in range(min(col, last_col), max(col, last_col) + 1):
            block = leave and r == row and c == col
            changed |= s.blocks[r, c] != block
            s.blocks[r, c] = block
            if not taste.arrows:
                s.blocks[-1 - r, -1 - c] = block
    if taste.arrows:
        _line_edge(s.blocks)
        _line_edge(s.blocks.T)
    while changed and _block_up(s.blocks, s.shortest) | _block_up(s.blocks.T, s.shortest):
        pass
    return changed


@lean_kernel
def _line_edge(blocks: NDArray[np.int64]) -> None:
    """Sees that each letter in the top row has a block on its left, for a bent arrow to start from."""
    blocks[1, 1] = 1
    for c in range(2, blocks.shape[1] - 1):
        blocks[1, c] |= 1 - blocks[1, c - 1]


@lean_kernel
def _block_up(blocks: NDArray[np.int64], shortest: int) -> bool:
    """Fills in the rows' runs that are too short, so that one move can grow or shift a whole wall."""
    changed = False
    for r in range(1, blocks.shape[0] - 1):
        length = 0
        for c in range(1, blocks.shape[1]):
            if np.uint64(length * blocks[r, c] - 1) < np.uint64(shortest - 1):  # 0 wraps round
                blocks[r, c - length : c], changed = 1, True
            length = (length + 1) * (1 - blocks[r, c])
    return changed


@lean_kernel
def _copy(source: NDArray[np.int64], target: NDArray[np.int64]) -> None:
    for r in range(source.shape[0]):
        for c in range(source.shape[1]):
            target[r, c] = source[r, c]


@lean_kernel
def _price(s: Sketch, taste: Taste) -> tuple[float, float]:
    """The pattern's price, and its number of faults."""
    for length in range(len(s.found)):
        s.found[length] = 0
    _measure(s.blocks, s.across, s.found)
    faults = 0
    for length in range(len(s.found)):
        faults += _MISSING * max(0, s.wanted[length] - s.found[length])
    _measure(s.blocks.T, s.down.T, s.found)
    price, words = 0.0, 0
    for length in range(1, len(s.found)):
        words += s.found[length] * (length > 1)
        if s.prices[length] != FAULT:
            price += s.found[length] * s.prices[length]
        else:
            faults += s.found[length]
    blocks, looks = _looks(s, taste)
    idle, lonely = _clue_cells(s) if taste.arrows else (_cheaters(s), 0)
    excess = max(0, words - taste.most_words) + max(0, blocks - taste.most_blocks)
    return price + looks + idle * taste.idle_block + _strain(s), faults + lonely + excess * _EXCESS


@lean_kernel
def _measure(blocks: NDArray[np.int64], lengths: NDArray[np.int64], found: NDArray[np.int64]) -> None:
    """Notes in each cell the length of its run along the row, and counts the runs of each length."""
    for r in range(1, blocks.shape[0] - 1):
        length = 0
        for c in range(1, blocks.shape[1]):
            found[length] += blocks[r, c]
            length = (length + 1) * (1 - blocks[r, c])
            lengths[r, c] = length
        for c in range(blocks.shape[1] - 2, 0, -1):
            length = max(length, lengths[r, c]) * (1 - blocks[r, c])
            lengths[r, c] = length


@lean_kernel
def _looks(s: Sketch, taste: Taste) -> tuple[int, float]:
    """The number of blocks, and the price of the shapes that they make."""
    b, height, width = s.blocks, s.blocks.shape[0] - 2, s.blocks.shape[1] - 2
    blocks = neighbours = clumps = pinches = 0
    for r in range(1, height + 1):
        for c in range(1, width + 1):
            right, below = b[r, c + 1] & (c < width), b[r + 1, c] & (r < height)
            blocks += b[r, c]
            neighbours += b[r, c] * (right + below)
            clumps += b[r, c] & right & below & b[r + 1, c + 1]
            if r > 3 and b[r, c] & b[r - 1, c] & b[r - 2, c] & b[r - 3, c]:
                clumps += 1
            if c > 3 and b[r, c] & b[r, c - 1] & b[r, c - 2] & b[r, c - 3]:
                clumps += 1
            corners = (b[r - 1, c - 1] & b[r + 1, c + 1]) | (b[r - 1, c + 1] & b[r + 1, c - 1])
            pinches += (1 - b[r, c]) & corners & (1 < r < height) & (1 < c < width)
    shapes = neighbours * taste.neighbours + clumps * taste.clump + pinches * taste.pinch
    return blocks, blocks * taste.block + shapes


@lean_kernel
def _cheaters(s: Sketch) -> int:
    b, count = s.blocks, 0
    for r in range(1, b.shape[0] - 1):
        for c in range(1, b.shape[1] - 1):
            count += b[r, c] & (b[r, c - 1] | b[r, c + 1]) & (b[r - 1, c] | b[r + 1, c])
    return count


@lean_kernel
def _clue_cells(s: Sketch) -> tuple[int, int]:
    """The blocks that hold no clue, and the letters in no word. swedish.py says where the clues go."""
    b, across, down = s.blocks, s.across, s.down
    idle = lonely = 0
    for r in range(1, b.shape[0] - 1):
        for c in range(1, b.shape[1] - 1):
            to_right = (across[r, c + 1] > 1) | ((r == 1) & (down[r, c + 1] > 1))
            to_below = (down[r + 1, c] > 1) | ((c == 1) & (across[r + 1, c] > 1))
            idle += b[r, c] & (not (to_right | to_below))
            lonely += (across[r, c] == 1) & (down[r, c] == 1)
    return idle, lonely


@lean_kernel
def _strain(s: Sketch) -> float:
    """How far the pattern's tightest parts fall short of the freedom that a good fill needs.

    The freedom of all the cells adds up to the logarithm of the number of fills that one would expect.
    """
    sums, strain = s.sums, 0.0  # of the rectangle from the corner to each cell
    side = min(_WINDOW, sums.shape[0] - 2, sums.shape[1] - 2)
    for r in range(1, sums.shape[0] - 1):
        row = 0.0
        for c in range(1, sums.shape[1] - 1):
            across, down = s.across[r, c], s.down[r, c]
            freedom = s.freedom[across] + s.freedom[down] + s.crossing * ((across > 1) & (down > 1))
            row += (s.caution - freedom) * (1 - s.blocks[r, c])
            sums[r, c] = sums[r - 1, c] + row
    for r in range(side, sums.shape[0] - 1):
        for c in range(side, sums.shape[1] - 1):
            lack = max(0.0, sums[r, c] - sums[r - side, c] - sums[r, c - side] + sums[r - side, c - side])
            strain += lack * min(lack, _STEEPEST)
    return strain / (side * side * 2)


@lean_kernel
def _is_connected(s: Sketch) -> bool:
    """Floods from one letter, marking the cells reached with a 2 for the while."""
    cells, width = s.blocks.reshape(s.blocks.size), s.blocks.shape[1]
    letters = 0
    for cell in range(s.blocks.size):
        if cells[cell] == 0:
            letters, s.queue[0] = letters + 1, cell
    done, reached = 0, min(letters, 1)
    while done < reached:
        cells[s.queue[0]] = 2
        for step in (1, -1, width, -width):
            near = s.queue[done] + step
            if cells[near] == 0:
                cells[near], s.queue[reached] = 2, near
                reached += 1
        done += 1
    for i in range(reached):
        cells[s.queue[i]] = 0
    return 0 < reached == letters
