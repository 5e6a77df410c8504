"""Reads anybody's crossword as a copy editor would.

A *fault* is what no editor would print. A *note* is a matter of judgement. The habits of human setters are
neither: blanks, cross-references, puns, and the little words that no clue can do without.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, combinations, pairwise

from lexicon import limits
from lexicon.curation import screening
from lexicon.curation.clues.rules import shares_stem
from lexicon.languages import Language
from lexicon.normalize import spaced, to_word
from lexicon.puzzles.crosswords.dense.slots import slots_of, text_of
from lexicon.puzzles.crosswords.kinship import (
    COMMON_SCORE,
    KNOWN_SCORE,
    LITTLE_WORDS,
    PLAIN_HALF,
    SHORTEST,
    family,
    is_familiar,
)
from lexicon.puzzles.crosswords.model import Crossword, GridPuzzle, places
from lexicon.puzzles.model import BLOCK, CLUE_CELL, OPEN, Entry, Puzzle, shape_faults
from lexicon.schema import KINDS
from lexicon.store.lexicon import Lexicon

_TOKEN = re.compile(r"[^\W\d_]+(?:['’](?!s\b)[^\W\d_]+)?")  # "don't" is one word, and holds no DON
_REFERENCE = re.compile(
    r"(?:\b(?:see|with) )?\b\d+[-– ]?(?:across|down|ac|dn|[ad])\b"
    r"|^see \d+|^(?:see|theme) (?:title|note|answer)",
    re.IGNORECASE,
)
# `17-Across`, `17-, 25- and 40-Across`. Only a capital tells `4-Down` from a `4-down` series.
_NAMED_PLACES = re.compile(r"\b((?:\d{1,3}-,? (?:and |or |& )?)*\d{1,3})-(Across|Down)\b")
_PLACEHOLDER = re.compile(
    r"\W*(?i:todo|tbd|tk|(?:blank|missing|set|enter) clue)\W*"
    r"|[(\[<](?i:(?:no )?clue)[)\]>]|(?:NO )?CLUE|(?:no )?clue"  # "Clue" is a fair one for HINT
)
_PHRASE_WORDS = 5  # the most that an answer is looked for in


@dataclass(frozen=True)
class Finding:
    kind: str
    answers: tuple[str, ...]
    message: str


@dataclass(frozen=True)
class Report:
    faults: tuple[Finding, ...]  # empty, leak, broken and repeat
    notes: tuple[Finding, ...]  # offensive, kin, giveaway, cross-reference and obscure crossing


def check(puzzle: Puzzle, lexicon: Lexicon | None = None) -> Report:
    """Each fault and doubt in a puzzle, with its entries.

    The faults need no lexicon. Without one, the notes miss obscure crossings, most kin and milder words.
    """
    faults = tuple(faults_of(puzzle))
    if not isinstance(puzzle, GridPuzzle) or is_misshapen(puzzle):
        return Report(faults, ())
    names, english = _names(puzzle), _english(lexicon) if lexicon else None
    notes = [
        *_offensive(names, english),
        *_kin(names, english),
        *_giveaways(names, puzzle.locale),
        *_lost_references(names, puzzle),
    ]
    if english and isinstance(puzzle, Crossword):
        notes += _obscure_crossings(names, english)
    return Report(faults, tuple(notes))


def faults_of(puzzle: Puzzle) -> Iterator[Finding]:
    if not isinstance(puzzle, GridPuzzle) or is_misshapen(puzzle):
        if fault := next(puzzle.faults(), None):
            yield Finding("broken", (), f"The puzzle is not sound: {fault}.")
        return
    names = _names(puzzle)
    yield from _broken(puzzle)
    if isinstance(puzzle, Crossword):
        for entry, name in names.items():
            if not (entry.clue or "").strip() or _PLACEHOLDER.fullmatch(entry.clue or ""):
                yield Finding("empty", (entry.answer,), f"{name} has no clue.")
            elif leak := _leak(entry, puzzle.locale):
                yield Finding("leak", (entry.answer,), f'The clue for {name} holds "{leak}": {entry.clue}')
    yield from _repeats(names)


def is_misshapen(puzzle: GridPuzzle) -> bool:
    rows = [row.replace(OPEN, "A") for row in puzzle.grid]
    return any(shape_faults(rows, "grid", limits.GRID_SIDE, BLOCK + CLUE_CELL))


def _names(puzzle: GridPuzzle) -> dict[Entry, str]:
    """`CAT (1-Across)`, for each entry that is filled in."""
    return {x: f"{x.answer} ({place})" for x, place in places(puzzle).items() if OPEN not in x.answer}


def _broken(puzzle: GridPuzzle) -> Iterator[Finding]:
    signs = {(r, c): x for r, line in enumerate(puzzle.grid) for c, x in enumerate(line)}
    wrong = False
    for entry, place in places(puzzle).items():
        if (found := "".join(signs.get(cell, BLOCK) for cell in entry.cells)) != entry.answer:
            wrong = True
            yield Finding("broken", (entry.answer,), f"{place} is {entry.answer}, but the grid has {found}.")
    if not wrong and (fault := next(puzzle.faults(), None)):
        yield Finding("broken", (), f"The puzzle is not sound: {fault}.")
    entered = {frozenset(pair) for entry in puzzle.entries for pair in pairwise(entry.cells)}
    for slot in slots_of([row.replace(CLUE_CELL, BLOCK) for row in puzzle.grid]):
        if not wrong and not entered.issuperset(map(frozenset, pairwise(slot))):
            run, (row, col) = text_of(slot, puzzle.grid), slot[0]
            yield Finding("broken", (run,), f"{run}, from row {row + 1}, column {col + 1}, is not an entry.")
    if gaps := tuple(entry.answer for entry in puzzle.entries if OPEN in entry.answer):
        yield Finding("empty", gaps, f"The grid {puzzle.unfinished() or 'has gaps'}.")


def _tokens(clue: str | None, language: Language) -> list[str]:
    """The words of a clue, but for its cross-references: "See 5-Down" holds neither SEE nor DOWN."""
    tokens = _TOKEN.findall(_REFERENCE.sub(" ", clue or ""))
    return [word for token in tokens if (word := to_word(token, language))]


def words_in_clue(clue: str | None, language: Language) -> set[str]:
    """Those that could give an answer away, with the phrases that they may make."""
    tokens = _tokens(clue, language)
    runs = {run for i in range(len(tokens)) for run in accumulate(tokens[i : i + _PHRASE_WORDS])}
    return {run for run in runs - LITTLE_WORDS if len(run) >= SHORTEST}


def _leak(entry: Entry, language: Language) -> str | None:
    """The answer or a form of it, if the clue holds one. A pun may spell its answer out in pieces."""
    word, tokens = to_word(entry.answer, language), _tokens(entry.clue, language)
    if word in tokens:
        return word
    is_pun = (entry.clue or "").endswith("?") and not entry.enumeration
    if word in words_in_clue(entry.clue, language) and not is_pun:
        return spaced(word, entry.enumeration)
    return next((token for token in tokens if token not in LITTLE_WORDS and shares_stem(word, token)), None)


def _repeats(names: Mapping[Entry, str]) -> Iterator[Finding]:
    by_answer, by_clue = defaultdict(list), defaultdict(list)
    for entry in names:
        by_answer[entry.answer].append(entry)
        clue = " ".join((entry.clue or "").casefold().split()).rstrip(".")
        # Each part of a long answer may have the same "See 17-Across", or a dash.
        if any(map(str.isalnum, clue)) and not _REFERENCE.search(clue) and not _PLACEHOLDER.fullmatch(clue):
            by_clue[clue].append(entry)
    for what, groups in ("answer", by_answer), ("clue", by_clue):
        for group in groups.values():
            if len(group) > 1:
                message = f"{' and '.join(names[entry] for entry in group)} have the same {what}"
                message += f": {group[0].clue}" if what == "clue" else "."
                yield Finding("repeat", tuple(entry.answer for entry in group), message)


class _English:
    """What the lexicon knows of any answer."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.words = lexicon.words("standard", kinds=KINDS)
        self._definitions: dict[str, set[str]] = {}

    def root(self, word: str) -> str:
        return self.words.roots.get(word, word)

    def score(self, word: str) -> int:
        return self.words.scores.get(word, 0)

    def is_little_known(self, word: str) -> bool:
        return self.score(word) < KNOWN_SCORE and not self._is_phrase(word)

    def _is_phrase(self, text: str) -> bool:
        """Whether it splits into familiar words, as a setter's own phrase does."""
        ends = {0}
        for end in range(1, len(text) + 1):
            if any(is_familiar(text[start:end], self.words) for start in ends):
                ends.add(end)
        return len(text) in ends

    def is_half_of(self, part: str, whole: str) -> bool:
        """EYE is half of EYELID and of EYEOPENERS, but CAR is no half of CARPET."""
        for form in whole, self.root(whole):
            for rest in {form.removeprefix(part), form.removesuffix(part)} - {form}:
                if len(rest) < SHORTEST or self.score(rest) < COMMON_SCORE:
                    continue
                if self.score(whole) < COMMON_SCORE and len(form) > 2 * SHORTEST:
                    return True
                if min(len(part), len(rest)) >= PLAIN_HALF or {part, rest} & self._defined_by(
                    self.root(whole)
                ):
                    return True
        return False

    def _defined_by(self, word: str) -> set[str]:
        if word not in self._definitions:
            text = " ".join(sense["text"] for sense in self._lexicon.rows("senses", word))
            self._definitions[word] = set(map(self.root, screening.tokens(text))) - LITTLE_WORDS
        return self._definitions[word]


_english = lru_cache(maxsize=1)(_English)


def _offensive(names: Mapping[Entry, str], english: _English | None) -> Iterator[Finding]:
    for entry, name in names.items():
        word = to_word(entry.answer)
        if english and (word in english.words.barred or word in english.words.mild):
            offends = True
        else:  # the lexicon knows that MAINE COON is harmless, whatever its words may be alone
            is_known = english is not None and english.score(word) > 0
            offends = not is_known and screening.text_level(spaced(word, entry.enumeration)) != "none"
        if offends:
            yield Finding("offensive", (entry.answer,), f"{name} may offend.")
        elif screening.text_level(entry.clue or "") not in ("none", "mild"):
            yield Finding("offensive", (entry.answer,), f"The clue for {name} may offend: {entry.clue}")


def _kin(names: Mapping[Entry, str], english: _English | None) -> Iterator[Finding]:
    words = {entry: to_word(entry.answer) for entry in sorted(names, key=lambda entry: len(entry.answer))}
    for (short, part), (long, whole) in combinations(words.items(), 2):
        if part == whole or len(part) < SHORTEST:
            continue
        same_root = (
            family(part, english.words) == family(whole, english.words)
            if english
            else shares_stem(part, whole)
        )
        if same_root:
            yield Finding(
                "kin", (short.answer, long.answer), f"{names[short]} and {names[long]} share a root."
            )
        elif part in whole and part not in LITTLE_WORDS:
            lengths = long.enumeration or (english.words.enumerations.get(whole) if english else None)
            pieces = re.split("[ -]", spaced(whole, lengths))
            if part in pieces or (english and not lengths and english.is_half_of(part, whole)):
                yield Finding("kin", (short.answer, long.answer), f"{names[short]} is part of {names[long]}.")


def _giveaways(names: Mapping[Entry, str], language: Language) -> Iterator[Finding]:
    by_word = {to_word(entry.answer, language): entry for entry in names}
    for entry, name in names.items():
        tokens = set(_tokens(entry.clue, language))
        for word in sorted(words_in_clue(entry.clue, language) & by_word.keys()):
            other = by_word[word]
            if other.answer != entry.answer and (word in tokens or other.enumeration):
                message = f"The clue for {name} holds {names[other]}: {entry.clue}"
                yield Finding("giveaway", (entry.answer, other.answer), message)


def _lost_references(names: Mapping[Entry, str], puzzle: GridPuzzle) -> Iterator[Finding]:
    """Moving a block renumbers the grid. It is no fault, since a setter may mean it as a trick."""
    there = set(places(puzzle).values())
    for entry, name in names.items():
        for numbers, heading in _NAMED_PLACES.findall(entry.clue or ""):
            for place in (f"{number}-{heading}" for number in re.findall(r"\d+", numbers)):
                if place not in there:
                    message = f"The clue for {name} names {place}, and there is none: {entry.clue}"
                    yield Finding("cross-reference", (entry.answer,), message)


def _obscure_crossings(names: Mapping[Entry, str], english: _English) -> Iterator[Finding]:
    obscure = [entry for entry in names if english.is_little_known(to_word(entry.answer))]
    if len(obscure) > max(2, len(names) / 2):  # another language, or a subject of its own
        return
    for one, other in combinations(obscure, 2):
        for row, col in set(one.cells).intersection(other.cells):
            where = f"row {row + 1}, column {col + 1}"
            message = f"{names[one]} and {names[other]} are little known, and cross at {where}."
            yield Finding("obscure crossing", (one.answer, other.answer), message)
