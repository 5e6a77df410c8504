"""Webster's 1913 dictionary, from Project Gutenberg's text or the mirror's JSON, as one row a sense."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lexicon.sources.archives import Member
from lexicon.sources.tally import NOT_A_WORD, Tally, english_word
from lexicon.sources.webster import gcide, gutenberg
from lexicon.sources.webster.entries import Entry
from lexicon.sources.webster.labels import part_of_speech


class Sense(NamedTuple):
    word: str
    spelling: str
    headword: str  # the entry's first spelling
    variants: list[str]  # its spellings but this one
    homograph: int
    part_of_speech: str | None
    grammar: str | None  # as printed: `v. t.`, `imp. & p. p.`
    order: int
    number: int | None
    letter: str | None
    text: str
    labels: list[str]
    quotations: list[str]
    authors: list[str]  # cited for the definition itself
    notes: list[str]  # in brackets, but no mark of usage: `Written also vail.`
    inflections: list[str]
    derivatives: list[str]
    synonyms: list[str]


def parse(members: Iterable[Member], tally: Tally) -> Iterator[Sense]:
    homographs: Counter[str] = Counter()
    for _, text in members:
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


def _senses(entry: Entry, word: str, spelling: str, homograph: int) -> Iterator[Sense]:
    variants = [other for other in entry.spellings if other != spelling]
    for order, said in enumerate(entry.definitions, 1):
        yield Sense(
            word, spelling, entry.spellings[0], variants, homograph, part_of_speech(said.grammar),
            said.grammar, order, said.number, said.letter, said.text, said.labels, said.quotations,
            said.authors, said.notes, entry.inflections, entry.derivatives, entry.synonyms,
        )  # fmt: skip
