"""Every registered kind goes through every consumer. A new kind is walked with no change here."""

import json
import subprocess
import sys
from dataclasses import dataclass, replace

import pandas as pd
import pytest
from pypdf import PdfReader

from lexicon.batches.folder import claim
from lexicon.batches.index import write_index
from lexicon.batches.order import Batch, Order, fingerprint, make, rendered
from lexicon.export import load, save, save_book, to_text
from lexicon.export.printing.printer import printer_of
from lexicon.puzzles import Puzzle
from lexicon.puzzles.recipes import Recipe, recipe_of
from lexicon.registry import KINDS, register
from lexicon.web import export_site
from lexicon.web.games import GAMES
from lexicon.web.payloads import STATIC, file_address
from tests.export.samples import SQUAREDLE
from tests.puzzles.letters.conftest import language

__all__ = ["language"]


def text_of(path):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())


@pytest.fixture(scope="module", params=KINDS)
def batch(request, language):
    return Batch(kind=request.param, count=1, seed=1, lexicon=language.origin, words="", options={})


@pytest.fixture(scope="module")
def puzzle(batch, language):
    return make(batch, language, Order(1))


def test_it_is_saved_and_opens_whole(batch, puzzle, tmp_path, cli):
    save(puzzle, path := tmp_path / "puzzle.json")
    assert type(puzzle) is recipe_of(batch.kind).model and puzzle.kind == batch.kind
    assert load(path).identity() == puzzle.identity()
    assert cli("export", path).out == to_text(puzzle) + "\n"
    assert len(to_text(puzzle, solution=True)) > len(to_text(puzzle))


def test_it_is_printed_alone_and_in_a_book(puzzle, tmp_path):
    save(puzzle, tmp_path / "sheet.pdf")
    save(puzzle, tmp_path / "sheet.svg", solution=True)
    assert save_book([puzzle, puzzle], tmp_path / "book.pdf").puzzles == 1
    sheet, book = (text_of(tmp_path / name) for name in ("sheet.pdf", "book.pdf"))
    assert f"Solution: {printer_of(puzzle).title()}" in sheet
    assert printer_of(puzzle).rules()[:30] in book and "Solution on page" in book


def test_it_is_batched_and_indexed(batch, puzzle, language, tmp_path, cli):
    with claim(tmp_path / "batch", batch) as folder:
        folder.keep(1, rendered(batch, puzzle, ["json"]))
        assert [(n, fingerprint(x)) for n, x in folder.resume()] == [(1, fingerprint(puzzle))]
        write_index(folder, [1], language)
    (row,) = pd.read_parquet(tmp_path / "batch" / "index.parquet").itertuples()
    assert row.kind == batch.kind and row.longest in language
    assert f"Example: wordquarry batch {batch.kind}" in cli("batch", batch.kind, "--help").out
    assert f"Example: wordquarry {batch.kind}" in cli(batch.kind, "--help").out


def test_it_is_played(puzzle, tmp_path):
    export_site([puzzle], tmp_path / "site")
    address = file_address(puzzle)
    game, _, name = address.split("/")
    assert json.loads((tmp_path / "site" / "puzzles" / f"{address}.json").read_bytes())["id"] == name
    assert game in GAMES[puzzle.kind].menus
    script = (STATIC / "js" / "shell" / "games.js").read_text(encoding="utf-8").replace('"', "")
    assert [game for game in GAMES[puzzle.kind].menus if f"  {game}: {{" not in script] == []


@pytest.mark.parametrize("kind", KINDS)
def test_a_command_imports_no_other_kind(kind):
    code = f"""if True:
        import sys
        from lexicon.cli.main import application
        from lexicon.registry import part_of
        application([{kind!r}]), [part_of({kind!r}, part) for part in ("recipe", "text", "pages")]
        print(*sys.modules)"""
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    loaded = {word for name in modules if name.startswith("lexicon.") for word in name.split(".")}
    families = {address.partition(":")[0] for address in KINDS.values()} | {"pangrams"}
    assert loaded & families == {KINDS[kind].partition(":")[0]}


def test_a_kind_that_lacks_a_module_is_refused():
    with pytest.raises(ImportError, match="maze lacks its recipe"):
        register({"maze": "mazes:MAZE"})


def test_a_model_that_lacks_a_method_is_refused():
    @dataclass(frozen=True)
    class Maze(Puzzle):
        def identity(self):
            return ("maze",)

    with pytest.raises(TypeError, match="Maze lacks extent, faults, required_words"):
        Recipe(Maze, Maze)


def test_a_mirrored_board_is_a_repeat_in_a_batch_and_in_a_book(tmp_path):
    def flip(found):
        return replace(found, paths=tuple(tuple((1 - row, col) for row, col in path) for path in found.paths))

    mirrored = replace(SQUAREDLE, board=SQUAREDLE.board[::-1], words=tuple(map(flip, SQUAREDLE.words)))
    other = replace(SQUAREDLE, board=("ste", "ra_"))
    assert fingerprint(mirrored) == fingerprint(SQUAREDLE) != fingerprint(other)
    assert save_book([SQUAREDLE, mirrored, other], tmp_path / "book.pdf").puzzles == 2
