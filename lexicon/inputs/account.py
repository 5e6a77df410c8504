"""Tells a list's owner how it was read, so that no guess is silent."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from lexicon.inputs.layout import Layout
from lexicon.inputs.sheets import SAMPLE, Sheet
from lexicon.languages import Language, codes
from lexicon.normalize import to_upper
from lexicon.wordlist import WordList

_ROWS_NAMED = 10  # for each reason, but one is enough to show a column


@dataclass
class Skips:
    """What was passed over in a file, by reason."""

    counts: Counter[str] = field(default_factory=Counter)
    rows: Counter[str] = field(default_factory=Counter)  # only those that gave no word
    examples: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def add(self, reason: str, row: int, text: str, *, word_kept: bool = False) -> None:
        self.counts[reason] += 1
        if not word_kept:
            self.rows[reason] += 1
        if self.counts[reason] <= (1 if reason.startswith("in column") else _ROWS_NAMED):
            self.examples[reason].append(f"row {row}, {text[:40]!r}")

    def __str__(self) -> str:
        parts = []
        for reason, count in self.counts.items():
            more = ["..."] if count > len(self.examples[reason]) else []
            parts.append(f"{count:,} {reason} ({'; '.join([*self.examples[reason], *more])})")
        return "; ".join(parts)


def account(sheet: Sheet, layout: Layout, words: WordList, skips: Skips) -> str:
    first, last = words.words[0], words.words[-1]
    clue = f", with the clue {words.clues[first][0].text[:60]!r}" if first in words.clues else ""
    columns = ", ".join(
        f"column {at} as the {role}" for at, role in enumerate(layout.roles, 1) if role != "-"
    )
    roles = ",".join(layout.roles[:_ROWS_NAMED]) + ",..." * (len(layout.roles) > _ROWS_NAMED)
    if len(layout.roles) == layout.roles.count("word") > 1:
        columns = "each cell as a word"
    lines = [
        f"Read {len(words):,} words from {sheet.name}: {columns}.",
        f"The first is {words.display(first)!r}{clue}. The last is {words.display(last)!r}.",
        f"To read it another way, change --columns={roles}, or add "
        + ("--no-header." if layout.preamble else "--header."),
        *sheet.notes,
        *([f"Left out: {skips}."] if skips.counts else []),
        *_odd_ones(words),
        *_language_notes(words),
    ]
    return "\n  ".join(lines)


def _odd_ones(words: WordList) -> Iterator[str]:
    """Entries that are unlike the rest, and so may be a heading, a footer, or two answers."""
    if len(words) / 2 < len(words.clues) < len(words):
        yield f"These have no clue: {_some(words.display(x) for x in words if x not in words.clues)}."
    if parted := _some(written for written in words.displays.values() if "," in written or "/" in written):
        yield f"Each of these is one answer: {parted}."


def _some(texts: Iterable[str]) -> str:
    shown = [repr(text[:40]) for text in islice(texts, _ROWS_NAMED + 1)]
    return "; ".join(shown[:_ROWS_NAMED] + ["..."] * (len(shown) > _ROWS_NAMED))


def _language_notes(words: WordList) -> Iterator[str]:
    if words.language.right_to_left and not words.language.spelled:  # so its language was not named
        yield f"It runs from right to left, with labels in {words.language.name}. --language chooses others."
    elif not words.language.code:
        written = unicodedata.normalize("NFC", "".join(map(words.display, words.words[:SAMPLE]))).lower()
        folded = {x for x in written if x.isalpha() and not x.isascii()}.difference(*words.words[:SAMPLE])
        keepers = {
            code: folded & {*(x := Language.named(code)).kept, *x.spelled} for code in codes() if folded
        }
        if most := max(map(len, keepers.values()), default=0):
            options = " or ".join(f"--language {code}" for code, kept in keepers.items() if len(kept) == most)
            letters = ", ".join(map(to_upper, sorted(folded)))
            yield f"Accents were dropped from {letters}. If that is wrong, give {options}, or --keep-letters."
