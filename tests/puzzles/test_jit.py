import os
import subprocess
import sys
import time
from types import SimpleNamespace

from numba.extending import overload

from lexicon.puzzles import clock, jit


def test_the_command_line_says_once_that_it_compiles(tmp_path):
    (tmp_path / "words.txt").write_text("wine\nswine\n", encoding="utf-8")
    (tmp_path / "boards.txt").write_text("gacsnewid\n", encoding="utf-8")
    command = [sys.executable, "-m", "lexicon", "squaredle", "score", tmp_path / "boards.txt"]
    command += ["--words", tmp_path / "words.txt"]
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    first, second = (
        subprocess.run(command, env=environment, capture_output=True, text=True, check=True) for _ in range(2)
    )
    assert first.stderr.count("Compiling the search for Squaredle boards") == 1
    assert "Compiling" not in second.stderr
    assert first.stdout == second.stdout and "gacsnewid" in first.stdout


def test_the_clock_stops_while_a_kernel_is_compiled(monkeypatch):
    real = SimpleNamespace(seconds=0)
    monkeypatch.setattr(time, "monotonic", lambda: real.seconds)
    monkeypatch.setattr(clock, "_seconds_stopped", 0)

    def slow():
        pass

    @overload(slow)
    def compile_slowly():
        real.seconds += 60
        return slow

    jit.numba.njit(lambda: slow())()
    real.seconds += 1
    assert real.seconds > 60 and clock.now() == 1
