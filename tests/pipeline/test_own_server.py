"""What a user's own Prefect server shows of a build and an audit."""

import subprocess
import sys

import pytest
import requests
from requests.adapters import HTTPAdapter, Retry

from lexicon import Lexicon
from tests.batches.conftest import eventually, port, start

__all__ = ["eventually", "port", "start"]
pytestmark = [pytest.mark.slow, pytest.mark.full]

FLOWS = "import flows; flows.build_lexicon(without=['norvig']); flows.audit()"


@pytest.fixture
def read(start, port, tmp_path, monkeypatch):
    """Starts a server for child processes to use, and gives a way to list what it holds."""
    api = f"http://127.0.0.1:{port}/api"
    private = {
        "PREFECT_HOME": str(tmp_path),
        "DO_NOT_TRACK": "1",
        "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
    }
    for name, value in (private | {"PREFECT_API_URL": api, "NO_PROXY": "127.0.0.1"}).items():
        monkeypatch.setenv(name, value)
    start("-m", "prefect", "server", "start", "--no-ui", "--port", port)
    session = requests.Session()
    session.trust_env = False
    patient = Retry(300, allowed_methods=None, status_forcelist=[503], backoff_factor=0.2, backoff_max=1)
    session.mount("http://", HTTPAdapter(max_retries=patient))
    session.get(f"{api}/health", timeout=60)
    return lambda things: session.post(f"{api}/{things}/filter", json={}, timeout=60).json()


def test_parameters_states_logs_and_artifacts(miniature_home, read, eventually):
    (miniature_home / "corrections.csv").write_text("otter,clue,Raft-forming swimmer\n", encoding="utf-8")
    done = subprocess.run([sys.executable, "-c", FLOWS], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr

    audit, build = sorted(read("flow_runs"), key=lambda run: "without" in run["parameters"])
    assert build["parameters"]["without"] == ["norvig"]
    assert audit["parameters"]["subject"] == f"lexicon {Lexicon.open().id}"

    def finished_tasks():  # the server records them some time after they end
        tasks = {task["name"]: task for task in read("task_runs") if task["state_type"] == "COMPLETED"}
        return {"fetch dwyl", "parse dwyl", "words", "publish", "coverage"} <= tasks.keys() and tasks

    tasks = eventually(finished_tasks)
    states = [tasks[name]["state_name"] for name in ("fetch dwyl", "parse dwyl", "words")]
    assert states == ["Cached", "Cached", "Completed"]
    logged = [log["message"] for log in read("logs") if log["task_run_id"] == tasks["words"]["id"]]
    assert any(message.startswith("words: ") for message in logged)

    artifacts = {artifact["key"]: artifact["data"] for artifact in read("artifacts")}
    assert "| dwyl | local |" in artifacts["lexicon-counts"]
    assert "| passed |" in artifacts["lexicon-gates"]
    assert "| sources | 1 | norvig |" in artifacts["lexicon-changes"]
    assert "serious doubts" in artifacts["audit"]
