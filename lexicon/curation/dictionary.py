"""The words and senses of a build, arranged for looking up."""

from bisect import bisect_left, bisect_right
from collections import Counter
from functools import cache
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from lexicon.curation.frequencies import typical_uses
from lexicon.curation.parsed import Parsed, first_of_each, rows
from lexicon.curation.senses import warning_level

_UNRANKED = 1_000_000  # past every real rank
_MIDDLING = 20_000  # the rank of every word, in a build with no frequencies
_SENSE_COLUMNS = (
    "word", "sense", "source", "spelling", "part_of_speech", "text", "order", "labels", "synset", "offensive"
)  # fmt: skip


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
    modern: bool = False
    synset: str = ""
    tags: int = 0  # how often the dictionary's corpus uses the word in this sense
    antonyms: tuple[str, ...] = ()


class Synset(NamedTuple):
    spellings: tuple[str, ...]
    category: str = ""  # such as `noun.animal`
    broader: tuple[str, ...] = ()  # what it is a kind, or a shade, of


class Dictionary:
    """`words` and `senses` are the curated tables. A word's senses are made when first asked for."""

    def __init__(self, words: pa.Table, senses: pa.Table, parsed: Parsed) -> None:
        ranks = pc.fill_null(words["frequency_rank"], _UNRANKED)
        uses = pc.if_else(words["frequency_rank"].is_valid(), typical_uses(ranks), 0)
        if not pc.count(words["frequency_rank"]).as_py():
            ranks = pa.repeat(_MIDDLING, len(words))
        words = (
            words.select(["word", *Headword._fields[:-2]])
            .append_column("rank", ranks)
            .append_column("uses", uses)
        )
        self.headwords = {row[0]: Headword._make(row[1:]) for row in rows(words, "word", *Headword._fields)}
        self._modern = {source.name for source in parsed.sources("dictionary", era="modern")}
        self._own = {source.name for source in parsed.sources("dictionary", trust="own")}
        self._senses = (
            senses.filter(pc.is_in(senses["word"], words["word"])).select(_SENSE_COLUMNS).combine_chunks()
        )
        self._defined = self._senses["word"].to_pylist()
        self._own_words = set(parsed.table("dictionary", trust="own")["word"].to_pylist())
        linked = parsed.table("dictionary").filter(pc.field("synset").is_valid())
        self._synsets = {
            synset: Synset((spelling, *synonyms), category, tuple(broader))
            for synset, spelling, synonyms, category, broader in rows(
                first_of_each(linked, "synset"), "synset", "spelling", "synonyms", "category", "broader"
            )
        }
        self.narrower = Counter(broader for synset in self._synsets.values() for broader in synset.broader)
        noted = linked.filter((pc.field("tags") > 0) | (pc.list_value_length(pc.field("antonyms")) > 0))
        self._notes = {
            (spelling, synset): (tags, tuple(antonyms))
            for spelling, synset, tags, antonyms in rows(noted, "spelling", "synset", "tags", "antonyms")
        }
        self.senses = cache(self._public_senses)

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
        return [sense for sense in self._decent_senses(word) if sense.source in self._own]

    def _public_senses(self, word: str) -> list[Sense]:
        senses = [sense for sense in self._decent_senses(word) if sense.source not in self._own]
        return _as_written(word, self.headwords[word], senses) if senses else []

    def _decent_senses(self, word: str) -> list[Sense]:
        senses = []
        start, stop = bisect_left(self._defined, word), bisect_right(self._defined, word)
        for row in rows(self._senses[start:stop], *_SENSE_COLUMNS[1:]) if start < stop else ():
            number, source, spelling, part, text, order, labels, synset, level = row
            modern = source in self._modern
            # A FEATHER is a `horny structure`: where only one modern word is amiss, a cut may leave it out.
            if level == "none" or (level == "mild" and modern and warning_level(text, labels) == "none"):
                tags, antonyms = self._notes.get((spelling, synset), (0, ()))
                listed = number, source, spelling, part or "", text, order, tuple(labels)
                senses.append(Sense(*listed, modern, synset or "", tags, antonyms))
        return senses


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
