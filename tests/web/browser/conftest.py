"""Chromium, its tabs, and the sites that they visit."""

import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from lexicon.web import export_site
from tests.web.samples import (
    PUZZLES,
    export_briefly,
    serving,
)

PATIENCE = 120_000  # ms; a kernel may have to be compiled
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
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
