"""Small puzzles that owe nothing to the generators, a made-up lexicon, and a real server."""

import random
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace
from itertools import product
from unittest.mock import patch

import pandas as pd
import pyarrow as pa

from lexicon import Lexicon, export, schema
from lexicon.files import sha256, write_json
from lexicon.puzzles import Bee, BoardWord, Crossword, Entry, FillIn, HiddenWord, Squaredle, WordSearch
from lexicon.store.tables import write_table
from lexicon.web import export_site
from lexicon.web.menus import Menu
from lexicon.web.payloads import file_address

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"

MINI = Crossword(
    style="american",
    title="Tea Time",
    grid=("CAT", "A#E", "PEA"),
    entries=(
        Entry("CAT", 0, 0, "right", "Purring pet"),
        Entry("PEA", 2, 0, "right", "Seed in a pod"),
        Entry("CAP", 0, 0, "down", "Peaked hat"),
        Entry("TEA", 0, 2, "down", "Afternoon drink", enumeration="1,2"),
    ),
)
FILL_IN = FillIn(grid=MINI.grid, entries=tuple(replace(x, clue=None) for x in MINI.entries), givens=((0, 2),))
UNCLUED = Crossword(style="american", grid=(*MINI.grid, "###"), entries=FILL_IN.entries)
ARROW = Crossword(
    style="arrow",
    grid=("*CAT", "###I", "###P", "###*"),
    entries=(
        Entry("CAT", 0, 1, "right", "Purring pet", clue_cell=(0, 0)),
        Entry("PIT", 2, 3, "up", "Deep hole", clue_cell=(3, 3)),
    ),
)
SWEDISH = Crossword(
    style="swedish",
    title=MARKUP,
    author=MARKUP,
    credits=(MARKUP,),
    grid=("*SEA", "#U##", "#N##"),
    entries=(
        Entry("SEA", 0, 1, "right", "The Mediterranean, for one", clue_cell=(0, 0)),
        Entry("SUN", 0, 1, "down", MARKUP, clue_cell=(0, 0)),
    ),
)
GREEK = Crossword(style="freeform", grid=("ΓΑΤΑ",), entries=(Entry("ΓΑΤΑ", 0, 0, "right", "Νιαουρίζει"),))
HEBREW = Crossword(
    style="freeform", language="he", grid=("גמל",), entries=(Entry("גמל", 0, 0, "right", "ספינת המדבר"),)
).mirrored()
# Wide enough to scroll on a phone.
LONG_SWEDISH = Crossword(
    style="swedish",
    grid=("###*####", "*TOTALLY", "###A####", "###P####"),
    entries=(
        Entry("TOTALLY", 1, 1, "right", "Utterly", clue_cell=(1, 0)),
        Entry("TAP", 1, 3, "down", "Faucet", clue_cell=(0, 3)),
    ),
)
BEE = Bee(
    center="r",
    outer="dghnou",
    answers=("door", "ground", "groundhog", "honor"),
    bonus=("rondo",),
    pangrams=("groundhog",),
    max_score=28,
    ranks={"Beginner": 0, "Good": 2, "Genius": 20, "Queen Bee": 28},
    definitions={"door": "Way in"},
)
SQUAREDLE = Squaredle(
    board=("st_", "rae"),
    words=(
        BoardWord("rate", True, (((1, 0), (1, 1), (0, 1), (1, 2)),)),
        BoardWord("star", True, (((0, 0), (0, 1), (1, 1), (1, 0)),)),
        BoardWord("tsar", False, (((0, 1), (0, 0), (1, 1), (1, 0)),)),
    ),
)
WORD_SEARCH = WordSearch(
    grid=("CATNS", "OLERU", "WHASN", "YARXD"),
    entries=(
        HiddenWord("CAT", 0, 0, "right", MARKUP),
        HiddenWord("COW", 0, 0, "down"),
        HiddenWord("HEN", 2, 1, "up-right"),
        HiddenWord("XRAY", 3, 3, "left", "X-RAY"),
    ),
)
PUZZLES = [MINI, FILL_IN, UNCLUED, ARROW, SWEDISH, GREEK, HEBREW, LONG_SWEDISH, BEE, SQUAREDLE, WORD_SEARCH]


def address(puzzle):
    return f"#/{file_address(puzzle)}"


def save_all(puzzles, folder):
    paths = [folder / f"{number}.json" for number in range(len(puzzles))]
    for puzzle, path in zip(puzzles, paths, strict=True):
        export.save(puzzle, path)
    return paths


def made_up_lexicon(home):
    """So many words of so few letters that every grid fills at once."""
    dice = random.Random(1)
    words = {"".join(dice.choices("aeiotnr", k=length)) for length in range(3, 10) for _ in range(2500)}
    words |= {"".join(dice.choices("aeiotnrldmpchu", k=length)) for length in range(4, 9) for _ in range(900)}
    words |= {"waltz", "qvibex", "fjord", "gucks", "nymph"}
    words = sorted(words)
    dice.shuffle(words)
    names = ("".join(letters).capitalize() for letters in product("bfgjkqsvwxyz", repeat=4))
    clues = [(word, 1, name, name, []) for word, name in zip(words, names, strict=False)]
    tiers = ["uncommon" if place % 10 == 9 else "common" for place in range(len(words))]
    frames = {
        schema.WORDS: pd.DataFrame({"word": words, "display": words, "root": words, "tier": tiers}).assign(
            kind="word", offensive="none", score=70
        ),
        schema.CLUES: pd.DataFrame(clues, columns=["word", "order", "text", "short", "defects"]),
    }
    folder, tables = home / "processed" / "builds" / "madeup", {}
    for table, rows in frames.items():
        blank = {name: None for name in table.column_names if name not in rows}
        write_table(
            pa.Table.from_pandas(rows.assign(**blank)), table, path := folder / f"{table.name}.parquet"
        )
        tables[table.name] = {"rows": len(rows), "sha256": sha256(path)}
    write_json(folder / "build.json", {"format": 1, "build": "madeup", "tables": tables, "sources": {}})
    write_json(home / "processed" / "manifest.json", {"format": 1, "build": "madeup", "history": ["madeup"]})
    return Lexicon.open(home)


def export_briefly(lexicon, folder, **options):
    """Only each game's usual variant, and a second Bee, so that it takes moments."""
    every = Menu.variants
    with patch.object(Menu, "variants", lambda menu: {menu.usual, "5-classic"} & set(every(menu))):
        export_site(lexicon, folder, **options)


@contextmanager
def serving(home, *paths, verb="play"):
    """`wordquarry play` or `review`, as a user runs it. Gives the process and the address that it prints."""
    command = [
        sys.executable,
        "-m",
        "lexicon",
        "--workspace",
        home,
        verb,
        "--no-browser",
        "--port",
        "0",
        *paths,
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            url = process.stdout.readline().strip()
            assert url.startswith("http://127.0.0.1:"), process.stderr.read()
            yield process, url
        finally:
            process.terminate()
