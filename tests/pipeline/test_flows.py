"""The flows on Prefect itself, and the notebooks. They share one server, which is slow to start."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import nbformat
import psutil
import pytest
from nbclient import NotebookClient

import flows
from flows.runtime import prefect_session
from lexicon import BadInput, Lexicon

pytestmark = pytest.mark.slow

NOTEBOOKS = sorted((Path(__file__).parents[2] / "notebooks").glob("*.ipynb"))
BUILD = [sys.executable, "-m", "lexicon", "build", "--force"]


@pytest.fixture
def users_server(monkeypatch):
    """Child processes take this process's server for the user's own."""
    with prefect_session() as url:
        monkeypatch.setenv("PREFECT_API_URL", url)
        yield


def flow_states():
    from prefect import get_client

    with get_client(sync_client=True) as client:
        return {run.id: run.state_name for run in client.read_flow_runs()}


def test_a_build_on_the_embedded_server(given, miniature, capfd):
    assert flows.build(sources=given).id == Lexicon.open(miniature).id
    out, err = capfd.readouterr()
    assert not out and "parse wordnet" in err
    assert all(line.startswith(("  ", "Warning: expected")) for line in err.splitlines())


def test_a_failed_task_stops_the_flow_with_its_own_error(miniature_home, tmp_path, capfd):
    (tmp_path / "empty").touch()
    with pytest.raises(BadInput, match="it is empty"):
        flows.build(sources={"dwyl": tmp_path / "empty"})
    assert "Traceback" not in capfd.readouterr().err


def test_a_server_that_does_not_answer_is_named(miniature_home, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("PREFECT_API_URL", f"http://127.0.0.1:{closed.getsockname()[1]}/api")
        done = subprocess.run(BUILD, capture_output=True, text=True)
    assert done.returncode == 1 and "unset PREFECT_API_URL" in done.stderr and "Traceback" not in done.stderr


TWO_FLOWS = """
import atexit, contextlib, os, pathlib, threading

def list_threads():
    for thread in threading.enumerate():
        if "connection" in thread.name:  # the database's says that it has closed just before it ends
            thread.join(30)
    print(*(thread.name for thread in threading.enumerate()), sep="\\n")
    for task in os.listdir("/proc/self/task"):
        # A thread that was joined stays listed for a moment, and may be gone before its name is read.
        with contextlib.suppress(FileNotFoundError, ProcessLookupError):
            print(pathlib.Path("/proc/self/task", task, "comm").read_text(), end="")

atexit.register(list_threads)  # first, so that it is called last
import flows
flows.audit("clues.csv", quiet=True)
flows.audit("clues.csv", quiet=True)
"""


@pytest.mark.full
@pytest.mark.skipif(sys.platform != "linux", reason="reads the threads' names in /proc")
def test_no_server_thread_is_left_to_abort_python_as_it_exits(tmp_path):
    """Those named tokio belong to the queue that Prefect's services poll."""
    (tmp_path / "clues.csv").write_text("word,clue\ncat,Purring pet\n", encoding="utf-8")
    done = subprocess.run([sys.executable, "-c", TWO_FLOWS], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert {"MainThread", Path(sys.executable).name} <= set(done.stdout.splitlines())
    assert not re.search("tokio|server|connection", done.stdout)


@pytest.mark.full
def test_a_users_flow_can_call_ours_with_no_server_named(tmp_path):
    (tmp_path / "clues.csv").write_text("word,clue\ncat,Purring pet\n", encoding="utf-8")
    settings = {
        "DO_NOT_TRACK": "1",
        "NO_PROXY": "127.0.0.1",
        "PREFECT_HOME": str(tmp_path),
        "PREFECT_UI_ENABLED": "false",
        "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
        "PREFECT_SERVER_EPHEMERAL_ENABLED": "true",
        "PREFECT_SERVER_EPHEMERAL_STARTUP_TIMEOUT_SECONDS": "300",
    }
    code = "import flows, prefect; print(prefect.flow(lambda: flows.audit('clues.csv').findings['clues'])())"
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, env=os.environ | settings, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (0, "1\n"), done.stderr


def living(group):
    stats = []
    for process in psutil.pids():
        try:
            stats.append(Path(f"/proc/{process}/stat").read_bytes().rpartition(b")")[2].split())
        except OSError:
            continue
    return sum(int(stat[2]) == group and stat[0] != b"Z" for stat in stats)


@pytest.mark.skipif(sys.platform != "linux", reason="counts processes in /proc")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_no_process_outlives_a_signal(miniature_home, users_server, name):
    before = flow_states()
    with subprocess.Popen(BUILD, stderr=subprocess.PIPE, text=True, start_new_session=True) as build:
        next(line for line in build.stderr if "parse" in line)
        while living(build.pid) < 2 and build.poll() is None:
            time.sleep(0.01)
        (os.killpg if name == "SIGINT" else os.kill)(build.pid, signal.Signals[name])
        rest = build.stderr.read()  # ends when the last process that shares it does
    assert "Traceback" not in rest and "gates" not in rest
    assert build.returncode == (-9 if name == "SIGKILL" else 130)
    assert name == "SIGKILL" or not living(build.pid)
    assert len(flow_states()) == len(before) + 1
    assert "cat" in Lexicon.open().words()


def test_there_are_three_notebooks_with_no_output():
    cells = [cell for path in NOTEBOOKS for cell in nbformat.read(path, 4).cells]
    assert len(NOTEBOOKS) == 3
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in cells)


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_runs(path, miniature_home, users_server, tmp_path):
    notebook = nbformat.read(path, 4)
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": tmp_path}}).execute()
    assert sum(bool(cell.get("outputs")) for cell in notebook.cells) >= 4
