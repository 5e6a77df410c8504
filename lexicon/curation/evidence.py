"""What the sources say about each word, gathered in one place before anything is judged.

A *speller* is an edited word list, such as a spelling checker's. A *bulk list* is an unedited one.
"""

from dataclasses import dataclass
from itertools import compress
from sys import intern
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from lexicon.curation.frequencies import ranked_words, typical_uses
from lexicon.curation.labels import Labels
from lexicon.curation.parsed import Parsed, number_words, rows

UNRANKED = 10**9

_OUT_OF_USE = frozenset({"obsolete", "archaic", "rare", "dialect", "local", "scottish", "cant", "low"})


class ModernSense(NamedTuple):
    spelling: str
    part_of_speech: str
    tags: int  # how often the dictionary's corpus uses the word in this sense
    category: str
    synonyms: tuple[str, ...]
    labels: tuple[str, ...]


@dataclass(slots=True)
class Evidence:
    word: str
    listed: bool = False  # a dictionary or a word list has it. Other sources show only that it was typed
    rank: int = UNRANKED
    count: int = 0  # of uses, as is typical at that rank
    labelled_common: bool = False
    unwelcome: bool = False  # an editor would keep it out of a grid
    own_spelling: str = ""  # as one of the user's own sources writes it
    in_bulk_list: bool = False
    in_speller: bool = False  # in lower case
    affixed: bool = False  # and the speller gives it endings, or makes it with one
    possessive: bool = False  # and gives it 's
    speller_name: str = ""  # how else the speller writes it: `London`, `NASA`, `can't`
    senses: tuple[ModernSense, ...] = ()  # of the plain lower-case word
    other_senses: tuple[ModernSense, ...] = ()  # of names, phrases and abbreviations with the same letters
    in_old_dictionary: bool = False
    old_parts: tuple[str | None, ...] = ()  # its parts of speech there that are still in use
    old_name: str = ""  # how the old dictionary would write it, if that is not as a plain word
    mentions: int = 0  # how many other words' modern definitions use it in lower case
    other_mentions: int = 0  # and how many with a capital, or as a phrase

    @property
    def seen(self) -> bool:
        return self.rank != UNRANKED

    @property
    def modern(self) -> bool:
        """A speller or a modern dictionary has these letters, as a word or as anything else."""
        return self.in_speller or bool(self.speller_name or self.senses or self.other_senses)

    def tags(self, part_of_speech: str | None = None) -> int:
        if not self.senses:  # as for most words
            return 0
        return sum(sense.tags for sense in self.senses if part_of_speech in (None, sense.part_of_speech))


_NO_EVIDENCE = Evidence("")


class Known(dict[str, Evidence]):
    """Evidence by word. A word that no source has gets none, and is not added by asking."""

    def __init__(self, words: pa.Array) -> None:
        listed = words.to_pylist()
        super().__init__(zip(listed, map(Evidence, listed), strict=True))
        self._words = words

    def __missing__(self, word: str) -> Evidence:
        return _NO_EVIDENCE

    def matching(self, pattern: str) -> list[str]:
        """Sifts them all at once, by a pattern in RE2's syntax."""
        return list(self._words.filter(pc.match_substring_regex(self._words, pattern)).to_pylist())


class Listing(NamedTuple):
    words: pa.Array  # those of every source, the ranked ones first and in order
    ranked: int  # how many have a rank
    sources: dict[str, NDArray[np.bool_]]  # which of the words each has, the most trusted source first


def list_words(parsed: Parsed, labels: Labels) -> Listing:
    listed = {source.name: pa.array(labels, pa.string()) for source in parsed.sources("editorial")}
    for role in ("dictionary", "words", "frequencies", "offensive"):
        for source in sorted(parsed.sources(role), key=lambda source: source.trust == "unedited"):
            table = parsed.tables[source]
            if role == "offensive":  # its phrases would make false words: "do me"
                table = table.filter(pc.field("word") == pc.field("spelling"))
            listed[source.name] = table["word"].combine_chunks()
    ranked = ranked_words(parsed)
    words, (_, *places) = number_words([ranked, *listed.values()])
    holds = [np.bincount(its_places, minlength=len(words)) > 0 for its_places in places]
    return Listing(words, len(ranked), dict(zip(listed, holds, strict=True)))


def gather(parsed: Parsed, listing: Listing, labels: Labels, mentions: pa.Table) -> Known:
    known = Known(listing.words)
    ranks = np.arange(1, listing.ranked + 1)
    for rank, (evidence, count) in enumerate(
        zip(known.values(), typical_uses(ranks).tolist(), strict=False), 1
    ):
        evidence.rank, evidence.count = rank, count
    for source in parsed.sources("words", trust="unedited"):
        for evidence in compress(known.values(), listing.sources[source.name].tolist()):
            evidence.listed = evidence.in_bulk_list = True
    for word, label in labels.items():
        known[word].listed = True
        known[word].labelled_common = label.tier == "common"
        known[word].unwelcome = label.unwelcome
    for source in (*parsed.sources("words", trust="own"), *parsed.sources("dictionary", trust="own")):
        for word, spelling in rows(parsed.tables[source], "word", "spelling"):
            known[word].listed, known[word].own_spelling = True, spelling
    _note_speller(known, parsed.table("words", trust="edited"))
    _note_modern_senses(known, parsed.table("dictionary", trust="edited", era="modern"))
    _note_old_senses(known, parsed.table("dictionary", era="historical"))
    for word, plain, other in rows(mentions, "word", "plain", "other"):
        if word in known:
            known[word].mentions, known[word].other_mentions = plain, other
    return known


def _note_speller(known: Known, speller: pa.Table) -> None:
    for word, spelling, affixed, possessive in rows(speller, "word", "spelling", "affixed", "possessive"):
        evidence = known[word]
        evidence.listed = True
        if spelling == word:
            evidence.in_speller = True
            evidence.affixed |= affixed
            evidence.possessive |= possessive
        elif not spelling.endswith("'s") and (not evidence.speller_name or spelling.istitle()):
            evidence.speller_name = spelling


def _note_modern_senses(known: Known, dictionary: pa.Table) -> None:
    ordered = dictionary.select(["word", "order", *ModernSense._fields]).sort_by("order")
    for word, spelling, part, tags, category, synonyms, labels in rows(ordered, "word", *ModernSense._fields):
        evidence = known[word]
        evidence.listed = True
        sense = ModernSense(
            spelling, intern(part or ""), tags, intern(category), tuple(synonyms), tuple(labels)
        )
        if spelling == word:
            evidence.senses += (sense,)
        else:
            evidence.other_senses += (sense,)


def _note_old_senses(known: Known, dictionary: pa.Table) -> None:
    columns = "word", "spelling", "part_of_speech", "is_name", "labels"
    for word, spelling, part, is_name, labels in rows(dictionary, *columns):
        evidence = known[word]
        evidence.listed = evidence.in_old_dictionary = True
        if spelling != word:
            evidence.old_name = evidence.old_name or spelling
        elif is_name:
            evidence.old_name = word.title()
        elif _OUT_OF_USE.isdisjoint(labels) and part not in evidence.old_parts:
            evidence.old_parts += (part,)
