"""The words and senses of a build, arranged for looking up."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import pandas as pd

from lexicon.curation.senses import meaning_level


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
    labels: Sequence[str] = ()
    synset: str = ""
    tagged: int = 0  # times that WordNet's corpus uses the word in this sense
    antonyms: Sequence[str] = ()


class Synset(NamedTuple):
    spellings: tuple[str, ...]
    category: str  # such as `noun.animal`
    broader: tuple[str, ...]  # its hypernyms, or the adjective that it is a shade of


UNRANKED = 1_000_000


class Dictionary:
    def __init__(self, words: pd.DataFrame, senses: pd.DataFrame, wordnet: pd.DataFrame) -> None:
        words = words[words["tier"] != "rejected"]
        words = words.assign(rank=words["rank"].fillna(UNRANKED), uses=words["count"].fillna(0))
        self.entries = dict(zip(words["word"].tolist(), map(Entry._make, _rows(words, *Entry._fields)), strict=True))
        self.synsets = _synsets(wordnet)
        self.narrower = Counter(broader for synset in self.synsets.values() for broader in synset.broader)
        self._senses = self._index(senses, wordnet)

    def senses(self, word: str) -> list[Sense]:
        """The senses of the word as it is written: not those of `Ate`, or of `at home`, for ATE or ATHOME."""
        entry, senses = self.entries.get(word), self._senses.get(word)
        if not entry or not senses:
            return []
        exact = [sense for sense in senses if sense.spelling == entry.display]
        if entry.kind == "word" and not any(sense.synset for sense in exact):
            # WordNet still has `trash can` and `e-mail` for TRASHCAN and EMAIL.
            loose = [sense for sense in senses if sense.spelling != word and sense.spelling.islower()]
            return exact + [sense for sense in loose if "-" in sense.spelling or sense.part_of_speech == "noun"]
        return exact or [sense for sense in senses if entry.kind != "word"]

    def uses(self, word: str) -> int:
        return entry.uses if (entry := self.entries.get(word)) else 0

    def is_common(self, word: str) -> bool:
        entry = self.entries.get(word)
        return entry is not None and entry.tier == "common" and entry.kind == "word"

    def _index(self, senses: pd.DataFrame, wordnet: pd.DataFrame) -> dict[str, list[Sense]]:
        facts = {
            (spelling, synset): (count, tuple(antonyms))
            for spelling, synset, count, antonyms in _rows(wordnet, "spelling", "synset", "count", "antonyms")
            if count or len(antonyms)
        }
        senses = senses[_are_decent(senses)].fillna({"synset": "", "part_of_speech": ""})
        columns = "word", "sense", "source", "spelling", "part_of_speech", "text", "order", "labels", "synset"
        index = defaultdict(list)
        for word, number, source, spelling, part, text, order, labels, synset in _rows(senses, *columns):
            if word in self.entries:
                known = facts.get((spelling, synset), (0, ()))
                index[word].append(Sense(number, source, spelling, part, text, order, tuple(labels), synset, *known))
        return dict(index)


def _are_decent(senses: pd.DataFrame) -> list[bool]:
    """A FEATHER is a `horny structure`: where only a word of WordNet's is amiss, a cut may leave it out."""
    return [
        level == "none" or (level == "mild" and source == "wordnet" and meaning_level(text, labels) == "none")
        for level, source, text, labels in _rows(senses, "offensive", "source", "text", "labels")
    ]


def _synsets(wordnet: pd.DataFrame) -> dict[str, Synset]:
    columns = "synset", "spelling", "synonyms", "lexfile", "hypernyms", "satellite", "similar"
    return {
        synset: Synset((spelling, *synonyms), category, tuple(similar if satellite else hypernyms))
        for synset, spelling, synonyms, category, hypernyms, satellite, similar in _rows(
            wordnet.drop_duplicates("synset"), *columns
        )
    }


def _rows(frame: pd.DataFrame, *columns: str) -> Iterator[tuple[Any, ...]]:
    return zip(*(frame[column].tolist() for column in columns), strict=True)
