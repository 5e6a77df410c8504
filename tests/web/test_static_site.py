import json
import re
from string import ascii_lowercase

import pytest

from lexicon import BadInput, Impossible, OutOfBudget, WordList
from lexicon.web import export_site
from lexicon.web.games import MENUS, PuzzleMaker
from lexicon.web.payloads import STATIC
from lexicon.web.racks import deal_rack
from lexicon.web.static_site import INVENTORY
from tests.web.samples import BEE, MINI, export_briefly, save_all


def contents(folder):
    return {x.relative_to(folder).as_posix(): x.read_bytes() for x in folder.rglob("*") if x.is_file()}


def test_a_stock_has_every_game_and_repeats_with_its_seed(lexicon, tmp_path):
    for name in "ab":
        export_briefly(lexicon, tmp_path / name, count=1, seed=5)
    files = contents(tmp_path / "a")
    site = json.loads(files["site.json"])
    assert files == contents(tmp_path / "b")
    assert len(site["stock"]["bee/7-classic"]) > len(site["stock"]["arrow/9-easy"]) == 1
    assert site["menus"].keys() == MENUS.keys()
    stocked = {f"puzzles/{shelf}/{seed}.json" for shelf, seeds in site["stock"].items() for seed in seeds}
    assert stocked == {name for name in files if name.startswith("puzzles/")}


def test_what_the_lexicon_cannot_make_is_left_out(lexicon, monkeypatch, tmp_path):
    def only_small_bees(_, game, variant, seed):
        if (game, variant) != ("bee", "5-laconic"):
            raise Impossible("No.")
        return BEE

    monkeypatch.setattr(PuzzleMaker, "puzzle", only_small_bees)
    notes = []
    export_site(lexicon, tmp_path / "site", report=notes.append)
    site = json.loads((tmp_path / "site/site.json").read_bytes())
    assert {game: menu["usual"] for game, menu in site["menus"].items()} == {"bee": "5-laconic"}
    assert len(site["stock"]["bee/5-laconic"]) == 1  # the same hive is not stocked twice
    assert any(note.startswith("swedish: left out") for note in notes)


def test_the_pages_name_no_other_host_and_no_root_path():
    for name, content in contents(STATIC).items():
        text = content.decode().replace("http://www.w3.org/2000/svg", "")
        assert not re.search(r"""https?:|(href=|src=|from |url\(|fetch\w*\()["'`]?/""", text), name


def test_a_folder_that_holds_something_else_is_untouched(cli, tmp_path):
    (folder := tmp_path / "mine").mkdir()
    (folder / "index.html").write_bytes(b"mine")
    for target in (folder, folder / "index.html"):
        result = cli("play", *save_all([MINI], tmp_path), "--export", target, status=2)
        assert "holds something other than an exported site" in result.err
    assert contents(folder) == {"index.html": b"mine"}


def test_exporting_again_replaces_only_our_own_files(tmp_path):
    folder, outside = tmp_path / "site", tmp_path / "outside.txt"
    export_site([MINI], folder)
    for path in (folder / "CNAME", outside):
        path.write_bytes(b"mine")
    inventory = json.loads((folder / INVENTORY).read_bytes())
    inventory["files"].append("../outside.txt")
    (folder / INVENTORY).write_bytes(json.dumps(inventory).encode())
    export_site([BEE], folder)
    files = contents(folder)
    assert files["CNAME"] == outside.read_bytes() == b"mine"
    assert [name.split("/")[1] for name in files if name.startswith("puzzles/")] == ["bee"]


def test_a_file_of_the_users_is_never_written_over(tmp_path):
    (tmp_path / INVENTORY).write_bytes(b'{"format": 1, "files": []}')
    (tmp_path / "icon.svg").write_bytes(b"mine")
    with pytest.raises(BadInput, match=r"icon\.svg is not from an earlier export"):
        export_site([MINI], tmp_path)
    assert (tmp_path / "icon.svg").read_bytes() == b"mine"


def test_a_rack_comes_with_every_solution():
    familiar = WordList(("cat", "dog", "lump"))
    rack = deal_rack(familiar, WordList((*familiar, "act", "cod", "tag", "at", "toot", "zip")), 10, seed=1)
    assert rack.alphabet == "acdglmoptu"
    assert rack.words == ("cat", "dog", "lump", "act", "cod", "tag")
    assert [sorted(words) for words in rack.solutions] == [["cat", "dog", "lump"], ["cod", "lump", "tag"]]


def test_the_whole_alphabet_is_offered_only_if_it_can_be_done():
    words = WordList((ascii_lowercase[:13], ascii_lowercase[13:]))
    assert len(deal_rack(words, words, 26, seed=1).solutions) == 1
    with pytest.raises(OutOfBudget, match="Choose fewer"):
        deal_rack(words, WordList(("cat",)), 26, seed=1)
