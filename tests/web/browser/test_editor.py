"""A setter in the editor, in Chromium."""

import pytest
from playwright.sync_api import expect

from lexicon.export import load
from tests.puzzles.editing.conftest import WORDS
from tests.web.browser.conftest import PATIENCE
from tests.web.samples import serving

pytestmark = pytest.mark.browser


def press(tab, name):
    tab.get_by_role("button", name=name, exact=True).click()


def test_a_puzzle_is_constructed_from_an_empty_grid(browser, home, tmp_path):
    rows = (f"{word},Number {place}" for place, word in enumerate(WORDS.split()))
    (words := tmp_path / "words.csv").write_text("\n".join(["word,clue", *rows]), "utf-8")
    options, errors = ["--words", words, "-o", tmp_path / "made.puz"], []
    with browser.new_context(reduced_motion="reduce") as context:
        context.on("weberror", lambda error: errors.append(error.error))
        tab, other = context.new_page(), context.new_page()
        with serving(home, *options, verb="edit") as (server, url):
            tab.goto(url)
            expect(tab.locator(".square")).to_have_count(225)
            tab.request.post(f"{url}api/new", data={"width": 3, "height": 3})
            expect(tab.locator(".square")).to_have_count(9)
            tab.click("#cell-1-1", button="right")
            expect(tab.locator("[data-mark=block]")).to_have_count(1)
            tab.keyboard.type("cx")
            expect(tab.locator(".stuck")).to_have_count(3)
            tab.keyboard.press("Backspace")
            tab.locator(".words .pick", has_text="CAT").click()
            press(tab, "Lock")
            press(tab, "Fill the rest")
            expect(tab.locator(".progress")).to_contain_text("4 of 4 filled · 4 clued", timeout=PATIENCE)
            other.goto(url)
            tab.fill("#clue", "<b>A cat</b>")
            expect(tab.locator(".cluing .fault")).to_contain_text("<b>A cat</b>")
            expect(other.locator(".entries")).to_contain_text("<b>A cat</b>")
            server.kill()
            expect(tab.locator(".state")).to_contain_text("has stopped")
            tab.keyboard.type("unheard")
            expect(tab.locator("#clue")).to_have_value("<b>A cat</b>")
        with serving(home, *options, verb="edit") as (_, url):
            tab.goto(url)
            expect(tab.locator("#clue")).to_have_value("<b>A cat</b>")
            tab.keyboard.press("Control+z")
            expect(tab.locator("#clue")).to_have_value("Number 0")
            press(tab, "Save")
            expect(tab.locator("#toast")).to_contain_text("Saved")
            press(tab, "Download")
            with tab.expect_download() as download:
                tab.get_by_role("button", name=".xd").click()
            download.value.save_as(tmp_path / "made.xd")
    assert load(tmp_path / "made.puz") == load(tmp_path / "made.xd")
    assert load(tmp_path / "made.puz").grid[0] == "CAT" and not errors


def test_an_umlaut_takes_two_squares(browser, home, tmp_path):
    (words := tmp_path / "words.csv").write_text("Bär,Großes Tier\nTür,Eingang\n", "utf-8")
    options = "--words", words, "--language", "de"
    with browser.new_context() as context, serving(home, *options, verb="edit") as (_, url):
        tab = context.new_page()
        tab.goto(url)
        expect(tab.locator(".grid")).to_be_focused()
        for key in "bär":
            tab.locator(".grid").dispatch_event("keydown", {"key": key})
        expect(tab.locator(".answer")).to_contain_text("BAER·")
