"""Puzzles of every style that owe nothing to the generators."""

import random
import re

from lexicon.puzzles import Bee, BoardWord, Crossword, Entry, FillIn, Squaredle

MINI = Crossword(
    style="american",
    title="Tea Time",
    author="A. Setter",
    seed=1,
    grid=("CAT", "A#E", "PEA"),
    entries=(
        Entry("CAT", 0, 0, "right", "Purring pet", 1),
        Entry("PEA", 2, 0, "right", "Seed in a pod", 3),
        Entry("CAP", 0, 0, "down", "Peaked hat", 1),
        Entry("TEA", 0, 2, "down", "Café drink", 2, enumeration="1,2"),
    ),
)
ARROW = Crossword(
    style="arrow",
    title="Every Way",
    grid=("*CAT", "#O#I", "#D#P", "###*"),
    entries=(
        Entry("CAT", 0, 1, "right", "Purring pet", clue_cell=(0, 0)),
        Entry("COD", 0, 1, "down", "Food fish", clue_cell=(0, 0)),
        Entry("PIT", 2, 3, "up", "Deep hole", clue_cell=(3, 3)),
    ),
)
SQUAREDLE = Squaredle(
    board=("st_", "ra_"),
    words=(
        BoardWord("star", True, (((0, 0), (0, 1), (1, 1), (1, 0)),)),
        BoardWord("tsar", False, (((0, 1), (0, 0), (1, 1), (1, 0)),)),
    ),
    offensive=("rast",),
)
BEE = Bee(
    center="l",
    outer="ginpuz",
    answers=("gull", "pill", "plug", "puzzling"),
    bonus=("ling",),
    pangrams=("puzzling",),
    max_score=18,
    ranks={"Beginner": 0, "Genius": 13},
)

_CLUE_WORDS = "small old river bird to make of a person who Mediterranean instrument for cutting"


def nonsense(style, width=15, height=15, *, seed=0, words=3, **fields):
    """A grid of random letters. Each clue starts with a tag, such as Q12, that can be looked for."""
    chance, arrowed = random.Random(seed), style in ("arrow", "swedish")
    rows = [
        [
            "#" if chance.random() < 0.17 or (arrowed and 0 in (r, c)) else chance.choice("AEHILMNORSTW")
            for c in range(width)
        ]
        for r in range(height)
    ]
    places = [
        (run[0], *((i, run.start()) if direction == "right" else (run.start(), i)), direction)
        for direction, lines in (("right", rows), ("down", zip(*rows, strict=True)))
        for i, line in enumerate(lines)
        for run in re.finditer("[^#]{2,}", "".join(line))
    ]
    entries = [
        Entry(
            answer,
            row,
            col,
            direction,
            None
            if style == "fill-in"
            else " ".join([f"Q{n}", *chance.choices(_CLUE_WORDS.split(), k=words)]),
            clue_cell=((row, col - 1) if direction == "right" else (row - 1, col)) if arrowed else None,
        )
        for n, (answer, row, col, direction) in enumerate(places)
    ]
    held = {cell: x for entry in entries for cell, x in zip(entry.cells, entry.answer, strict=True)}
    held |= {entry.clue_cell: "*" for entry in entries}
    grid = tuple("".join(held.get((r, c), "#") for c in range(width)) for r in range(height))
    if style == "fill-in":
        return FillIn(grid=grid, entries=tuple(entries), givens=(entries[0].cells[0],), **fields)
    return Crossword(style=style, grid=grid, entries=tuple(entries), **fields)


def every_kind():
    grids = [nonsense(style, 9, 8, words=1) for style in ("freeform", "swedish", "fill-in")]
    return [MINI, ARROW, *grids, SQUAREDLE, BEE]
