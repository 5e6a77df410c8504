"""The rules and habits of each game, on small puzzles."""

import json
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.browser.player import (
    PRESS,
    button,
    cursor,
    enter,
    enter_many,
    expect_dialog,
    middle,
    press,
    visit,
    written,
)
from tests.web.samples import (
    ARROW,
    BEE,
    FILL_IN,
    GREEK,
    HEBREW,
    LONG_SWEDISH,
    MARKUP,
    MINI,
    SQUAREDLE,
    SWEDISH,
    UNCLUED,
    WORD_SEARCH,
    address,
)

pytestmark = pytest.mark.browser


def test_a_bee_says_why_it_refuses_and_what_it_scores(page, files):
    visit(page, files + address(BEE))
    for word, message in [
        ("rod", "Too short"),
        ("hound", "Missing the centre letter"),
        ("road", "Bad letter: A"),
        ("rrrr", "Not in the word list"),
        ("DÖOR", "+1"),
        ("door", "Already found"),
        ("rondo", "Bonus word"),
        ("groundhog", "Pangram! +16"),
    ]:
        enter_many(page, [word])
        expect(page.locator("#toast")).to_contain_text(message)
    expect(page.locator(".score")).to_contain_text("Good3 to Genius17")
    expect(page.locator("[data-word=door]")).to_contain_text("Way in")


def test_a_bee_has_dialogs_and_shuffles(page, files):
    visit(page, files + address(BEE))
    enter(page, "door")
    page.keyboard.press("Space")
    letters = page.locator(".hive").text_content()
    assert letters != "rdghnou" and letters[0] == "r" and sorted(letters) == sorted("rdghnou")
    for opener, text in [
        (page.get_by_title("Ranks"), "Genius20 points"),
        (page.get_by_title("How to play"), "scores 7 more"),
        (button(page, "Hints"), "gr × 2"),
    ]:
        opener.press("Enter")
        expect(page.get_by_role("dialog")).to_contain_text(text)
        page.keyboard.press("Escape")
    button(page, "Answers").click()
    button(page, "Show answers").click()
    expect(page.get_by_role("dialog", name="Answers", exact=True)).to_contain_text("groundhogpangram")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_cells_move_and_pangrams_are_celebrated_unless_stillness_is_wanted(page, files, motion):
    page.emulate_media(reduced_motion=motion)
    visit(page, files + address(BEE))
    moving = page.evaluate(
        f"""keys => {{
            keys.forEach({PRESS});
            const parts = [".hive", ".shower"].map(name => document.querySelector(name));
            return parts.map(part => part?.getAnimations({{subtree: true}}).length > 0);
        }}""",
        [*"groundhog", "Enter"],
    )
    expect(page.locator(".shower")).to_have_count(0)
    page.emulate_media(reduced_motion="reduce")
    assert moving == [motion != "reduce"] * 2


def test_a_squaredle_is_traced_by_dragging(page, files):
    visit(page, files + address(SQUAREDLE))
    for place, tile in enumerate([0, 1, 4, 1, 3, 2]):  # s t e, back to t, then a r
        page.mouse.move(**middle(page.locator(".tile").nth(tile)), steps=4)
        if place == 0:
            page.mouse.down()
    page.mouse.up()
    expect(page.locator(".score")).to_contain_text("1 of 2 words")
    expect(page.locator("text.spent")).to_have_text(["s"])
    page.keyboard.type("se")
    expect(page.locator("#toast")).to_have_text("No trail leads on to E")


def test_a_crossword_has_the_newspapers_keys(page, files):
    visit(page, files + address(MINI))
    for key, place in [
        ("Space", ("0-0", "1 Down")),
        ("ArrowRight", ("0-0", "1 Across")),
        ("c", ("0-1", "1 Across")),
        ("ArrowDown", ("2-1", "3 Across")),  # over the block
        ("Tab", ("1-0", "1 Down")),  # to the first empty square
        ("Shift+Tab", ("2-0", "3 Across")),
        ("p", ("2-1", "3 Across")),
        ("Backspace", ("2-0", "3 Across")),
    ]:
        page.keyboard.press(key)
        assert cursor(page) == place, key
    assert written(page) == "C......."
    expect(page.locator(".clue[aria-current=true]")).to_contain_text("Seed in a pod")
    page.keyboard.press("Escape")
    expect(button(page, "Check")).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("grid")).to_be_focused()


def test_checking_revealing_and_starting_over(page, files):
    def use(tool, scope):
        button(page, tool).click()
        button(page, scope).click()

    visit(page, files + address(MINI))
    page.keyboard.type("cot\npex")
    use("Check", "Word")
    expect(page.locator("[data-mark=wrong]")).to_have_count(1)
    use("Check", "Puzzle")
    expect(page.locator("#toast")).to_have_text("2 letters wrong")
    use("Reveal", "Letter")
    page.keyboard.type("z")  # a revealed letter stays
    page.reload()
    expect(page.locator("[data-mark=revealed]")).to_have_count(1)
    assert written(page) == "COT..PEA"
    page.keyboard.type("x")
    page.locator("#cell-1-2").click()
    page.keyboard.type("e")
    page.locator("#cell-1-0").click()
    page.keyboard.type("x")
    expect(page.locator("#toast")).to_contain_text("something is not right")
    use("Reveal", "Puzzle")
    expect(page.get_by_role("dialog", name="Solved!")).to_contain_text("3 letters revealed")
    for name in ("Admire it", "Restart", "Start over"):
        button(page, name).click()
    expect(page.locator(".square b")).to_have_text([""] * 8)


def test_a_crossword_with_no_clues_lists_its_words(page, files):
    visit(page, files + address(UNCLUED))
    expect(page.locator(".lists .chip")).to_have_text(["CAP", "CAT", "PEA", "TEA"])


def test_words_may_run_upwards(page, files):
    visit(page, files + address(ARROW))
    page.keyboard.type("cat\npi")
    expect_dialog(page, "Solved!")


def test_users_text_is_never_markup_and_fits_its_square(page, files):
    visit(page, files + address(SWEDISH))
    expect(page.locator("h1")).to_have_text(MARKUP)
    expect(page.locator(".clue").last).to_contain_text(MARKUP)
    page.get_by_title("How to play").click()
    expect(page.locator(".credits")).to_have_text(MARKUP)
    expect(page.locator("img[src=x]")).to_have_count(0)
    assert page.locator(".wording").first.evaluate("x => x.scrollWidth <= x.clientWidth")


def test_enter_goes_to_the_game_after_a_dialog(page, files):
    visit(page, files + address(BEE))
    button(page, "Hints").click()
    page.keyboard.press("Escape")
    for letter in "door":
        page.locator(".hive .cell", has_text=letter).click()
    page.keyboard.press("Enter")
    expect(page.locator(".glossary b")).to_have_text(["door"])


def test_the_hints_keep_their_table_on_a_small_screen(browser, files):
    with browser.new_context(viewport={"width": 375, "height": 260}) as context:
        visit(tab := context.new_page(), files + address(BEE))
        button(tab, "Hints").click()
        assert tab.locator(".wide").evaluate("box => box.clientHeight >= box.firstChild.clientHeight")


def test_a_squaredle_scores_only_the_word_that_was_typed_or_dragged(page, files):
    visit(page, files + address(SQUAREDLE))
    enter(page, "stoar")
    expect(page.locator("#toast")).to_have_text("No trail spells STOAR")
    page.locator(".tile").nth(2).click()
    for place, tile in enumerate([0, 1, 3, 2]):
        page.mouse.move(**middle(page.locator(".tile").nth(tile)), steps=4)
        if place == 0:
            page.mouse.down()
    page.mouse.up()
    expect(page.locator(".glossary b")).to_have_text(["star"])


@pytest.mark.parametrize("typed", ["totally", "tally"])
def test_an_answer_may_be_typed_whole_or_from_its_first_gap(page, files, typed):
    visit(page, files + address(LONG_SWEDISH))
    page.keyboard.type("to")
    page.locator(".wording", has_text="Utterly").click()
    page.keyboard.type(typed)
    assert written(page) == "TOTALLY.."


def test_a_letter_that_repeats_the_one_before_the_gap_is_written(page, files):
    visit(page, files + address(LONG_SWEDISH))
    page.keyboard.type("to")
    page.locator(".wording", has_text="Utterly").click()
    page.keyboard.type("t")
    assert written(page).startswith("TOT.")


def test_the_result_outlasts_enter_and_can_be_read_again(page, files):
    visit(page, files + address(ARROW))
    page.keyboard.type("cat\npi\n")
    expect_dialog(page, "Solved!")
    page.reload()
    button(page, "Your result").click()
    expect_dialog(page, "Solved!")


def test_a_fill_in_refuses_a_word_that_clashes(page, files):
    visit(page, files + address(FILL_IN))
    page.locator(".lists .chip", has_text="CAP").click()
    expect(page.locator("#toast")).to_have_text("CAP does not fit: letter 3 is T")
    page.locator(".lists .chip", has_text="CAT").click()
    page.keyboard.press("Space")
    page.locator(".lists .chip", has_text="PEA").click()
    expect(page.locator("#toast")).to_have_text("PEA does not fit: it would spoil CAT")
    assert written(page) == "CAT....."


def test_hebrew_is_typed_from_the_right(page, files):
    visit(page, files + address(HEBREW))
    assert cursor(page) == ("0-2", "1 מאוזן")
    press(page, [*"גםל"])  # a final form stands for its letter
    expect_dialog(page, "Solved!")


# By touch


def test_a_second_tap_turns_the_cursor_in_a_grid_that_scrolls(phone, files):
    visit(phone, files + address(LONG_SWEDISH))
    phone.locator("#cell-2-3").tap()
    spot = middle(phone.locator("#cell-1-3"))
    for heading in "Down", "Across", "Down":
        phone.touchscreen.tap(**spot)
        expect(phone.locator(".current > b")).to_have_text(heading)
        assert cursor(phone)[0] == "1-3"


def test_letter_games_are_played_by_touch(phone, files):
    visit(phone, files + address(BEE))
    for letter in "dooor":
        phone.locator(".hive .cell", has_text=letter).tap()
    for name in ("Delete", "Delete", "r, the centre letter", "Enter"):
        button(phone, name).tap()
    expect(phone.locator(".glossary b")).to_have_text(["door"])
    visit(phone, files + address(SQUAREDLE))
    for tile in (1, 0, 3, 2, 2):
        phone.locator(".tile").nth(tile).tap()
    expect(phone.locator("#toast")).to_have_text("Bonus word: TSAR")


def test_a_finger_drags_a_trail(phone, files):
    visit(phone, files + address(SQUAREDLE))
    touch = partial(phone.context.new_cdp_session(phone).send, "Input.dispatchTouchEvent")
    for kind, tile in [("touchStart", 2), ("touchMove", 3), ("touchMove", 1), ("touchMove", 4)]:
        touch({"type": kind, "touchPoints": [middle(phone.locator(".tile").nth(tile))]})
    touch({"type": "touchEnd", "touchPoints": []})
    expect(phone.locator(".glossary b")).to_have_text(["rate"])


def test_the_keyboard_on_a_phone_is_in_the_puzzles_script(phone, files):
    visit(phone, files + address(GREEK))
    expect(phone.locator(".keyboard button")).to_have_count(24 + 1)
    for name in ["Γ", "Ω", "Delete", *"ΑΤΑ"]:
        button(phone, name).tap()
    expect_dialog(phone, "Solved!")


def test_a_fill_in_is_played_by_touch(phone, files):
    visit(phone, files + address(FILL_IN))
    assert written(phone) == "..T....."
    for word in ("CAT", "PEA", "CAP"):
        phone.locator(".clue-bar .chip", has_text=word).tap()
        button(phone, "Next word").tap()
    button(phone, "All words").tap()
    phone.locator(".lists .chip", has_text="TEA").tap()
    expect_dialog(phone, "Solved!")


# Saved games


def load_storage(page, files, records):
    page.goto(files)
    page.evaluate("records => Object.assign(localStorage, records)", records)


def find(page, cells):
    for row, col in cells:
        page.click(f"#cell-{row}-{col}")


@pytest.mark.parametrize(
    ("puzzle", "moves", "shown", "expected"),
    [
        (BEE, [partial(enter_many, words=[x]) for x in ("door", "honor")], ".glossary b", ["honor", "door"]),
        (
            SQUAREDLE,
            [partial(enter_many, words=[x]) for x in ("star", "tsar")],
            ".glossary b",
            ["star", "tsar"],
        ),
        (MINI, [partial(press, keys=x) for x in (["c"], ["End", "t"])], ".square b", [*"C.T....."]),
        (
            WORD_SEARCH,
            [partial(find, cells=x) for x in ([(0, 0), (2, 0)], [(2, 1), (0, 3)])],
            "[data-state=found] bdi",
            ["COW", "HEN"],
        ),
    ],
    ids=["bee", "squaredle", "crossword", "word search"],
)
def test_two_tabs_lose_nothing_and_agree(browser, files, puzzle, moves, shown, expected):
    with browser.new_context(reduced_motion="reduce") as context:
        tabs = context.new_page(), context.new_page()
        for tab in tabs:
            visit(tab, files + address(puzzle))
        for tab, move in zip(tabs, moves, strict=True):
            move(tab)
        for tab in tabs:
            expect(tab.locator(shown)).to_have_text([text.strip(".") for text in expected])


def test_games_saved_by_release_1_open(page, files):
    released = json.loads((Path(__file__).parents[2] / "released/v1/saved_games.json").read_bytes())
    load_storage(page, files, {key: json.dumps(record) for key, record in released.items()})
    visit(page, files + address(BEE))
    expect(page.locator(".glossary b")).to_have_text(["rondo", "door"])
    visit(page, files + address(SQUAREDLE))
    expect(page.locator(".glossary b")).to_have_text(["star"])
    visit(page, files + address(MINI))
    assert written(page) == "COT....."
    expect(page.locator("[data-mark=wrong]")).to_have_text("O")
    expect(page.locator(".clock")).to_contain_text("12:")
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


@pytest.mark.parametrize(
    "record", ["{", "null", '{"format": 1, "found": 3}', '{"format": 2, "found": ["honor"]}']
)
def test_a_damaged_or_later_save_gives_a_fresh_game(page, files, record):
    key = f"wordquarry:game:{address(BEE).split('/')[-1]}"
    load_storage(page, files, {key: record})
    visit(page, files + address(BEE))
    enter(page, "door")
    expect(page.locator(".glossary b")).to_have_text(["door"])
    assert (page.evaluate("key => localStorage[key]", key) == record) == ("honor" in record)
