"""The rules of a finished grid, checked the plain way and with none of the generators' code."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from lexicon.errors import WordquarryError
from lexicon.normalize import to_lower, to_word
from lexicon.puzzles.crosswords.model import Crossword, FillIn, GridPuzzle
from lexicon.puzzles.model import BLOCK, CLUE_CELL, STEPS, Cell
from lexicon.wordlist import WordList

Verdicts = Iterator[tuple[str, bool]]  # a fault, and whether the puzzle is free of it

MOST_ENTRIES = {(15, 15): 78, (21, 21): 140}  # in an American grid


def check(puzzle: GridPuzzle, words: WordList, included: Collection[str] = ()) -> None:
    _require_none(faults(puzzle, words, included), f"The puzzle of seed {puzzle.seed}")


def check_fill(
    solution: Sequence[str],
    pattern: Sequence[str],
    words: WordList,
    min_score: int,
    slots: Collection[Sequence[Cell]] = (),
) -> None:
    """For a user's pattern, which need keep no style's rules. A word typed in full is the user's affair.

    The words are read from the `slots`, or else across and down.
    """
    rules = _fill(_letters(solution), _letters(pattern), words, min_score, slots)
    _require_none([fault for fault, free in rules if not free], "The fill")


def _require_none(found: list[str], what: str) -> None:
    if found:
        raise WordquarryError(
            f"{what} failed its final check: {'; '.join(found)}. "
            "That is a bug in wordquarry. Please report it, and meanwhile use another seed."
        )


def faults(puzzle: GridPuzzle, words: WordList, included: Collection[str] = ()) -> list[str]:
    """Every rule that the puzzle breaks. Words that the caller included or listed are the caller's affair."""
    letters = _letters(puzzle.grid)
    rules = [*_grid(puzzle, letters), *_answers(puzzle, words, included), *_signposts(puzzle)]
    if isinstance(puzzle, FillIn):
        rules.append(("a given is no letter", letters.keys() >= set(puzzle.givens)))
    if isinstance(puzzle, Crossword):
        given = {*included, *(words.theme.own if words.theme else ())}
        rules += _clues(puzzle, words, given)
        if puzzle.style == "american":
            rules += _american(puzzle, letters, words, given)
    return [fault for fault, free in rules if not free]


def _letters(grid: Sequence[str]) -> dict[Cell, str]:
    cells = {(row, col): x for row, line in enumerate(grid) for col, x in enumerate(line)}
    return {cell: x for cell, x in cells.items() if x not in (BLOCK, CLUE_CELL)}


def _fill(
    letters: dict[Cell, str],
    pattern: dict[Cell, str],
    words: WordList,
    min_score: int,
    slots: Collection[Sequence[Cell]],
) -> Verdicts:
    typed = {cell: x for cell, x in pattern.items() if x != "."}
    answers = {tuple(run): "".join(letters[cell] for cell in run) for run in slots or _runs(letters)}
    found = [word for run, word in answers.items() if not all(cell in typed for cell in run)]
    uses = Counter(answers.values())
    yield "the pattern has changed", letters.keys() == pattern.keys() and typed.items() <= letters.items()
    yield "an answer is not in the list", all(word in words for word in found)
    yield "an answer scores too little", all(words.score(word) >= min_score for word in found)
    yield "an answer repeats", all(uses[word] == 1 for word in found)


def _grid(puzzle: GridPuzzle, letters: dict[Cell, str]) -> Verdicts:
    spans = sorted(sorted(entry.cells) for entry in puzzle.entries)
    spelled = ["".join(letters.get(cell, BLOCK) for cell in entry.cells) for entry in puzzle.entries]
    yield "no entries", bool(spans)
    yield "ragged rows", len(set(map(len, puzzle.grid))) == 1
    yield "an entry is not in the grid", spelled == [entry.answer for entry in puzzle.entries]
    yield "the runs of letters are not the entries", spans == sorted(_runs(letters))
    yield "an island", connected(letters)


def _runs(letters: Collection[Cell]) -> Iterator[list[Cell]]:
    for row, col in letters:
        for down, across in (0, 1), (1, 0):
            if (row - down, col - across) not in letters:
                run = [(row, col)]
                while (cell := (row + len(run) * down, col + len(run) * across)) in letters:
                    run.append(cell)
                if len(run) > 1:
                    yield run


def connected(letters: Collection[Cell]) -> bool:
    unseen = set(letters)
    reached = [unseen.pop()] if unseen else []
    for row, col in reached:
        beside = unseen.intersection((row + down, col + across) for down, across in STEPS.values())
        unseen -= beside
        reached += beside
    return not unseen


def _answers(puzzle: GridPuzzle, words: WordList, included: Collection[str]) -> Verdicts:
    answers = [to_lower(entry.answer, words.language) for entry in puzzle.entries]
    backwards = [
        to_lower(e.answer, words.language)[::-1] for e in puzzle.entries if e.direction in ("left", "up")
    ]
    yield "an answer repeats", len(set(answers)) == len(answers)
    yield "an answer is not in the list", not set(answers).difference(words.words, included)
    yield "an included word is missing", set(answers) >= set(included)
    if words.policy.screen_offensive:
        yield "a barred word", not any(word in words.barred for word in answers + backwards)


def _signposts(puzzle: GridPuzzle) -> Verdicts:
    """Clue cells and numbers, which lead from a clue to its answer."""
    style = puzzle.style if isinstance(puzzle, Crossword) else None
    clue_cells = Counter(entry.clue_cell for entry in puzzle.entries if entry.clue_cell)
    stars = {(r, c) for r, line in enumerate(puzzle.grid) for c, x in enumerate(line) if x == CLUE_CELL}
    yield "the clue cells are not the entries' own", stars == clue_cells.keys()
    if style in ("arrow", "swedish"):
        gaps = {e.clue_cell and (e.row - e.clue_cell[0], e.col - e.clue_cell[1]) for e in puzzle.entries}
        yield "a clue cell is not beside its first letter", gaps <= set(STEPS.values())
        yield "a crowded clue cell", max(clue_cells.values(), default=0) <= (2 if style == "swedish" else 1)
    if style in ("arrow", "american", "freeform"):
        marked = sorted({(e.clue_cell or (e.row, e.col), e.number or 0) for e in puzzle.entries})
        in_turn = [number for _, number in marked] == list(range(1, len(dict(marked)) + 1))
        yield "numbers out of order", in_turn


def _clues(puzzle: Crossword, words: WordList, included: Collection[str]) -> Verdicts:
    clues = {to_lower(entry.answer, words.language): entry.clue or "" for entry in puzzle.entries}
    yield "an entry has no clue", all(clues.values())
    if not words.policy.fair_clues:
        return
    uses = Counter(clue.casefold() for clue in clues.values())
    yield "a clue repeats", all(uses[clues[word].casefold()] == 1 for word in clues if word not in included)
    giveaways = [
        {word, token}
        for word, clue in clues.items()
        for token in map(to_word, re.split(r"[\W\d_]+", clue))
        if len(token) > 3 and token in clues and token != word
    ]
    yield "a clue holds another answer", all(pair <= set(included) for pair in giveaways)


def _american(
    puzzle: Crossword, letters: Collection[Cell], words: WordList, included: Collection[str]
) -> Verdicts:
    turned = {(puzzle.height - 1 - row, puzzle.width - 1 - col) for row, col in letters}
    lengths = [len(entry.answer) for entry in puzzle.entries]
    yield "no symmetry", turned == set(letters)
    yield "an uncrossed letter", sum(lengths) == 2 * len(letters)
    yield "a word under three letters", min(lengths, default=3) >= 3
    yield "too many words", len(lengths) <= MOST_ENTRIES.get((puzzle.width, puzzle.height), len(lengths))
    answers = [to_lower(entry.answer, words.language) for entry in puzzle.entries]
    roots = {word: words.roots.get(word, word) for word in answers}
    uses = Counter(roots.values())
    yield "two answers share a root", all(uses[roots[word]] == 1 for word in roots if word not in included)
