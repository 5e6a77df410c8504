"""From the click on Play to a new game on screen, and the size of the exported site."""

import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from harness import table, wordquarry
from playwright.sync_api import Page, sync_playwright

ROUNDS = 15
GAMES = {"bee": "7-classic", "squaredle": "4-square"}

# Seconds from an action until the frame after the old game has been replaced by a new one.
UNTIL_DRAWN = """async (address) => {
    const old = document.querySelector(".game");
    const frame = () => new Promise(requestAnimationFrame);
    const start = performance.now();
    if (address) location.hash = address;
    else document.querySelector("dialog .primary").click();
    while (old.isConnected || !document.querySelector(".game")) await frame();
    await frame();
    return (performance.now() - start) / 1000;
}"""


def clicked(page: Page) -> float:
    """As a player does it. The page asks for the next puzzle while the last is being played."""
    page.get_by_role("button", name="New", exact=True).click()
    page.wait_for_timeout(500)
    return float(page.evaluate(UNTIL_DRAWN, None))


def addressed(page: Page, game: str, seed: int) -> float:
    """The baseline: a puzzle that was not asked for early, so its making is waited for."""
    page.wait_for_timeout(500)
    return float(page.evaluate(UNTIL_DRAWN, f"#/{game}/{GAMES[game]}/{seed}"))


def spread(seconds: list[float]) -> str:
    return f"{statistics.median(seconds):.2f} ({max(seconds):.2f})"


def new_games(page: Page, url: str) -> Iterator[tuple[str, ...]]:
    for game in ["american", "swedish", "arrow", "pangrams"]:  # until the server has warmed up
        page.goto(f"{url}#/{game}")
        page.reload()
        page.wait_for_selector(".game", timeout=300_000)
    for game in GAMES:
        page.evaluate(UNTIL_DRAWN, f"#/{game}")
        clicks = [clicked(page) for _ in range(ROUNDS)]
        addresses = [addressed(page, game, seed) for seed in range(1, ROUNDS + 1)]
        command = wordquarry(game, "generate", "--seed", 1).seconds
        yield game, spread(clicks), spread(addresses), f"{command:.2f}"


def exported() -> tuple[object, ...]:
    with tempfile.TemporaryDirectory() as folder:
        seconds = wordquarry("play", "--export", folder, "--seed", 1).seconds
        size = sum(path.stat().st_size for path in Path(folder).rglob("*") if path.is_file())
        return len(list(Path(folder, "puzzles").rglob("*.json"))), f"{size / 1e6:.1f}", f"{seconds:.0f}"


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("This benchmark needs chromium on PATH.")
    command = [sys.executable, "-m", "lexicon", "play", "--no-browser", "--port", "0"]
    with (
        sync_playwright() as playwright,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
    ):
        try:
            assert server.stdout
            url = server.stdout.readline().strip()
            browser = playwright.chromium.launch(
                executable_path=chromium, args=["--disable-background-networking"]
            )
            table(
                "A new game on screen",
                ["Game", "From the click", "From a fresh address", "The command, for comparison"],
                new_games(browser.new_page(), url),
            )
        finally:
            server.terminate()
    table("The default export", ["Puzzles", "MB", "Seconds"], [exported()])


if __name__ == "__main__":
    main()
