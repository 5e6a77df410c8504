"""These tests use the real lexicon, so `make test` leaves them to `make test-full`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def real_workspace(tmp_path_factory):
    """A full build from the mirrors, or a copy of the workspace that WORDQUARRY_TEST_WORKSPACE names."""
    root = tmp_path_factory.mktemp("real")
    if built := os.environ.get("WORDQUARRY_TEST_WORKSPACE"):
        for name in ("raw_data", "processed"):
            shutil.copytree(Path(built, name), root / name)
    else:
        subprocess.run([sys.executable, "-m", "lexicon", "--workspace", root, "build"], check=True)
    return root
