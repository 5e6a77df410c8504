"""Other programs' files: ours come back as they were, and theirs are read by each format's rules."""

import json
from dataclasses import replace

import puz
import pytest

from lexicon.errors import BadInput
from lexicon.export import load, save, to_text
from lexicon.export.formats import FORMATS, render
from lexicon.puzzles.crosswords.rewriting import with_grid
from tests.export.samples import MINI, nonsense

READ = ["puz", "ipuz", "xd"]
PARTIAL = with_grid(MINI, ("CAT", "A#E", "P.A"))
XD = """Title: Tea Time


CAT
A#E
PEA


A1. Purring pet ~ CAT
A3. Seed in a pod ~ PEA

D1. Peaked hat ~ CAP
D2. Café drink (1,2) ~ TEA
"""


def entries(puzzle):
    return {replace(entry, number=None) for entry in puzzle.entries}


def ipuz_with(**changes):
    return json.dumps(json.loads(render(MINI, "ipuz")) | changes)


def puz_with(**changes):
    file = puz.load(render(MINI, "puz"))
    vars(file).update(changes)
    return file.tobytes()


@pytest.fixture
def opened(tmp_path):
    def read(extension, content):
        path = tmp_path / f"puzzle.{extension}"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load(path)

    return read


@pytest.mark.parametrize("extension", READ)
@pytest.mark.parametrize(
    "puzzle",
    [
        MINI,
        PARTIAL,
        replace(MINI, circled=((0, 0), (2, 1))),
        replace(MINI, shaded=((0, 1),)),
        replace(PARTIAL, circled=((2, 1),)),
        replace(
            MINI, circled=((0, 0),), shaded=((0, 1), (2, 2)), word_bank=True, credits=("© Me", "A note.")
        ),
    ],
)
def test_our_own_files_come_back(puzzle, extension, opened):
    read = opened(extension, render(puzzle, extension))
    assert entries(read) == entries(puzzle)
    assert replace(read, seed=1, entries=puzzle.entries) == puzzle


def test_an_arrowword_comes_back_from_ipuz(opened):
    puzzle = nonsense("swedish", 9, 6)
    read = opened("ipuz", render(puzzle, "ipuz"))
    assert (read.style, read.grid, entries(read)) == ("swedish", puzzle.grid, entries(puzzle))


def test_puz_has_windows_punctuation_and_ignores_a_solvers_progress(opened):
    read = opened("PUZ", puz_with(fill="XX--.----", title="\x93Tea\x94", copyright="2020 Me"))
    assert (read.grid, read.title, read.credits) == (MINI.grid, "“Tea”", ("© 2020 Me",))


def test_ipuz_is_read_in_its_long_forms(opened):
    text = ipuz_with(
        block="*",
        styles={"ring": {"shapebg": "circle"}},
        puzzle=[
            [{"cell": "7", "style": "ring"}, "0", 8],
            [0, None, 0],
            [9, {"style": {"highlight": True}}, 0],
        ],
        solution=[["c", {"value": "A"}, "T"], ["A", "*", "E"], ["P", "E", "A"]],
        clues={
            "Across:Horizontal": [
                {
                    "number": 7,
                    "clue": "<i>Tom</i> &amp; co.",
                    "continued": [{"direction": "Across", "number": 9}],
                }
            ],
            "Down": [["7", "Peaked<br>hat"], {"number": "8", "clue": "Drink", "enumeration": "1 2"}],
        },
    )
    read = opened("ipuz", f"ipuz({text})")
    assert (read.grid, read.circled, read.shaded) == (MINI.grid, ((0, 0),), ((2, 1),))
    assert [(entry.clue, entry.enumeration) for entry in read.entries] == [
        ("Tom & co.", None),
        ("Peaked hat", None),
        ("Drink", "1,2"),
        ("See 7-Across", None),
    ]


@pytest.mark.parametrize(
    "text",
    [
        XD.replace("\n\n\n", "\n\n"),
        XD.replace("\n\n", "\n").replace("\n", " \r\n"),
        XD.replace("\n", "\n\n"),
        XD.replace("A#E", "A.E"),
        XD.replace(" ", "\xa0"),
        XD.replace("CAT\nA#E\nPEA", "cat\na_e\npea"),
        XD.replace("Purring pet ~ CAT", "{/Purring/}\\pet ~ CAT\nA1 ^Hint: Meow"),
        "## Metadata\n" + XD.replace("\n\n\nCAT", "\n## Grid\nCAT").replace("\n\n\nA1", "\n## Clues\nA1"),
    ],
)
def test_xd_is_read_however_it_is_laid_out(text, opened):
    read = opened("xd", text)
    assert (read.title, read.grid, entries(read), read.circled) == ("Tea Time", MINI.grid, entries(MINI), ())


@pytest.mark.parametrize(
    ("extension", "content", "cause"),
    [
        ("puz", puz_with(solution_state=puz.SolutionState.Locked), "locked solution"),
        ("puz", puz_with(extensions={b"GRBS": b"\0\1" + 7 * b"\0"}), "rebus .at row 1, column 2"),
        ("puz", puz_with(puzzletype=puz.PuzzleType.Diagramless), "diagramless"),
        ("puz", puz_with(clues=["One"]), "1 clues for the 4 entries"),
        ("puz", puz_with()[:-9], "damaged"),
        ("puz", "<html>", "not an Across Lite"),
        ("ipuz", ipuz_with(solution=[["CAT", "A", "T"], [*"A#E"], [*"PEA"]]), "rebus"),
        ("ipuz", ipuz_with(puzzle=[[{"cell": 1, "style": {"barred": "R"}}]]), "bars"),
        ("ipuz", ipuz_with(solution=None, checksum=["salt", "abc"]), "locked solution"),
        ("ipuz", ipuz_with(kind=["http://ipuz.org/sudoku#1"]), "not a crossword.*sudoku"),
        ("ipuz", ipuz_with(clues={"Diagonal": [[1, "Slant"]]}), "neither across nor down"),
        ("ipuz", ipuz_with(clues={"Down": [[5, "Lost"]]}), "5-Down"),
        ("ipuz", "[1", "not a sound .ipuz"),
        ("xd", "Rebus: 1=CAT\n" + XD, "rebus"),
        ("xd", XD.replace("~ PEA", "~ POD"), "'POD' does not match"),
        ("xd", XD.replace("A#E", "A#"), "row 2 has 2 squares"),
        ("xd", "## Grid\nAB\n## Design\n<style>A { bar-left: true }</style>\n.A", "bars"),
        ("xd", "", "no grid"),
    ],
    ids=lambda value: value[:16] if isinstance(value, str) else "",
)
def test_what_cannot_be_held_is_refused_by_name(extension, content, cause, opened):
    with pytest.raises(BadInput, match=cause):
        opened(extension, content)


@pytest.mark.parametrize("extension", FORMATS)
def test_every_format_shows_circles_and_shading(extension):
    marked = [PARTIAL, replace(PARTIAL, circled=((0, 1),)), replace(PARTIAL, shaded=((0, 1),))]
    assert len({render(puzzle, extension) for puzzle in marked}) == 3


def test_text_shows_circles_and_shading():
    assert "│1○ │▒▒▒│" in to_text(replace(MINI, circled=((0, 0),), shaded=((0, 1),)))


def test_a_partly_filled_puzzle_is_filled_but_not_played_or_bound(cli, tmp_path):
    save(replace(PARTIAL, circled=((2, 1),)), draft := tmp_path / "draft.puz")
    assert "no letter in 1 of" in cli("play", draft, "--export", tmp_path / "site", status=2).err
    assert "no letter in 1 of" in cli("book", draft, "-o", tmp_path / "book.pdf", status=2).err
    (words := tmp_path / "words.csv").write_text("word,clue\npta,School group\ncat,Another clue\n", "utf-8")
    cli("fill", draft, "--words", words, "-o", tmp_path / "done.xd")
    done = load(tmp_path / "done.xd")
    assert (done.title, done.circled) == ("Tea Time", ((2, 1),))
    assert [entry.clue for entry in done.entries] == [
        "Purring pet",
        "Peaked hat",
        "Café drink",
        "School group",
    ]
    assert "1 puzzle" in cli("book", tmp_path / "done.xd", "-o", tmp_path / "book.pdf").err


@pytest.mark.parametrize("extension", READ)
def test_the_language_comes_back(tmp_path, extension):
    save(replace(MINI, language="pl"), path := tmp_path / f"mini.{extension}")
    assert (load(path).language, load(path).credits) == ("pl", MINI.credits)


def test_puz_refuses_a_symbol_that_it_would_spell_out():
    with pytest.raises(BadInput, match="♥"):
        render(replace(MINI, title="I ♥ tea"), "puz")
