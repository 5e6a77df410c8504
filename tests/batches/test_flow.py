"""Real worker processes, a real Dask cluster and a real Prefect server, all on loopback."""

import json
import re
import socket
from pathlib import Path

import pandas as pd
import psutil
import pytest
import requests
from distributed import LocalCluster
from requests.adapters import HTTPAdapter, Retry

from lexicon import WordquarryError, read_words
from lexicon.batches import worker
from lexicon.batches.folder import Folder
from lexicon.batches.local import LocalWorkers
from lexicon.batches.order import Batch, Order, words_hash
from lexicon.export import load

pytestmark = pytest.mark.slow
COUNT = 30


@pytest.fixture
def listing(tmp_path, dictionary):
    rows = (f"{word}\t{dictionary.clues[word][0].text}\n" for word in dictionary)
    (tmp_path / "words.tsv").write_text("".join(rows), encoding="utf-8")
    return tmp_path / "words.tsv"


@pytest.fixture
def command(listing, tmp_path):
    options = "--count", COUNT, "--seed", 1, "--size", 9, "--words", listing, "-o", tmp_path / "out"
    return "batch", "crossword", *options


@pytest.fixture
def expected(run_here, listing, tmp_path):
    run_here(tmp_path / "expected", read_words(listing), count=COUNT, options={"size": 9}, variety=True)
    return puzzles(tmp_path / "expected")


def puzzles(folder):
    return {path.name: path.read_bytes() for path in folder.glob("puzzles/*.json")}


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_a_stopped_batch_leaves_no_process_and_resumes(start, cli, command, expected, tmp_path, eventually):
    running = start("-m", "lexicon", *command, "--workers", 2)
    eventually(lambda: puzzles(tmp_path / "out"))
    workers = running.children()
    running.terminate()
    assert running.wait() and len(workers) == 2
    eventually(lambda: not any(map(psutil.Process.is_running, workers)))
    assert "Traceback" not in running.log.read_text(encoding="utf-8")

    report = cli(*command, "--workers", 2, "--json").json
    assert report["resumed"] and report["made"] and report["resumed"] + report["made"] == COUNT
    assert puzzles(tmp_path / "out") == expected
    assert len(pd.read_parquet(tmp_path / "out" / "index.parquet")) == COUNT
    assert "recur" in cli(*command).out


def test_failures_are_listed_with_status_4(cli, listing, tmp_path):
    asked = "--count", 2, "--sample", 5, "--occupancy", 0.9, "--workers", 1
    result = cli("batch", "fill-in", *asked, "--words", listing, "-o", tmp_path / "out", status=4)
    assert "No puzzle 1" in result.err and "2 of 2 puzzles failed" in result.err


def test_the_flow_puzzle_batch_makes_resumes_and_fails_aloud(miniature_home, tmp_path):
    from flows import puzzle_batch

    order = {"folder": str(tmp_path / "out"), "count": 3, "kind": "word-search", "options": {"size": 6}}
    seed = puzzle_batch.fn(**order, max_uses=2)
    made = puzzles(tmp_path / "out")
    assert len(made) == 3 and puzzle_batch.fn(**order, max_uses=2) == seed
    assert puzzles(tmp_path / "out") == made
    with pytest.raises(WordquarryError, match=r"failed.*The first was 1"):
        puzzle_batch.fn(str(tmp_path / "late"), 1, options={"timeout": 0})


def test_a_local_worker_that_dies_is_replaced(dictionary):
    batch = Batch(kind="crossword", count=2, seed=1, lexicon="", words=words_hash(dictionary), options={})
    others, chunk = set(psutil.Process().children()), worker.Chunk("key", (Order(1),))
    with LocalWorkers(worker.pack_inputs("key", batch, [dictionary]), 1) as workers:
        before = workers.submit(chunk).result()
        [process] = set(psutil.Process().children()) - others
        process.kill()
        assert workers.submit(chunk).result().puzzles == before.puzzles


@pytest.mark.full
def test_a_cluster_survives_a_killed_worker(start, command, expected, tmp_path, port, eventually):
    address, loopback = f"tcp://127.0.0.1:{port}", ("--no-dashboard", "--host", "127.0.0.1")
    private = {"PREFECT_HOME": str(tmp_path), "DO_NOT_TRACK": "1"}
    start(
        "-m", "dask", "scheduler", *loopback, "--port", port, "--dashboard-address", "127.0.0.1:0", **private
    )
    workers = [
        start("-m", "dask", "worker", address, *loopback, "--no-nanny", "--nthreads", 1, **private)
        for _ in range(2)
    ]
    eventually(lambda: all(b"Registered to" in each.log.read_bytes() for each in workers))

    running = start("-m", "lexicon", *command, "--scheduler", address)
    eventually(lambda: puzzles(tmp_path / "out") or running.poll() is not None)
    workers[0].kill()
    assert len(puzzles(tmp_path / "out")) < COUNT
    assert running.wait() == 0, running.log.read_text(encoding="utf-8")
    assert puzzles(tmp_path / "out") == expected


def test_workers_need_not_reach_prefect_and_a_lost_cluster_is_named(cli, command, tmp_path, monkeypatch):
    monkeypatch.setattr("flows.cluster.Cluster.reaches", lambda cluster, api: False)
    local = {"processes": False, "protocol": "tcp", "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(n_workers=1, threads_per_worker=1, **local) as cluster:
        keep = Folder.keep
        monkeypatch.setattr(Folder, "keep", lambda *given: (keep(*given), cluster.close()))
        assert "resume" in cli(*command, "--scheduler", cluster.scheduler_address, status=1).err
    assert 0 < len(puzzles(tmp_path / "out")) < COUNT


def test_a_scheduler_that_is_not_there_is_named(cli, command, port, monkeypatch):
    monkeypatch.setattr("flows.cluster.CONNECT_SECONDS", 0.2)
    assert "No Dask scheduler answers" in cli(*command, "--scheduler", f"127.0.0.1:{port}", status=1).err


@pytest.mark.full
def test_the_documented_schedules_run_on_a_prefect_server(start, miniature_home, tmp_path, port, eventually):
    page = (Path(__file__).parents[2] / "docs" / "publishing.md").read_text(encoding="utf-8")
    recipe = re.search(r"```py\n(.*?)```", page, re.DOTALL)[1]
    (tmp_path / "schedules.py").write_text(recipe, encoding="utf-8")
    api = f"http://127.0.0.1:{port}/api"
    environment = {
        "PREFECT_HOME": str(tmp_path),
        "PREFECT_API_URL": api,
        "PREFECT_RUNNER_POLL_FREQUENCY": "1",
        "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
        "DO_NOT_TRACK": "1",
        "NO_PROXY": "127.0.0.1",
    }
    start("-m", "prefect", "server", "start", "--no-ui", "--no-services", "--port", port, **environment)
    eventually(lambda: listening(port))
    serving = start(tmp_path / "schedules.py", **environment)
    (session := requests.Session()).trust_env = False
    busy = Retry(30, allowed_methods=None, status_forcelist=[503], backoff_factor=0.2)  # its SQLite is locked
    session.mount("http://", HTTPAdapter(max_retries=busy))

    def post(path, **body):
        (response := session.post(f"{api}/{path}", json=body, timeout=60)).raise_for_status()
        return response.json()

    def run(name, **parameters):
        [deployment] = eventually(lambda: post("deployments/filter", deployments={"name": {"any_": [name]}}))
        ours = {
            "id": {
                "any_": [post(f"deployments/{deployment['id']}/create_flow_run", parameters=parameters)["id"]]
            }
        }
        ended = {"type": {"any_": ["COMPLETED", "FAILED", "CRASHED"]}}
        [done] = eventually(lambda: post("flow_runs/filter", flow_runs=ours | {"state": ended}))
        assert done["state_type"] == "COMPLETED", serving.log.read_text(encoding="utf-8")
        [artifact] = post("artifacts/filter", flow_runs=ours)
        return deployment["schedules"][0]["schedule"]["cron"], artifact["data"]

    cron, summary = run("weekly", download=False)
    build = json.loads((miniature_home / "processed" / "manifest.json").read_bytes())["build"]
    assert cron == "0 4 * * 1" and build in summary

    cron, shown = run("daily", folder=str(tmp_path / "dailies"), options={"size": 9}, day="2027-01-01")
    puzzle = load(tmp_path / "dailies" / "2027-01-01.json")
    assert cron == "0 5 * * *" and puzzle.lexicon == build and puzzle.entries[0].clue in shown
    assert (tmp_path / "dailies" / "2027-01-01.pdf").read_bytes().startswith(b"%PDF")
