"""Squaredles for a terminal or a text file."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from lexicon.export.text.terminal import INDENT, byline, columns, pad, pinned, table, width
from lexicon.export.wording import by_length, counted
from lexicon.normalize import to_upper
from lexicon.puzzles.model import GAP
from lexicon.puzzles.squaredles.model import BoardWord, Squaredle


@dataclass(frozen=True)
class WordLayout:
    """How a board's words are laid out."""

    by_length: bool = True
    headings: bool = True
    one_a_line: bool = False
    paths: bool = False  # each word on a line, with every path


def squaredle_text(puzzle: Squaredle, solution: bool = False, layout: WordLayout | None = None) -> str:
    """The board and how many words it has of each length, or with `solution`, the words themselves."""
    required = [entry for entry in puzzle.words if entry.required]
    bonus = [entry for entry in puzzle.words if not entry.required]
    layout = layout or WordLayout()
    if solution and not layout.headings:
        return "\n".join(line for part in (required, bonus) for line in _board_words(part, layout))
    parts = [byline(puzzle), _board([to_upper(row, puzzle.locale) for row in puzzle.board])]
    if solution:
        parts.append("\n".join([counted(len(required), "required word"), *_board_words(required, layout)]))
        if bonus:
            parts.append("\n".join([counted(len(bonus), "bonus word"), *_board_words(bonus, layout)]))
    else:
        lengths = Counter(len(entry.word) for entry in required)
        summary = puzzle.locale.label("words", len(required))
        if bonus:
            summary += f", and {counted(len(bonus), 'bonus word')}"
        parts.append(
            "\n".join(
                [summary, *table([puzzle.locale.label("letters", n), lengths[n]] for n in sorted(lengths))]
            )
        )
    return "\n\n".join(filter(None, parts))


SQUAREDLE = squaredle_text


def _board(rows: Sequence[str]) -> str:
    size = max(map(width, "".join(rows)))
    lines = [" ".join(pad(" " if x == GAP else pinned(x), size) for x in row) for row in rows]
    rule = "─" * (width(lines[0]) + 2)
    return "\n".join([f"┌{rule}┐", *(f"│ {line} │" for line in lines), f"└{rule}┘"])


def _board_words(entries: list[BoardWord], layout: WordLayout) -> list[str]:
    labels = {entry.word: _with_paths(entry) if layout.paths else entry.word for entry in entries}
    groups = by_length(labels) if layout.by_length else {"": sorted(labels)}
    lines = []
    for heading, words in groups.items():
        indent = INDENT if layout.headings else ""
        if heading and layout.headings:
            lines.append(f"{INDENT}{heading} ({len(words)})")
            indent += INDENT
        shown = [labels[word] for word in words]
        if layout.one_a_line or layout.paths:
            lines += [indent + label for label in shown]
        else:
            lines += columns(shown, indent)
    return lines


def _with_paths(entry: BoardWord) -> str:
    """Cells are named as in a spreadsheet: `b1` is the second in the top row."""
    paths = ["-".join(f"{chr(ord('a') + col)}{row + 1}" for row, col in path) for path in entry.paths]
    if entry.capped:
        paths.append("...")
    return "  ".join([entry.word, *paths])
