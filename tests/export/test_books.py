"""Books, read back as a buyer would read them."""

import re
from dataclasses import replace

import pytest
from pypdf import PdfReader

from lexicon.errors import BadInput, Impossible
from lexicon.export import save, save_book
from lexicon.export.printing import binding
from lexicon.export.printing.look import Look
from lexicon.export.printing.marks import Text, flatten
from lexicon.export.printing.presses import inner_margin
from lexicon.sources.catalogue import CATALOGUE
from tests.export.pages import read
from tests.export.samples import BEE, MINI, every_kind, nonsense


@pytest.fixture
def book(tmp_path):
    def make(puzzles, **options):
        made = save_book(puzzles, tmp_path / "book.pdf", **options)
        pages = read((tmp_path / "book.pdf").read_bytes())
        assert made.pages == len(pages)
        return made, pages

    return make


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize(
    ("page", "size"), [("letter", (612, 792)), ("a4", (595, 842)), ("6x9", (432, 648)), ("8x10", (576, 720))]
)
def test_every_kind_fits_every_page_clear_of_the_gutter(book, page, size, large_print):
    made, pages = book(
        every_kind(), page=page, large_print=large_print, title="A Long Title " * 8, author="Me"
    )
    assert len(pages) % 2 == 0
    assert all("the same answer" in warning for warning in made.warnings)  # random letters do repeat
    for number, sheet in enumerate(pages, 1):
        left, right, top, bottom = sheet.margins()
        inner, outer = (left, right) if number % 2 else (right, left)
        assert (round(sheet.width), round(sheet.height)) == size
        assert inner >= 53.5 and min(outer, top) >= 35.5 and bottom >= 27 and not sheet.overlaps()
        assert not large_print or min(line.size for line in sheet.lines) >= 16


def test_puzzles_run_from_easy_to_hard_and_every_reference_is_true(book):
    levels = ["hard", "easy", "medium"] * 5
    puzzles = [nonsense("american", 9, 9, seed=i, difficulty=x) for i, x in enumerate(levels)]
    _, pages = book([*puzzles, BEE], page="6x9")
    assert "How to play" in pages[2].text and "Contents" in pages[3].text
    contents = re.findall(r"(\d+)\. [A-Za-z ]+[. ]+(\d+)", pages[3].text)
    assert [int(number) for number, _ in contents] == list(range(1, 17))
    found = []
    for number, page in contents:
        text = pages[int(page) - 1].text
        found += re.findall("Easy|Medium|Hard", text)
        assert text.startswith(f"{number} ") and f" {page} Solution on page" in text
        assert f"Puzzle {number} page {page}" in pages[int(text.split()[-1]) - 1].text
    assert found == ["Easy"] * 5 + ["Medium"] * 6 + ["Hard"] * 5
    assert pages[int(pages[3].text.split()[-2]) - 1].text.count("Puzzle") >= 6


def test_a_grid_faces_its_clues(book):
    puzzles = [nonsense("american", 15, 15, seed=i, words=6) for i in range(2)]
    _, pages = book(puzzles, page="6x9")
    starts = [number for number, page in enumerate(pages, 1) if "Solution on page" in page.text]
    assert starts == [6, 8] and "Down" in pages[6].text


def test_large_print_says_when_a_grid_is_too_fine_for_it(book):
    made, pages = book(nonsense("american", 15, 15), page="6x9", large_print=True)
    assert "down to 11 pt" in made.warnings[0]
    assert all(line.text.isdigit() for page in pages for line in page.lines if line.size < 16)


def test_sources_are_credited_and_risky_ones_warned_of(book):
    safe, risky = CATALOGUE["webster"].editions["upstream"], CATALOGUE["webster"].editions["mirror"]
    made, pages = book(replace(MINI, credits=(safe.credit,)))
    assert safe.credit in pages[1].text and not made.warnings
    made, _ = book([replace(MINI, credits=(risky.credit,)), replace(BEE, credits=(risky.credit,))])
    assert len(made.warnings) == 1 and risky.caution in made.warnings[0]


def test_a_setters_note_stays_with_its_puzzle(book):
    source = CATALOGUE["webster"].editions["upstream"].credit
    _, pages = book(replace(MINI, seed=None, credits=("© A. Setter", "Read the corners.", source)))
    [page] = [page for page in pages if "Read the corners." in page.text]
    assert "Purring pet" in page.text and "© A. Setter" in pages[1].text and source in pages[1].text


def test_the_contents_turn_a_page_for_the_solutions_only_when_one_more_puzzle_would():
    def last_page(count):
        spreads = [binding.Spread(MINI, "", [])] * count
        marks = flatten(binding._contents(spreads, range(count), 99, Look(300, 200))[-1])
        return [x.text for _, _, x in marks if isinstance(x, Text) and x.text.startswith(("Puzzle", "Sol"))]

    [full] = [count for count in range(1, 30) if last_page(count) == ["Solutions"]]
    assert last_page(full + 1) == [f"Puzzle {full + 1}", "Solutions"]


def test_the_same_batches_give_the_same_bytes_wherever_they_are(cli, tmp_path):
    for name, order in (("one", 1), ("two", -1)):
        for number, puzzle in list(enumerate(every_kind()))[::order]:
            save(puzzle, tmp_path / name / "puzzles" / f"{number}.json")
        assert "7 puzzles" in cli("book", tmp_path / name, "-o", tmp_path / f"{name}.pdf").err
    assert (tmp_path / "one.pdf").read_bytes() == (tmp_path / "two.pdf").read_bytes()
    twice = cli("book", tmp_path / "one", tmp_path / "two", "-o", tmp_path / "both.pdf")
    assert "repeat others: 7" in twice.err
    assert (tmp_path / "both.pdf").read_bytes() == (tmp_path / "one.pdf").read_bytes()


@pytest.mark.parametrize(
    ("sources", "name", "options", "cause"),
    [
        ([], "a.pdf", {}, "at least one"),
        (["absent"], "a.pdf", {}, "Cannot read"),
        (["."], "a.pdf", {}, "holds no puzzles"),
        ([MINI], "a.epub", {}, r"end in \.pdf"),
        ([MINI], "a.pdf", {"page": "a5"}, "no page size"),
        ([MINI], "a.pdf", {"title": "x" * 301}, "length of a title"),
        ([MINI] * 1001, "a.pdf", {}, "1,000"),
    ],
)
def test_bad_requests_write_nothing(sources, name, options, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BadInput, match=cause):
        save_book(sources, name, **options)
    assert not list(tmp_path.iterdir())


def test_chapters_each_run_from_easy_to_hard(book):
    levels = ["hard", "easy"] * 2
    titles = ["Sea", "Land", "Land", "Sea"]
    puzzles = [nonsense("american", 6, 6, seed=i, difficulty=levels[i], title=titles[i]) for i in range(4)]
    _, pages = book(puzzles, chapters="topic")
    heads = [re.match(r"(\d )?(Sea|Land)( Easy| Hard)?", page.text) for page in pages]
    assert [x[0] for x in heads if x] == [
        "Sea",
        "1 Sea Easy",
        "2 Sea Hard",
        "Land",
        "3 Land Easy",
        "4 Land Hard",
    ]


def test_the_copyright_page_and_the_introduction(book):
    intro = "Sharpen a #pencil,\nplease.\n\nThen *begin*."
    _, pages = book(
        MINI, intro=intro, copyright="© 2027 A. Press. All rights reserved.", isbn="9780306406157"
    )
    assert "Copyright © 2027 A. Press. All rights reserved. ISBN 978-0-306-40615-7" in pages[1].text
    assert [line.text for line in pages[2].lines][1:3] == ["Sharpen a #pencil, please.", "Then *begin*."]
    for isbn, cause in ("978-0-306-40615-8", "check digit"), ("12345", "no ISBN"):
        with pytest.raises(BadInput, match=cause):
            book(MINI, isbn=isbn)


@pytest.mark.parametrize("page", ["6x9", "letter"])
def test_a_book_for_kdp_keeps_its_rules(book, tmp_path, page):
    puzzles = [*every_kind(), *(nonsense(x, seed=i) for x in ("american", "swedish") for i in range(7))]
    made, pages = book(
        puzzles, page=page, printer="kdp", cover=tmp_path / "cover.pdf", title="Mine", author="Me"
    )
    assert min(line.size for sheet in pages for line in sheet.lines) >= 7
    file = PdfReader(tmp_path / "book.pdf")
    assert not (file.outline or file.metadata or file.xmp_metadata)
    widths = re.findall(rb"([\d.]+) w\b", b"".join(x.get_contents().get_data() for x in file.pages))
    assert min(map(float, widths)) >= 0.75
    [cover] = read((tmp_path / "cover.pdf").read_bytes())
    assert cover.width == pytest.approx(2 * pages[0].width + 72 * (0.25 + 0.002252 * made.pages), abs=0.01)
    assert cover.height == pages[0].height + 18 and min(cover.margins()) > 27
    assert cover.text.count("Mine") == 2  # so thin a spine stays blank


def test_a_book_that_kdp_would_refuse_is_not_written(tmp_path):
    with pytest.raises(Impossible, match="6 pages, and needs at least 24"):
        save_book(MINI, tmp_path / "book.pdf", printer="kdp", cover=tmp_path / "cover.pdf")
    assert not list(tmp_path.glob("*.pdf"))


def test_the_gutter_grows_with_the_book():
    assert [inner_margin(pages) / 72 for pages in (24, 300, 301, 701)] == [0.75, 0.75, 0.875, 1.125]
