"""What the editor tells a setter about a draft: the words for a slot, the slots with none, and flaws."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from lexicon.normalize import to_lower, to_upper
from lexicon.puzzles.crosswords.checker import MOST_ENTRIES, connected
from lexicon.puzzles.crosswords.dense.slots import Pattern, text_of, written_in
from lexicon.puzzles.crosswords.editing.drafts import Draft, unmatched
from lexicon.puzzles.crosswords.editing.pools import Crossings, Pools, stock_for
from lexicon.puzzles.crosswords.model import letters, places
from lexicon.puzzles.crosswords.proofreading import Finding
from lexicon.puzzles.crosswords.rewriting import pattern_of
from lexicon.puzzles.model import OPEN, Cell, Entry, style_of
from lexicon.wordlist import WordList

_SHOWN = 60  # words for a slot
_WEIGHED = 1_500  # of its best words, which are ranked again by the room that they leave
_LOOKAHEAD_STEPS = 3_000  # for trying words out: a few hundredths of a second
_MOST_STUCK = 6  # slots that are set aside in turn, before the rest are judged by their own letters alone
_POINTS_A_DOUBLING = 5  # of the words left for the crossings, on average
_POINTS_A_CHANGE = 20  # for each finished crossing that a word would turn into another


@dataclass(frozen=True)
class Suggestion:
    word: str  # in capitals, with a phrase's spaces
    score: int
    fits: bool  # False if it has the slot's letters, but leaves another slot with no word
    changes: int = 0  # finished crossings that it turns into other words


class Outlook:
    """The words that each unfinished slot can take, given those that its crossings can, and so on outwards.

    If an entry is `reopened`, the outlook is that of the grid without its letters.
    """

    def __init__(self, draft: Draft, words: WordList, reopened: Entry | None = None) -> None:
        self._entries, self._stock = draft.puzzle.entries, stock_for(draft.puzzle, words)
        self._slots = [tuple(entry.cells) for entry in self._entries]
        self._crossings = Crossings(self._slots, self._stock)
        self._grid = pattern_of(draft.puzzle, words)
        freed = set(reopened.cells if reopened else ()) - draft.locked_cells
        self._pattern: Pattern = written_in(self._grid, {(cell,): OPEN for cell in freed})
        self._used = {*draft.banned, *(text_of(slot, self._grid) for slot in self._slots)}
        self._matches = {
            slot: self._matching(slot)
            for slot, x in enumerate(self._entries)
            if OPEN in x.answer or x == reopened
        }
        start = dict(self._matches)
        if reopened:
            slot = self._entries.index(reopened)
            start[slot] &= self._sparing_the_finished(slot)
        self._pools = self._narrowed(start)

    def _matching(self, slot: int) -> int:
        shelf = self._crossings.shelves[slot]
        return shelf.like(text_of(self._slots[slot], self._pattern)) & ~shelf.pool_of(self._used)

    def _sparing_the_finished(self, slot: int) -> int:
        """The words under which each finished crossing stays as it is, or becomes another word."""
        pool = -1
        for position, other, other_position in self._crossings.of[slot]:
            if other not in self._matches:
                theirs, ours = self._matching(other), self._crossings.having(slot, position)
                allowed = {
                    x for x, words in self._crossings.having(other, other_position).items() if words & theirs
                }
                allowed.add(text_of(self._slots[slot], self._grid)[position])
                pool &= sum(ours.get(x, 0) for x in allowed)
        return pool

    def _narrowed(self, start: Pools) -> Pools:
        """A slot with no word is left out, or it would empty all the others."""
        start = {slot: pool for slot, pool in start.items() if pool}
        for _ in range(_MOST_STUCK):
            pools = dict(start)
            smallest_first = sorted(pools, key=lambda slot: pools[slot].bit_count())
            if (stuck := self._crossings.narrow(pools, smallest_first)) is None:
                return pools
            del start[stuck]
        return start

    def counts(self) -> dict[Entry, int]:
        """How many words each unfinished entry can take."""
        return {self._entries[slot]: self._pools.get(slot, 0).bit_count() for slot in self._matches}

    def forced(self) -> dict[Cell, str]:
        """The open squares that only one letter can go in."""
        found = {}
        for slot, pool in self._pools.items():
            for position, cell in enumerate(self._slots[slot]):
                possible = (x for x, words in self._crossings.having(slot, position).items() if words & pool)
                if text_of((cell,), self._grid) == OPEN and len(only := list(islice(possible, 2))) == 1:
                    found[cell] = to_upper(only[0], self._stock.words.language)
        return found

    def suggestions(self, entry: Entry) -> list[Suggestion]:
        """The best words that leave the crossings fillable; then, if there is room, some that do not."""
        slot = self._entries.index(entry)
        shelf, pool = self._crossings.shelves[slot], self._pools.get(slot, 0)
        bonuses, last_step = self._letter_points(slot), self._crossings.steps + _LOOKAHEAD_STEPS

        def points(word: str) -> float:
            return self._stock.points[word] + math.fsum(x.get(word[i], 0) for i, x in bonuses.items())

        fitting: list[str] = []
        for bit, word in sorted(islice(shelf.each(pool), _WEIGHED), key=lambda pair: -points(pair[1])):
            if len(fitting) == _SHOWN:
                break
            if (
                self._crossings.steps > last_step
                or self._crossings.narrow(self._pools | {slot: bit}, [slot]) is None
            ):
                fitting.append(word)
        found = [self._suggestion(slot, word, fits=True) for word in fitting]
        others = shelf.each(self._matches[slot] & ~shelf.pool_of(fitting))
        return found + [
            self._suggestion(slot, word, fits=False) for _, word in islice(others, _SHOWN - len(found))
        ]

    def _letter_points(self, slot: int) -> dict[int, Mapping[str, float]]:
        """By position, what each letter there is worth to the crossing."""
        crossings, now = self._crossings.of[slot], text_of(self._slots[slot], self._grid)
        points: dict[int, Mapping[str, float]] = {}
        for position, other, other_position in crossings:
            if other in self._pools:
                having = self._crossings.having(other, other_position)
                left = {x: (words & self._pools[other]).bit_count() for x, words in having.items()}
                points[position] = {
                    x: _POINTS_A_DOUBLING * math.log2(1 + n) / len(crossings) for x, n in left.items()
                }
            elif other not in self._matches:
                points[position] = {now[position]: _POINTS_A_CHANGE}
        return points

    def _suggestion(self, slot: int, word: str, *, fits: bool) -> Suggestion:
        words, now = self._stock.words, text_of(self._slots[slot], self._grid)
        changes = sum(
            word[i] != now[i] for i, other, _ in self._crossings.of[slot] if other not in self._matches
        )
        return Suggestion(to_upper(words.display(word), words.language), words.score(word), fits, changes)


def flaws(draft: Draft, words: WordList) -> Iterator[Finding]:
    """What `check` leaves alone in a published puzzle, but a setter wants to know while there is time."""
    puzzle, squares = draft.puzzle, letters(draft.puzzle)
    for entry, place in places(puzzle).items():
        word = to_lower(entry.answer, words.language)
        if word in draft.banned:
            yield Finding("banned", (entry.answer,), f"{entry.answer} ({place}) is banned.")
        elif (
            OPEN not in word
            and word not in words
            and not entry.clue
            and tuple(entry.cells) not in draft.locked
        ):
            yield Finding("unlisted", (entry.answer,), f"{entry.answer} ({place}) is not in the word list.")
    uses = Counter(cell for entry in puzzle.entries for cell in entry.cells)
    rules = {"are in no entry": [cell for cell in squares if not uses[cell]]}
    if style_of(puzzle) == "american":
        rules["are in only one entry"] = [cell for cell in squares if uses[cell] == 1]
        rules["start a two-letter entry"] = [x.cells[0] for x in puzzle.entries if len(x.answer) == 2]
        if len(puzzle.entries) > (most := MOST_ENTRIES.get((puzzle.width, puzzle.height), math.inf)):
            yield Finding("grid", (), f"There are {len(puzzle.entries)} entries. Newspapers allow {most}.")
    if draft.has_blocks:
        rules["break the symmetry"] = unmatched(draft)
    for rule, cells in rules.items():
        if cells:
            first = f"row {cells[0][0] + 1}, column {cells[0][1] + 1}"
            yield Finding("grid", (), f"Squares that {rule}: {len(cells)}, the first at {first}.")
    if not connected(squares):
        yield Finding("grid", (), "The blocks cut the grid into separate parts.")
