"""The cache from which puzzles read a build."""

from pathlib import Path

from lexicon.store.index import write_index


def run(draft: Path) -> str:
    write_index(draft)
    return "written"
