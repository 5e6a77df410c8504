"""Every parser of ours, given a sound file that has been cut, spliced and scribbled on."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest

from lexicon import BadInput, read_pattern, read_words
from lexicon.curation.corrections import read_corrections
from lexicon.export import load, to_text
from lexicon.export.formats import render
from lexicon.inputs.games import read_history
from lexicon.puzzles import check
from tests.export.samples import ARROW, MINI, nonsense

ROUNDS = 200
PUNCTUATION = b'" , ; \t \n \n\n # // [ ] { } : - . \\ ~'
SCRAPS = (PUNCTUATION + b" 0 -1 99999999999 1e999 null true \x00 \xff \xc3\xa9 A1. <b>").split(b" ")
MARKED = replace(MINI, circled=((0, 0),), shaded=((0, 1),))


def open_puzzle(path):
    puzzle = load(path)
    return check(puzzle), to_text(puzzle, solution=True)


SAMPLES = {
    "list.csv": (
        read_words,
        b'Tools\nNo,Word,Clue,Score\n1,awl,"Small, sharp tool",50\n2,rasp (n.),File,60\n',
    ),
    "list.txt": (read_words, b"Tools:\n\n1. AWL Sharp tool\n2. CLAW HAMMER A puller\nb. saw - cuts\n"),
    "aligned.txt": (
        read_words,
        b"Tool words\nawl ........ noun   Piercer\nclaw hammer  noun   Puller\nsaw          verb   Cut\n",
    ),
    "fields.txt": (read_words, b"Q1: Sharp tool\nA1: awl\n\nQ2: Cutter\nA2: saw\n"),
    "cards.txt": (read_words, b"awl\nIt makes holes\nsaw\nIt cuts the wood\nadze\nA curved axe\n"),
    "list.json": (read_words, b'{"words": [{"word": "awl", "clue": "Tool", "score": 5}, ["saw", "Cutter"]]}'),
    "anki.txt": (read_words, b"#separator:tab\n#html:true\n#deck column:1\nShop\tawl\t<b>Tool</b>\n"),
    "list.dic": (read_words, b"2\nawl/S\nsaw/MS po:noun\n"),
    "pattern.txt": (read_pattern, b"Mini\n\n#..\nC A T\n..#\n"),
    "corrections.csv": (
        read_corrections,
        b'word,action,value,note\nawl,clue,"Tool, small",\nsaw,score,50,\n',
    ),
    "history.csv": (read_history, b"date,letters,center\nJan 2 2027,abcdefg,a\n"),
    "arrow.json": (open_puzzle, render(ARROW, "json")),
    "arrow.ipuz": (open_puzzle, render(nonsense("swedish", 5, 5, words=1), "ipuz")),
    **{f"mini.{kind}": (open_puzzle, render(MARKED, kind)) for kind in ("puz", "ipuz", "xd")},
}


def damaged(content, rng):
    for _ in range(rng.randint(1, 3)):
        start, source = rng.randrange(len(content) + 1), rng.randrange(len(content) + 1)
        scrap = rng.choice([b"", rng.choice(SCRAPS), rng.choice(SCRAPS), content[source : source + 12]])
        content = content[:start] + scrap + content[start + rng.choice([0, 1, 1, 3, 20]) :]
    return content


@pytest.mark.parametrize("name", SAMPLES)
def test_a_damaged_file_is_read_or_refused_as_bad_input(tmp_path, name):
    (read, content), rng, path = SAMPLES[name], random.Random(name), tmp_path / name
    path.write_bytes(content)
    assert read(path)
    for _ in range(ROUNDS):
        path.write_bytes(damaged(content, rng))
        with suppress(BadInput):
            read(path)
