"""A crossword in the making, and all that a setter can do to it. Each function gives a new draft."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from typing import Literal

from lexicon import limits
from lexicon.errors import BadInput, Impossible
from lexicon.languages import UNNAMED, Language
from lexicon.normalize import to_lower, to_upper, to_word
from lexicon.puzzles.crosswords import grids
from lexicon.puzzles.crosswords.dense.slots import Slot, text_of, written_in
from lexicon.puzzles.crosswords.editing.clues import clues_for, with_clue
from lexicon.puzzles.crosswords.editing.pools import stock_for
from lexicon.puzzles.crosswords.editing.replacing import checked_word, replace_entry, spaced_as
from lexicon.puzzles.crosswords.filling import fill_entries
from lexicon.puzzles.crosswords.model import Crossword, GridPuzzle, letters, places
from lexicon.puzzles.crosswords.rewriting import credited, moved, pattern_of, with_clues, with_fill, with_grid
from lexicon.puzzles.model import BLOCK, OPEN, Cell, Entry, style_of
from lexicon.wordlist import WordList

Symmetry = Literal["rotational", "mirror", "none"]
Mark = Literal["circled", "shaded"]


@dataclass(frozen=True)
class Draft:
    puzzle: GridPuzzle  # its squares may be open, and for the moment in no entry
    symmetry: Symmetry = "none"
    locked: tuple[Slot, ...] = ()  # entries whose letters and ends may not change
    banned: tuple[str, ...] = ()  # words that are neither offered nor filled in
    min_score: int = 0  # of those that are
    serial: int = 0  # tells its steps from those of a grid that was started before or after it

    @property
    def locked_cells(self) -> set[Cell]:
        return {cell for slot in self.locked for cell in slot}

    @property
    def has_blocks(self) -> bool:
        """Whether they can be moved. Clue cells and a fill-in's layout cannot."""
        forwards = all(self.puzzle.heading(x.direction) in ("across", "down") for x in self.puzzle.entries)
        return forwards and style_of(self.puzzle) in ("american", "freeform")

    def entry_at(self, cells: Iterable[Cell]) -> Entry:
        wanted = list(cells)
        if entry := next((entry for entry in self.puzzle.entries if entry.cells == wanted), None):
            return entry
        raise BadInput("That entry is no longer in the grid.")


def empty(width: int, height: int, language: Language = UNNAMED) -> Crossword:
    for side in width, height:
        limits.require_between("A grid's side", side, 2, limits.GRID_SIDE)
    grid = (OPEN * width,) * height
    puzzle = Crossword(
        title=language.label("american"),
        language=language.code or None,
        style="american",
        grid=grid,
        entries=_entries(grid),
        word_lengths=False,
    )
    return puzzle.laid_out_for(language)


def begin(puzzle: GridPuzzle, min_score: int = 0) -> Draft:
    """It keeps whichever symmetry the blocks have."""
    draft, kinds = Draft(puzzle, min_score=min_score), (Draft(puzzle, "rotational"), Draft(puzzle, "mirror"))
    return next((replace(draft, symmetry=x.symmetry) for x in kinds if not unmatched(x)), draft)


def twin(draft: Draft, cell: Cell) -> Cell:
    """The cell that the symmetry pairs with this one."""
    row, col = draft.puzzle.height - 1 - cell[0], draft.puzzle.width - 1 - cell[1]
    return {"rotational": (row, col), "mirror": (cell[0], col), "none": cell}[draft.symmetry]


def unmatched(draft: Draft) -> list[Cell]:
    """The squares whose twins are blocks."""
    squares = letters(draft.puzzle)
    return [cell for cell in squares if twin(draft, cell) not in squares]


def _entries(grid: tuple[str, ...], like: GridPuzzle | None = None) -> tuple[Entry, ...]:
    if like and like.right_to_left:
        forwards = replace(like, grid=grid, entries=()).mirrored()
        return replace(forwards, entries=_entries(forwards.grid)).mirrored().entries
    return grids.unclued_entries(grid)


def _require_unlocked(draft: Draft, cells: Collection[Cell]) -> None:
    for slot in draft.locked:
        if not set(slot).isdisjoint(cells):
            raise _locked(draft, slot)


def _locked(draft: Draft, slot: Slot) -> BadInput:
    entry = draft.entry_at(slot)
    return BadInput(f"{entry.answer} ({places(draft.puzzle)[entry]}) is locked. Unlock it first.")


def _written(draft: Draft, signs: dict[Cell, str]) -> tuple[str, ...]:
    return written_in(draft.puzzle.grid, {(cell,): x for cell, x in signs.items()})


def type_letter(draft: Draft, cell: Cell, text: str, words: WordList) -> Draft:
    squares = letters(draft.puzzle)
    letter = to_upper(
        to_word(text, words.language.keeping(to_lower("".join(squares.values()), words.language))),
        words.language,
    )
    if len(letter) != 1 or cell not in squares:
        raise BadInput("A square takes one letter, and a block takes none.")
    if letter != squares[cell]:
        _require_unlocked(draft, [cell])
    return replace(draft, puzzle=with_grid(draft.puzzle, _written(draft, {cell: letter})))


def erase(draft: Draft, cells: Collection[Cell]) -> Draft:
    """Locked letters stay."""
    erased = (letters(draft.puzzle).keys() & cells) - draft.locked_cells
    if not erased:
        _require_unlocked(draft, cells)
    return replace(draft, puzzle=with_grid(draft.puzzle, _written(draft, dict.fromkeys(erased, OPEN))))


def toggle_blocks(draft: Draft, cells: Collection[Cell]) -> Draft:
    """The cells and their twins become blocks, or squares if the cells were all blocks."""
    if not draft.has_blocks:
        raise BadInput("Blocks can be moved only in a numbered grid.")
    puzzle, squares = draft.puzzle, letters(draft.puzzle)
    both = {*cells, *(twin(draft, cell) for cell in cells)}
    blocking = not squares.keys().isdisjoint(cells)
    grid = _written(
        draft, dict.fromkeys(both, BLOCK) if blocking else dict.fromkeys(both - squares.keys(), OPEN)
    )
    by_place = {tuple(entry.cells): entry for entry in puzzle.entries}
    by_answer = {entry.answer: entry for entry in puzzle.entries if OPEN not in entry.answer}
    entries = tuple(
        moved(by_place.get(tuple(x.cells)) or by_answer.get(x.answer, x), x) for x in _entries(grid, puzzle)
    )
    if not entries:
        raise BadInput("That would leave no room for a word.")
    if lost := set(draft.locked) - {tuple(entry.cells) for entry in entries}:
        raise _locked(draft, min(lost))
    circled, shaded = (tuple(x for x in marks if x not in both) for marks in (puzzle.circled, puzzle.shaded))
    return replace(draft, puzzle=replace(puzzle, grid=grid, entries=entries, circled=circled, shaded=shaded))


def toggle_marks(draft: Draft, cells: Collection[Cell], mark: Mark) -> Draft:
    puzzle, squares = draft.puzzle, letters(draft.puzzle).keys() & cells
    before = set(getattr(puzzle, mark))
    after = tuple(sorted(before - squares if squares <= before else before | squares))
    puzzle = replace(puzzle, circled=after) if mark == "circled" else replace(puzzle, shaded=after)
    return replace(draft, puzzle=puzzle)


def toggle_lock(draft: Draft, entry: Entry) -> Draft:
    if OPEN in entry.answer:
        raise BadInput("Only an entry that is filled in can be locked.")
    return replace(draft, locked=tuple(sorted(set(draft.locked) ^ {tuple(entry.cells)})))


def toggle_ban(draft: Draft, text: str, words: WordList) -> Draft:
    if not 0 < len(word := to_word(text, words.language)) <= limits.WORD_LENGTH:
        raise BadInput(f"{text[:60]!r} is not a word.")
    return replace(draft, banned=tuple(sorted(set(draft.banned) ^ {word})))


def put_word(draft: Draft, entry: Entry, text: str, words: WordList) -> Draft:
    """Writes it over whatever is there, and clues each entry that it changes."""
    word = checked_word(words, draft.puzzle, entry, text)
    before = text_of(tuple(entry.cells), pattern_of(draft.puzzle, words))
    _require_unlocked(draft, [cell for cell, x, y in zip(entry.cells, before, word, strict=True) if x != y])
    puzzle = with_fill(draft.puzzle, {tuple(entry.cells): word}, words)
    return replace(draft, puzzle=spaced_as(puzzle, entry, text, words))


def write_clue(draft: Draft, entry: Entry, text: str, words: WordList) -> Draft:
    if not isinstance(draft.puzzle, Crossword) or (OPEN in entry.answer and not entry.clue):
        raise BadInput("Only a crossword's entry takes a clue, once it is filled in.")
    puzzle = with_clue(draft.puzzle, entry, text)
    is_listed = any(clue.text == text for clue in clues_for(words, puzzle, entry))
    return replace(draft, puzzle=credited(puzzle, words) if is_listed else puzzle)


def clue_the_rest(draft: Draft, words: WordList) -> Draft:
    return replace(draft, puzzle=with_clues(draft.puzzle, words, draft.puzzle.entries))


def refit(
    draft: Draft, entry: Entry, text: str | None, words: WordList, cancelled: Callable[[], bool]
) -> Draft:
    """Replaces an answer, with the best other word if there is no `text`, and refills around it."""
    if tuple(entry.cells) in draft.locked:
        raise _locked(draft, tuple(entry.cells))
    puzzle = replace_entry(
        words,
        draft.puzzle,
        entry,
        text,
        locked=draft.locked_cells,
        banned=draft.banned,
        timeout=limits.EDITOR_SECONDS,
        cancelled=cancelled,
    )
    return replace(draft, puzzle=puzzle)


def fill_area(
    draft: Draft, cells: Collection[Cell], words: WordList, seed: int, cancelled: Callable[[], bool]
) -> Draft:
    """Fills the open squares among the cells, so that the entries which cross theirs can still be filled."""
    puzzle = draft.puzzle
    gaps = {cell for cell, x in letters(puzzle).items() if x == OPEN}
    if not (area := gaps.intersection(cells)):
        raise BadInput("There is no open square to fill. Refill clears the unlocked letters first.")
    reach = gaps & {
        cell for entry in puzzle.entries if area.intersection(entry.cells) for cell in entry.cells
    }
    # The finished entries take part so that no word of theirs is used again.
    entries = [x for x in puzzle.entries if reach.intersection(x.cells) or OPEN not in x.answer]
    allowed = stock_for(puzzle, words).words
    if draft.banned:
        allowed = allowed.where(lambda word: word not in draft.banned)
    if not allowed:
        raise Impossible("No word is left to fill it with.")
    fill, _ = fill_entries(allowed, puzzle, entries, seed, 0, limits.EDITOR_SECONDS, cancelled)
    solved = written_in(puzzle.grid, fill)
    filled = with_fill(puzzle, {(cell,): text_of((cell,), solved) for cell in area}, words)
    return replace(draft, puzzle=filled)


def with_result(before: Draft, result: Draft, now: Draft) -> Draft:
    """What a search made of a draft, with the clues and the heading that the setter has written since."""
    if replace(now, puzzle=before.puzzle) != before or now.puzzle.grid != before.puzzle.grid:
        raise BadInput("The grid changed while it was being filled, so the fill was dropped.")
    pairs = zip(now.puzzle.entries, result.puzzle.entries, strict=True)
    entries = tuple(ours if ours.answer == theirs.answer and ours.clue else theirs for ours, theirs in pairs)
    kept = {name: getattr(now.puzzle, name) for name in ("title", "author", "circled", "shaded")}
    return replace(now, puzzle=replace(result.puzzle, entries=entries, **kept))
