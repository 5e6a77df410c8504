import random

import pytest
from openpyxl import Workbook

from lexicon import BadInput, read_pattern
from lexicon.inputs.patterns import parse_pattern

ROWS = ("#...", "CAFÉ", "....", "...#")
TEXT = "\n".join(ROWS) + "\n"


def parted(separator, open_cell="."):
    return "".join(separator.join(row).replace(".", open_cell) + "\n" for row in ROWS)


TYPED = {
    "lower case": TEXT.lower(),
    "decomposed accent": TEXT.replace("É", "E\u0301"),
    "padded": "\n\n" + "".join(f"  {row}\t \n" for row in ROWS) + "\n \n",
    "double-spaced": TEXT.replace("\n", "\n\n"),
    "spaced out": parted(" "),
    "non-breaking spaces": parted("\u00a0"),
    "commas": parted(","),
    "semicolons with one to spare": parted(";").replace("\n", ";\n") + ";;;;\n",
    "tabs": parted("\t"),
    "empty cells": parted(",", ""),
    "empty cells between tabs": parted("\t", ""),
    "quoted": "".join(f'"{row}",\n' for row in ROWS),
    "underscores": TEXT.replace(".", "_"),
    "dashes": TEXT.replace(".", "-"),
    "squares": TEXT.replace(".", "□").replace("#", "■"),
    "autocorrected": TEXT.replace("...", "…"),
    "title": "Monday mini, by me\n" + TEXT + "Draft 2 of 3\n",
    "one-word title": "Mini\n\n" + TEXT,
    "size": "4x4\n" + TEXT,
    "comments": "# my grid\n```\n" + TEXT.replace("CAFÉ", "// the theme\nCAFÉ") + "```\n",
    "ruled": "".join(f"+-+-+-+-+\n|{'|'.join(row)}|\n" for row in ROWS) + "+-+-+-+-+\n",
}


@pytest.mark.parametrize("way", TYPED)
def test_patterns_are_read_as_people_type_them(way):
    assert parse_pattern(TYPED[way].split("\n")) == ROWS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_patterns_are_read_as_people_save_them(tmp_path, encoding, end):
    (tmp_path / "grid.txt").write_bytes(TEXT.replace("\n", end).encode(encoding))
    assert read_pattern(tmp_path / "grid.txt") == ROWS


def test_a_workbook_may_leave_open_cells_empty(tmp_path):
    book = Workbook()
    for row in ROWS:
        book.active.append([None if x == "." else x for x in row])
    book.save(tmp_path / "grid.xlsx")
    assert read_pattern(tmp_path / "grid.xlsx") == ROWS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "holds no grid"),
        ("QZ\n...\n...", "line 1: 2 cells, but other rows have 3"),
        ("...\n.7.\n...", "line 2: '7' is not a cell"),
        ("#,.,.\n.,HEART,.\n.,.,#", "line 2: one cell holds 'HEART'"),
        ("--.\n---\n.--", "may mean a block"),
        ("#,,,\n,,,\n,,#,", "may be padding"),
        (TEXT + "\n" + TEXT, "another grid at line 6"),
        ("..\n" * 101, "from 2 to 100"),
        ("." * 2_000_000, "far larger"),
    ],
    ids=lambda value: value[:20],
)
def test_a_doubtful_pattern_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_pattern(text.split("\n"))


def test_any_text_gives_a_rectangle_or_a_typed_error():
    rng, read = random.Random(1), 0
    for _ in range(3000):
        text = list(rng.choice(list(TYPED.values())))
        for _ in range(rng.randint(1, 4)):
            text[rng.randrange(len(text))] = rng.choice(["", *'#.,;|\t\n "_-aß7İΣ…\u0301'])
        try:
            rows = parse_pattern("".join(text).split("\n"))
        except BadInput:
            continue
        read += 1
        assert len(set(map(len, rows))) == 1
        assert parse_pattern(rows) == rows
    assert read > 100


def test_spaces_among_blocks_are_open_cells():
    assert parse_pattern(["*   ", "CA", "", "   *"]) == ("#...", "CA..", "....", "...#")
    assert parse_pattern(["*   *", "     ", "*   *"]) == ("#...#", ".....", "#...#")
    assert parse_pattern(["*  ", "   ", "  *"]) == ("#..", "...", "..#")
