import logging
import os
import signal
import subprocess
import sys
import time
from functools import partial

import pytest

from lexicon.processes import Cancelled, ProcessDied, ProcessPool, UnexpectedError

SCRIPT = """
from functools import partial
from lexicon.processes import ProcessPool

print("imported", flush=True)
try:
    with ProcessPool(1) as pool:
        pool.run(partial(exec, "import os, time; os.write(2, b'busy\\\\n'); time.sleep(600)"))
except KeyboardInterrupt:
    pass
"""


def test_a_child_is_reused_and_outlasts_errors(tmp_path):
    with ProcessPool(2) as pool:
        child = pool.run(os.getpid)
        with pytest.raises(FileNotFoundError):
            pool.run(partial(os.stat, tmp_path / "absent"))
        with pytest.raises(UnexpectedError, match="failed with ValueError"):
            pool.run(partial(int, "x"))
        assert pool.run(partial(print, "stray output")) is None
        assert pool.run(os.getpid) == child != os.getpid()


def test_a_dead_child_is_replaced_and_set_up_again(tmp_path):
    with ProcessPool(1, setup=partial(os.chdir, tmp_path)) as pool:
        with pytest.raises(ProcessDied, match="status 9"):
            pool.run(partial(os._exit, 9))
        assert tmp_path.samefile(pool.run(os.getcwd))


def test_a_child_that_holds_too_much_memory_is_replaced():
    with ProcessPool(1, memory_limit=100_000_000) as pool:
        child = pool.run(os.getpid)
        assert pool.run(os.getpid) == child
        pool.run(partial(exec, "import sys; sys.hoard = b'x' * 100_000_000"))
        assert pool.run(os.getpid) != child


def test_closing_cancels_calls_under_way_and_waiting():
    with ProcessPool(1) as pool:
        pool.run(os.getpid)
        calls = [pool.submit(partial(time.sleep, 600)) for _ in range(2)]
    assert [type(call.exception()) for call in calls] == [Cancelled, Cancelled]


def test_a_child_logs_here_at_this_level(caplog):
    caplog.set_level(logging.INFO, "lexicon")
    caplog.handler.setLevel(logging.DEBUG)
    logger = logging.getLogger("lexicon.example")
    with ProcessPool(1) as pool:
        pool.run(partial(logger.info, "%d words", 3))
        pool.run(partial(logger.debug, "unwanted"))
    assert caplog.record_tuples == [("lexicon.example", logging.INFO, "3 words")]
    assert caplog.records[0].process != os.getpid()


@pytest.mark.skipif(sys.platform == "win32", reason="sends signals")
@pytest.mark.parametrize(("send", "name"), [("kill", "SIGKILL"), ("killpg", "SIGINT")])
def test_a_busy_child_ends_silently_with_its_parent_and_never_imports_its_script(tmp_path, send, name):
    (tmp_path / "script.py").write_text(SCRIPT, encoding="utf-8")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [sys.executable, tmp_path / "script.py"], start_new_session=True, **pipes
    ) as parent:
        assert parent.stderr.readline() == "busy\n"
        getattr(os, send)(parent.pid, signal.Signals[name])
        assert parent.communicate(timeout=60) == ("imported\n", "")  # the child shares standard error


def test_a_child_is_given_a_copy_of_the_environment(monkeypatch):
    """Another thread may move the live one as the child starts, and then starting fails with EFAULT."""
    monkeypatch.setenv("WORDQUARRY_PROBE", "copied")
    os.putenv("WORDQUARRY_PROBE", "live")  # which leaves os.environ as it was
    with ProcessPool(1) as pool:
        assert pool.run(partial(os.getenv, "WORDQUARRY_PROBE")) == "copied"
