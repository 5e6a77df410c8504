"""The index that topics are searched in: vectors for the common words' clues, and WordNet's neighbours.

A clue is a sense that is ready to print, so the clue that matches a subject is the one to use. The index is
made on first need, and kept beside the build.
"""

import hashlib
import io
import json
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from lexicon.embeddings import SentenceModel, Vectors
from lexicon.files import write_whole
from lexicon.store.builds import read_columns
from lexicon.store.lexicon import Lexicon
from lexicon.store.profiles import Profile
from lexicon.topics.curated import TopicWord, curated_topics

_NAME = "topics-1-{}.npz"  # a new layout takes a new number; the rest is a hash of the curated topics
_LENGTHS = range(3, 22)
_CLUES_A_WORD = 4  # a hard clue often has the only trace of a second sense
_REPORTS = 10
_SCALE = 400  # turns a vector's numbers, which seldom reach 0.3, into bytes
_SENSES_A_WORD = 2  # of each part of speech, whose neighbours count as the word's
_DEPTH = 3  # links from a meaning down to its kinds, parts and members
_NARROWER = ("kind of", "instance of", "part of", "member of", "topic", "region")


class Sense(NamedTuple):
    word: str
    display: str
    difficulty: str
    is_curated: bool
    clue: str

    @classmethod
    def of_line(cls, word: str, line: TopicWord) -> Self:
        return cls(word, line.display, "easy", True, line.clues[0].text)


class TopicIndex(NamedTuple):
    senses: list[str]  # each as JSON, which is read only for the few that match
    vectors: NDArray[np.int8]
    neighbours: list[str]  # a word, then those that are its kinds, parts, members or terms

    def sense(self, place: int) -> Sense:
        return Sense(*json.loads(self.senses[place]))

    def neighbours_of(self, word: str) -> set[str]:
        return {x for line in self.neighbours if line.startswith(f"{word} ") for x in line.split()}

    def similarities(self, vector: Vectors) -> Vectors:
        return self.vectors @ vector / np.float32(_SCALE)


def topic_index(lexicon: Lexicon, model: SentenceModel, report: Callable[[str], object]) -> TopicIndex:
    curated = "\n".join(line for topic in curated_topics() for line in topic.lines)
    name = _NAME.format(hashlib.sha256(curated.encode()).hexdigest()[:8])
    homes = lexicon.build.folder, lexicon.workspace.cache / lexicon.id  # a shared build may be read-only
    for home in homes:
        with suppress(OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):  # it is made again
            return _read(home / name)
    index = _derive(lexicon, model, report)
    for home in homes:
        with suppress(OSError):
            home.mkdir(parents=True, exist_ok=True)
            for older in home.glob(_NAME.format("*")):
                older.unlink()
            write_whole(home / name, _packed(index))
            break
    return index


def sense_text(display: str, clue: str) -> str:
    return f"{display}: {clue}"


def _read(path: Path) -> TopicIndex:
    with np.load(path) as file:
        senses, neighbours = (file[part].tobytes().decode().splitlines() for part in ("senses", "neighbours"))
        return TopicIndex(senses, file["vectors"], neighbours)


def _packed(index: TopicIndex) -> bytes:
    senses, neighbours = (
        np.frombuffer("\n".join(x).encode(), np.uint8) for x in (index.senses, index.neighbours)
    )
    content = io.BytesIO()
    np.savez(content, senses=senses, vectors=index.vectors, neighbours=neighbours)
    return content.getvalue()


def _derive(lexicon: Lexicon, model: SentenceModel, report: Callable[[str], object]) -> TopicIndex:
    senses = list(_senses(lexicon))
    report(f"Indexing {len(senses):,} senses for topics. The first time, this takes about a minute.")
    texts, parts = [sense_text(sense.display, sense.clue) for sense in senses], []
    step = len(texts) // _REPORTS + 1
    for start in range(0, len(texts), step):
        rows = model.embed(texts[start : start + step])
        parts.append(np.clip(np.rint(rows * _SCALE), -127, 127).astype(np.int8))
        report(f"  {min(start + step, len(texts)) / len(texts):.0%}")
    neighbours = _neighbours(lexicon, {sense.word for sense in senses})
    return TopicIndex([json.dumps(sense) for sense in senses], np.concatenate(parts), neighbours)


def _senses(lexicon: Lexicon) -> Iterator[Sense]:
    """The curated topics' lines, and the lexicon's clues for words that are no inflections."""
    for topic in curated_topics():
        for word, line in topic.words.items():
            yield Sense.of_line(word, line)
    common = lexicon.words(Profile(tiers=("common",), offensive=("none",), kinds=("word", "name", "phrase")))
    columns = read_columns(lexicon.build.table_path("words"), "word", "display", "form")
    for word, display, form in zip(*columns, strict=True):
        if form == "base" and len(word) in _LENGTHS and word in common:
            for clue in common.clues.get(word, ())[:_CLUES_A_WORD]:
                yield Sense(word, display, clue.difficulty or "", False, clue.text)


def _neighbours(lexicon: Lexicon, indexed: set[str]) -> list[str]:
    if "relations" not in lexicon.build.record["tables"]:  # an older build
        return []
    narrower, words_meaning, meanings = defaultdict(list), defaultdict(set), defaultdict(set)
    links = read_columns(lexicon.build.table_path("relations"), "synset", "relation", "other")
    for synset, relation, other in zip(*links, strict=True):
        if relation in _NARROWER:
            narrower[other].append(synset)
    senses = read_columns(lexicon.build.table_path("senses"), "word", "synset", "order")
    for word, synset, order in zip(*senses, strict=True):
        if synset and word in indexed:
            words_meaning[synset].add(word)
        if synset and order <= _SENSES_A_WORD and synset in narrower:
            meanings[word].add(synset)
    neighbours = []
    for word, reached in meanings.items():
        for _ in range(_DEPTH):
            reached = reached.union(*(narrower.get(synset, ()) for synset in reached))
        if others := {other for synset in reached for other in words_meaning.get(synset, ())} - {word}:
            neighbours.append(" ".join([word, *sorted(others)]))
    return neighbours
