"""A user's own word list or dictionary."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from lexicon import limits
from lexicon.errors import BadInput
from lexicon.inputs.account import Skips, account
from lexicon.inputs.declared import as_declared
from lexicon.inputs.layout import Layout, find_layout, to_number
from lexicon.inputs.pasted import as_rows
from lexicon.inputs.sheets import BULLET, SAMPLE, Row, Sheet, read_sheet
from lexicon.languages import Language
from lexicon.normalize import enumeration, needs_syllables, to_word
from lexicon.wordlist import PackedClues, WordList

_WHOLE_SCORES = {str(score): score for score in range(101)}
_NOT_A_WORD = "not made of letters"
_TOO_LONG = f"longer than {limits.WORD_LENGTH} letters"
_SYLLABIC = "with vowel signs that need a whole syllable to a square, which wordquarry cannot do"
_SECTION = re.compile(r"(across|down):?|.*:", re.IGNORECASE)
# What follows a term without being part of it: nurse (n.), gray/grey, otter # seen once.
_ASIDE = re.compile(r"[(\[][^()\[\]]*[)\]]|(?<=\w{4}) ?/.*| (?:#|//).*")


@dataclass(frozen=True)
class Reading:
    """What a list's owner says of it. The rest is worked out."""

    columns: str | Sequence[str] | None = None
    keep_letters: str = ""
    language: str | None = None
    encoding: str | None = None
    sheet: str | None = None
    header: bool | None = None

    @property
    def letters(self) -> Language:
        return Language.named(self.language).keeping(self.keep_letters)

    def open(self, path: str | Path) -> tuple[Sheet, Layout]:
        sheet = read_sheet(path, self.encoding, self.sheet)
        declared = as_declared(sheet)
        longest = max(map(len, (declared or sheet).lines), default=0)
        limits.require_between(f"{sheet.name}: the length of a line", longest, 0, limits.LINE_LENGTH)
        sheet = declared or as_rows(sheet, only_words=self.columns in ("word", ["word"], ("word",)))
        return sheet, find_layout(sheet, self.columns, self.header)


class Listed(NamedTuple):
    """One row of a list."""

    row: int
    word: str
    written: str
    clue: str = ""
    score: float | None = None
    weight: float | None = None  # the higher, the more frequent


def read_words(
    path: str | Path,
    *,
    frequencies: str | Path | None = None,
    columns: str | Sequence[str] | None = None,
    keep_letters: str = "",
    language: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    header: bool | None = None,
    report: Callable[[str], object] | None = None,
) -> WordList:
    """The words of a text, CSV, JSON or .xlsx file, with any clues and scores that it gives.

    They are ranked by the file `frequencies`, or else by their order. `columns` says what each column holds,
    as in `word,-,clue`, and `header` whether the first row names them. Accents are folded, except on
    `keep_letters` and those of the `language`, such as `es`. `report` is told how the file was read.
    """
    reading, skips = Reading(columns, keep_letters, language, encoding, sheet, header), Skips()
    letters, (opened, layout) = reading.letters, reading.open(path)
    plain = None if letters.capitals else _plain_words(opened, layout)
    words = plain or _gather(_entries(opened, layout, letters, skips), letters, skips)
    unusable = sum(skips.counts[reason] for reason in (_NOT_A_WORD, _TOO_LONG, _SYLLABIC))
    if len(words) < max(1, unusable):
        found = f"only {len(words):,} words" if words else "no words"
        remedy = "" if skips.counts[_SYLLABIC] else " Try --columns."
        why = f" Left out: {skips}.{remedy}" if unusable else ""
        raise BadInput(" ".join([f"{opened.name} has {found}.{why}", *opened.notes]))
    words = replace(words, origin=opened.sha256, keep_letters=keep_letters or letters.kept, language=letters)
    if report:
        report(account(opened, layout, words, skips))
    return _ranked(words, frequencies, report) if frequencies else words


def read_entries(path: str | Path, reading: Reading, skips: Skips) -> list[Listed]:
    """Every row that holds a word, repeats included."""
    return list(_entries(*reading.open(path), reading.letters, skips))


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
    return WordList(words, scores=scores, capitalized=() if letters.islower() else _capitalized(lines))


def _capitalized(spellings: Sequence[str]) -> frozenset[str]:
    """Capitals mark names only in a list that has some words without them."""
    names = (to_word(written) for written in spellings if written[0].isupper() and not written.isupper())
    return frozenset(names if any(written[0].islower() for written in spellings) else ())


def _gather(entries: Iterable[Listed], language: Language, skips: Skips) -> WordList:
    packed: dict[str, str] = {}  # every word in order, with its clues so far
    scores: dict[str, float] = {}
    enumerations: dict[str, str] = {}
    displays: dict[str, str] = {}
    spellings: dict[str, str] = {}  # of the words with a capital, and of one without
    for row, word, written, clue, score, _ in entries:
        if not written.isalpha() and (lengths := enumeration(written, language)):
            enumerations.setdefault(word, lengths)
            clue = clue.removesuffix(f"({lengths})").rstrip()
        if written.lower() != word:
            displays.setdefault(word, written.replace("_", " "))
        if word not in packed:
            spellings.setdefault("" if written[0].islower() else word, written)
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
        capitalized=_capitalized(list(spellings.values())),
    )


def _entries(sheet: Sheet, layout: Layout, language: Language, skips: Skips) -> Iterator[Listed]:
    roles = layout.roles
    clue_at, score_at, count_at, rank_at, display_at = (
        roles.index(role) if role in roles else len(roles)
        for role in ("clue", "score", "count", "rank", "display")
    )
    word_columns = [at for at, role in enumerate(roles) if role == "word"]
    for row in _rows(sheet, layout, skips):
        cells = row.cells[: len(roles)]
        cells += [""] * (len(roles) + 1 - len(cells))  # the last stands for any column that the file lacks
        terms = [cells[at] for at in word_columns if cells[at]]
        if "list" in roles:
            terms += filter(None, map(str.strip, cells[roles.index("list")].split(",")))
        for term in terms or [""]:
            written = term if term.isalpha() else _bare(term, row.number, skips)
            word = to_word(written, language)
            if not word or len(word) > limits.WORD_LENGTH or needs_syllables(word):
                reason = (
                    _NOT_A_WORD if not word else _TOO_LONG if len(word) > limits.WORD_LENGTH else _SYLLABIC
                )
                skips.add(reason, row.number, written or " ".join(row.cells).strip())
                continue
            if cells[display_at] and to_word(cells[display_at], language) == word:
                written = cells[display_at]
            score = count = rank = None
            if cells[score_at] or cells[count_at] or cells[rank_at]:
                score, count, rank = (
                    _figure(cells[at], row.number, skips) for at in (score_at, count_at, rank_at)
                )
            clue = cells[clue_at]
            if clue.startswith(("'=", "'+", "'-", "'@")):  # guarded from being a spreadsheet's formula
                clue = clue[1:]
            yield Listed(row.number, word, written, clue, score, count if rank is None else -rank)


def _rows(sheet: Sheet, layout: Layout, skips: Skips) -> Iterator[Row]:
    """Those that may hold entries, in their cells. All else that the file holds goes into `skips`."""
    roles, preamble = layout.roles, {row.number for row in layout.preamble}
    header = layout.preamble[-1].cells if layout.preamble and len(roles) > 1 else None
    unused = [at for at, role in enumerate(roles) if role == "-"]
    for row in sheet.rows(len(roles) if roles[-1] in ("clue", "list") else None, comments=True):
        text, cells = row.cells[0], layout.cells(row)
        if row.number in preamble or row.cells == header:  # each printed page may have the header again
            skips.add("title or header", row.number, " ".join(row.cells))
        elif text.startswith(("#", "//", "```")) and (roles[0] != "clue" or len(cells) < len(roles)):
            skips.add("comment", row.number, text)
        elif len(cells) == 1 and _SECTION.fullmatch(text) and ("clue" in roles or text.endswith(":")):
            skips.add("heading", row.number, text)
        else:
            for at in (*unused, *range(len(roles), len(cells))):
                if at < len(cells) and cells[at]:
                    skips.add(f"in column {at + 1}", row.number, cells[at], word_kept=True)
            yield Row(row.number, cells)


def _bare(term: str, row: int, skips: Skips) -> str:
    """Without a bullet before it, an aside after it, or quotes around it."""
    if aside := _ASIDE.search(term := BULLET.sub("", term)):
        skips.add("after a word", row, aside[0].strip(), word_kept=True)
    return " ".join(_ASIDE.sub(" ", term).split()).strip(' "“”;:')


def _figure(cell: str, row: int, skips: Skips) -> float | None:
    number = to_number(cell) if cell else None
    if cell and number is None:
        skips.add("unreadable figure", row, cell, word_kept=True)
    return number


def by_frequency(entries: list[Listed]) -> list[Listed]:
    """By their figures, or as they stand if they have none."""
    figures = [entry.score if entry.weight is None else entry.weight for entry in entries]
    if figures[:SAMPLE] == list(range(1, len(figures[:SAMPLE]) + 1)):
        return entries  # 1, 2, 3... are ranks, not counts
    order = sorted(range(len(entries)), key=lambda at: (figures[at] is None, -(figures[at] or 0)))
    return [entries[at] for at in order]


def _ranked(words: WordList, frequencies: str | Path, report: Callable[[str], object] | None) -> WordList:
    """Words that the file lacks come last."""
    reading, skips = Reading(keep_letters=words.keep_letters, language=words.language.code), Skips()
    entries = by_frequency(read_entries(frequencies, reading, skips))
    known = dict.fromkeys(entry.word for entry in entries if entry.word in words)
    if not known:
        raise BadInput(
            f"{frequencies} ranks none of the list's words. It needs a word a line, with or without a count."
        )
    if report:
        first = words.display(next(iter(known)))
        left_out = f"\n  Left out: {skips}." if skips.counts else ""
        report(f"{frequencies} ranks {len(known):,} of the {len(words):,} words, {first!r} first.{left_out}")
    return replace(words, words=tuple(dict.fromkeys([*known, *words])))
