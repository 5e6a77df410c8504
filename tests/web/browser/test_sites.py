"""Each game is played to its end, served and exported."""

import re
from unittest.mock import patch

import pytest
from playwright.sync_api import expect

from lexicon.puzzles import solve_squaredle
from lexicon.web.games import MENUS
from tests.export.pages import read
from tests.web.browser.conftest import hosting
from tests.web.browser.player import button, enter, enter_many, expect_dialog, middle, press, start, visit
from tests.web.samples import export_briefly

pytestmark = pytest.mark.browser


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


def test_a_word_search_is_played_to_its_end(page, site):
    for entry in start(page, site, "word-search")["entries"]:
        for row, col in entry["cells"][0], entry["cells"][-1]:
            page.click(f"#cell-{row}-{col}")
    expect_dialog(page, "All found!")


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
    most = max((x for x in words if len(x.paths) <= 12), key=lambda x: len(x.paths))
    page.locator(".chip", has_text=re.compile(f"^{most.word}×")).click()
    colours = page.locator(".trail").evaluate_all("trails => trails.map(x => getComputedStyle(x).color)")
    assert len(set(colours)) == len(most.paths) > 1
    button(page, "Next path").click()
    expect(page.locator(".trail")).to_have_count(1)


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


@pytest.mark.parametrize(("choice", "pages"), [("Puzzle only", 1), ("With solution", 2)])
def test_a_served_grid_downloads_as_a_pdf(page, served, choice, pages):
    name = f"Arrow No. {start(page, served, 'arrow')['seed']}"
    button(page, "Download as PDF").click()
    with page.expect_download() as download:
        button(page, choice).click()
    printed = read(download.value.path().read_bytes())
    assert len(printed) == pages and printed[0].text.startswith(name)
    assert download.value.suggested_filename.startswith(name)


def test_no_page_is_wider_than_a_phone(phone, exported):
    for name in [*MENUS, "solver"]:
        visit(phone, f"{exported}#/{name}")
        assert phone.evaluate("document.documentElement.scrollWidth") == 375, name


def test_a_served_game_can_be_given_a_topic_and_the_childrens_level(page, served):
    puzzle = start(page, served, "word-search")
    page.route("**/12-medium-children-solar_system/*.json", lambda route: route.fulfill(json=puzzle))
    button(page, "New").click()
    page.get_by_label("Topic").select_option(label="The Solar System")
    page.get_by_label("For children").check()
    button(page, "Play").click()
    expect(page.get_by_text("The Solar System · 12 × 12 · Medium · For children")).to_be_visible()
    page.unroute_all()


def test_an_exported_site_offers_no_topics(page, exported):
    start(page, exported, "word-search")
    button(page, "New").click()
    expect(button(page, "Play")).to_be_visible()
    expect(page.get_by_label("Topic")).to_have_count(0)


@pytest.mark.parametrize("typed", ["t e a/a n t/n e t", "tea,ant,net", "TÉA | ANT | NET"])
def test_the_solver_reads_a_board_as_the_command_does(page, site, typed):
    visit(page, f"{site}#/solver")
    page.get_by_role("textbox").fill(typed)
    page.keyboard.press("Enter")
    expect(page.locator(".board")).to_have_attribute("aria-label", "Board: tea, ant, net")
    page.get_by_role("textbox").fill("")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("no letters")


def test_a_slip_in_the_address_gets_the_sites_own_page(page, site):
    page.goto(f"{site}solver")
    expect(page.locator("h1")).to_have_text("Squaredle solver")
    page.goto(f"{site}#/solver/%")
    expect(page.get_by_role("alert")).to_contain_text("Use letters")


def test_a_site_that_cannot_load_offers_to_try_again(browser, exported):
    with browser.new_context() as context:
        page = context.new_page()
        page.route("**/site.json", lambda route: route.abort(), times=1)
        page.goto(exported)
        button(page, "Try again").click()
        expect(page.locator(".card")).to_have_count(len(MENUS))


def test_a_new_game_is_unplayed_or_says_that_none_is_left(page, exported):
    def deal():
        page.evaluate("document.querySelector('.game').classList.add('old')")
        button(page, "New").click()
        button(page, "Play").click()
        page.wait_for_selector(".game:not(.old)")
        return page.url

    bee = start(page, exported, "bee")
    enter(page, bee["answers"][0])
    played = page.url
    assert played not in [deal() for _ in range(5)]
    start(page, exported, "arrow")
    page.keyboard.type("a")
    deal()
    expect(page.locator("#toast")).to_contain_text("No unplayed puzzle")


def test_two_exports_on_one_host_each_keep_their_place(page, lexicon, tmp_path):
    for seed, name in enumerate(["one", "two"]):
        with patch.dict(MENUS, {"bee": MENUS["bee"]}, clear=True):
            export_briefly(lexicon, tmp_path / name, count=1, seed=seed)
    with hosting(tmp_path / "one") as one:
        two = one.replace("/one/", "/two/")
        for url in one, two:
            visit(page, f"{url}#/bee")
        page.goto(one)
        expect(page.locator(".card", has_text="Spelling Bee")).to_contain_text("Continue")
        page.evaluate("localStorage.clear()")


def test_a_double_tap_picks_one_word_and_the_verdict_is_in_view(phone, exported):
    start(phone, exported, "pangrams")
    phone.locator(".panel .chip").last.scroll_into_view_if_needed()
    phone.mouse.dblclick(**middle(phone.locator(".panel .chip").last))
    expect(phone.locator(".hand .chip")).to_have_count(1)
    expect(phone.locator(".outlook")).to_be_in_viewport()


def test_a_begun_game_outlasts_a_change_of_the_puzzle_at_its_address(page, served):
    word = start(page, served, "bee")["answers"][0]
    enter(page, word)
    other = page.request.get(f"{served}puzzles/{page.url.split('#/')[1]}1.json").body()
    page.route("**/puzzles/bee/**", lambda route: route.fulfill(body=other))
    page.reload()
    expect(page.locator(".glossary b")).to_have_text([word])
