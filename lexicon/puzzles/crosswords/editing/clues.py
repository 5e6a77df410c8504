"""Changing one clue."""

import re
from dataclasses import replace

from lexicon import limits
from lexicon.errors import BadInput, Impossible
from lexicon.normalize import to_lower, to_upper, to_word
from lexicon.puzzles.crosswords.model import Crossword, GridPuzzle, places
from lexicon.puzzles.crosswords.proofreading import words_in_clue
from lexicon.puzzles.crosswords.rewriting import credited
from lexicon.puzzles.model import Entry
from lexicon.wordlist import Clue, WordList

_PLACE = re.compile(r"(\d{1,5})[- ]?([a-z]+)", re.IGNORECASE)


def find_entry(puzzle: GridPuzzle, name: str) -> Entry:
    """By its answer, or by its place: `17-Across`, or `17A`."""
    named = places(puzzle)
    if place := _PLACE.fullmatch(name.strip()):
        found = [x for x in named if named[x].lower().startswith(f"{place[1]}-{place[2].lower()}")]
    else:
        found = [x for x in named if x.answer == to_upper(name, puzzle.locale)]
        found = found or [x for x in named if to_word(name) and to_word(x.answer) == to_word(name)]
    if not found:
        raise BadInput(f"The puzzle has no entry {name[:60]!r}. Name one by its answer, or as 17-Across.")
    if len(found) > 1 and not named[found[0]][0].isdigit():
        return found[0]  # a grid with no numbers has no other way to tell them apart
    if len(found) > 1:
        raise BadInput(
            f"{found[0].answer} is at {' and '.join(map(named.__getitem__, found))}. Name the place."
        )
    return found[0]


def set_clue(puzzle: Crossword, answer: str, text: str) -> Crossword:
    """The puzzle with this clue for an answer, or for a place such as `17A`."""
    _require_clues(puzzle)
    if not text.strip():
        raise BadInput(f"The clue for {answer} is empty. Write one, or take the next.")
    return with_clue(puzzle, find_entry(puzzle, answer), text)


def next_clue(words: WordList, puzzle: Crossword, answer: str) -> Crossword:
    """The puzzle with the list's next clue for an answer, going round. Unfair ones are a last resort."""
    _require_clues(puzzle)
    entry = find_entry(puzzle, answer)
    texts = [clue.text for clue in clues_for(words, puzzle, entry)]
    start = texts.index(entry.clue) + 1 if entry.clue in texts else 0
    taken = {(other.clue or "").casefold() for other in puzzle.entries}
    others = [text for text in texts[start:] + texts[:start] if text.casefold() not in taken]
    if not others:
        raise Impossible(f'There is no other clue for {entry.answer}. Write one: "{entry.answer}=Your clue".')
    text = min(others, key=lambda text: bool(given_away(puzzle, entry, text)))
    return credited(with_clue(puzzle, entry, text), words)


def clues_for(words: WordList, puzzle: Crossword, entry: Entry) -> list[Clue]:
    """The list's clues, the best first. In a Swedish grid they are the short forms, if there are any."""
    clues = list(words.clues.get(to_lower(entry.answer, puzzle.locale), ()))
    short = {clue.short: replace(clue, text=clue.short) for clue in clues if clue.short}
    return list(short.values()) if short and puzzle.style == "swedish" else clues


def given_away(puzzle: Crossword, entry: Entry, text: str) -> list[str]:
    """The other answers that this clue would hold."""
    held = words_in_clue(text)
    return [
        other.answer
        for other in puzzle.entries
        if other != entry and to_lower(other.answer, puzzle.locale) in held
    ]


def with_clue(puzzle: Crossword, entry: Entry, text: str) -> Crossword:
    limits.require_between("The length of a clue", len(text), 0, limits.DECISION_LENGTH)
    clued = replace(entry, clue=" ".join(text.split()) or None)
    return replace(puzzle, entries=tuple(clued if other == entry else other for other in puzzle.entries))


def _require_clues(puzzle: object) -> None:
    if not isinstance(puzzle, Crossword):
        raise BadInput("Only a crossword has clues to change.")
