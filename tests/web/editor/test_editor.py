"""The editor's routes, and the draft that they keep."""

import json
import shutil
import threading
from dataclasses import replace
from pathlib import Path

import pytest
from starlette.testclient import TestClient

from lexicon import BadInput, read_words
from lexicon.export import load, save
from lexicon.puzzles.crosswords.editing import drafts
from lexicon.web.editor.keeping import DraftFile
from lexicon.web.editor.site import Editor
from lexicon.workspace import Workspace
from tests.export.samples import ARROW, MINI
from tests.puzzles.editing.conftest import few  # noqa: F401

TOP, BOTTOM = [[0, 0], [0, 1], [0, 2]], [[2, 0], [2, 1], [2, 2]]
LEFT = [[0, 0], [1, 0], [2, 0]]


class Tab:
    def __init__(self, words, file=None):
        editor = Editor(words, DraftFile(Workspace.find(), file, None, 0, words.language))
        self.client = TestClient(editor.application(), base_url="http://127.0.0.1:8642")

    def ask(self, name, **query):
        return self.client.get(f"/api/{name}", params=query).json()

    def tell(self, name, **body):
        return self.client.post(f"/api/{name}", json=body).json()

    def change(self, action, cells=(), text="", **more):
        return self.tell("change", action=action, cells=cells, text=text, **more)

    def words(self, cells):
        return {each["word"]: each["fits"] for each in self.ask("slot", cells=json.dumps(cells))["words"]}

    @property
    def grid(self):
        return "/".join(self.ask("draft")["puzzle"]["grid"])

    @property
    def clues(self):
        return {entry["answer"]: entry["text"] for entry in self.ask("draft")["entries"]}


@pytest.fixture
def start(few, tmp_path, monkeypatch):  # noqa: F811
    monkeypatch.chdir(tmp_path)
    return lambda file=None: Tab(few, file)


@pytest.fixture
def ring(start):
    """An empty three-by-three with a block in its middle."""
    tab = start()
    tab.tell("new", width=3, height=3)
    tab.change("block", [[1, 1]])
    return tab


@pytest.fixture
def saved(tmp_path):
    save(MINI, tmp_path / "mini.ipuz")
    return tmp_path / "mini.ipuz"


def test_blocks_follow_the_symmetry(start):
    tab = start()
    assert len(tab.grid) == 15 * 16 - 1
    tab.tell("new", width=4, height=3)
    tab.change("block", [[0, 0]])
    assert tab.grid == "#.../..../...#"
    tab.tell("settings", symmetry="mirror")
    assert "break the symmetry" in str(tab.ask("findings"))
    tab.change("block", [[0, 0]])
    tab.change("block", [[1, 0]])
    assert tab.grid == "..../#..#/...#"
    assert "in no entry" not in str(tab.ask("findings"))


def test_words_are_offered_if_their_crossings_can_be_filled(ring):
    ring.change("letter", [[0, 0]], "c")
    ring.change("letter", [[2, 2]], "a")
    assert ring.words(TOP) == {"CUT": True, "CAT": True, "COT": True, "CAP": True}
    ring.change("ban", text="pea")
    assert ring.words(TOP) == {"CUT": True, "CAT": True, "COT": True, "CAP": False}
    assert next(iter(ring.words(TOP))) == "CUT"
    assert [[2, 1], "E"] in ring.ask("outlook")["forced"]
    ring.change("letter", [[2, 1]], "x")
    assert [cells for cells, count in ring.ask("outlook")["counts"] if not count] == [BOTTOM]


def test_a_finished_entry_is_offered_words_that_keep_its_crossings_words(start, saved):
    words = start(saved).words(TOP)
    assert (words["CUT"], words["MAT"], words["DOT"]) == (True, True, False)


def test_a_lock_holds_against_keys_blocks_and_fills(start, saved):
    tab = start(saved)
    tab.change("lock", TOP)
    for refused in (
        tab.change("letter", [[0, 0]], "m"),
        tab.change("block", [[2, 1]]),
        tab.change("word", LEFT, "map"),
    ):
        assert "CAT (1-Across) is locked" in refused["error"]
    tab.change("erase")
    assert tab.grid == "CAT/.#./..."
    tab.change("ban", text="pea")
    tab.tell("search", action="fill")
    assert tab.grid.startswith("CAT") and "." not in tab.grid and "PEA" not in tab.grid
    assert all(tab.clues.values()) and tab.clues["CAT"] == "Purring pet"


def test_only_the_chosen_area_is_filled(ring):
    ring.tell("search", action="fill", cells=TOP)
    assert ring.grid.endswith("/.#./...") and "." not in ring.grid[:3]
    ring.change("letter", [[2, 0]], "x")
    assert "No unused word fits" in ring.tell("search", action="fill")["error"]


def test_an_arrow_puzzle_has_the_word_tools_but_no_blocks(start, tmp_path):
    save(ARROW, tmp_path / "arrow.json")
    tab = start(tmp_path / "arrow.json")
    assert "numbered grid" in tab.change("block", [[1, 1]])["error"]
    tab.change("erase", [[2, 3], [1, 3]])
    tab.tell("search", action="fill")
    assert "PIT" not in tab.clues and all(tab.clues.values())
    tab.tell("search", action="refit", cells=[[0, 1], [0, 2], [0, 3]])
    assert "CUT" in tab.clues


@pytest.mark.parametrize("interruption", ["cancel", "letter", "clue"])
def test_a_fill_gives_way_to_the_setter(start, saved, monkeypatch, interruption):
    tab, fill_area = start(saved), drafts.fill_area
    tab.change("erase", [[2, 1]])

    def interrupted(*arguments):
        acts = {
            "cancel": lambda: tab.tell("cancel"),
            "letter": lambda: tab.change("letter", [[0, 1]], "o"),
            "clue": lambda: tab.change("clue", TOP, "Tom"),
        }
        (meanwhile := threading.Thread(target=acts[interruption])).start()
        meanwhile.join()
        return fill_area(*arguments)

    monkeypatch.setattr(drafts, "fill_area", interrupted)
    tab.tell("search", action="fill")
    assert tab.grid == {"cancel": "CAT/A#E/P.A", "letter": "COT/A#E/P.A", "clue": "CAT/A#E/PEA"}[interruption]
    assert interruption != "clue" or tab.clues["CAT"] == "Tom"


def test_a_clue_is_checked_as_it_is_typed_and_comes_back_with_its_answer(start, saved):
    tab = start(saved)
    for text in "A c", "A cat":
        tab.change("clue", TOP, text, typing=True)
    assert [fault["kind"] for fault in tab.ask("findings")["faults"]] == ["leak"]
    tab.tell("undo")
    assert tab.clues["CAT"] == "Purring pet"
    tab.tell("redo")
    tab.change("letter", [[0, 1]], "o")
    assert tab.clues["COT"] == ""
    tab.change("letter", [[0, 1]], "a")
    assert tab.clues["CAT"] == "A cat"


def test_a_draft_outlives_its_server_and_only_save_writes_the_file(start, saved):
    start(saved).change("word", TOP, "cut")
    again = start(saved)
    assert (again.grid, load(saved).grid[0], again.ask("draft")["saved"]) == ("CUT/A#E/PEA", "CAT", False)
    assert again.tell("save")["saved"] and load(saved).grid[0] == "CUT"
    assert again.tell("undo")["puzzle"]["grid"][0] == "CAT"


def test_another_programs_change_is_never_overwritten(start, saved):
    tab = start(saved)
    tab.change("word", TOP, "cut")
    save(replace(MINI, title="Theirs"), saved)
    assert "Another program" in tab.tell("save")["error"]
    again = start(saved)
    assert again.ask("draft")["puzzle"]["title"] == "Theirs"
    assert again.tell("undo")["puzzle"]["grid"][0] == "CUT"


def test_a_new_grid_is_saved_beside_the_old_one_and_downloaded(ring, tmp_path):
    ring.tell("settings", title="../Tea: Time")
    ring.tell("save")
    ring.tell("new", width=4, height=4)
    ring.tell("settings", title="Tea Time")
    ring.tell("save")
    assert [load(tmp_path / name).width for name in ("tea-time.json", "tea-time-2.json")] == [3, 4]
    assert b"ACROSS&DOWN" in ring.client.get("/api/download/puz").content


def test_an_unfinished_entry_keeps_its_clue(start, tmp_path):
    entries = tuple(replace(x, answer="...") for x in MINI.entries)
    save(replace(MINI, grid=("...", ".#.", "..."), entries=entries), tmp_path / "blank.ipuz")
    tab = start(tmp_path / "blank.ipuz")
    tab.change("word", TOP, "cut")
    tab.change("block", [[1, 1]])
    assert tab.clues["CUT"] == "Purring pet"
    assert {x["text"] for x in tab.ask("draft")["entries"]} >= {x.clue for x in MINI.entries}


def test_a_waiting_clue_outlasts_a_typo_until_it_is_removed(start, tmp_path):
    entries = (replace(x, answer="CA.") if x.answer == "CAT" else x for x in MINI.entries)
    entries = (replace(x, answer=".EA") if x.answer == "TEA" else x for x in entries)
    save(replace(MINI, grid=("CA.", "A#E", "PEA"), entries=tuple(entries)), tmp_path / "part.ipuz")
    tab = start(tmp_path / "part.ipuz")
    for letter in "rt":
        tab.change("letter", [[0, 2]], letter)
    assert tab.clues["CAT"] == "Purring pet"
    tab.change("clue", TOP, "")
    tab.change("letter", [[0, 1]], "o")
    assert tab.clues["COT"] == ""


def test_undoing_a_new_grid_goes_back_to_the_old_ones_file(ring, tmp_path):
    ring.tell("settings", title="Alpha")
    ring.tell("save")
    ring.tell("new", width=4, height=4)
    ring.tell("save")
    ring.tell("undo")
    ring.change("letter", [[0, 0]], "c")
    ring.tell("save")
    assert (load(tmp_path / "alpha.json").grid[0], load(tmp_path / "crossword.json").width) == ("C..", 4)


def test_a_new_grid_is_in_the_language_of_its_words(start, tmp_path):
    start().change("letter", [[0, 0]], "x")
    (tmp_path / "words.txt").write_text("שלום\nספר\n", "utf-8")
    tab = Tab(read_words(tmp_path / "words.txt", language="he"))
    assert "X" not in tab.grid and tab.ask("draft")["puzzle"]["right_to_left"]
    view = tab.tell("new", width=3, height=3)
    assert "jpz" in view["formats"] and "puz" not in view["formats"]
    tab.change("word", TOP[::-1], "ספר")
    puzzle = load(tab.tell("save")["file"])
    assert (puzzle.language, puzzle.entries[0].direction, puzzle.entries[0].answer) == ("he", "left", "ספר")


def test_saving_ends_the_notice_of_an_unsaved_draft(start, saved):
    start(saved).change("word", TOP, "cut")
    tab = start(saved)
    assert tab.ask("draft")["notice"] and not tab.tell("save")["notice"]


def test_what_saving_or_a_new_grid_would_lose_is_kept(start, ring, saved, home):
    original = saved.read_bytes()
    tab = start(saved)
    tab.change("word", TOP, "cut")
    tab.tell("save")
    ring.change("word", TOP, "cat")
    ring.tell("new", width=4, height=4)
    kept = {path.suffix: path for path in (home / "drafts" / "kept").iterdir()}
    assert kept[".ipuz"].read_bytes() == original
    assert load(kept[".json"]).grid[0] == "CAT"
    assert not load(kept[".json"]).word_lengths


def test_a_format_that_cannot_be_opened_again_is_refused_at_once(tmp_path):
    with pytest.raises(BadInput, match="use Download"):
        DraftFile(Workspace.find(), None, tmp_path / "grid.pdf", 0)


def test_blocks_move_in_a_grid_that_runs_from_the_right():
    draft = drafts.begin(drafts.empty(3, 3).mirrored())
    puzzle = drafts.toggle_blocks(draft, [(0, 2)]).puzzle
    assert (puzzle.grid, list(puzzle.faults())) == (("..#", "...", "#.."), [])
    assert (puzzle.entries[0].number, puzzle.entries[0].cells) == (1, [(0, 1), (0, 0)])


def test_a_draft_of_the_first_format_opens_and_others_are_refused(start, home):
    (home / "drafts").mkdir(parents=True)
    path = Path(
        shutil.copy(Path(__file__).with_name("draft-format-1.json"), home / "drafts" / "untitled.json")
    )
    tab = start()
    assert (tab.grid, tab.ask("draft")["banned"]) == ("CAT/.#./...", ["pea"])
    assert tab.tell("undo")["banned"] == []
    for content, cause in ('{"format": 2}', "newer wordquarry"), ('{"format": 1, "now": []}', "damaged"):
        path.write_text(content, "utf-8")
        with pytest.raises(BadInput, match=cause):
            start()
        assert path.read_text("utf-8") == content


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("change", {"action": "letter", "cells": [[9, 9]], "text": "a"}),
        ("change", {"action": "letter", "cells": [[0, 0]], "text": "7"}),
        ("change", {"action": "word", "cells": [[0, 0]], "text": "cat"}),
        ("change", {"action": "block", "cells": [*TOP, *LEFT]}),
        ("change", {"action": "shred"}),
        ("settings", {"title": "x" * 301}),
        ("new", {"width": 1000, "height": 3}),
        ("redo", {}),
    ],
)
def test_a_bad_request_changes_nothing(ring, route, body):
    before = ring.ask("draft")
    assert ring.client.post(f"/api/{route}", json=body).status_code == 400
    assert ring.ask("draft") == before


def test_another_origin_may_not_write(ring):
    assert ring.client.post("/api/undo", json={}, headers={"Origin": "http://127.0.0.1:9"}).status_code == 403
