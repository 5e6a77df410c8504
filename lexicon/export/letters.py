"""Squaredles and Spelling Bees for a terminal or a text file."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from lexicon.export import notation
from lexicon.export.text import WIDTH, byline, pad
from lexicon.export.text import text_width as width
from lexicon.normalize import to_upper
from lexicon.puzzles.bees.model import Bee
from lexicon.puzzles.bees.solving import bee_hints, bee_points
from lexicon.puzzles.model import GAP
from lexicon.puzzles.squaredles.model import BoardWord, Squaredle

_INDENT = "  "


@dataclass(frozen=True)
class Listing:
    """How a board's words are laid out."""

    by_length: bool = True
    headings: bool = True
    one_a_line: bool = False
    paths: bool = False  # each word on a line, with every path


def to_text(puzzle: Squaredle | Bee, solution: bool = False) -> str:
    return bee_text(puzzle, solution) if isinstance(puzzle, Bee) else squaredle_text(puzzle, solution)


def squaredle_text(puzzle: Squaredle, solution: bool = False, listing: Listing | None = None) -> str:
    """The board and how many words it has of each length, or with `solution`, the words themselves."""
    required = [entry for entry in puzzle.words if entry.required]
    bonus = [entry for entry in puzzle.words if not entry.required]
    listing = listing or Listing()
    if solution and not listing.headings:
        return "\n".join(line for part in (required, bonus) for line in _board_words(part, listing))
    parts = [byline(puzzle), _board(puzzle.board)]
    if solution:
        for noun, entries in (("required word", required), ("bonus word", bonus))[: 1 + bool(bonus)]:
            parts.append("\n".join([_counted(len(entries), noun), *_board_words(entries, listing)]))
    else:
        lengths = Counter(len(entry.word) for entry in required)
        summary = _counted(len(required), "word") + f", and {_counted(len(bonus), 'bonus word')}" * bool(
            bonus
        )
        parts.append("\n".join([summary, *_table([f"{n} letters", lengths[n]] for n in sorted(lengths))]))
    return "\n\n".join(filter(None, parts))


def _board(rows: Sequence[str]) -> str:
    size = max(map(width, "".join(rows)))
    lines = [" ".join(pad(" " if x == GAP else to_upper(x), size) for x in row) for row in rows]
    rule = "─" * (width(lines[0]) + 2)
    return "\n".join([f"┌{rule}┐", *(f"│ {line} │" for line in lines), f"└{rule}┘"])


def _board_words(entries: list[BoardWord], listing: Listing) -> list[str]:
    labels = {entry.word: _with_paths(entry) if listing.paths else entry.word for entry in entries}
    groups = notation.by_length(labels) if listing.by_length else {"": sorted(labels)}
    lines = []
    for heading, words in groups.items():
        indent = _INDENT * listing.headings * (1 + bool(heading))
        if heading and listing.headings:
            lines.append(f"{_INDENT}{heading} ({len(words)})")
        shown = [labels[word] for word in words]
        lines += (
            [indent + x for x in shown] if listing.one_a_line or listing.paths else _columns(shown, indent)
        )
    return lines


def _with_paths(entry: BoardWord) -> str:
    """Cells are named as in a spreadsheet: `b1` is the second in the top row."""
    paths = ["-".join(f"{chr(ord('a') + col)}{row + 1}" for row, col in path) for path in entry.paths]
    return "  ".join([entry.word, *paths, *["..."] * entry.capped])


def bee_text(bee: Bee, solution: bool = False, hints: bool = False) -> str:
    """The hive and its ranks, then the hint sheet and the answers if they are asked for."""
    center = to_upper(bee.center)
    parts = [
        byline(bee),
        _hive(bee),
        f"Make words of four letters or more, each with {center} in it. Letters may repeat.\n"
        f"{_counted(len(bee.answers), 'word')}, {_counted(len(bee.pangrams), 'pangram')}, "
        f"{_counted(bee.max_score, 'point')}",
        "\n".join(
            ["Ranks", *_columns([f"{name} {start}" for name, start in bee.ranks.items()], across=True)]
        ),
    ]
    if hints:
        parts += _hint_sheet(bee)
    if solution:
        points = bee_points(bee)
        answers = [f"{to_upper(x) if x in bee.pangrams else x} {points[x]}" for x in bee.answers]
        parts.append("\n".join(["Answers and their points, pangrams in capitals", *_columns(answers)]))
        parts.append("\n".join(["Bonus words", *_columns(bee.bonus)]) * bool(bee.bonus))
    return "\n\n".join(filter(None, parts))


def _hive(bee: Bee) -> str:
    """A honeycomb, if there are six outer letters, and as near to one as may be if not."""
    outer = to_upper(bee.outer)
    above, below = outer[2 : 2 + (len(outer) - 1) // 2], outer[2 + (len(outer) - 1) // 2 :]
    rows = ["   ".join(above), f"{outer[:1]}  [{to_upper(bee.center)}]  {outer[1:2]}", "   ".join(below)]
    widest = max(map(width, rows))
    return "\n".join(_INDENT + " " * ((widest - width(row)) // 2) + row for row in rows if row)


def _hint_sheet(bee: Bee) -> list[str]:
    hints = bee_hints(bee)
    lengths = sorted({length for counts in hints.lengths.values() for length in counts})
    totals = Counter(map(len, bee.answers))
    grid: list[Sequence[object]] = [
        ["", *lengths, "all"],
        *(
            [to_upper(first), *(counts.get(length, "-") for length in lengths), sum(counts.values())]
            for first, counts in hints.lengths.items()
        ),
        ["all", *(totals[length] for length in lengths), hints.words],
    ]
    starts = [
        _INDENT
        + "  ".join(f"{to_upper(start)} {n}" for start, n in hints.starts.items() if start[0] == first)
        for first in hints.lengths
    ]
    bingo = "Bingo: every letter starts a word" if hints.bingo else "No bingo"
    return [
        f"Hints\n{_INDENT}{_counted(hints.perfect_pangrams, 'perfect pangram')}\n{_INDENT}{bingo}",
        "\n".join(["By first letter and length", *_table(grid)]),
        "\n".join(["By first two letters", *starts]),
    ]


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _columns(items: Sequence[str], indent: str = _INDENT, across: bool = False) -> list[str]:
    """As many columns as fit, to be read downwards unless `across`."""
    size = max(map(width, items), default=0) + 2
    fitting = max(1, (WIDTH - len(indent) + 2) // size)
    height = -(-len(items) // fitting)
    rows = (items[i * fitting : (i + 1) * fitting] if across else items[i::height] for i in range(height))
    return [indent + "".join(pad(item, size) for item in row).rstrip() for row in rows]


def _table(rows: Iterable[Sequence[object]]) -> list[str]:
    """Each column flush right."""
    cells = [[str(cell) for cell in row] for row in rows]
    sizes = [max(map(width, column)) + 2 for column in zip(*cells, strict=True)]
    return ["".join(" " * (n - width(x)) + x for x, n in zip(row, sizes, strict=True)) for row in cells]
