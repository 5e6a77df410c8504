"""Webster's 1913 dictionary, from Project Gutenberg's text or the mirror's JSON, as one row a sense."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from lexicon.sources.archives import read_members
from lexicon.sources.rows import SenseRow
from lexicon.sources.source import Source
from lexicon.sources.tally import NOT_A_WORD, Tally, english_word
from lexicon.sources.webster import gcide, gutenberg
from lexicon.sources.webster.entries import Article
from lexicon.sources.webster.labels import part_of_speech

# Every headword is printed in capitals, so only its definition shows that one is a name.
_DEFINES_A_NAME = re.compile(
    r"(?:An?|The) (?:\w+ ){0,2}(?:proper name|genus|order|division|suborder|tribe|class|city|town|island"
    r"|river|goddess|god|constellation|native|inhabitant|follower)\b"
    r"|(?:Of or |Belonging or )?(?:[Pp]ertaining|[Rr]elating|belonging) to,? (?:or \w+ \w+,? )?(?:the )?[A-Z]"
)


def parse(path: Path, source: Source, tally: Tally) -> Iterator[SenseRow]:
    homographs: Counter[str] = Counter()
    for member in read_members(path, source.members):
        text = member.text
        edition = gcide if text[:100].lstrip().startswith("{") else gutenberg
        for entry in edition.entries(text, tally):
            whole = [spelling for spelling in entry.spellings if spelling == spelling.strip("-")]
            words = {spelling: word for spelling in whole if (word := english_word(spelling))}
            if words:
                tally.kept += len(entry.definitions)
            elif entry.definitions:
                tally.dropped[NOT_A_WORD if whole else "a prefix or suffix"] += len(entry.definitions)
            for spelling, word in words.items():
                homographs[spelling] += bool(entry.definitions)
                yield from _senses(entry, word, spelling, homographs[spelling])


def _senses(entry: Article, word: str, spelling: str, homograph: int) -> Iterator[SenseRow]:
    for order, definition in enumerate(entry.definitions, 1):
        is_proper = (definition.grammar or "").startswith("prop.")
        yield SenseRow(
            word,
            spelling,
            definition.text,
            part_of_speech(definition.grammar),
            homograph,
            order,
            definition.labels,
            definition.quotations,
            entry.inflections,
            entry.location,
            is_name=is_proper or (order == 1 and bool(_DEFINES_A_NAME.match(definition.text))),
        )
