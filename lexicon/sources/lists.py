"""A source in any form that a user's word list may take, in any role."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from lexicon.errors import BadInput
from lexicon.inputs.account import Skips
from lexicon.inputs.lists import Listed, Reading, by_frequency, read_entries
from lexicon.sources.archives import refuse_web_page
from lexicon.sources.rows import FrequencyRow, OffenceRow, SenseRow, SpellingRow
from lexicon.sources.source import Source
from lexicon.sources.tally import Tally

_MARKS = {"n": "noun", "v": "verb", "adj": "adjective", "adv": "adverb"}
_MARK = re.compile(r"\(?(n|v|adj|adv)\.\)?:? +|\((noun|verb|adjective|adverb)\):? +")
_OPENINGS = {"a": "noun", "an": "noun", "the": "noun", "to": "verb"}


def parse(
    path: Path, source: Source, tally: Tally
) -> Iterator[SpellingRow | SenseRow | FrequencyRow | OffenceRow]:
    refuse_web_page(path)
    listed = read_entries(
        path, Reading(source.columns or None, encoding=source.encoding, sheet=source.sheet), skips := Skips()
    )
    tally.read += len(listed) + skips.rows.total()
    tally.dropped += skips.rows
    entries = _as_written([entry for entry in listed if tally.admit(entry.word)])
    if source.role == "dictionary":
        yield from _senses(entries, tally)
    elif source.role == "frequencies":
        for rank, entry in enumerate(_distinct(by_frequency(entries), tally), 1):
            yield FrequencyRow(entry.word, rank)
    elif source.role == "offensive":
        yield from (OffenceRow(entry.word, entry.written.lower()) for entry in _distinct(entries, tally))
    else:
        yield from (SpellingRow(entry.word, entry.written) for entry in _distinct(entries, tally))


def _as_written(entries: list[Listed]) -> list[Listed]:
    """A capital marks a name only in a list that is mostly in lower case."""
    if 2 * sum(entry.written.islower() for entry in entries) >= len(entries):
        return entries
    return [entry._replace(written=entry.written.lower()) for entry in entries]


def _distinct(entries: list[Listed], tally: Tally) -> Iterator[Listed]:
    seen = set()
    for entry in entries:
        if entry.word in seen:
            tally.merged["listed twice"] += 1
        else:
            seen.add(entry.word)
            tally.kept += 1
            yield entry


def _senses(entries: list[Listed], tally: Tally) -> Iterator[SenseRow]:
    if entries and not any(entry.clue for entry in entries):
        raise BadInput('it has no definitions. Give it `columns`, or the role "words"')
    orders: Counter[str] = Counter()
    for entry in entries:
        orders[entry.word] += 1
        tally.kept += 1
        text, part = _without_mark(entry.clue)
        yield SenseRow(
            entry.word, entry.written, text, part, order=orders[entry.word], location=f"row {entry.row}"
        )


def _without_mark(definition: str) -> tuple[str, str | None]:
    """The definition, and the part of speech that its mark (`n.`) or its first word shows."""
    if mark := _MARK.match(definition):
        return definition[mark.end() :], mark[2] or _MARKS[mark[1]]
    return definition, _OPENINGS.get(definition.partition(" ")[0].lower())
