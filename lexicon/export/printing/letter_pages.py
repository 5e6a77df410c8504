"""Lays out Squaredles and Spelling Bees, and lists their answers."""

import math
from collections.abc import Sequence

from lexicon.export import notation
from lexicon.export.printing.columns import Flow, Listing, column_width, columns_across, heading
from lexicon.export.printing.lettering import CENTER, RIGHT, Type
from lexicon.export.printing.look import Look
from lexicon.export.printing.marks import Figure, Mark, Path, rectangle, rounded, rule, stack
from lexicon.normalize import to_upper
from lexicon.puzzles.bees.model import Bee
from lexicon.puzzles.model import GAP
from lexicon.puzzles.squaredles.model import Squaredle

_GAP = 18


def add_puzzle(flow: Flow, puzzle: Squaredle | Bee, look: Look) -> None:
    """The letters, what there is to find beside or under them, and lines to write on."""
    title, targets = _targets(puzzle)
    narrowest = max((Type(look.body).width(f"{a} {b}") for a, b in targets), default=0) + 2 * look.body
    narrowest = max(narrowest, Type(look.body, 900).width(title) + 1)
    side = max(narrowest, 0.26 * flow.width)
    table = stack([heading(title, look.body, side), *_table(targets, look.body, side)])
    beside = side <= 0.45 * flow.width and table.height < 0.6 * flow.room
    room = flow.width - side - 1.5 * _GAP if beside else flow.width
    span = min(room, 0.5 * flow.room)
    picture = (
        hive(puzzle.center + puzzle.outer, span) if isinstance(puzzle, Bee) else board(puzzle.board, span)
    )
    if beside:
        height = max(picture.height, table.height)
        marks = [
            picture.at((room - picture.width) / 2, (height - picture.height) / 2),
            table.at(flow.width - side, (height - table.height) / 2),
        ]
        flow.add(Figure(flow.width, height, marks, _GAP))
    else:
        count = columns_across(flow.width, narrowest)
        flow.add(picture.centered(flow.width, _GAP))
        flow.add(heading(title, look.body, flow.width))
        flow.pour(_table(targets, look.body, column_width(flow.width, count)), count, above=4)
    add_lines(flow, look, columns_across(flow.width, 70 + 4 * look.body))


def add_lines(flow: Flow, look: Look, count: int) -> None:
    """Rules the rest of the page for writing."""
    pitch, width = 12 + look.body, column_width(flow.width, count)
    line = Figure(width, pitch, [rule(width, pitch, "faint")])
    flow.pour([line] * (count * int((flow.room - _GAP / 2) / pitch)), count, _GAP / 2 - 0.1)


def required(puzzle: Squaredle | Bee) -> list[str]:
    return list(puzzle.answers) if isinstance(puzzle, Bee) else [x.word for x in puzzle.words if x.required]


def extras(puzzle: Squaredle | Bee) -> dict[str, list[str]]:
    """The pangrams, and the rarer words that count but are not asked for."""
    if isinstance(puzzle, Bee):
        lists = {
            "Pangrams" if len(puzzle.pangrams) > 1 else "Pangram": puzzle.pangrams,
            "Bonus words": puzzle.bonus,
        }
    else:
        lists = {"Bonus words": tuple(x.word for x in puzzle.words if not x.required)}
    return {name: sorted(words) for name, words in lists.items() if words}


def answer_lists(puzzle: Squaredle | Bee) -> list[Listing]:
    lists = notation.by_length(required(puzzle))
    return [Listing(name, [("", word) for word in words]) for name, words in lists.items()]


def _targets(puzzle: Squaredle | Bee) -> tuple[str, list[tuple[str, str]]]:
    words = required(puzzle)
    total = f"{len(words):,} word{'s' * (len(words) != 1)}"
    if isinstance(puzzle, Bee):
        ranks = sorted(puzzle.ranks.items(), key=lambda rank: rank[1])
        title = f"{total}, {puzzle.max_score:,} points"
        return title, [(notation.plain(name)[:24], f"{points:,}") for name, points in ranks]
    return f"{total} to find", [
        (name, f"{len(group):,}") for name, group in notation.by_length(words).items()
    ]


def _table(rows: Sequence[tuple[str, str]], size: float, width: float) -> list[Figure]:
    height = 9 + 0.9 * size
    return [
        Figure(
            width,
            height,
            [
                Type(size).at(0, height / 2, name),
                Type(size, 700).at(width, height / 2, value, RIGHT),
                rule(width, height, "faint", 0.3),
            ],
        )
        for name, value in rows
    ]


def board(rows: Sequence[str], span: float) -> Figure:
    height, width = len(rows), len(rows[0])
    pitch = min(76, span / max(width, height))
    letters = {
        (col * pitch, row * pitch): x
        for row, line in enumerate(rows)
        for col, x in enumerate(to_upper(line))
        if x != GAP
    }
    cores = [rectangle(x + 0.17 * pitch, y + 0.17 * pitch, 0.66 * pitch, 0.66 * pitch) for x, y in letters]
    type = Type(max(0.52 * pitch, min(16, 0.75 * pitch)), 700)
    marks: list[Mark] = [rounded(cores, 0.125 * pitch, "accent"), rounded(cores, 0.108 * pitch, "tint")]
    marks += [type.at(x + pitch / 2, y + pitch / 2, letter, CENTER) for (x, y), letter in letters.items()]
    return Figure(width * pitch, height * pitch, marks)


def hive(letters: str, span: float) -> Figure:
    """The first letter in the centre, and the others round it: six make a honeycomb."""
    count = len(letters) - 1
    orbit = math.sqrt(3) if count == 6 else max(2.0, 0.97 / math.sin(math.pi / count))  # in radii of a cell
    radius = min(span, 270) / (2 * orbit + 2)
    angles = [2 * math.pi * i / count for i in range(count)]
    ring = [(orbit * radius * math.sin(angle), -orbit * radius * math.cos(angle)) for angle in angles]
    left, top = (radius - min(axis) for axis in zip(*ring, strict=True))
    centers = [(left + x, top + y) for x, y in [(0.0, 0.0), *ring]]
    cores = [_hexagon(x, y, 0.84 * radius) for x, y in centers]
    marks: list[Mark] = [rounded(cores, 0.09 * radius, "accent"), rounded(cores[1:], 0.062 * radius, "tint")]
    for i, letter in enumerate(to_upper(letters)):
        marks.append(Type(0.85 * radius, 700, "black" if i else "white").at(*centers[i], letter, CENTER))
    width, height = (radius + max(axis) for axis in zip(*centers, strict=True))
    return Figure(width, height, marks)


def _hexagon(x: float, y: float, radius: float) -> Path:
    angles = (corner % 6 * math.pi / 3 for corner in range(7))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]
