"""Simulated annealing of a pattern of blocks: move a few, price the pattern, keep the change if it pays.

A *fault* breaks a rule of the style. Faults are only dear, so that the search can cross from one valid
pattern to another, but a pattern that has one is never given back.

A cell is 1 for a block and 0 for a letter. Blocks fall too irregularly for a processor to predict an `if`
on them, so the loops that price a pattern count with `&`, `|` and products.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexicon.puzzles.jit import RngState, kernel, random_below, random_fraction, subroutine

FAULT = np.inf  # the price of a run that breaks a rule
_EXCESS = 0.2  # a word or block too many is only part of a fault, or the search would seize up at the limit
_MISSING = 5  # faults for a wanted slot: one that is lost is seldom found again
_STEEPEST = 6.0  # or the open grid that the search starts from would be worse than any fault
_BLOCK_CHANCE = 0.7  # that a move leaves a block behind
_WINDOW = 4  # the side of the squares within which a fill is easy or hard


class StyleRules(NamedTuple):
    """A style's limits, and what it charges for each thing in a pattern."""

    arrows: bool  # blocks hold the clues; if not, the pattern is symmetric
    most_words: int
    most_blocks: int
    block: float
    idle_block: float  # holds no clue or, without arrows, parts no two words
    neighbours: float  # two blocks side by side
    clump: float  # four in a square or a line
    pinch: float  # a letter with blocks at opposite corners, which nearly cuts the grid


class PatternState(NamedTuple):
    blocks: NDArray[np.int64]  # 0 or 1, with a border of blocks all round
    best: NDArray[np.int64]  # the cheapest pattern so far that has no fault
    best_price: NDArray[np.float64]
    # By length of run.
    prices: NDArray[np.float64]  # FAULT where there is no such word
    shortest: int  # the first length that is no fault
    wanted: NDArray[np.int64]  # the least number of slots across
    freedom: NDArray[np.float64]  # the logarithm of the number of words, shared among the cells
    crossing: float  # the logarithm of the chance that two words agree on a letter
    least_freedom: float  # the freedom that a cell should have, on average over any window
    rng: RngState
    # Scratch.
    before: NDArray[np.int64]
    across: NDArray[np.int64]  # the length of the run through each cell
    down: NDArray[np.int64]
    found: NDArray[np.int64]
    sums: NDArray[np.float64]
    queue: NDArray[np.int64]


@kernel("dense grids")
def anneal(s: PatternState, rules: StyleRules, temperature: float, fault_price: float, moves: int) -> None:
    price, faults = _price(s, rules)
    for _ in range(moves):
        _copy(s.blocks, s.before)
        if not _move(s, rules):
            continue
        new_price, new_faults = _price(s, rules)
        # The product of two fractions stands in for a logarithm, which differs from machine to machine.
        allowance = 4 * temperature * random_fraction(s.rng) * random_fraction(s.rng)
        if new_price - price + fault_price * (new_faults - faults) > allowance or not _is_connected(s):
            _copy(s.before, s.blocks)
            continue
        price, faults = new_price, new_faults
        if faults == 0 and price < s.best_price[0]:
            s.best_price[0] = price
            _copy(s.blocks, s.best)


@subroutine
def _move(s: PatternState, rules: StyleRules) -> bool:
    """Clears a small rectangle, and mostly leaves a block in its corner. False if that changed nothing."""
    height, width = s.blocks.shape[0] - 2, s.blocks.shape[1] - 2
    row, col = 1 + random_below(s.rng, height), 1 + random_below(s.rng, width)
    last_row = min(max(row + random_below(s.rng, 3) - random_below(s.rng, 3), 1), height)
    last_col = min(max(col + random_below(s.rng, 3) - random_below(s.rng, 3), 1), width)
    leave, changed = random_fraction(s.rng) < _BLOCK_CHANCE, False
    for r in range(min(row, last_row), max(row, last_row) + 1):
        for c in range(min(col, last_col), max(col, last_col) + 1):
            block = leave and r == row and c == col
            changed |= s.blocks[r, c] != block
            s.blocks[r, c] = block
            if not rules.arrows:
                s.blocks[-1 - r, -1 - c] = block
    if rules.arrows:
        _line_edge(s.blocks)
        _line_edge(s.blocks.T)
    unsettled = changed
    while unsettled:
        unsettled = _block_short_runs(s.blocks, s.shortest) | _block_short_runs(s.blocks.T, s.shortest)
    return changed


@subroutine
def _line_edge(blocks: NDArray[np.int64]) -> None:
    """Sees that each letter in the top row has a block on its left, for a bent arrow to start from."""
    blocks[1, 1] = 1
    for c in range(2, blocks.shape[1] - 1):
        blocks[1, c] |= 1 - blocks[1, c - 1]


@subroutine
def _block_short_runs(blocks: NDArray[np.int64], shortest: int) -> bool:
    """Fills in the rows' runs that are too short, so that one move can grow or shift a whole wall."""
    changed = False
    for r in range(1, blocks.shape[0] - 1):
        length = 0
        for c in range(1, blocks.shape[1]):
            ended = length * blocks[r, c]  # the run that this block ends, or 0
            if np.uint64(ended - 1) < np.uint64(shortest - 1):  # 0 < ended < shortest, in one test
                for short in range(c - length, c):
                    blocks[r, short] = 1
                changed = True
            length = (length + 1) * (1 - blocks[r, c])
    return changed


@subroutine
def _copy(source: NDArray[np.int64], target: NDArray[np.int64]) -> None:
    for r in range(source.shape[0]):
        for c in range(source.shape[1]):
            target[r, c] = source[r, c]


@subroutine
def _price(s: PatternState, rules: StyleRules) -> tuple[float, float]:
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
        if length > 1:
            words += s.found[length]
        if s.prices[length] != FAULT:
            price += s.found[length] * s.prices[length]
        else:
            faults += s.found[length]
    blocks, shapes = _shapes(s, rules)
    idle, isolated = _clue_cells(s) if rules.arrows else (_cheaters(s), 0)
    excess = max(0, words - rules.most_words) + max(0, blocks - rules.most_blocks)
    return price + shapes + idle * rules.idle_block + _tightness(s), faults + isolated + excess * _EXCESS


@subroutine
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


@subroutine
def _shapes(s: PatternState, rules: StyleRules) -> tuple[int, float]:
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
    shapes = neighbours * rules.neighbours + clumps * rules.clump + pinches * rules.pinch
    return blocks, blocks * rules.block + shapes


@subroutine
def _cheaters(s: PatternState) -> int:
    """Counts the blocks that add no word, which setters call cheater squares."""
    b, count = s.blocks, 0
    for r in range(1, b.shape[0] - 1):
        for c in range(1, b.shape[1] - 1):
            count += b[r, c] & (b[r, c - 1] | b[r, c + 1]) & (b[r - 1, c] | b[r + 1, c])
    return count


@subroutine
def _clue_cells(s: PatternState) -> tuple[int, int]:
    """The blocks that hold no clue, and the letters in no word. swedish.py says where the clues go."""
    b, across, down = s.blocks, s.across, s.down
    idle = isolated = 0
    for r in range(1, b.shape[0] - 1):
        for c in range(1, b.shape[1] - 1):
            to_right = (across[r, c + 1] > 1) | ((r == 1) & (down[r, c + 1] > 1))
            to_below = (down[r + 1, c] > 1) | ((c == 1) & (across[r + 1, c] > 1))
            idle += b[r, c] & (not (to_right | to_below))
            isolated += (across[r, c] == 1) & (down[r, c] == 1)
    return idle, isolated


@subroutine
def _tightness(s: PatternState) -> float:
    """How far the pattern's tightest parts fall short of the freedom that a good fill needs.

    The freedom of all the cells adds up to the logarithm of the number of fills that one would expect.
    """
    sums, tightness = s.sums, 0.0  # of the rectangle from the corner to each cell
    side = min(_WINDOW, sums.shape[0] - 2, sums.shape[1] - 2)
    for r in range(1, sums.shape[0] - 1):
        row = 0.0
        for c in range(1, sums.shape[1] - 1):
            across, down = s.across[r, c], s.down[r, c]
            freedom = s.freedom[across] + s.freedom[down] + s.crossing * ((across > 1) & (down > 1))
            row += (s.least_freedom - freedom) * (1 - s.blocks[r, c])
            sums[r, c] = sums[r - 1, c] + row
    for r in range(side, sums.shape[0] - 1):
        for c in range(side, sums.shape[1] - 1):
            lack = max(0.0, sums[r, c] - sums[r - side, c] - sums[r, c - side] + sums[r - side, c - side])
            tightness += lack * min(lack, _STEEPEST)
    return tightness / (side * side * 2)


@subroutine
def _is_connected(s: PatternState) -> bool:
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
