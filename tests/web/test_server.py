import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest

from lexicon import WordList
from lexicon.web.racks import _with_mild_words, deal_rack
from tests.web.samples import MINI, address, save_all, serving


@pytest.fixture(scope="module")
def client(lexicon):
    with (
        serving(lexicon.workspace.root) as (_, url),
        httpx.Client(base_url=url, timeout=300, trust_env=False) as client,
    ):
        yield client


def test_an_address_names_one_puzzle(client):
    first, again, other = (client.get(f"puzzles/bee/5-classic/{seed}.json").json() for seed in (1, 1, 2))
    assert first == again
    assert first["id"] != other["id"]
    assert len(first["outer"]) == 4
    assert sum(first["points"].values()) == first["max_score"]


def test_a_board_may_have_gaps(client):
    assert "".join(client.get("puzzles/squaredle/4-gaps/1.json").json()["board"]).count("_") == 2


def test_pages_and_modules_have_their_types(client):
    assert client.get("").headers["content-type"].startswith("text/html")
    module = client.get("js/main.js")
    assert module.headers["content-type"].startswith("text/javascript")
    assert module.headers["x-content-type-options"] == "nosniff"


@pytest.mark.parametrize(
    ("path", "status", "message"),
    [
        ("puzzles/chess/8/1.json", 400, "no such game"),
        ("puzzles/american/100-easy/1.json", 400, "Try 9-easy"),
        ("puzzles/bee/7-classic/-1.json", 404, "no such puzzle"),
        (f"puzzles/bee/7-classic/{'9' * 5000}.json", 404, "no such puzzle"),
        ("puzzles/bee/7-classic/1.exe", 404, "no such puzzle"),
        ("solve?board=abcde", 400, "square"),
        (f"solve?board={'a' * 400}", 400, "must be from"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_what_is_not_on_the_menu_is_refused(client, path, status, message):
    response = client.get(path)
    assert response.status_code == status
    assert message in response.json()["error"]


@pytest.mark.parametrize("path", ["%2e%2e/routes.py", "..%2froutes.py", "js/%2e%2e/%2e%2e/routes.py", "js/"])
def test_only_the_sites_own_files_are_served(client, path):
    assert client.get(path).status_code == 404


def test_other_hosts_and_other_sites_pages_are_refused(client):
    assert client.get("site.json", headers={"host": "localhost:1"}).status_code == 200
    assert client.get("site.json", headers={"host": "elsewhere.example"}).status_code == 400
    assert client.get("site.json", headers={"sec-fetch-site": "cross-site"}).status_code == 403
    assert client.get("", headers={"sec-fetch-site": "cross-site"}).status_code == 200


def test_a_saved_puzzle_needs_no_lexicon(home, tmp_path):
    with serving(home, *save_all([MINI], tmp_path)) as (_, url):
        root, _, name = url.partition("#/")
        assert url.endswith(address(MINI))
        with httpx.Client(base_url=root, timeout=300, trust_env=False) as client:
            assert client.get(f"puzzles/{name}.json").json()["entries"][-1]["clue"] == "Afternoon drink (1,2)"
            assert client.get(f"puzzles/{name}.pdf").content.startswith(b"%PDF")
            assert "were opened" in client.get("puzzles/bee/7-classic/1.json").json()["error"]
    assert not home.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="sends POSIX signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_in_mid_puzzle_leaves_nothing_running(lexicon, stop):
    with serving(lexicon.workspace.root) as (process, url), ThreadPoolExecutor() as pool:
        options = {"timeout": 300, "trust_env": False}
        pool.submit(httpx.get, f"{url}puzzles/american/15-hard/1.json", **options)
        children = []
        while len(children) < 2:
            assert httpx.get(f"{url}site.json", **options).status_code == 200
            children = psutil.Process(process.pid).children()
        process.send_signal(stop)
        assert "Traceback" not in process.communicate(timeout=60)[1]
        assert process.returncode == 0
        assert not any(child.is_running() for child in children)


def test_a_port_in_use_is_named(cli, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = cli("play", *save_all([MINI], tmp_path), "--no-browser", "--port", port, status=1)
    assert f"Port {port} is in use" in result.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--count", 2], "--export"),
        (["--export", "x", "--port", 1], "--port"),
        (["absent.json"], "Cannot read"),
    ],
)
def test_bad_options_are_refused_before_any_work(cli, arguments, message):
    assert message in cli("play", *arguments, status=2).err


def test_a_rack_accepts_mild_words_that_it_never_suggests():
    family = WordList(("fox", "jam"))
    rack = _with_mild_words(deal_rack(family, family, 6, seed=0), WordList(("fox", "jam", "max", "foj")))
    assert (rack.words, rack.unlisted) == (("fox", "jam"), ("max", "foj"))
    assert list(map(set, rack.solutions)) == [{"fox", "jam"}, {"max", "foj"}]
