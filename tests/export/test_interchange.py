"""Each format is read back: by its own library where there is one, and otherwise by its specification."""

import io
import re
import zipfile
from dataclasses import replace
from xml.etree import ElementTree

import ipuz
import puz
import pytest

from lexicon.errors import BadInput
from lexicon.export import save
from lexicon.export.formats import render
from lexicon.puzzles import Crossword, Entry
from tests.export.samples import ARROW, BEE, MINI, nonsense


def clued(clue):
    return replace(MINI, entries=(replace(MINI.entries[0], clue=clue), *MINI.entries[1:]))


def jpz(puzzle):
    return ElementTree.fromstring(zipfile.ZipFile(io.BytesIO(render(puzzle, "jpz"))).read("puzzle.xml"))


def test_puz_gives_each_clue_to_its_answer():
    puzzle = nonsense("freeform", 11, 8)
    read = puz.load(render(puzzle, "puz"))  # which verifies the checksums
    numbering = read.clue_numbering()
    found = {
        (direction, divmod(clue["cell"], read.width), clue["clue"])
        for direction, clues in (("right", numbering.across), ("down", numbering.down))
        for clue in clues
    }
    assert found == {(entry.direction, (entry.row, entry.col), entry.clue) for entry in puzzle.entries}
    assert read.solution == "".join(puzzle.grid).replace("#", ".")
    assert set(read.fill) == {"-", "."}


def test_puz_keeps_latin_1_and_spells_other_latin_text_plainly():
    read = puz.load(render(clued("“Dvořák’s” pet…\0"), "puz"))
    assert read.clues == ['"Dvorák\'s" pet...', "Peaked hat", "Café drink (1,2)", "Seed in a pod"]
    assert (read.title, read.author) == ("Tea Time", "A. Setter")


def test_puz_refuses_other_scripts():
    russian = Crossword(style="freeform", grid=("ДА",), entries=(Entry("ДА", 0, 0, "right", "Yes"),))
    for puzzle in (russian, clued("Кошка")):
        with pytest.raises(BadInput, match=r"Use \.ipuz"):
            render(puzzle, "puz")
    assert ipuz.read(render(russian, "ipuz").decode())["solution"] == [["Д", "А"]]


def test_ipuz_holds_the_grid_and_escapes_its_html():
    read = ipuz.read(render(clued("Tom & <b>"), "ipuz").decode())
    assert read["puzzle"] == [[1, 0, 2], [0, "#", 0], [3, 0, 0]]
    assert read["solution"] == [list(row) for row in MINI.grid]
    assert read["clues"] == {
        "Across": [[1, "Tom &amp; &lt;b&gt;"], [3, "Seed in a pod"]],
        "Down": [[1, "Peaked hat"], {"number": 2, "clue": "Café drink (1,2)", "enumeration": "1,2"}],
    }


def test_ipuz_places_an_arrowwords_clues_by_column_and_row():
    puzzle = nonsense("swedish", 9, 6)
    read = ipuz.read(render(puzzle, "ipuz").decode())
    places = {clue["clue"]: clue["location"] for clues in read["clues"].values() for clue in clues}
    assert places == {entry.clue: [entry.clue_cell[1], entry.clue_cell[0]] for entry in puzzle.entries}
    assert (read["kind"][-1], read["clueplacement"]) == ("http://ipuz.org/crossword/arrowword#1", "blocks")


@pytest.mark.parametrize("puzzle", [clued("Tom & <b>"), ARROW])
def test_jpz_words_spell_the_answers_of_their_clues(puzzle):
    root = jpz(puzzle)
    letters = {(x.get("x"), x.get("y")): x.get("solution") for x in root.iterfind(".//{*}cell")}
    words = {
        word.get("id"): "".join(letters[x.get("x"), x.get("y")] for x in word)
        for word in root.iterfind(".//{*}word")
    }
    found = {clue.text: words[clue.get("word")] for clue in root.iterfind(".//{*}clues/{*}clue")}
    assert found == {entry.clue: entry.answer for entry in puzzle.entries}


def test_jpz_arrows_enter_the_first_letter_from_the_clue():
    arrows = [(x.get("from"), x.get("to")) for x in jpz(ARROW).iterfind(".//{*}cell/{*}arrow")]
    assert arrows == [("left", "right"), ("left", "bottom"), ("bottom", "top")]


def test_xd_has_its_three_sections():
    assert render(MINI, "xd").decode() == (
        "Title: Tea Time\nAuthor: A. Setter\n\n\nCAT\nA#E\nPEA\n\n\n"
        "A1. Purring pet ~ CAT\nA3. Seed in a pod ~ PEA\n\nD1. Peaked hat ~ CAP\nD2. Café drink (1,2) ~ TEA\n"
    )


def test_a_clue_cannot_pass_for_xd_syntax():
    text = render(clued("One ~ two\n\n\n{*three*} \\"), "xd").decode()
    assert re.findall("A1. (.*?) ~ (.*)", text) == [("One ∼ two (*three*) ∖", "CAT")]


@pytest.mark.parametrize(
    ("puzzle", "name", "advice"),
    [
        (ARROW, "a.puz", r"cannot hold arrow.*\.jpz"),
        (ARROW, "a.xd", r"cannot hold arrow.*\.pdf"),
        (ARROW, "a.ipuz", r"right or down.*\.jpz"),
        (BEE, "a.jpz", r"cannot hold bee.*\.pdf"),
        (MINI, "a.docx", r"no format \.docx.*\.pdf"),
        (MINI, "a", "no extension"),
    ],
)
def test_a_format_that_cannot_hold_a_puzzle_names_one_that_can(puzzle, name, advice, tmp_path):
    with pytest.raises(BadInput, match=advice):
        save(puzzle, tmp_path / name)
    assert not list(tmp_path.iterdir())
