"""The miniature lexicon with faults planted in it, by way of corrections."""

import shutil
from pathlib import Path

import pytest

from tests.miniature import run_in_process

WRONG = "Tax paid on imported goods"
FORMULA = '=1+1, <b>the "act"</b> pertaining to a café'
CORRECTIONS = f"""word,action,value,note
# planted
cat,clue,{WRONG},
cat,clue,Purring pet,
anchor,clue,"{FORMULA.replace('"', '""')}",
dawn,clue,Sunrise in a brothel,
rizz,add,,
"""


@pytest.fixture(scope="session")
def planted(miniature, tmp_path_factory):
    import flows

    root = Path(shutil.copytree(miniature, tmp_path_factory.mktemp("planted"), dirs_exist_ok=True))
    (root / "corrections.csv").write_text(CORRECTIONS, encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        run_in_process(patch)
        flows.build(root, quiet=True)
    return root


@pytest.fixture
def planted_home(planted, home):
    return Path(shutil.copytree(planted, home, dirs_exist_ok=True))
