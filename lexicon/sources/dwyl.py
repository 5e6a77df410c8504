"""dwyl's list: a word a line upstream, and the keys of a JSON object in the mirror."""

import json
from collections.abc import Iterator
from pathlib import Path

from lexicon.errors import BadInput
from lexicon.sources.archives import read_members
from lexicon.sources.rows import SpellingRow
from lexicon.sources.source import Source
from lexicon.sources.tally import Tally, lines_of

_LONG_LIST = 10_000


def parse(path: Path, source: Source, tally: Tally) -> Iterator[SpellingRow]:
    seen: set[str] = set()
    for member in read_members(path, source.members):
        text = member.text
        spellings = _keys(text) if text.lstrip().startswith("{") else _lines(text)
        tally.read += len(spellings)
        for spelling in spellings:
            word = tally.admit(spelling)
            if word in seen:
                tally.merged["listed twice"] += 1
            elif word:
                seen.add(word)
                tally.kept += 1
                yield SpellingRow(word, spelling)


def _keys(text: str) -> list[str]:
    try:
        return list(json.loads(text))
    except (ValueError, RecursionError) as error:
        raise BadInput(f"its JSON is truncated or damaged ({error})") from None


def _lines(text: str) -> list[str]:
    lines = [line.strip('",;') for line in lines_of(text)]
    # A long list in alphabetical order that stops in mid-line, well before Z, has lost its end.
    if len(lines) > _LONG_LIST and not text.endswith("\n"):
        initials = [line[:1].lower() for line in lines[:-1:100]]
        if initials == sorted(initials) and initials[0] == "a" and initials[-1] < "w":
            raise BadInput(f"it is truncated: it stops at {lines[-1][:40]!r}")
    return lines
