"""Changing one clue."""

import re
from dataclasses import replace

from lexicon import limits
from lexicon.errors import BadInput, Impossible
from lexicon.languages import UNNAMED
from lexicon.normalize import to_lower, to_upper, to_word
from lexicon.puzzles.crosswords.model import Crossword, GridPuzzle, numbered_cell, numbers, places
from lexicon.puzzles.crosswords.proofreading import words_in_clue
from lexicon.puzzles.crosswords.rewriting import credited
from lexicon.puzzles.model import Entry
from lexicon.wordlist import Clue, WordList

_PLACE = re.compile(r"(\d{1,5})[- ]?([a-z]+)", re.IGNORECASE)


def find_entry(puzzle: GridPuzzle, name: str) -> Entry:
    """By its answer, or by its place: `17-Across`, or `17A`."""
    named, has_numbers = places(puzzle), isinstance(puzzle, Crossword)
    if has_numbers and (place := _PLACE.fullmatch(name.strip())):
        number = numbers(puzzle)
        numbered = (x for x in named if number[numbered_cell(x)] == int(place[1]))
        found = [x for x in numbered if puzzle.heading(x.direction).startswith(place[2].lower())]
        if len(found) > 1:  # two answers may run the same way from one clue cell
            raise BadInput(f"{name} may be {' or '.join(x.answer for x in found)}. Name the answer.")
    else:
        found = _spelled(puzzle, name)
    if not found:
        ways = "by its answer, or as 17-Across" if has_numbers else "by its answer"
        raise BadInput(f"The puzzle has no entry {name[:60]!r}. Name one {ways}.")
    if len(found) > 1 and not named[found[0]][0].isdigit():
        return found[0]  # a grid with no numbers has no other way to tell them apart
    if len(found) > 1:
        raise BadInput(
            f"{found[0].answer} is at {' and '.join(map(named.__getitem__, found))}. Name the place."
        )
    return found[0]


def _spelled(puzzle: GridPuzzle, name: str) -> list[Entry]:
    """As the grid has it, as its language writes it (Tür for TUER), or else with no accents at all."""
    if exact := [x for x in puzzle.entries if x.answer == to_upper(name, puzzle.locale)]:
        return exact
    for language in puzzle.locale, UNNAMED:
        word = to_word(name, language)
        if word and (found := [x for x in puzzle.entries if to_word(x.answer, language) == word]):
            return found
    return []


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
    held = words_in_clue(text, puzzle.locale)
    return [
        other.answer
        for other in puzzle.entries
        if other != entry and to_word(other.answer, puzzle.locale) in held
    ]


def with_clue(puzzle: Crossword, entry: Entry, text: str) -> Crossword:
    limits.require_between("The length of a clue", len(text), 0, limits.DECISION_LENGTH)
    clued = replace(entry, clue=" ".join(text.split()) or None)
    return replace(puzzle, entries=tuple(clued if other == entry else other for other in puzzle.entries))


def _require_clues(puzzle: object) -> None:
    if not isinstance(puzzle, Crossword):
        raise BadInput("Only a crossword has clues to change.")
