"""The games as plain files, with a stock of puzzles, for any static host."""

import json
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from lexicon import files, limits
from lexicon.errors import BadInput, Impossible, OutOfBudget
from lexicon.puzzles.model import Envelope, Puzzle
from lexicon.puzzles.recipes import Vocabulary
from lexicon.puzzles.seeds import choose_seed, derive_seed
from lexicon.store.lexicon import Lexicon
from lexicon.web.games import MENUS, PuzzleMaker
from lexicon.web.payloads import STATIC, file_address, game_id, puzzle_json, site_json, words_json

FORMAT = 1
USUAL_COUNT = 3
INVENTORY = "wordquarry-site.json"  # lists the files that are ours to replace
# A plain host knows nothing of the addresses after the #, so `/solver` is a page that leads to `/#/solver`.
_FORWARDING = """<!doctype html><title>Wordquarry</title><link rel="icon" href="../icon.svg">
<meta http-equiv="refresh" content="0; url=../#/{}">
"""
_QUICK_SHARE = 4  # times as many of the games that cost little to make


def export_site(
    source: Lexicon | Sequence[Puzzle],
    folder: str | os.PathLike[str],
    *,
    count: int = USUAL_COUNT,
    seed: int | None = None,
    report: Callable[[str], object] = lambda _: None,
) -> None:
    """Writes a site with the puzzles given, or with a stock from a lexicon.

    A stock has `count` of every variant, and four times as many Bees, Squaredles and word searches.
    The folder must be new, empty or an earlier export, of which only the files that it wrote are replaced.
    """
    limits.require_between("The count", count, 1, limits.SITE_STOCK)
    root = Path(folder)
    ours = _our_files(root)
    site = {name: path.read_bytes() for name, path in _files_in(STATIC).items()}
    site |= {f"{name}/index.html": _FORWARDING.format(name).encode() for name in ("solver", *MENUS)}
    if isinstance(source, Lexicon):
        site |= _stocked(PuzzleMaker(source), count, choose_seed(seed), report)
    else:
        site |= {f"puzzles/{file_address(puzzle)}.json": puzzle_json(puzzle) for puzzle in source}
        site["site.json"] = site_json(served=False, usual={}, stock={}, opened=source)
    _write(root, site, ours)


def _stocked(maker: PuzzleMaker, count: int, seed: int, report: Callable[[str], object]) -> dict[str, bytes]:
    site = {"words.json": words_json(maker.words(Vocabulary()))}
    stock: dict[str, list[int]] = {}
    usual: dict[str, str] = {}
    for game, menu in MENUS.items():
        made, wanted = 0, count * (_QUICK_SHARE if menu.quick else 1)
        for variant in sorted(menu.variants(), key=lambda variant: variant != menu.usual):
            for number, puzzle in _series(maker, game, variant, wanted, seed):
                site[f"puzzles/{game}/{variant}/{number}.json"] = puzzle_json(puzzle)
                stock.setdefault(f"{game}/{variant}", []).append(number)
                usual.setdefault(game, variant)
                made += 1
        report(f"{game}: {made} puzzles" if made else f"{game}: left out, as this lexicon makes none")
    return site | {"site.json": site_json(served=False, usual=usual, stock=stock, opened=())}


def _series(
    maker: PuzzleMaker, game: str, variant: str, count: int, seed: int
) -> Iterator[tuple[int, Envelope]]:
    """Distinct puzzles with their seeds. It ends early if the lexicon cannot make them."""
    seen = set()
    for place in range(count):
        number = derive_seed(seed, game, variant, place) % 1_000_000
        try:
            puzzle = maker.puzzle(game, variant, number)
        except (Impossible, OutOfBudget):
            return
        if game_id(puzzle) not in seen:
            seen.add(game_id(puzzle))
            yield number, puzzle


def _files_in(folder: Path) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()}


def _our_files(root: Path) -> set[str]:
    """What an earlier export wrote there. Any other folder that holds something is refused."""
    if not root.exists() or (root.is_dir() and not any(root.iterdir())):
        return set()
    try:
        inventory = json.loads((root / INVENTORY).read_bytes())
        newer, ours = inventory["format"] > FORMAT, set(inventory["files"])
    except (OSError, ValueError, KeyError, TypeError):
        raise BadInput(f"{root} holds something other than an exported site. Give a new folder.") from None
    if newer:
        raise BadInput(f"{root} was written by a newer wordquarry. Upgrade, or give a new folder.")
    return ours


def _write(root: Path, site: Mapping[str, bytes], ours: set[str]) -> None:
    """In such an order that, if it is cut short, the site still works and can be exported again."""
    present = _files_in(root)
    if theirs := sorted(site.keys() & present.keys() - ours):
        raise BadInput(f"{root / theirs[0]} is not from an earlier export. Move it, or give a new folder.")
    stale = present.keys() & ours - site.keys()
    files.write_json(root / INVENTORY, {"format": FORMAT, "files": sorted(site.keys() | stale)})
    for name in sorted(site, key=lambda name: name == "site.json"):
        files.write_whole(root / name, site[name])
    for name in stale:
        present[name].unlink()
    files.write_json(root / INVENTORY, {"format": FORMAT, "files": sorted(site)})
