import random
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from lexicon import BadInput, WordquarryError
from lexicon.inputs.daily import DailyBoard, daily_board

STRICT = r"""const gYesterdayDateStr = '2030/01/01';
const gTodayDateStr = '2030/01/02';
const gPuzzleConfig = {"puzzles": {
    "2030\/01\/03": {"board": ["zz", "zz"]},
    "2030\/01\/02-xp": {"board": ["ab", "cd"], "id": 7},
    "2030\/01\/02": {"note": "\"board\": [\"no\"] }", "credits": {"author": "Zo\u00eb \ud83d\udc1d"},
        "board": ["ab ", "cde", " f"], "difficulty": 4.5}}};
"""
LOOSE = """/* const gTodayDateStr = "1999/01/01"; */ var gTodayDateStr="2030/01/02"// it's today
;if (gPuzzleConfig == null) launch();
window.gPuzzleConfig={puzzles:{"2030/01/02":{hard:!0,when:new Date(1,2),board:['ab ',`cde`," f ",],
credits:{author:'Zoë 🐝'},},'2030/01/02-xp':{board:["ab","cd"],n:-1e3}}}"""
TODAY = DailyBoard("2030-01-02", ("ab_", "cde", "_f_"), "Zoë 🐝")


@pytest.fixture
def saved(tmp_path):
    def read(script, **options):
        (tmp_path / "config.js").write_text(script, encoding="utf-8")
        return daily_board(config=tmp_path / "config.js", **options)

    return read


@pytest.fixture
def site(monkeypatch):
    """The address of a server on loopback, whose pages are a script, a page of HTML and a picture."""
    pages = {"/config.js": STRICT.encode(), "/moved": b"<html>We've moved", "/picture": bytes(range(1, 99))}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200 if self.path in pages else 503)
            self.end_headers()
            self.wfile.write(pages.get(self.path, b""))

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server, f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize("script", [STRICT, LOOSE])
def test_the_scripts_own_day_is_read_in_either_style(saved, script):
    assert saved(script) == TODAY
    assert saved(script, express=True).rows == ("ab", "cd")


def test_a_real_script(real_data):
    config = real_data / "squaredle-config-2025-04-14.js"
    assert daily_board(config=config).rows == ("nret", "thes", "ruwa", "onos")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("gTodayDateStr", "gToday", "does not set gTodayDateStr"),
        ("'2030/01/02'", "today()", "not a date"),
        ("'2030/01/02'", "'2030/01/09'", "no puzzle for 2030/01/09"),
        ('["ab ", "cde", " f"]', '"abcd"', "not a list"),
        ('"cde"', '"c4e"', "not made of letters"),
        ('"cde"', "fetchRow", "not a list"),
        ("}}};", "", "cut short"),
        ("4.5", "[" * 5000, "too deeply"),
    ],
)
def test_a_changed_format_is_named(saved, old, new, cause):
    with pytest.raises(BadInput, match=f"format has changed: .*{cause}"):
        saved(STRICT.replace(old, new))


def test_a_mangled_script_gives_a_board_or_a_typed_error(saved):
    dice, outcomes = random.Random(1), set()
    for _ in range(400):
        script = list(dice.choice([STRICT, LOOSE]))
        for _ in range(dice.randint(1, 4)):
            script[dice.randrange(len(script))] = dice.choice(["", *"{}[]():,'\"`\\/*=", "\\u", "\\ud800"])
        try:
            outcomes.add(type(saved("".join(script))))
        except BadInput:
            outcomes.add(BadInput)
    assert outcomes == {DailyBoard, BadInput}


def test_fetching(site):
    server, address = site
    assert daily_board(url=f"{address}/config.js") == TODAY
    for page, cause in [
        ("busy", "unreachable.*503"),
        ("moved", "format.*has changed"),
        ("picture", "not text"),
    ]:
        with pytest.raises(WordquarryError, match=cause) as caught:
            daily_board(url=f"{address}/{page}")
        assert caught.value.exit_status == 1
    server.shutdown()
    server.server_close()
    with pytest.raises(WordquarryError, match=r"unreachable.*no connection"):
        daily_board(url=f"{address}/config.js")


def test_a_sign_on_the_board_is_a_gap(saved):
    assert saved(STRICT.replace('"ab "', '"ab→"')) == TODAY
