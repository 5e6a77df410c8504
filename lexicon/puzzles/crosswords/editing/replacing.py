"""Replacing answers, and refilling as little as may be around them.

An exact search finds the fewest changes if they are few. Otherwise the fill engine refills an ever wider
area, and the exact search then wins back what it can of that.
"""

import math
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from lexicon import limits
from lexicon.errors import BadInput, Impossible, OutOfBudget
from lexicon.normalize import enumeration, to_lower, to_upper, to_word
from lexicon.puzzles import clock
from lexicon.puzzles.crosswords.dense.slots import Fill, Pattern, text_of, written_in
from lexicon.puzzles.crosswords.editing.clues import find_entry
from lexicon.puzzles.crosswords.editing.fewest_changes import Changes, Search
from lexicon.puzzles.crosswords.editing.pools import Crossings, stock_for
from lexicon.puzzles.crosswords.kinship import OVERLAP, overlap, stretches
from lexicon.puzzles.crosswords.model import Crossword, GridPuzzle, places
from lexicon.puzzles.crosswords.proofreading import words_in_clue
from lexicon.puzzles.crosswords.rewriting import AnyGrid, pattern_of, with_fill
from lexicon.puzzles.model import OPEN, STEPS, Cell, Entry, style_of
from lexicon.wordlist import WordList

_EXACT_STEPS = 150_000  # about a second
_SHRINKING_STEPS = 50_000
_MOST_EXACT = 40  # changes; the search recurses for each
_RADII = (1, 2, 3, 4, 6, 9, limits.GRID_SIDE**2)  # cells' walk from the answer; the last is the whole grid
_ENGINE_STEPS = 100_000_000  # for each area but the last
_STAYING_POINTS = 140  # for an answer that is there already: far above any score, so it is tried first


def replace_answers(
    words: WordList, puzzle: AnyGrid, changes: Mapping[str, str | None], *, timeout: float = 30
) -> AnyGrid:
    """The puzzle with other answers: `{"OLD": "new", "17A": None}`, where None is the best other word.

    As few entries change as can be found, and the rest keep their clues. A new word need not be in the
    list, but then has no clue. Theme entries and the letters in marked squares change only if they must.

    Raises `BadInput`, or `Impossible` or `OutOfBudget` with the crossing that is to blame.
    """
    if not (isinstance(words, WordList) and isinstance(puzzle, GridPuzzle) and isinstance(changes, Mapping)):
        raise BadInput('Give a WordList, a crossword or fill-in, and changes such as {"OLD": "new"}.')
    limits.require_between("The timeout", timeout, 0, math.inf)
    wanted = {find_entry(puzzle, old): new for old, new in changes.items()}
    banned = {to_lower(entry.answer, words.language) for entry in wanted}
    chosen: set[Cell] = set()
    deadline = clock.now() + timeout
    # Given words go first, since they may do away with the other answers as they go in.
    for old, new in sorted(wanted.items(), key=lambda change: change[1] is None):
        entry = next(entry for entry in puzzle.entries if entry.cells == old.cells)
        if new is not None or entry.answer == old.answer:
            if (left := deadline - clock.now()) < 0 and timeout:
                raise OutOfBudget(f"Time ran out before {old.answer} was replaced. Raise the timeout.")
            puzzle = replace_entry(words, puzzle, entry, new, locked=chosen, banned=banned, timeout=left)
        if new is not None:
            chosen.update(entry.cells)
    return puzzle


def replace_entry(
    words: WordList,
    puzzle: AnyGrid,
    entry: Entry,
    new: str | None,
    *,
    locked: Collection[Cell] = (),
    banned: Collection[str] = (),
    timeout: float = 30,
    cancelled: Callable[[], bool] = lambda: False,
) -> AnyGrid:
    """No letter changes in the `locked` cells, and no `banned` word comes in."""
    if OPEN in entry.answer:
        raise BadInput(f"{places(puzzle)[entry]} is not filled in yet, so has no answer to replace.")
    word = None if new is None else checked_word(words, puzzle, entry, new)
    replacement = _Replacement(words, puzzle, entry, word, banned, cancelled)
    fill = None
    if theme := _theme_cells(puzzle, entry):
        with suppress(Impossible, OutOfBudget):
            fill = replacement.refill({*locked, *theme}, clock.now() + timeout / 2)
    if fill is None:
        fill = replacement.refill(locked, clock.now() + timeout / (2 if theme else 1))
    changed = with_fill(puzzle, fill, words)
    if isinstance(changed, Crossword):
        answers = {each.answer for each in changed.entries}
        changed = replace(changed, unplaced=tuple(x for x in changed.unplaced if x not in answers))
    return changed if new is None else spaced_as(changed, entry, new, words)


def checked_word(words: WordList, puzzle: GridPuzzle, entry: Entry, text: str) -> str:
    """The word that a user typed, if it may go in the entry's place."""
    word, named = to_word(text, words.language), places(puzzle)
    if not word:
        raise BadInput(f"{text[:60]!r} is not a word: it needs letters, and no digit or symbol.")
    if len(word) != len(entry.answer):
        raise BadInput(
            f"{to_upper(word, words.language)} has {len(word)} letters, "
            f"and {named[entry]} has {len(entry.answer)}."
        )
    if word in words.barred:
        raise BadInput(f"The lexicon bars {text!r} as offensive. Only a list of your own may hold it.")
    if twin := next(
        (x for x in puzzle.entries if x != entry and to_lower(x.answer, words.language) == word), None
    ):
        raise BadInput(f"{twin.answer} is in the puzzle already, at {named[twin]}. Replace that first.")
    return word


def spaced_as(puzzle: AnyGrid, place: Entry, text: str, words: WordList) -> AnyGrid:
    """The entry in that place takes its word lengths from the text, if it is typed as a phrase."""
    if not (lengths := enumeration(text, words.language)) or not isinstance(puzzle, Crossword):
        return puzzle
    entries = (replace(x, enumeration=lengths) if x.cells == place.cells else x for x in puzzle.entries)
    return replace(puzzle, entries=tuple(entries))


def _theme_cells(puzzle: GridPuzzle, replaced: Entry) -> set[Cell]:
    """Those of the entries that were asked for, and marked squares."""
    asked = {to_word(str(given).partition("=")[0]) for given in _included(puzzle)}
    theme = [x for x in puzzle.entries if x != replaced and (x.theme or to_word(x.answer) in asked)]
    marked = {*puzzle.circled, *puzzle.shaded}.difference(replaced.cells)
    return marked.union(*(entry.cells for entry in theme))


def _included(puzzle: GridPuzzle) -> Sequence[object]:
    given = puzzle.options.get("include")  # from a user's file, so it may be anything
    return given if isinstance(given, list | tuple) else ()


class _Replacement:
    def __init__(
        self,
        words: WordList,
        puzzle: GridPuzzle,
        entry: Entry,
        new: str | None,
        banned: Collection[str],
        cancelled: Callable[[], bool],
    ) -> None:
        entries = [x for x in puzzle.entries if OPEN not in x.answer]
        self._pattern, self._stock = pattern_of(puzzle, words), stock_for(puzzle, words)
        self._slots = [tuple(x.cells) for x in entries]
        self._names = [f"{place} ({x.answer})" for x, place in places(puzzle).items() if OPEN not in x.answer]
        self._across = [x.direction in ("right", "left") for x in entries]
        self._old = [text_of(slot, self._pattern) for slot in self._slots]
        self._target, self._new, self._cancelled = entries.index(entry), new, cancelled
        self._crossings = Crossings(self._slots, self._stock)
        self._answers = [new if new and slot == self._target else x for slot, x in enumerate(self._old)]
        # The slots that must change: those that the new word spoils, or else its own.
        spoiled = [y for i, y, j in self._crossings.of[self._target] if new and new[i] != self._old[y][j]]
        self._first = spoiled if new else [self._target]
        self._policy, self._unwelcome = words.policy, {*banned, *self._old}
        self._fair = self._policy.fair_clues and isinstance(puzzle, Crossword)
        self._short, self._language = style_of(puzzle) == "swedish", words.language
        if self._policy.distinct_roots:
            self._unwelcome |= self._kin()
        if self._fair:
            self._unwelcome.update(*(words_in_clue(x.clue, words.language) for x in entries))

    def _kin(self) -> set[str]:
        """The words that would echo an answer. Those of the slots that must change are no longer there."""
        staying = [x for slot, x in enumerate(self._answers) if slot not in self._first]
        roots = {self._root(word) for word in (*staying, self._old[self._target])}
        long = [word for word in staying if len(word) >= OVERLAP]
        inside = {stretch for word in long for stretch in stretches(word)}
        holding = re.compile("|".join(map(re.escape, long)) or "$^")
        related = {word for word, root in self._stock.words.roots.items() if root in roots}
        return roots | related | inside | set(filter(holding.search, self._stock.words))

    def _root(self, word: str) -> str:
        return self._stock.words.roots.get(word, word)

    def _fits(self, word: str, others: Collection[str]) -> bool:
        """Whether it echoes no other new word, and has a clue that gives no answer away."""
        if word in others:
            return False
        if self._policy.distinct_roots and any(
            overlap(word, other) or self._root(word) == self._root(other) for other in others
        ):
            return False
        if not self._fair:
            return True
        texts = filter(None, (x.short if self._short else x.text for x in self._stock.words.clues[word]))
        return any(
            words_in_clue(text, self._language).isdisjoint([*self._answers, *others]) for text in texts
        )

    def refill(self, locked: Collection[Cell], deadline: float) -> Fill:
        choices = self._choices(locked)
        if self._new and self._new != self._old[self._target]:
            self._require_unlocked(locked)
        if not all(choices[slot] for slot in self._first):
            raise Impossible(self._blame(choices))
        changes = self._fewest(choices)
        if changes is None:
            changes = self._shrunk(self._by_engine(locked, choices, deadline), choices)
        changes = {self._target: self._answers[self._target]} | changes
        return {self._slots[slot]: word for slot, word in changes.items()}

    def _require_unlocked(self, locked: Collection[Cell]) -> None:
        for position, other, _ in self._crossings.of[self._target]:
            if other in self._first and self._slots[self._target][position] in locked:
                raise Impossible(f"{self._failure}: it would change {self._names[other]}, which must stay.")

    def _fixed(self, locked: Collection[Cell]) -> Pattern:
        """The grid with only the letters that may not change."""
        blank = written_in(self._pattern, {slot: OPEN * len(slot) for slot in self._slots})
        fixed = written_in(blank, {(cell,): text_of((cell,), self._pattern) for cell in locked})
        return written_in(fixed, {self._slots[self._target]: self._new} if self._new else {})

    def _choices(self, locked: Collection[Cell]) -> list[int]:
        fixed, shelves = self._fixed(locked), self._crossings.shelves
        unwelcome = {shelf: shelf.pool_of(self._unwelcome) for shelf in set(shelves)}
        choices = [
            x.like(text_of(slot, fixed)) & ~unwelcome[x] for slot, x in zip(self._slots, shelves, strict=True)
        ]
        if self._new:
            choices[self._target] = 0
        return choices

    def _search(self, choices: Sequence[int]) -> Search:
        return Search(self._crossings, self._answers, self._across, choices, self._fits)

    def _best(self, fills: Sequence[Changes]) -> Changes:
        """Squared, because one bad word spoils a grid more than two dull ones."""
        return min(fills, key=lambda fill: sum((100 - self._stock.points[x]) ** 2 for x in fill.values()))

    def _fewest(self, choices: Sequence[int]) -> Changes | None:
        search, last_step = self._search(choices), self._crossings.steps + _EXACT_STEPS
        for most in range(len(self._first), _MOST_EXACT):
            if fills := search.fills(self._first, most, last_step):
                return self._best(fills)
        return None

    def _shrunk(self, changes: Changes, choices: Sequence[int]) -> Changes:
        search = self._search([pool if slot in changes else 0 for slot, pool in enumerate(choices)])
        last_step = self._crossings.steps + _SHRINKING_STEPS
        while len(changes) <= _MOST_EXACT and len(changes) > len(self._first):
            if not (fills := search.fills(self._first, len(changes) - 1, last_step)):
                break
            changes = self._best(fills)
        return changes

    def _by_engine(self, locked: Collection[Cell], choices: Sequence[int], deadline: float) -> Changes:
        from lexicon.puzzles.crosswords.dense.solver import Solver  # brings numba
        from lexicon.puzzles.crosswords.dense.word_table import word_table

        longest = max(map(len, self._slots))
        points = {
            x: p for x, p in self._stock.points.items() if len(x) <= longest and x not in self._unwelcome
        }
        roots = {word: self._root(word) for word in points}
        staying = (x for slot, x in enumerate(self._old) if slot != self._target)
        points |= dict.fromkeys(staying, _STAYING_POINTS)
        table = word_table(list(points), list(points.values()), roots)
        named, fixed = dict(zip(self._slots, self._names, strict=True)), self._fixed(locked)
        for radius in _RADII:
            near = self._near(radius)
            pattern = written_in(self._pattern, {(cell,): text_of((cell,), fixed) for cell in near})
            # The engine takes a slot with no open cell on trust, so such a slot must be a word already.
            forced = [x for slot in self._first if OPEN not in (x := text_of(self._slots[slot], pattern))]
            if not all(word in points for word in forced):
                continue
            try:
                solver = Solver(table, pattern, 0, deadline, named, self._cancelled)
                fill = solver.solve(math.inf if radius == _RADII[-1] else _ENGINE_STEPS)
            except Impossible:
                continue
            except OutOfBudget:
                if radius != _RADII[-1]:
                    continue
                raise OutOfBudget(f"Time ran out, though a way may exist. {self._blame(choices)}") from None
            return {i: fill[x] for i, x in enumerate(self._slots) if fill[x] != self._answers[i]}
        raise Impossible(self._blame(choices))

    def _near(self, radius: int) -> set[Cell]:
        """The cells within so many steps of the answer, going round any blocks."""
        cells = {cell for slot in self._slots for cell in slot}
        near = edge = set(self._slots[self._target])
        while edge and radius:
            edge = cells & {(r + down, c + across) for r, c in edge for down, across in STEPS.values()} - near
            near, radius = near | edge, radius - 1
        return near

    @property
    def _failure(self) -> str:
        if self._new:
            return f"{to_upper(self._new)} does not go in {self._names[self._target]}"
        return f"No other word goes in {self._names[self._target]}"

    def _blame(self, choices: Sequence[int]) -> str:
        """Names the crossing with the fewest words that could take its place."""
        crossings = [x for x in self._crossings.of[self._target] if not self._new or x[1] in self._first]
        if not crossings:
            return f"{self._failure}: the list has none left of that length."
        position, slot, _ = min(crossings, key=lambda crossing: choices[crossing[1]].bit_count())
        letter = to_upper(self._answers[self._target][position])
        if self._new:
            why = "fits the words around it" if choices[slot] else "is left in the list"
            need = f"the crossing {self._names[slot]} would need its {letter}"
            return f"{self._failure}: {need}, and no such word {why}."
        return f"{self._failure}. The tightest crossing is {self._names[slot]}, at its {letter}."
