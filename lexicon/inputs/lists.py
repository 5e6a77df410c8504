"""A user's own word list or dictionary."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from lexicon import limits
from lexicon.errors import BadInput
from lexicon.inputs.layout import Layout, find_layout, to_number, unbulleted
from lexicon.inputs.sheets import SAMPLE, Sheet, read_sheet
from lexicon.normalize import enumeration, to_word
from lexicon.wordlist import PackedClues, WordList

Columns = str | Sequence[str] | None

_WHOLE_SCORES = {str(score): score for score in range(101)}
_NOT_A_WORD = "not made of letters"
_NO_FIGURE = "unreadable figure, though its word was kept"
_TOO_LONG = f"longer than {limits.WORD_LENGTH} letters"


class Listed(NamedTuple):
    """One row of a list."""

    row: int
    word: str
    written: str
    clue: str = ""
    score: float | None = None
    weight: float | None = None  # the higher, the more frequent


@dataclass
class Skips:
    """What was passed over in a file, by reason."""

    counts: dict[str, int] = field(default_factory=lambda: defaultdict(int))
    examples: dict[str, str] = field(default_factory=dict)

    @property
    def rows(self) -> Counter[str]:
        """The rows that gave no word."""
        return Counter({reason: count for reason, count in self.counts.items() if reason != _NO_FIGURE})

    def add(self, reason: str, row: int, text: str) -> None:
        self.counts[reason] += 1
        if reason not in self.examples:
            self.examples[reason] = f"row {row}, {text[:40]!r}"

    def __str__(self) -> str:
        return "; ".join(
            f"{count:,} {reason} ({self.examples[reason]})" for reason, count in self.counts.items()
        )


def read_words(
    path: str | Path,
    *,
    frequencies: str | Path | None = None,
    columns: Columns = None,
    keep_letters: str = "",
    report: Callable[[str], object] | None = None,
) -> WordList:
    """The words of a text, CSV or .xlsx file, with any clues and scores that it gives.

    They are ranked by the file `frequencies`, or else by their order. `columns` says what each column holds,
    as in `word,-,clue`. Accents are folded, except on `keep_letters`. `report` is told of skipped rows.
    """
    sheet, skips = read_sheet(path), Skips()
    layout = find_layout(sheet, columns)
    words = _plain_words(sheet, layout) or _gather(sheet, layout, keep_letters, skips)
    unusable = skips.counts.get(_NOT_A_WORD, 0) + skips.counts.get(_TOO_LONG, 0)
    if len(words) < max(1, unusable):
        found = f"only {len(words):,} words" if words else "no words"
        raise BadInput(
            f"{sheet.name} has {found}." + (f" Skipped: {skips}. Try --columns." if unusable else "")
        )
    if skips.counts and report:
        report(f"Read {len(words):,} words from {sheet.name}. Skipped: {skips}.")
    words = replace(words, origin=sheet.sha256, keep_letters=keep_letters)
    return _ranked(words, frequencies) if frequencies else words


def read_entries(
    path: str | Path, *, columns: Columns = None, keep_letters: str = "", skips: Skips | None = None
) -> list[Listed]:
    """Every row that holds a word, repeats included."""
    sheet = read_sheet(path)
    return list(_entries(sheet, find_layout(sheet, columns), keep_letters, skips or Skips()))


def _plain_words(sheet: Sheet, layout: Layout) -> WordList | None:
    """The usual big files, distinct ASCII words with or without whole scores, need no work row by row."""
    lines = list(filter(None, sheet.lines))
    figures: list[str] = []
    if layout == Layout(("word", "score")) and sheet.separator:
        cells = sheet.separator.join(lines).split(sheet.separator)
        lines, figures = cells[::2], cells[1::2]
        if len(lines) != len(figures) or not _WHOLE_SCORES.keys() >= set(figures):
            return None
    elif layout != Layout(("word",)):
        return None
    letters = "".join(lines)
    if (
        not (letters.isascii() and letters.isalpha() and all(lines))
        or max(map(len, lines)) > limits.WORD_LENGTH
    ):
        return None
    words = tuple(lines if letters.islower() else map(str.lower, lines))
    if len(set(words)) < len(words):
        return None
    scores = dict(zip(words, map(_WHOLE_SCORES.__getitem__, figures), strict=False))
    capitalized = (
        () if letters.islower() or letters.isupper() else _capitalized(dict(zip(words, lines, strict=True)))
    )
    return WordList(words, scores=scores, capitalized=capitalized)


def _capitalized(spellings: Mapping[str, str]) -> frozenset[str]:
    """Capitals mark names only in a list that has some words without them."""
    names = frozenset(
        word for word, written in spellings.items() if written[0].isupper() and not written.isupper()
    )
    return names if any(written[0].islower() for written in spellings.values()) else frozenset()


def _gather(sheet: Sheet, layout: Layout, keep: str, skips: Skips) -> WordList:
    packed: dict[str, str] = {}  # every word in order, with its clues so far
    scores: dict[str, float] = {}
    enumerations: dict[str, str] = {}
    displays: dict[str, str] = {}
    spellings: dict[str, str] = {}
    for row, word, written, clue, score, _ in _entries(sheet, layout, keep, skips):
        if not written.isalpha() and (lengths := enumeration(written, keep)):
            enumerations.setdefault(word, lengths)
            clue = clue.removesuffix(f"({lengths})").rstrip()
        if written.lower() != word:
            displays.setdefault(word, written.replace("_", " "))
        spellings.setdefault(word, written)
        known, more = packed.get(word), clue and PackedClues.pack(clue)
        if known is None:
            packed[word] = more
        elif (
            more
            and not known.startswith(more)
            and known.count("\x1e") < limits.CLUES_A_WORD
            and f"\x1e{more}" not in known
        ):
            packed[word] += more
        else:
            skips.add("repeated", row, written)
        if score is not None:
            scores.setdefault(word, score)
    scale = 100 if 0 < max(scores.values(), default=0) <= 1 and any(x % 1 for x in scores.values()) else 1
    return WordList(
        tuple(packed),
        clues=PackedClues(packed if all(packed.values()) else {word: x for word, x in packed.items() if x}),
        scores={word: round(max(0, min(100, score * scale))) for word, score in scores.items()},
        enumerations=enumerations,
        displays=displays,
        capitalized=_capitalized(spellings),
    )


def _entries(sheet: Sheet, layout: Layout, keep: str, skips: Skips) -> Iterator[Listed]:
    roles = layout.roles
    word_columns = [at for at, role in enumerate(roles) if role == "word"]
    clue_at, score_at, count_at, rank_at, display_at = (
        roles.index(role) if role in roles else len(roles)
        for role in ("clue", "score", "count", "rank", "display")
    )
    rows = sheet.rows(width=len(roles) if roles[-1] == "clue" else None)
    for heading, _ in zip(layout.preamble, rows, strict=False):
        skips.add("title or header", heading.number, " ".join(heading.cells))
    for row in rows:
        cells = layout.cells(row)[: len(roles)]
        cells += [""] * (len(roles) + 1 - len(cells))  # the last stands for any column that the file lacks
        for at in word_columns:
            written = cells[at] if cells[at].isalpha() else _bare(cells[at])
            word = to_word(written, keep)
            if word and len(word) <= limits.WORD_LENGTH:
                if cells[display_at] and to_word(cells[display_at], keep) == word:
                    written = cells[display_at]
                score, rank = (
                    _figure(cells[score_at], row.number, skips),
                    _figure(cells[rank_at], row.number, skips),
                )
                weight = _figure(cells[count_at], row.number, skips) if rank is None else -rank
                yield Listed(row.number, word, written, _unguarded(cells[clue_at]), score, weight)
            elif written or at == word_columns[0]:
                skips.add(
                    _TOO_LONG if word else _NOT_A_WORD, row.number, written or " ".join(row.cells).strip()
                )


def _bare(written: str) -> str:
    """Without a bullet before it, a comment after it, or quotes around it."""
    return unbulleted(re.split(r" (?:#|//)", written)[0]).strip('"“”;:')


def _unguarded(clue: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from reading it as a formula."""
    return clue[1:] if clue.startswith(("'=", "'+", "'-", "'@")) else clue


def _figure(cell: str, row: int, skips: Skips) -> float | None:
    if not cell:
        return None
    if (number := to_number(cell)) is None:
        skips.add(_NO_FIGURE, row, cell)
    return number


def by_frequency(entries: list[Listed]) -> list[Listed]:
    """By their figures, or as they stand if they have none."""
    figures = [entry.score if entry.weight is None else entry.weight for entry in entries]
    if figures[:SAMPLE] == list(range(1, len(figures[:SAMPLE]) + 1)):
        return entries  # 1, 2, 3... are ranks, not counts
    order = sorted(range(len(entries)), key=lambda at: (figures[at] is None, -(figures[at] or 0)))
    return [entries[at] for at in order]


def _ranked(words: WordList, frequencies: str | Path) -> WordList:
    """Words that the file lacks come last."""
    entries = by_frequency(read_entries(frequencies, keep_letters=words.keep_letters))
    known = [entry.word for entry in entries if entry.word in words]
    if not known:
        raise BadInput(
            f"{frequencies} ranks none of the list's words. It needs a word a line, with or without a count."
        )
    return replace(words, words=tuple(dict.fromkeys([*known, *words])))
