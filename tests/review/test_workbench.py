import pytest
from starlette.testclient import TestClient

from lexicon import Lexicon, WordquarryError
from lexicon.web.workbench import Workbench
from tests.planted import CORRECTIONS, WRONG

KEEP = {"word": "cat", "clue": WRONG, "verdict": "keep"}


def failing_build(*_):
    raise WordquarryError("A gate failed.")


@pytest.fixture
def bench(planted_home, in_process):
    return Workbench(Lexicon.open(), failing_build)


@pytest.fixture
def client(bench):
    return TestClient(bench.application(), base_url="http://127.0.0.1:8642")


def saved(home):
    return (home / "corrections.csv").read_text("utf-8")


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://127.0.0.1:9999"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Content-Type": "text/plain"},
        {"Host": "other.example"},
    ],
)
@pytest.mark.parametrize(("route", "body"), [("decide", KEEP), ("build", {}), ("undo", [])])
def test_other_sites_cannot_write(client, home, headers, route, body):
    assert client.post(f"/api/{route}", json=body, headers=headers).status_code in (400, 403)
    assert client.get(f"/api/{route}").status_code == 404 and saved(home) == CORRECTIONS


def test_its_own_page_can(client, home):
    own = {"Origin": "http://127.0.0.1:8642", "Sec-Fetch-Site": "same-origin"}
    assert client.post("/api/decide", json=KEEP, headers=own).status_code == 200
    assert saved(home) == f"{CORRECTIONS}cat,keep,{WRONG},\n"


@pytest.mark.parametrize(
    "body",
    [[], {"word": 3}, KEEP | {"verdict": "eat"}, KEEP | {"word": "zzz"}, KEEP | {"note": "x" * 200_000}],
)
def test_a_bad_decision_is_refused(client, home, body):
    response = client.post("/api/decide", json=body)
    assert response.status_code == 400 and response.json()["error"] and saved(home) == CORRECTIONS


def test_search(client):
    def found(**query):
        return [entry["word"] for entry in client.get("/api/search", params=query).json()["words"]]

    assert found(text="Cat")[:2] == ["cat", "catch"] and found(text="d?g*") == ["dog", "digit", "dogs"]
    assert (
        found(text="(a+)+?") == [] and "teh" in found(tier="rejected") and "cat" not in found(tier="rejected")
    )
    assert "london" in found(kind="name") and found(text="s", source="editorial", kind="name") == []
    assert "selfie" in found(source="editorial") and "cat" not in found(source="editorial")
    assert client.get("/api/search?source=none").status_code == 400


def test_a_failed_build_is_reported_and_the_decisions_stay(client):
    client.post("/api/decide", json=KEEP)
    client.post("/api/build", json={})
    while (changes := client.get("/api/changes").json())["building"]:
        pass
    assert changes["last"] == {"error": "A gate failed."}
    assert [row["action"] for row in changes["pending"]] == ["keep"]
