"""The kinds of puzzle. Each has a part in every layer, which is imported only when that layer asks for it.

The line `"bee": "bees:BEE"` says that each of the modules in `PARTS`, with `bees` in its name, defines `BEE`.
"""

from functools import cache
from importlib import import_module
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any

from lexicon.errors import BadInput

PARTS = {
    "recipe": "lexicon.puzzles.{}.recipe",
    "text": "lexicon.export.text.{}",
    "pages": "lexicon.export.printing.{}",
    "games": "lexicon.web.{}",
    "command": "lexicon.cli.{}",
}


def register(kinds: dict[str, str]) -> dict[str, str]:
    """Refuses a kind that lacks a module. It only looks for them, since importing them all would be slow."""
    root = Path(__file__).parents[1]
    for kind, address in kinds.items():
        for part in PARTS:
            module, _ = _locate(address, part)
            package = root.joinpath(*module.split(".")[:-1])
            if PathFinder.find_spec(module, [str(package)]) is None:
                raise ImportError(f"The kind {kind} lacks its {part}: there is no module {module}.")
    return kinds


def _locate(address: str, part: str) -> tuple[str, str]:
    family, name = address.split(":")
    return PARTS[part].format(family), name


KINDS = register(
    {
        "bee": "bees:BEE",
        "squaredle": "squaredles:SQUAREDLE",
        "crossword": "crosswords:CROSSWORD",
        "fill-in": "crosswords:FILL_IN",
        "word-search": "word_searches:WORD_SEARCH",
    }
)


@cache
def part_of(kind: str, part: str) -> Any:
    if kind not in KINDS:
        raise BadInput(f"The kind must be one of {', '.join(KINDS)}, not {kind!r}.")
    module, name = _locate(KINDS[kind], part)
    return getattr(import_module(module), name)
