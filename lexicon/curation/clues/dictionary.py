"""The words and senses of a build, arranged for looking up."""

import sys
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

import pandas as pd

from lexicon.curation.evidence import values
from lexicon.curation.senses import meaning_level

_UNRANKED = 1_000_000
_MIDDLING = 20_000
_CHUNK = 20_000


class Entry(NamedTuple):
    display: str
    lemma: str
    form: str
    root: str
    kind: str
    tier: str
    offensive: str
    rank: int  # past every real rank if Norvig lacks the word
    uses: int


class Sense(NamedTuple):
    id: int | None
    source: str
    spelling: str
    part_of_speech: str
    text: str
    order: int = 1
    labels: tuple[str, ...] = ()
    synset: str = ""
    tagged: int = 0  # times that WordNet's corpus uses the word in this sense
    antonyms: tuple[str, ...] = ()


class Synset(NamedTuple):
    spellings: tuple[str, ...]
    category: str  # such as `noun.animal`
    broader: tuple[str, ...]  # its hypernyms, or the adjective that it is a shade of


class Dictionary:
    """It leaves out the obscure words, which no solver could be asked for."""

    def __init__(self, words: pd.DataFrame, senses: pd.DataFrame, wordnet: pd.DataFrame) -> None:
        words = words[words["tier"].isin(("common", "uncommon"))]
        # In a build without Norvig, the tier is all that we know of how familiar a word is.
        unranked = _UNRANKED if words["rank"].notna().any() else _MIDDLING
        words = words.assign(rank=words["rank"].fillna(unranked), uses=words["count"].fillna(0))
        self.entries = {row[0]: Entry(*row[1:]) for row in _rows(words, "word", *Entry._fields)}
        self.synsets = _synsets(wordnet)
        self.narrower = Counter(broader for synset in self.synsets.values() for broader in synset.broader)
        self._senses = {
            word: _as_written(word, self.entries[word], [sense for _, sense in found])
            for word, found in groupby(_senses(senses, wordnet, self.entries), itemgetter(0))
        }

    def senses(self, word: str) -> Sequence[Sense]:
        return self._senses.get(word, ())

    def uses(self, word: str) -> int:
        return entry.uses if (entry := self.entries.get(word)) else 0

    def is_common(self, word: str) -> bool:
        entry = self.entries.get(word)
        return entry is not None and entry.tier == "common" and entry.kind == "word"


def _senses(
    senses: pd.DataFrame, wordnet: pd.DataFrame, words: Container[str]
) -> Iterator[tuple[str, Sense]]:
    """The decent senses, with their words, in alphabetical order."""
    facts = {
        (spelling, synset): (count, antonyms)
        for spelling, synset, count, antonyms in _rows(wordnet, "spelling", "synset", "count", "antonyms")
        if count or antonyms
    }
    senses = senses.loc[[word in words for word in senses["word"].tolist()]]
    senses = senses.fillna({"synset": "", "part_of_speech": ""}).sort_values(["word", "sense"])
    for word, level, *columns in _rows(senses, "word", "offensive", "sense", *Sense._fields[1:8]):
        sense = Sense(*columns, *facts.get((columns[2], columns[-1]), ()))
        # A FEATHER is a `horny structure`: where only a word of WordNet's is amiss, a cut may leave it out.
        if level == "none" or (
            level == "mild" and sense.synset and meaning_level(sense.text, sense.labels) == "none"
        ):
            yield word, sense


def _as_written(word: str, entry: Entry, senses: list[Sense]) -> list[Sense]:
    """The senses of the word itself: not those of `Ate`, or of `at home`, for ATE or ATHOME."""
    exact = [sense for sense in senses if sense.spelling == entry.display]
    if entry.kind != "word":
        return exact or senses
    if any(sense.synset for sense in exact):
        return exact
    # WordNet still has `trash can` and `e-mail` for TRASHCAN and EMAIL.
    loose = [
        sense for sense in senses if sense.spelling not in (word, entry.display) and sense.spelling.islower()
    ]
    return exact + [sense for sense in loose if "-" in sense.spelling or sense.part_of_speech == "noun"]


def _synsets(wordnet: pd.DataFrame) -> dict[str, Synset]:
    columns = "synset", "spelling", "synonyms", "lexfile", "hypernyms", "satellite", "similar"
    return {
        synset: Synset((spelling, *synonyms), category, similar if satellite else hypernyms)
        for synset, spelling, synonyms, category, hypernyms, satellite, similar in _rows(
            wordnet.drop_duplicates("synset"), *columns
        )
    }


def _rows(frame: pd.DataFrame, *columns: str) -> Iterator[tuple[Any, ...]]:
    """Plain values, a chunk at a time and with equal strings shared, which saves half of the memory."""
    for start in range(0, len(frame), _CHUNK):
        chunk = frame.iloc[start : start + _CHUNK]
        yield from zip(*(_plain(values(chunk[column])) for column in columns), strict=True)


def _plain(cells: list[Any]) -> Iterator[Any]:
    if isinstance(cells[0], str):
        return map(sys.intern, cells)
    return map(tuple, cells) if hasattr(cells[0], "__len__") else iter(cells)
