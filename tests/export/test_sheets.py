"""Single puzzles as PDF and SVG."""

import io
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from lexicon.errors import BadInput
from lexicon.export import to_pdf
from lexicon.export.formats import render
from lexicon.export.printing import fonts
from tests.export.pages import read
from tests.export.samples import ARROW, BEE, MINI, SQUAREDLE, every_kind, nonsense


def tags(text):
    return sorted(re.findall(r"\bQ\d+", text))


@pytest.mark.parametrize(
    ("style", "width", "height", "words", "page", "pages"),
    [
        ("american", 5, 5, 3, "letter", 1),
        ("american", 15, 15, 5, "a4", 1),
        ("american", 21, 21, 2, "letter", 1),
        ("american", 21, 21, 9, "a4", 2),
        ("freeform", 30, 6, 3, "letter", 1),
        ("freeform", 5, 32, 3, "a4", 1),
        ("swedish", 15, 15, 2, "letter", 1),
        ("swedish", 21, 21, 2, "a4", 1),
        ("arrow", 15, 15, 8, "letter", 1),
        ("arrow", 45, 12, 1, "letter", 2),
    ],
)
def test_every_clue_is_printed_once_within_the_margins_and_clear_of_others(
    style, width, height, words, page, pages
):
    puzzle = nonsense(style, width, height, words=words)
    printed = read(to_pdf(puzzle, page=page, solution=False))
    assert len(printed) == pages
    assert tags(" ".join(x.text for x in printed)) == tags(" ".join(entry.clue for entry in puzzle.entries))
    for sheet in printed:
        assert (round(sheet.width), round(sheet.height)) == {"letter": (612, 792), "a4": (595, 842)}[page]
        assert not sheet.overlaps()
        assert min(sheet.margins()) >= 24
        assert all(line.size >= (5 if style == "swedish" else 7) for line in sheet.lines if tags(line.text))


def test_the_solution_has_a_page_of_its_own():
    puzzle, solution = read(to_pdf(MINI))
    assert "Tea Time by A. Setter" in puzzle.text and "Café drink (1,2)" in puzzle.text
    assert [line.text for line in puzzle.lines if line.text.isupper()] == []
    assert "C A T A E P E A" in solution.text


def test_a_large_grid_is_tiled_with_every_letter_of_its_solution():
    puzzle = nonsense("fill-in", 70, 8)
    printed = read(to_pdf(puzzle))
    assert "Part 3 of 3 Rows 1–8, columns 49–70" in printed[2].text
    letters = [line for page in printed[-2:] for line in page.lines if len(line.text) == 1]
    assert sorted(line.text for line in letters) == sorted("".join(puzzle.grid).replace("#", ""))
    assert min(line.size for line in letters) >= 7


def test_short_arrow_clues_go_in_their_cells_and_a_long_one_is_listed():
    puzzle = nonsense("swedish", 11, 11, words=1)
    assert "Longer clues" not in read(to_pdf(puzzle))[0].text
    long = replace(puzzle.entries[0], clue="A clue that goes on " + "and on " * 30)
    page = read(to_pdf(replace(puzzle, entries=(long, *puzzle.entries[1:]))))[0]
    assert re.search("Longer clues A clue that goes on and on", page.text)
    assert [line.text for line in page.lines].count("1") == 2


def test_a_classroom_sheet_has_a_name_line_and_a_word_bank():
    text = read(to_pdf(replace(MINI, word_bank=True), name_line=True))[0].text
    assert "Name Date" in text and "Word bank CAP, CAT, PEA, T EA" in text


def test_letter_games_keep_their_answers_for_the_second_page():
    hive, answers = read(to_pdf(BEE))
    assert "L G I N P U Z" in hive.text and "Genius 13" in hive.text and "plug" not in hive.text
    assert "4 letters gull pill plug" in answers.text and "Pangram puzzling Bonus words ling" in answers.text
    board, answers = read(to_pdf(SQUAREDLE))
    assert "S T R A" in board.text and "star" not in board.text
    assert "star Bonus words tsar" in answers.text and "rast" not in answers.text


def test_very_long_text_runs_on_without_loss():
    clue = "Q1 word " * 1500 + "W" * 300
    entries = (replace(MINI.entries[0], clue=clue), *MINI.entries[1:])
    printed = read(
        to_pdf(replace(MINI, title="Wide " * 60, author="M" * 300, entries=entries), solution=False)
    )
    text = " ".join(page.text for page in printed)
    assert (text.count("Q1"), text.count("Wide"), text.count("M"), text.count("W")) == (1500, 60, 300, 360)
    assert all(min(page.margins()) >= 24 and not page.overlaps() for page in printed)


def test_an_svg_keeps_swedish_clues_in_their_cells():
    _, _, width, height = ElementTree.fromstring(render(nonsense("swedish"), "svg")).get("viewBox").split()
    assert float(height) < float(width) + 100


def test_text_is_never_markup():
    title = '#panic("x") *b* $y$ \\ </svg> Ωμέγα Щука'
    assert read(to_pdf(replace(MINI, title=title)))[0].text.startswith(title)
    picture = ElementTree.fromstring(render(replace(MINI, title=title), "svg"))
    assert picture.find("{*}title").text == title


def test_a_glyph_that_no_font_has_is_refused():
    with pytest.raises(BadInput, match=r"No font.*U\+0378"):
        to_pdf(replace(MINI, title="\u0378"))


def test_another_script_borrows_an_installed_font():
    try:
        fonts.faces("ש")
    except BadInput:
        pytest.skip("no Hebrew font is installed")
    assert "ש" in read(to_pdf(replace(MINI, title="ש")))[0].text


def test_the_same_puzzle_gives_the_same_bytes_with_its_fonts_inside():
    pdf = to_pdf(ARROW)
    assert pdf == to_pdf(ARROW) and b"CreationDate" not in pdf
    for font in PdfReader(io.BytesIO(pdf)).pages[0]["/Resources"]["/Font"].values():
        assert "SourceSansPro" in font["/BaseFont"]
        assert "/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"]


@pytest.mark.parametrize("puzzle", every_kind(), ids=lambda puzzle: puzzle.kind)
def test_an_svg_is_one_picture_that_grows_to_show_the_solution(puzzle):
    empty, solved = (ElementTree.fromstring(render(puzzle, "svg", solution=x)) for x in (None, True))
    assert empty.find(".//{*}use") is not None
    assert float(solved.get("viewBox").split()[3]) > float(empty.get("viewBox").split()[3]) + 50
