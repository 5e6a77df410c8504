"""What a player does, and what a player sees."""

from playwright.sync_api import expect

PRESS = "key => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}))"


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
