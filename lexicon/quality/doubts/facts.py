"""What a build knows that bears on a doubt, and how often puzzles would show each clue."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple, Self

import pyarrow as pa
import pyarrow.compute as pc

from lexicon.curation.clues.rules import SLIGHT_WORDS
from lexicon.curation.screening import tokens
from lexicon.store.builds import Build
from lexicon.store.tables import read_some, tuples

READABLE_RANK = 40_000  # words past it are loaded only if they are common or clued

# A grid's appetite for each length, beside its appetite for three letters. Longer words go on falling.
_BY_LENGTH = {1: 0.0, 2: 0.02, 3: 1.0, 4: 0.9, 5: 0.65, 6: 0.4, 7: 0.3, 8: 0.2}
_BY_TIER = {"common": 1.0, "uncommon": 0.05}
_BY_LEVEL = {"none": 1.0, "mild": 0.2}
_HALF_RANK = 30_000  # a word of this rank is drawn half as often as the most frequent
_UNRANKED = 100_000  # phrases have no rank
_LATER_CLUE = 0.35  # shown for variety, or in a puzzle of its difficulty
FUNCTION_WORDS = SLIGHT_WORDS | {"more", "most", "s", "are", "were", "who", "those", "ones"}


class Word(NamedTuple):
    word: str
    display: str
    lemma: str
    root: str
    kind: str
    tier: str
    offensive: str
    frequency_rank: int | None
    age: int | None
    sources: str  # parted by commas

    @property
    def is_family(self) -> bool:
        return self.tier == "common" and self.offensive == "none"


class Sense(NamedTuple):
    sense: int
    source: str
    synset: str | None
    text: str


@dataclass(slots=True)
class Shown:
    """A clue that a puzzle may show."""

    word: str
    display: str
    clue: str
    exposure: float = 1.0  # about 1 for the best clue of a frequent word of three letters
    is_best: bool = True
    difficulty: str | None = None
    source: str = ""
    sense: int | None = None
    inflects: "Shown | None" = None  # the lemma's clue that it was made from
    row: int | None = None


@dataclass(frozen=True)
class Facts:
    """With no lexicon it is empty, and only the evidence that needs none is found."""

    words: dict[str, Word] = field(default_factory=dict)
    senses: dict[str, list[Sense]] = field(default_factory=dict)
    synonyms: dict[str, list[str]] = field(default_factory=dict)  # by synset
    editors: frozenset[str] = frozenset()  # the sources in which somebody has judged each word
    descriptions: dict[str, str] = field(default_factory=dict)  # a memo, which `meaning` fills

    @classmethod
    def read(cls, build: Build, wanted: Collection[str]) -> Self:
        """The common and the frequent words, and those wanted."""
        words = read_some(build, "words", *Word._fields)
        is_frequent = pc.fill_null(pc.less_equal(words["frequency_rank"], READABLE_RANK), False)
        is_wanted = pc.is_in(words["word"], pa.array(wanted, pa.string()))
        words = words.filter(pc.or_(pc.or_(is_frequent, is_wanted), pc.equal(words["tier"], "common")))
        words = words.drop_columns("sources").append_column("sources", pc.binary_join(words["sources"], ","))
        known = {row[0]: Word(*row) for row in tuples(words)}

        table = read_some(build, "senses", "word", *Sense._fields)
        senses, synonyms = defaultdict(list), defaultdict(list)
        for word, sense, source, synset, text in tuples(table.filter(pc.is_in(table["word"], words["word"]))):
            senses[word].append(Sense(sense, source, synset, text))
            if synset:
                synonyms[synset].append(word)
        sources = build.record["sources"]
        editors = frozenset(name for name in sources if sources[name].get("role") == "editorial")
        return cls(known, dict(senses), dict(synonyms), editors)

    def lemma(self, word: str) -> str:
        return self.words[word].lemma if word in self.words else word

    def root(self, word: str) -> str:
        return self.words[word].root if word in self.words else word

    def senses_of(self, word: str) -> list[Sense]:
        """Its own, and then its lemma's."""
        return [
            sense for each in dict.fromkeys((word, self.lemma(word))) for sense in self.senses.get(each, ())
        ]

    def gist(self, clue: str) -> frozenset[str]:
        """What stays the same when a clue is inflected."""
        return frozenset(self.root(token) for token in tokens(clue) if token not in FUNCTION_WORDS)


def exposure(word: Word, tier: str | None = None) -> float:
    """How often puzzles would show the word, were it of that tier."""
    length = len(word.word)
    appetite = _BY_LENGTH.get(length, _BY_LENGTH[8] * (8 / length) ** 3)
    familiarity = _HALF_RANK / (_HALF_RANK + (word.frequency_rank or _UNRANKED))
    return appetite * familiarity * _BY_TIER.get(tier or word.tier, 0.0) * _BY_LEVEL.get(word.offensive, 0.0)


def shown_clues(build: Build) -> tuple[list[Shown], Facts]:
    """Every clue with no defect. An inflected one points to its lemma's."""
    table = read_some(build, "clues", "word", "text", "difficulty", "source", "sense", "defects")
    table = table.filter(pc.equal(pc.list_value_length(table["defects"]), 0)).drop_columns("defects")
    facts = Facts.read(build, pc.unique(table["word"]).to_pylist())
    by_word: dict[str, list[Shown]] = defaultdict(list)
    for word, text, difficulty, source, sense in tuples(table):  # a word's best clue comes first
        entry = facts.words[word]
        if often := exposure(entry):
            is_best = word not in by_word
            share = 1.0 if is_best else _LATER_CLUE
            by_word[word].append(
                Shown(word, entry.display, text, often * share, is_best, difficulty, source, sense)
            )
    gists: dict[str, dict[frozenset[str], Shown]] = {}
    for word, clues in by_word.items():
        lemma = facts.lemma(word)
        if lemma != word and lemma in by_word:
            if lemma not in gists:
                gists[lemma] = {facts.gist(each.clue): each for each in reversed(by_word[lemma])}
            for shown in clues:
                shown.inflects = gists[lemma].get(facts.gist(shown.clue))
    return [shown for clues in by_word.values() for shown in clues], facts
