"""Spelling Bees for a terminal or a text file."""

import textwrap
from collections import Counter
from collections.abc import Sequence

from lexicon.export.text.terminal import INDENT, WIDTH, byline, columns, table, width
from lexicon.export.wording import counted
from lexicon.normalize import to_upper
from lexicon.puzzles.bees.model import Bee
from lexicon.puzzles.bees.solving import bee_hints, bee_points


def bee_text(bee: Bee, solution: bool = False, hints: bool = False) -> str:
    """The hive and its ranks, then the hint sheet and the answers if they are asked for."""
    center = to_upper(bee.center, bee.locale)
    parts = [
        byline(bee),
        _hive(bee),
        _task(bee, center),
        "\n".join(
            ["Ranks", *columns([f"{name} {start}" for name, start in bee.ladder.items()], across=True)]
        ),
    ]
    if hints:
        parts += _hint_sheet(bee)
    if solution:
        points = bee_points(bee)
        answers = [f"{to_upper(x, bee.locale) if x in bee.pangrams else x} {points[x]}" for x in bee.answers]
        parts.append("\n".join(["Answers and their points, pangrams in capitals", *columns(answers)]))
        if bee.bonus:
            parts.append("\n".join([bee.locale.label("bonus-words"), *columns(bee.bonus)]))
    return "\n\n".join(filter(None, parts))


BEE = bee_text


def _task(bee: Bee, center: str) -> str:
    say = bee.locale.label
    if not bee.locale.is_english:
        rules = textwrap.fill(say("rules-bee", 1 + len(bee.outer)), WIDTH)
        return f"{rules}\n{say('words', len(bee.answers))}, {say('points', bee.max_score)}"
    return (
        f"Make words of four letters or more, each with {center} in it. Letters may repeat.\n"
        f"{counted(len(bee.answers), 'word')}, {counted(len(bee.pangrams), 'pangram')}, "
        f"{counted(bee.max_score, 'point')}"
    )


def _hive(bee: Bee) -> str:
    """A honeycomb, if there are six outer letters, and as near to one as may be if not."""
    outer = to_upper(bee.outer, bee.locale)
    above, below = outer[2 : 2 + (len(outer) - 1) // 2], outer[2 + (len(outer) - 1) // 2 :]
    rows = [
        "   ".join(above),
        f"{outer[:1]}  [{to_upper(bee.center, bee.locale)}]  {outer[1:2]}",
        "   ".join(below),
    ]
    widest = max(map(width, rows))
    return "\n".join(INDENT + " " * ((widest - width(row)) // 2) + row for row in rows if row)


def _hint_sheet(bee: Bee) -> list[str]:
    hints = bee_hints(bee)
    lengths = sorted({length for counts in hints.lengths.values() for length in counts})
    totals = Counter(map(len, bee.answers))
    grid: list[Sequence[object]] = [
        ["", *lengths, "all"],
        *(
            [
                to_upper(first, bee.locale),
                *(counts.get(length, "-") for length in lengths),
                sum(counts.values()),
            ]
            for first, counts in hints.lengths.items()
        ),
        ["all", *(totals[length] for length in lengths), hints.words],
    ]
    starts = [
        INDENT
        + "  ".join(
            f"{to_upper(start, bee.locale)} {n}" for start, n in hints.starts.items() if start[0] == first
        )
        for first in hints.lengths
    ]
    bingo = "Bingo: every letter starts a word" if hints.bingo else "No bingo"
    return [
        f"Hints\n{INDENT}{counted(hints.perfect_pangrams, 'perfect pangram')}\n{INDENT}{bingo}",
        "\n".join(["By first letter and length", *table(grid)]),
        "\n".join(["By first two letters", *starts]),
    ]
