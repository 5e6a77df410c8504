"""Lists of offensive words and phrases, one a line. An asterisk lets the letter before it repeat."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lexicon.sources.archives import Member
from lexicon.sources.tally import Tally, lines_of


class Offence(NamedTuple):
    word: str
    spelling: str
    pattern: str  # the spelling, with its asterisks


def parse(members: Iterable[Member], tally: Tally) -> Iterator[Offence]:
    seen: set[str] = set()
    for _, text in members:
        for line in lines_of(text):
            tally.read += 1
            pattern = " ".join(line.strip('",;').lower().split())
            spelling = pattern.replace("*", "")
            if pattern in seen:
                tally.merged["listed twice"] += 1
            elif word := tally.admit(spelling):
                seen.add(pattern)
                tally.kept += 1
                yield Offence(word, spelling, pattern)
