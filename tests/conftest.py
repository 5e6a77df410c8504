"""Every test gets a workspace of its own, and none reaches an upstream host."""

import json
import os
import signal
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

pytest_plugins = ["tests.miniature", "tests.planted"]
os.environ["WORDQUARRY_ORIGIN"] = "mirror"
# A shell's background job ignores Ctrl-C, and so would the children that the tests send it to.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=50,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty workspace, which is the default one for this test."""
    monkeypatch.setenv("WORDQUARRY_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def real_data():
    """The folder of public data files that docs/development.md lists."""
    if not (folder := os.environ.get("WORDQUARRY_TEST_DATA")):
        pytest.skip("WORDQUARRY_TEST_DATA is not set")
    return Path(folder)


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def cli(capsys):
    """Runs a command line in this process, and checks its exit status."""
    from lexicon.cli.main import run

    def command(*arguments, status=0):
        capsys.readouterr()
        result = Result(run([str(argument) for argument in arguments]), *capsys.readouterr())
        assert result.status == status, result.err
        return result

    return command
