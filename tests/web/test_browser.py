"""Plays the games in Chromium. It is one file, so that one browser serves every test."""

import json
import os
import re
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from lexicon.puzzles import solve_squaredle
from lexicon.web import export_site
from lexicon.web.games import MENUS
from tests.web.samples import (
    ARROW,
    BEE,
    FILL_IN,
    GREEK,
    MARKUP,
    MINI,
    PUZZLES,
    SQUAREDLE,
    SWEDISH,
    UNCLUED,
    address,
    export_briefly,
    serving,
)

pytestmark = pytest.mark.browser
PATIENCE = 240_000  # ms; a kernel may have to be compiled
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
PRESS = "key => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}))"
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if program is None:
        give_up = pytest.fail if os.environ.get("WORDQUARRY_REQUIRE_BROWSER") == "1" else pytest.skip
        give_up("There is no chromium on PATH")
    with sync_playwright() as playwright:
        quiet = [
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-gpu",
            "--no-proxy-server",
        ]
        browser = playwright.chromium.launch(executable_path=program, args=quiet)
        yield browser
        browser.close()


@contextmanager
def hosting(folder):
    """A plain static host, with the site under a sub-path."""

    class Quiet(SimpleHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder.parent)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}/{folder.name}/"
        host.shutdown()


@pytest.fixture(scope="module")
def served(lexicon):
    with serving(lexicon.workspace.root) as (_, url):
        yield url


@pytest.fixture(scope="module")
def exported(lexicon, tmp_path_factory):
    export_briefly(lexicon, folder := tmp_path_factory.mktemp("host") / "games", count=1, seed=1)
    with hosting(folder) as url:
        yield url


@pytest.fixture(params=["served", "exported"])
def site(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    export_site(PUZZLES, folder := tmp_path_factory.mktemp("host") / "files")
    with hosting(folder) as url:
        yield url


@pytest.fixture(scope="module")
def tabs(browser):
    """A desktop and a phone. A new tab for each test would cost more than the test."""
    desktop = browser.new_page(reduced_motion="reduce")
    return desktop, browser.new_page(reduced_motion="reduce", **PHONE)


@contextmanager
def watched(tab):
    """Fails on any console error, and leaves the tab at the home page with nothing saved."""
    errors = []
    listeners = {
        "pageerror": lambda x: errors.append(x),
        "console": lambda x: x.type == "error" and errors.append(x.text),
    }
    tab.set_default_timeout(PATIENCE)
    for event, listener in listeners.items():
        tab.on(event, listener)
    yield tab
    tab.evaluate("location.hash = ''")
    tab.wait_for_selector(".home")
    tab.evaluate("localStorage.clear()")
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert not errors


@pytest.fixture
def page(tabs):
    with watched(tabs[0]) as tab:
        yield tab


@pytest.fixture
def phone(tabs):
    with watched(tabs[1]) as tab:
        yield tab


def visit(page, url):
    page.evaluate("document.querySelector('main')?.remove()")
    page.goto(url)
    page.wait_for_selector(".game")


def start(page, site, game):
    """Opens a game, and gives the puzzle that its address names."""
    visit(page, f"{site}#/{game}")
    return page.evaluate("fetch(`puzzles/${location.hash.slice(2)}.json`).then((reply) => reply.json())")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def expect_dialog(page, title):
    expect(page.get_by_role("dialog", name=title)).to_be_visible()


def enter(page, *words):
    page.keyboard.type("".join(f"{word}\n" for word in words))


def press(page, keys):
    """Without a round trip for each of what may be a thousand keys."""
    page.evaluate(f"keys => keys.forEach({PRESS})", keys)


def enter_many(page, words):
    press(page, [key for word in words for key in [*word, "Enter"]])


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def written(page):
    return "".join(text or "." for text in page.locator(".square b").all_text_contents())


def cursor(page):
    return page.locator(".cursor").get_attribute("id").removeprefix("cell-"), page.inner_text(".current > b")


# Each game to its end, served and exported


def test_a_bee_is_played_to_its_end(page, site):
    *most, last = start(page, site, "bee")["answers"]
    enter_many(page, most)
    enter(page, last)
    expect_dialog(page, "Queen Bee!")


def test_a_squaredle_is_played_to_its_end(page, site):
    *most, last = [x["word"] for x in start(page, site, "squaredle")["words"] if x["required"]]
    enter_many(page, most)
    enter(page, last)
    expect_dialog(page, "Board cleared!")


@pytest.mark.parametrize("style", ["american", "swedish", "arrow", "freeform", "fill-in"])
def test_a_grid_is_played_to_its_end(page, site, style):
    entries = start(page, site, style)["entries"]
    answers = {tuple(f"cell-{row}-{col}" for row, col in sorted(x["cells"])): x["answer"] for x in entries}
    while squares := page.evaluate(
        "[...document.querySelectorAll(':not(.solved) > .stage .in-word')].map(x => x.id)"
    ):
        press(page, ["Home", *answers.pop(tuple(squares)), "Tab"])
    expect(page.get_by_role("dialog", name="Solved!")).to_contain_text("nothing revealed")


def test_pangrams_are_played_to_their_end(page, site):
    rack = start(page, site, "pangrams")
    useful = {frozenset(word) for solution in rack["solutions"] for word in solution}
    dead_end = next(word for word in rack["words"] if frozenset(word) not in useful)
    enter(page, dead_end)
    expect(page.locator(".outlook")).to_have_text("No solution from here")
    enter(page, dead_end)
    expect(page.locator("#toast")).to_contain_text("to spare")
    page.reload()
    button(page, f"Put back {dead_end}").click()
    for _ in rack["solutions"][0]:
        button(page, "Hint").click()
        page.keyboard.press("Enter")
    expect_dialog(page, "A perfect pangram!")


def test_the_solver_agrees_with_python(page, site, lexicon):
    words = solve_squaredle(lexicon.words("common"), "tea/a_t/net").words
    visit(page, f"{site}#/solver")
    page.get_by_role("textbox").fill("TEA A_T NET")
    page.keyboard.press("Enter")
    expect(page.locator(".tile")).to_have_count(8)
    assert page.url.endswith("#/solver/TEA/A_T/NET")
    listed = page.locator(".panel .chip").all_text_contents()
    assert sorted(listed) == sorted(x.word + f"×{len(x.paths)}" * (len(x.paths) > 1) for x in words)
    most = max(words, key=lambda x: len(x.paths))
    page.locator(".chip", has_text=re.compile(f"^{most.word}×")).click()
    colours = page.locator(".trail").evaluate_all("trails => trails.map(x => getComputedStyle(x).color)")
    assert len(set(colours)) == len(most.paths) > 1


def test_the_search_can_be_watched_paused_and_hurried(page, served):
    visit(page, f"{served}#/solver/tea/a_t/net")
    button(page, "Step").click()
    expect(page.locator(".watching p")).to_have_text("1 path tried")
    assert page.locator(".chip:disabled").count() == page.locator(".chip").count()
    button(page, "Resume").click()
    button(page, "Pause").click()
    page.get_by_label("Speed").fill("14")
    button(page, "Resume").click()
    expect(button(page, "Watch the search")).to_be_visible()
    expect(page.locator(".chip:disabled")).to_have_count(0)


def test_a_bad_board_or_address_is_explained(page, exported):
    visit(page, f"{exported}#/solver/abcde")
    expect(page.get_by_role("alert")).to_contain_text("Give 4 or 9")
    page.goto(f"{exported}#/constructor")
    expect(page.get_by_role("alert")).to_have_text("There is no such game.")


def test_a_new_game_keeps_nothing_of_the_last(page, site):
    first = start(page, site, "bee")
    before = page.url
    page.keyboard.type(f"{first['answers'][0]}\n{first['center']}")
    button(page, "New").click()
    page.get_by_role("radio", name="5").check()
    button(page, "Play").click()
    expect(page.locator(".hive .cell")).to_have_count(5)
    expect(page.locator(".glossary li, .spelling span")).to_have_count(0)
    page.keyboard.type("a")
    expect(page.locator(".spelling")).to_have_text("a")  # once: the old game no longer listens
    page.go_back()
    expect(page.locator(".glossary b")).to_have_text(first["answers"][:1])
    assert page.url == before


def test_the_home_page_leads_to_every_game_and_keeps_its_theme(page, site):
    page.goto(site)
    expect(page.locator(".card")).to_have_count(len(MENUS))
    page.get_by_title("Switch between light and dark").click()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(22, 24, 29)")


def test_a_served_grid_downloads_as_a_pdf(page, served):
    start(page, served, "arrow")
    with page.expect_download() as download:
        button(page, "Download as PDF").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")


# The rules and habits of each game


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


# By touch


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


def test_no_page_is_wider_than_a_phone(phone, exported):
    for name in [*MENUS, "solver"]:
        visit(phone, f"{exported}#/{name}")
        assert phone.evaluate("document.documentElement.scrollWidth") == 375, name


# Saved games


def load_storage(page, files, records):
    page.goto(files)
    page.evaluate("records => Object.assign(localStorage, records)", records)


def test_games_saved_by_release_1_open(page, files):
    released = json.loads((Path(__file__).parents[1] / "released/v1/saved_games.json").read_bytes())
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
