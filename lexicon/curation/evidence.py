"""What the six sources say about each word, gathered in one place before anything is judged."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from sys import intern
from typing import Any, NamedTuple

import pandas as pd
import pyarrow as pa

UNRANKED = 10**9
BATCH = 20_000

_OUT_OF_USE = frozenset({"obsolete", "archaic", "rare", "dialect", "local", "scottish", "cant", "low"})
# Webster prints every headword in capitals, so only its definition shows that one is a name.
_DEFINES_A_NAME = re.compile(
    r"(?:An?|The) (?:\w+ ){0,2}(?:proper name|genus|order|division|suborder|tribe|class|city|town|island"
    r"|river|goddess|god|constellation|native|inhabitant|follower)\b"
    r"|(?:Of or |Belonging or )?(?:[Pp]ertaining|[Rr]elating|belonging) to,? (?:or \w+ \w+,? )?(?:the )?[A-Z]"
)
_TOKEN = re.compile(r"(?<![\w'-])[A-Za-z]+(?![\w-])")


class Meaning(NamedTuple):
    """One of WordNet's senses."""

    spelling: str
    part_of_speech: str
    tags: int  # how often its corpus uses the word in this sense
    category: str
    synonyms: tuple[str, ...]
    usages: tuple[str, ...]


@dataclass(slots=True)
class Evidence:
    word: str
    sources: tuple[str, ...] = ()
    rank: int = UNRANKED
    count: int = 0
    spelled: bool = False  # SCOWL has it in lower case
    affixed: bool = False  # and gives it endings, or makes it with one
    possessive: bool = False  # and gives it 's
    scowl_name: str = ""  # how else SCOWL writes it: `London`, `NASA`, `can't`
    meanings: tuple[Meaning, ...] = ()  # of the plain lower-case word
    other_meanings: tuple[Meaning, ...] = ()  # of names, phrases and abbreviations with the same letters
    webster_parts: tuple[str, ...] = ()  # parts of speech that are still in use
    webster_name: str = ""  # how Webster would write it, if that is not as a plain word
    uses: int = 0  # how many other words' entries in WordNet use it in lower case
    other_uses: int = 0  # and how many with a capital, or as a phrase

    @property
    def seen(self) -> bool:
        return self.rank != UNRANKED

    @property
    def listed(self) -> bool:
        """Norvig's list and the offensive list show that letters were typed, not that they are a word."""
        return not set(self.sources) <= {"norvig", "offensive"}

    @property
    def modern(self) -> bool:
        """SCOWL or WordNet has these letters, as a word or as anything else."""
        return self.spelled or bool(self.scowl_name or self.meanings or self.other_meanings)

    def tags(self, part_of_speech: str | None = None) -> int:
        return sum(m.tags for m in self.meanings if part_of_speech in (None, m.part_of_speech))


class Dossier(dict[str, Evidence]):
    """Evidence by word. A word that no source lists has none, and is not added by asking."""

    def __missing__(self, word: str) -> Evidence:
        return Evidence(word)


def rows(frame: pd.DataFrame, *columns: str) -> Iterator[tuple[Any, ...]]:
    """Several times as fast as `itertuples`, and with few rows held as Python objects at a time."""
    for start in range(0, len(frame), BATCH):
        yield from zip(*(values(frame[name].iloc[start : start + BATCH]) for name in columns), strict=True)


def values(column: "pd.Series[Any]") -> list[Any]:
    """pandas takes Arrow's lists out one by one, at twice the cost."""
    return list(pa.array(column).to_pylist() if isinstance(column.dtype, pd.ArrowDtype) else column.tolist())


def gather(parsed: Mapping[str, pd.DataFrame]) -> Dossier:
    dossier = Dossier()
    _note_sources(dossier, parsed)
    for word, rank, count in rows(parsed["norvig"][::-1], "word", "rank", "count"):
        dossier[word].rank, dossier[word].count = rank, count
    _note_scowl(dossier, parsed["scowl"])
    _note_wordnet(dossier, parsed["wordnet"])
    _note_webster(dossier, parsed["webster"])
    _note_uses(dossier, parsed["wordnet"])
    return dossier


def _note_sources(dossier: Dossier, parsed: Mapping[str, pd.DataFrame]) -> None:
    shared: dict[tuple[str, ...], tuple[str, ...]] = {}  # most words have one of a few sets of sources
    for source in ("webster", "wordnet", "scowl", "dwyl", "norvig", "offensive"):
        frame = parsed[source]
        if source == "offensive":  # its phrases would make false words: "do me"
            frame = frame[frame["word"] == frame["spelling"]]
        for word in filter(None, frame["word"].unique().tolist()):
            if (evidence := dossier.get(word)) is None:
                evidence = dossier[word] = Evidence(word)
            sources = (*evidence.sources, source)
            evidence.sources = shared.setdefault(sources, sources)


def _note_scowl(dossier: Dossier, scowl: pd.DataFrame) -> None:
    stems = set(scowl.loc[scowl["flags"] != "", "stem"].tolist())
    for word, spelling, flags, possessive in rows(scowl, "word", "spelling", "flags", "possessive"):
        evidence = dossier[word]
        if spelling == word:
            evidence.spelled = True
            evidence.affixed |= bool(flags) or word in stems
            evidence.possessive |= possessive and not flags
        elif not spelling.endswith("'s") and (not evidence.scowl_name or spelling.istitle()):
            evidence.scowl_name = spelling


def _note_wordnet(dossier: Dossier, wordnet: pd.DataFrame) -> None:
    columns = ("word", "spelling", "part_of_speech", "count", "lexfile", "synonyms", "usages")
    for word, spelling, part, tags, category, synonyms, usages in rows(
        wordnet[[*columns, "order"]].sort_values("order", kind="stable"), *columns
    ):
        meaning = Meaning(spelling, intern(part), tags, intern(category), tuple(synonyms), tuple(usages))
        if spelling == word:
            dossier[word].meanings += (meaning,)
        else:
            dossier[word].other_meanings += (meaning,)


def _note_webster(dossier: Dossier, webster: pd.DataFrame) -> None:
    for word, spelling, part, grammar, order, text, labels in rows(
        webster.fillna({"part_of_speech": "", "grammar": ""}),
        *("word", "spelling", "part_of_speech", "grammar", "order", "text", "labels"),
    ):
        evidence = dossier[word]
        if spelling != word or part in ("prefix", "suffix"):
            evidence.webster_name = evidence.webster_name or spelling
        elif grammar.startswith("prop.") or (order == 1 and _DEFINES_A_NAME.match(text)):
            evidence.webster_name = word.title()
        elif _OUT_OF_USE.isdisjoint(labels) and part not in evidence.webster_parts:
            evidence.webster_parts += (part,)


def _note_uses(dossier: Dossier, wordnet: pd.DataFrame) -> None:
    """WordNet's glosses and examples are a million words of edited modern prose, with their capitals."""
    plain: Counter[str] = Counter()
    other: Counter[str] = Counter()
    phrases = {word for word, evidence in dossier.items() if evidence.other_meanings}
    for spelling, synonyms, gloss, examples in rows(
        wordnet.drop_duplicates("synset"), "spelling", "synonyms", "gloss", "examples"
    ):
        text = " . ".join((gloss, *examples))
        own = "".join((spelling, *synonyms)).lower().replace(" ", "").replace("-", "")
        tokens = set(_TOKEN.findall(text))
        plain.update(token for token in tokens if token.islower() and token not in own)
        pairs = map("".join, pairwise(re.findall("[a-z]+|[.,;]", text.lower())))
        marked = phrases.intersection(pairs).union(x.lower() for x in tokens if not x.islower())
        other.update(word for word in marked if word not in own)
    for word, uses in plain.items():
        dossier[word].uses = uses
    for word, uses in other.items():
        dossier[word].other_uses = uses
