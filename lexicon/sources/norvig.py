"""Norvig's frequencies: a word and its count on each line."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from lexicon.errors import BadInput
from lexicon.sources.archives import read_members
from lexicon.sources.rows import FrequencyRow
from lexicon.sources.source import Source
from lexicon.sources.tally import Tally, lines_of

_ROW = re.compile(r'"?([^\t,;"]*[^\s,;"])"?[\s,;]+"?([0-9]{1,15})"?[\s,;]*')
_LONG_LIST = 1_000


def parse(path: Path, source: Source, tally: Tally) -> Iterator[FrequencyRow]:
    counts: Counter[str] = Counter()
    for member in read_members(path, source.members):
        text = member.text
        lines = lines_of(text)
        if len(lines) > _LONG_LIST and not text.endswith("\n") and _is_cut(*lines[-2:]):
            raise BadInput(f"it is truncated: its last line is {lines[-1][:40]!r}")
        tally.read += len(lines)
        for line in lines:
            if not (row := _ROW.fullmatch(line)):
                tally.dropped["not a word and a count"] += 1
            elif word := tally.admit(row[1]):
                if word in counts:
                    tally.merged["counted with another spelling"] += 1
                counts[word] += int(row[2])
    for rank, (word, count) in enumerate(counts.most_common(), 1):
        tally.kept += 1
        yield FrequencyRow(word, rank, count)


def _is_cut(before: str, last: str) -> bool:
    """Far down a ranked list neighbours' counts are close, so one that lost a digit stands out."""
    above, below = _ROW.fullmatch(before), _ROW.fullmatch(last)
    return bool(above and (not below or 9 * int(below[2]) < int(above[2])))
