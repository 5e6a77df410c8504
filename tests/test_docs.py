"""The docs keep up with the code. tests/full/test_examples.py runs their examples."""

import importlib
import re
import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def read(path):
    return path.read_text(encoding="utf-8")


def test_the_tables_page_is_the_schemas(capsys):
    runpy.run_path(str(ROOT / "docs" / "tables.py"))
    assert capsys.readouterr().out == read(ROOT / "docs" / "tables.md")


@pytest.mark.parametrize("package", ["lexicon", "lexicon.puzzles", "lexicon.export", "lexicon.web", "flows"])
def test_every_public_name_is_documented(package):
    page = read(ROOT / "docs" / "python.md")
    assert [name for name in importlib.import_module(package).__all__ if f"`{name}`" not in page] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in read(PAGES[0])] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", read(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]
