"""The words and senses of a build, arranged for looking up."""

from bisect import bisect_left, bisect_right
from collections import Counter
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexicon.curation.frequencies import typical_uses
from lexicon.curation.parsed import Parsed

# The columns that are read from `words`, from `senses`, and from a parsed dictionary.
WORD_COLUMNS = (
    "word",
    "display",
    "lemma",
    "form",
    "root",
    "kind",
    "tier",
    "offensive",
    "age",
    "frequency_rank",
)
SENSE_COLUMNS = ("word", "sense", "source", "spelling", "part_of_speech", "text", "order", "labels", "synset")
LINK_COLUMNS = ("synset", "spelling", "synonyms", "category", "broader", "tags", "antonyms")

_UNRANKED = 1_000_000  # past every real rank
_MIDDLING = 20_000  # the rank of every word, in a build with no frequencies


class Headword(NamedTuple):
    display: str
    lemma: str
    form: str
    root: str
    kind: str
    tier: str
    offensive: str
    age: int | None
    rank: int
    uses: int


class Sense(NamedTuple):
    id: int
    source: str
    spelling: str
    part_of_speech: str
    text: str
    order: int = 1
    labels: tuple[str, ...] = ()
    synset: str = ""
    modern: bool = False
    tags: int = 0  # how often the dictionary's corpus uses the word in this sense
    antonyms: tuple[str, ...] = ()


class Synset(NamedTuple):
    spellings: tuple[str, ...]
    category: str = ""  # such as `noun.animal`
    broader: tuple[str, ...] = ()  # what it is a kind, or a shade, of


class Dictionary:
    """`words` and `senses` are the curated tables. A word's senses are made when first asked for."""

    def __init__(self, words: pa.Table, senses: pa.Table, parsed: Parsed) -> None:
        self.headwords = _headwords(words)
        self._modern = {source.name for source in parsed.sources("dictionary", era="modern")}
        self._own = {source.name for source in parsed.sources("dictionary", trust="own")}
        is_own = pc.field("source").isin(pa.array(self._own, pa.string()))
        self._own_words = set(senses.filter(is_own)["word"].to_pylist())
        senses = senses.select(SENSE_COLUMNS).filter(pc.is_in(senses["word"], words["word"]))
        self._defined, *self._sense_columns = map(_values, senses.columns)
        self._synsets: dict[str, Synset] = {}
        self._notes: dict[tuple[str, str], tuple[int, tuple[str, ...]]] = {}
        for source in parsed.sources("dictionary"):
            self._link(parsed.tables[source].select(LINK_COLUMNS).filter(pc.field("synset").is_valid()))
        self.narrower = Counter(broader for synset in self._synsets.values() for broader in synset.broader)
        self.senses = cache(self._public_senses)

    def _link(self, linked: pa.Table) -> None:
        firsts = linked.take(pc.index_in(linked["synset"].unique(), linked["synset"]))
        columns = map(_values, firsts.select(["synset", "spelling", "synonyms", "category", "broader"]))
        for synset, spelling, synonyms, category, broader in zip(*columns, strict=True):
            self._synsets.setdefault(synset, Synset((spelling, *synonyms), category, broader))
        noted = linked.filter((pc.field("tags") > 0) | (pc.list_value_length(pc.field("antonyms")) > 0))
        columns = map(_values, noted.select(["spelling", "synset", "tags", "antonyms"]))
        for spelling, synset, tags, antonyms in zip(*columns, strict=True):
            self._notes[spelling, synset] = tags, antonyms

    def synset(self, sense: Sense) -> Synset:
        """A sense that its dictionary links to no other stands alone."""
        return self._synsets.get(sense.synset) or Synset((sense.spelling,))

    def neighbours(self, sense: Sense) -> list[str]:
        """A sense's synonyms, and the names of what it is a kind of."""
        own = self.synset(sense)
        near = [own, *(self._synsets[each] for each in own.broader if each in self._synsets)]
        return [spelling for synset in near for spelling in synset.spellings]

    def uses(self, word: str) -> int:
        return headword.uses if (headword := self.headwords.get(word)) else 0

    def is_common(self, word: str) -> bool:
        headword = self.headwords.get(word)
        return headword is not None and headword.tier == "common" and headword.kind == "word"

    def own_senses(self, word: str) -> list[Sense]:
        """Those from the user's own dictionaries."""
        if word not in self._own_words:
            return []
        return [sense for sense in self._all_senses(word) if sense.source in self._own]

    def _public_senses(self, word: str) -> list[Sense]:
        senses = [sense for sense in self._all_senses(word) if sense.source not in self._own]
        return _as_written(word, self.headwords[word], senses) if senses else []

    def _all_senses(self, word: str) -> list[Sense]:
        start, stop = bisect_left(self._defined, word), bisect_right(self._defined, word)
        found = zip(*[column[start:stop] for column in self._sense_columns], strict=True)
        senses = []
        for number, source, spelling, part, text, order, labels, synset in found:
            listed = number, source, spelling, part or "", text, order, labels, synset or ""
            tags, antonyms = self._notes.get((spelling, synset), (0, ()))
            senses.append(Sense(*listed, source in self._modern, tags, antonyms))
        return senses


def _headwords(words: pa.Table) -> dict[str, Headword]:
    ranks = pc.fill_null(words["frequency_rank"], _UNRANKED)
    uses = pc.if_else(words["frequency_rank"].is_valid(), typical_uses(ranks), 0)
    if not pc.count(words["frequency_rank"]).as_py():
        ranks = pa.chunked_array([pa.repeat(_MIDDLING, len(words))])
    listed = words.select(["word", *Headword._fields[:-2]]).columns
    spellings, *facts = map(_values, (*listed, ranks, uses))
    return dict(zip(spellings, map(Headword._make, zip(*facts, strict=True)), strict=True))


def _values(column: pa.ChunkedArray) -> list[Any]:
    """As `to_pylist`, but equal values are one object, which saves most of the time and the memory."""
    is_list = pa.types.is_list(column.type)
    flat = pc.binary_join(column, "\t") if is_list else column
    encoded = flat.combine_chunks().dictionary_encode(null_encoding="encode")
    distinct = encoded.dictionary.to_pylist()
    if is_list:
        distinct = [tuple(joined.split("\t")) if joined else () for joined in distinct]
    values: list[Any] = np.fromiter(distinct, object)[encoded.indices.to_numpy()].tolist()
    return values


def _as_written(word: str, headword: Headword, senses: list[Sense]) -> list[Sense]:
    """The senses of the word itself: not those of `Ate`, or of `at home`, for ATE or ATHOME."""
    exact = [sense for sense in senses if sense.spelling == headword.display]
    if headword.kind != "word":
        return exact or senses
    if any(sense.modern for sense in exact):
        return exact
    # A dictionary may still have `trash can` and `e-mail` for TRASHCAN and EMAIL.
    loose = [
        each for each in senses if each.spelling not in (word, headword.display) and each.spelling.islower()
    ]
    return exact + [sense for sense in loose if "-" in sense.spelling or sense.part_of_speech == "noun"]
