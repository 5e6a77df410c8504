"""The project's own word data, in `lexicon/editorial/`."""

import tomllib
from collections.abc import Iterator
from pathlib import Path

from lexicon.sources.archives import read_members
from lexicon.sources.rows import EditorialRow
from lexicon.sources.source import Source
from lexicon.sources.tally import Tally, lines_of


def parse(path: Path, source: Source, tally: Tally) -> Iterator[EditorialRow]:
    for member in read_members(path, source.members):
        rows = _corrections(member.text) if member.name.endswith(".toml") else _clues(member.text)
        tally.read += len(rows)
        tally.kept += len(rows)
        yield from rows


def _corrections(text: str) -> list[EditorialRow]:
    return [
        EditorialRow(word, group["action"], group.get("value", ""), group["note"])
        for group in tomllib.loads(text)["correction"]
        for word in group["words"].split()
    ]


def _clues(text: str) -> list[EditorialRow]:
    lines = [line.split("|") for line in lines_of(text)]
    return [EditorialRow(word, "clue", clue) for word, *clues in lines for clue in clues]
