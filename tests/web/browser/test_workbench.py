"""A curator at the workbench, in Chromium."""

import pytest
from playwright.sync_api import expect

from lexicon import explain
from lexicon.curation.corrections import read_corrections
from tests.planted import CORRECTIONS, FORMULA, WRONG
from tests.web.browser.conftest import PATIENCE, PHONE
from tests.web.samples import serving

pytestmark = pytest.mark.browser


@pytest.fixture
def bench(planted_home):
    with serving(planted_home, verb="review") as running:
        yield running


@pytest.fixture
def tab(browser, bench):
    errors = []
    with browser.new_context(base_url=bench[1], reduced_motion="reduce") as context:
        context.on("weberror", lambda error: errors.append(error.error))
        yield context.new_page()
    assert not errors


def decided(home):
    rows = read_corrections(home / "corrections.csv")
    return [(row.word, row.action, row.value) for row in rows if row.row > CORRECTIONS.count("\n")]


def skip_to(tab, word):
    place = 1
    while tab.locator(".doubt h2").text_content() != word:
        tab.keyboard.press("ArrowRight")
        expect(tab.locator(".count")).to_contain_text(f"{(place := place + 1)} of")


def test_the_queue_is_worked_by_keyboard_and_every_decision_can_be_undone(tab, home):
    tab.goto("/#/?kind=meaning")
    skip_to(tab, "cat")
    for keys, rows in {
        "k": [("keep", WRONG)],
        "d": [("drop", WRONG)],
        "b": [("block", "")],
        "t2": [("tier", "uncommon")],
        "l2": [("offensive", "mild")],
        "1": [("drop", WRONG), ("best", "Purring pet")],
    }.items():
        tab.keyboard.type(keys)
        expect(tab.locator(".bar > .status")).not_to_contain_text("undone")
        expect(tab.locator(".bar > .status")).to_contain_text("CAT: ")
        assert decided(home) == [("cat", *row) for row in rows]
        tab.keyboard.press("u")
        expect(tab.locator(".bar > .status")).to_have_text("CAT: undone")
        expect(tab.locator(".clue")).to_have_text(WRONG)
    assert (home / "corrections.csv").read_text("utf-8") == CORRECTIONS

    tab.keyboard.press("r")
    expect(tab.get_by_label("New clue")).to_be_focused()
    tab.keyboard.type("Black cat, for one\n")
    expect(tab.get_by_role("alert")).to_contain_text("(leak)")
    assert decided(home) == [("cat", "drop", WRONG), ("cat", "best", "Black cat, for one")]


def test_decisions_survive_a_reload_a_second_tab_and_a_crash(tab, bench, home):
    tab.goto("/")
    third = tab.locator(".coming a").nth(1).text_content()
    tab.keyboard.type("kk")  # faster than the server answers
    expect(tab.locator("aside > a")).to_have_text("2 changes to build")
    assert len(set(decided(home))) == 2
    other = tab.context.new_page()
    other.goto("/")
    expect(other.locator(".doubt h2")).to_have_text(third, ignore_case=True)
    tab.reload()
    tab.get_by_role("button", name="Undo").click()
    expect(tab.locator("aside > a")).to_have_text("1 change to build")

    bench[0].kill()
    bench[0].wait()
    tab.keyboard.press("k")
    expect(tab.locator("#toast")).to_contain_text("nothing was saved")
    with serving(home, verb="review") as (_, url):
        tab.goto(url)
        expect(tab.locator("aside > a")).to_have_text("1 change to build")


@pytest.mark.slow
def test_a_word_is_found_changed_and_built(tab):
    tab.goto("/#/search")
    tab.get_by_label("Word or pattern").fill("anc?or")
    expect(tab.locator("tbody tr")).to_have_count(1)
    expect(tab.locator("tbody")).to_contain_text(FORMULA)  # as text, not as markup
    tab.keyboard.press("Enter")
    expect(tab.locator("dl")).to_contain_text("wordnet")
    tab.get_by_label("New clue").fill("Ship's weight")
    tab.keyboard.press("Enter")
    expect(tab.get_by_text("Waiting for a build")).to_be_visible()
    tab.get_by_role("link", name="Changes").click()
    tab.get_by_role("button", name="Build").click()
    expect(tab.get_by_text("Best clues changed: 1")).to_be_visible(timeout=PATIENCE)
    expect(tab.get_by_text("0 changes to build")).to_be_visible()
    assert explain("anchor")["clues"][0]["text"] == "Ship's weight"


def test_every_view_fits_a_phone(tab):
    tab.set_viewport_size(PHONE["viewport"])
    views = {
        "": ".doubt",
        "search": "table",
        "word/anchor": "dl",
        "word/zzz": ".stack",
        "changes": ".changes",
    }
    for address, content in views.items():
        tab.goto(f"/#/{address}")
        expect(tab.locator(f"#page {content}")).to_be_visible()
        assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth"), address
