"""Lists of offensive words and phrases, one a line. An asterisk lets the letter before it repeat."""

from collections.abc import Iterator
from pathlib import Path

from lexicon.sources.archives import read_members
from lexicon.sources.rows import OffenceRow
from lexicon.sources.source import Source
from lexicon.sources.tally import Tally, lines_of


def parse(path: Path, source: Source, tally: Tally) -> Iterator[OffenceRow]:
    seen: set[str] = set()
    for member in read_members(path, source.members):
        for line in lines_of(member.text):
            tally.read += 1
            pattern = " ".join(line.strip('",;').lower().split())
            spelling = pattern.replace("*", "")
            if pattern in seen:
                tally.merged["listed twice"] += 1
            elif word := tally.admit(spelling):
                seen.add(pattern)
                tally.kept += 1
                yield OffenceRow(word, spelling)
