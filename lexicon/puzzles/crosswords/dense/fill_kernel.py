"""The fill engine's inner loop: a depth-first search over letters, guided by belief propagation.

slot   a run of cells that takes one word
seat   one position in one slot; a crossed cell is two seats, each the other's *partner*
pool   the words that a slot could still take
votes  for a seat, how much of the slot's pool has each letter there. A word counts by its own weight
       times its partners' votes for its other letters, so votes carry news from across the grid.

A letter with no votes is ruled out, which is arc consistency, and makes the search a proof when it fails.
The size of the votes says which letter to try first, and is so often right that most newspaper grids fill
with a few dead ends or none. The slot to guess in is chosen by conflict weighting, as in dom/wdeg.
Only + - * / touch the floats, so that every machine takes the same path.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexicon.puzzles.jit import kernel, subroutine

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]
Votes = NDArray[np.float32]

PAUSED, FILLED, EXHAUSTED = range(3)
DEPTH, TRAIL_TOP, NODE, STEPS, DEAD_ENDS, BLAMED, COUNTERS = range(7)

# Counting a pool is the whole cost, so a slot waits until its partners' votes have moved far enough.
URGENT = 1e9  # the staleness of a slot that must be revised before the next guess
_SMALL_POOL = 30  # is revised whenever it loses a letter, and checked for repeats
_STALE = 1.0  # the staleness at which the smallest pool is worth a revision
_STALE_PER_WORD = 0.002  # and how much longer a larger one waits
_SLIGHT = 0.02  # a change in a cell's odds that is not worth passing on
_LEAST_VOTE = 1e-3  # loops in the grid make votes overconfident, and rounding must never rule a letter out


class FillState(NamedTuple):
    """All the state of a search, so that it can stop after any step and go on later."""

    # By word, the shortest first.
    letters: NDArray[np.uint16]  # end to end
    weights: NDArray[np.float32]
    families: Integers  # no two words of one family may both be used
    overlap: int  # nor may a word this long or longer lie inside another
    holders: Integers  # by family, the slot that last claimed it
    # By slot.
    first_seat: Integers  # with one more at the end
    first_word: Integers  # of the slot's length; a pool counts from here
    first_letter: Integers  # of that word
    first_place: Integers  # in `pools`
    pools: NDArray[np.uint32]  # words ruled out move past a pool's end, so its old size brings them back
    sizes: Integers
    staleness: Floats
    priority: Floats
    conflicts: Floats  # grows with each dead end that the slot has a part in
    revised_at: Integers  # the node
    saved_at: Integers
    # By seat, with one more that partners the uncrossed seats and votes for everything.
    slot_of: Integers
    partners: Integers
    votes: Votes
    noise: Votes
    # What backtracking needs.
    guesses: Integers  # seat, letter and the trail's top
    trail: Floats  # seat, and its slot's size and staleness
    trail_votes: Votes
    counters: Integers
    incoming: Floats  # scratch, by position and letter
    tally: Floats


@kernel("dense grids")
def advance(s: FillState, last_step: int, last_dead_end: int) -> int:
    """Searches on until there is an answer, a counter reaches its limit, or the trail needs more room."""
    while s.counters[STEPS] < last_step and s.counters[TRAIL_TOP] + len(s.votes) <= len(s.trail):
        slot = _next_revision(s)
        guessing = slot < 0
        if not guessing:
            if _revise(s, slot):
                continue
            s.counters[DEAD_ENDS] += 1
            s.counters[BLAMED] = slot
            s.conflicts[slot] += 1
            if s.counters[DEPTH] == 0:
                return EXHAUSTED
            seat, letter = _take_back(s)
            s.conflicts[s.slot_of[seat]] += 1
        else:
            seat, letter = _next_guess(s)
            if seat < 0:
                return FILLED
            if s.counters[DEAD_ENDS] >= last_dead_end:
                break
            guess = s.guesses[s.counters[DEPTH]]
            guess[0], guess[1], guess[2] = seat, letter, s.counters[TRAIL_TOP]
            s.counters[DEPTH] += 1
        constrain(s, seat, letter, guessing)
    return PAUSED


@kernel("dense grids")
def constrain(s: FillState, seat: int, letter: int, present: bool) -> None:
    """Opens a node in which the seat has this letter, or has any but this."""
    s.counters[NODE] += 1
    _save(s, s.slot_of[seat])
    for x in range(s.incoming.shape[1]):
        s.incoming[0, x] = present if x == letter else not present
    _filter_pool(s, seat, s.incoming[0])
    s.staleness[s.slot_of[seat]] = URGENT


@subroutine
def _next_revision(s: FillState) -> int:
    """Of the slots due to be revised, the one with the smallest pool: the cheapest, and likeliest to fail."""
    chosen = -1
    for slot, staleness in enumerate(s.staleness):
        if staleness > _STALE and (chosen < 0 or s.sizes[slot] < s.sizes[chosen]):
            worth_it = staleness > _STALE + _STALE_PER_WORD * s.sizes[slot]
            if staleness >= URGENT or (worth_it and s.revised_at[slot] != s.counters[NODE]):
                chosen = slot
    return chosen


@subroutine
def _next_guess(s: FillState) -> tuple[int, int]:
    """The surest letter of the most pressing slot, or -1 if every slot has its word."""
    chosen, most = -1, 0.0
    for slot, size in enumerate(s.sizes):
        pressure = s.priority[slot] * s.conflicts[slot] * s.conflicts[slot] / size
        if size > 1 and pressure > most:
            chosen, most = slot, pressure
    guess, surest = (-1, -1), -1.0
    if chosen >= 0:
        for seat in range(s.first_seat[chosen], s.first_seat[chosen + 1]):
            mine, theirs = s.votes[seat], s.votes[s.partners[seat]]
            choices, total, best, top = 0, 0.0, 0, 0.0
            for x in range(len(mine)):
                if mine[x] > 0:
                    choices += 1
                total += mine[x] * theirs[x]
                if mine[x] * theirs[x] * s.noise[seat, x] > top:
                    best, top = x, mine[x] * theirs[x] * s.noise[seat, x]
            if choices > 1 and mine[best] * theirs[best] / total > surest:
                guess, surest = (seat, best), mine[best] * theirs[best] / total
    return guess


@subroutine
def _revise(s: FillState, slot: int) -> bool:
    """Drops the words that the slot's partners rule out, and votes again. False at a dead end."""
    _save(s, slot)
    first, length = s.first_seat[slot], _length(s, slot)
    s.counters[STEPS] += 2 * length * s.votes.shape[1] + len(s.sizes)
    for i in range(length):
        mine, theirs, lost = s.votes[first + i], s.votes[s.partners[first + i]], False
        for x in range(len(mine)):
            s.incoming[i, x], s.tally[i, x] = theirs[x], 0
            lost |= (mine[x] > 0) & (theirs[x] == 0)
        if lost:
            _filter_pool(s, first + i, s.incoming[i])
    if s.sizes[slot] <= _SMALL_POOL:
        _drop_taken(s, slot)
    if s.sizes[slot] == 0 or (s.sizes[slot] == 1 and not _claim(s, slot)):
        return False
    letters, weights = s.letters[s.first_letter[slot] :], s.weights[s.first_word[slot] :]
    for word in s.pools[s.first_place[slot] :][: s.sizes[slot]]:
        spelling, weight = letters[word * np.uint64(length) :], np.float64(weights[word])
        for i in range(length):
            weight *= s.incoming[i, spelling[i]]
        for i in range(length):
            s.tally[i, spelling[i]] += weight
    s.counters[STEPS] += s.sizes[slot] * length
    s.staleness[slot], s.revised_at[slot] = 0, s.counters[NODE]
    for i in range(length):
        _vote(s, first + i, s.incoming[i], s.tally[i])
    return True


@subroutine
def _vote(s: FillState, seat: int, incoming: Floats, tally: Floats) -> None:
    """Turns a tally into votes, and makes the partner's slot as stale as the cell's odds have moved."""
    votes = s.votes[seat]
    before = after = top = 0.0
    for x in range(len(votes)):
        before += votes[x] * incoming[x]
        after += tally[x]
        if tally[x] > 0:
            top = max(
                top, tally[x] / incoming[x]
            )  # divided out, so that the partner never hears its own echo
    moved, lost = 0.0, False
    for x in range(len(votes)):
        if votes[x] > 0 and incoming[x] > 0:
            moved += abs(votes[x] * incoming[x] / before - tally[x] / after)
            lost |= tally[x] == 0
        votes[x] = max(tally[x] / (incoming[x] * top), _LEAST_VOTE) if tally[x] > 0 else 0
    other = s.slot_of[s.partners[seat]]
    if other >= 0 and (lost or (moved > _SLIGHT and s.sizes[other] > 1)):
        _save(s, other)
        s.staleness[other] += moved
        if lost and (s.sizes[other] <= _SMALL_POOL or s.staleness[other] > _STALE):
            s.staleness[other] = URGENT


@subroutine
def _filter_pool(s: FillState, seat: int, allowed: Floats) -> None:
    """Keeps the words whose letter at this seat is allowed. It has no `if` for a processor to mispredict."""
    slot = s.slot_of[seat]
    letters = s.letters[s.first_letter[slot] + seat - s.first_seat[slot] :]
    pool = s.pools[s.first_place[slot] :][: s.sizes[slot]]
    length, kept = np.uint64(_length(s, slot)), np.uint64(0)
    for i in range(len(pool)):
        word = pool[i]
        pool[i], pool[kept] = pool[kept], word
        kept += np.uint64(allowed[letters[word * length]] > 0)
    s.sizes[slot] = kept
    s.counters[STEPS] += len(pool)


@subroutine
def _drop_taken(s: FillState, slot: int) -> None:
    """Drops the words of families that other slots hold. A claim lapses by itself when it is undone."""
    pool = s.pools[s.first_place[slot] :][: s.sizes[slot]]
    for i in range(len(pool) - 1, -1, -1):
        family = s.families[s.first_word[slot] + pool[i]]
        holder = s.holders[family]
        if holder >= 0 and holder != slot and s.sizes[holder] == 1 and _family(s, holder) == family:
            s.sizes[slot] -= 1
            pool[i], pool[s.sizes[slot]] = pool[s.sizes[slot]], pool[i]


@subroutine
def _claim(s: FillState, slot: int) -> bool:
    """Takes the family of the slot's one word. False if the word lies inside another, or another in it."""
    s.holders[_family(s, slot)] = slot
    for other, size in enumerate(s.sizes):
        if size == 1:
            short, long = (slot, other) if _length(s, slot) < _length(s, other) else (other, slot)
            if s.overlap <= _length(s, short) < _length(s, long) and _lies_inside(s, short, long):
                return False
    return True


@subroutine
def _lies_inside(s: FillState, short: int, long: int) -> bool:
    inner = s.letters[s.first_letter[short] + s.pools[s.first_place[short]] * _length(s, short) :]
    outer = s.letters[s.first_letter[long] + s.pools[s.first_place[long]] * _length(s, long) :]
    for start in range(_length(s, long) - _length(s, short) + 1):
        for i in range(_length(s, short)):
            if inner[i] != outer[start + i]:
                break
        else:
            return True
    return False


@subroutine
def _save(s: FillState, slot: int) -> None:
    """Puts a slot on the trail, the first time that a node changes it."""
    if s.saved_at[slot] != s.counters[NODE] and s.counters[DEPTH] > 0:
        s.saved_at[slot] = s.counters[NODE]
        for seat in range(s.first_seat[slot], s.first_seat[slot + 1]):
            top = s.counters[TRAIL_TOP]
            s.trail[top, 0], s.trail[top, 1], s.trail[top, 2] = seat, s.sizes[slot], s.staleness[slot]
            for x in range(s.votes.shape[1]):
                s.trail_votes[top, x] = s.votes[seat, x]
            s.counters[TRAIL_TOP] += 1


@subroutine
def _take_back(s: FillState) -> tuple[int, int]:
    """Undoes the last guess and all that followed from it, and says what it was."""
    s.counters[DEPTH] -= 1
    guess = s.guesses[s.counters[DEPTH]]
    for top in range(s.counters[TRAIL_TOP] - 1, guess[2] - 1, -1):
        seat = int(s.trail[top, 0])
        s.sizes[s.slot_of[seat]], s.staleness[s.slot_of[seat]] = s.trail[top, 1], s.trail[top, 2]
        for x in range(s.votes.shape[1]):
            s.votes[seat, x] = s.trail_votes[top, x]
    s.counters[TRAIL_TOP] = guess[2]
    return guess[0], guess[1]


@subroutine
def _length(s: FillState, slot: int) -> int:
    return int(s.first_seat[slot + 1] - s.first_seat[slot])


@subroutine
def _family(s: FillState, slot: int) -> int:
    return int(s.families[s.first_word[slot] + s.pools[s.first_place[slot]]])
