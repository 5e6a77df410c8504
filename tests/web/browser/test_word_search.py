"""The word search, by mouse, keyboard and touch."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.web.browser.player import button, expect_dialog, middle, visit
from tests.web.samples import MARKUP, WORD_SEARCH, address

pytestmark = pytest.mark.browser


def at(page, row, col):
    return middle(page.locator(f"#cell-{row}-{col}"))


def drag(page, start, end):
    page.mouse.move(**start)
    page.mouse.down()
    page.mouse.move(**end, steps=3)
    page.mouse.up()


def found(page):
    return page.locator(".sought [data-state=found] bdi")


def test_words_are_dragged_from_either_end_and_kept(page, files):
    visit(page, files + address(WORD_SEARCH))
    drag(page, at(page, 0, 0), at(page, 0, 3))
    expect(page.locator("#toast")).to_have_text("Not in the list")
    wide = at(page, 2, 1)
    drag(page, at(page, 0, 3), wide | {"x": wide["x"] + 20})
    drag(page, at(page, 0, 2), {"x": 1, "y": at(page, 0, 2)["y"]})  # off the edge of the grid
    drag(page, at(page, 2, 1), at(page, 0, 3))
    expect(page.locator("#toast")).to_have_text("Already found")
    page.reload()
    expect(found(page)).to_have_text([MARKUP, "HEN"])
    expect(page.locator("line.found")).to_have_count(2)


def test_it_is_played_by_keyboard_alone(page, files):
    visit(page, files + address(WORD_SEARCH))
    keys = {"u": "ArrowUp", "d": "ArrowDown", "l": "ArrowLeft", "r": "ArrowRight", ".": "Enter"}
    keys |= {"_": "Space", "x": "Escape", "h": "Home"}

    def play(moves):
        for move in moves:
            page.keyboard.press(keys[move])

    play("u.rr")
    expect(page.get_by_role("gridcell", selected=True)).to_have_text(list("CAT"))
    expect(page.get_by_role("grid")).to_have_attribute("aria-activedescendant", "cell-0-2")
    play("x")
    expect(page.locator(".marked")).to_be_empty()
    play(".h." + "_dd_" + "r.urur." + "ddd.h.")
    expect(page.get_by_role("dialog", name="All found!")).to_contain_text("4 words, with no hints")


def test_a_hint_marks_a_start_and_the_answers_end_the_game(page, files):
    visit(page, files + address(WORD_SEARCH))
    drag(page, at(page, 0, 0), at(page, 0, 2))
    button(page, "Hint").click()
    expect(page.locator("#toast")).to_have_text("COW starts in row 1, column 1")
    expect(page.locator("[data-hint]")).to_have_id("cell-0-0")
    button(page, "Answers").click()
    button(page, "Show answers").click()
    expect(page.locator("line.found")).to_have_count(4)
    expect(page.locator(".score b")).to_have_text("1 of 4")
    expect(button(page, "Hint")).to_be_disabled()


def test_it_is_swiped_and_tapped_on_a_phone(phone, files):
    visit(phone, files + address(WORD_SEARCH))
    touch = partial(phone.context.new_cdp_session(phone).send, "Input.dispatchTouchEvent")
    for kind, cell in [("touchStart", (2, 1)), ("touchMove", (1, 2)), ("touchMove", (0, 3))]:
        touch({"type": kind, "touchPoints": [at(phone, *cell)]})
    touch({"type": "touchEnd", "touchPoints": []})
    for cell in "1-4", "0-0", "2-0":  # the second is out of line with the first, so starts afresh
        phone.tap(f"#cell-{cell}")
    expect(found(phone)).to_have_text(["COW", "HEN"])
    button(phone, "Larger letters").tap()
    for cell in "0-0", "0-2", "3-3", "3-0":
        phone.tap(f"#cell-{cell}")
    expect_dialog(phone, "All found!")
    assert phone.evaluate("document.documentElement.scrollWidth") == 375
