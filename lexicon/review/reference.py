"""A build held in memory, so that a word's clues, or a search of every word, come at once."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from lexicon import limits
from lexicon.curation.corrections import Correction
from lexicon.curation.screening import tokens
from lexicon.errors import BadInput
from lexicon.normalize import to_word
from lexicon.quality.doubts.facts import FUNCTION_WORDS
from lexicon.store.builds import Build
from lexicon.store.tables import read_some

Record = dict[str, Any]

_SHOWN = ("word", "display", "lemma", "root", "kind", "tier", "offensive", "frequency_rank", "age")
_DEFINITIONS = 4
_WILDCARDS = {"?": ".", ".": ".", "_": ".", "*": ".*"}


class Reference:
    def __init__(self, build: Build) -> None:
        words = read_some(build, "words", *_SHOWN, "sources", "corrections").combine_chunks()
        self._words = words.select(_SHOWN)
        self._places = {word: at for at, word in enumerate(words["word"].to_pylist())}
        self._clues = read_some(build, "clues", "word", "text", "source", "difficulty", "defects")
        self._clued: list[str] = self._clues["word"].to_pylist()  # sorted
        self._senses = read_some(build, "senses", "word", "source", "text")
        self._defined = pc.sort_indices(self._senses["word"]).to_numpy()  # stable, so senses keep their order
        names, owners = pc.list_flatten(words["sources"]), pc.list_parent_indices(words["sources"])
        self._listed_by = {name: np.zeros(len(words), bool) for name in build.record["sources"]}
        for name, listed in self._listed_by.items():
            listed[owners.filter(pc.equal(names, name)).to_numpy()] = True
        corrected = words.filter(pc.greater(pc.list_value_length(words["corrections"]), 0))
        rows = corrected.select(["word", "corrections"]).to_pylist()
        self._applied = Counter((row["word"], text) for row in rows for text in row["corrections"])

    def entry(self, word: str) -> Record | None:
        return self._words.slice(self._places[word], 1).to_pylist()[0] if word in self._places else None

    def clues(self, word: str) -> list[Record]:
        """The best first, and those with a defect last."""
        start, end = bisect_left(self._clued, word), bisect_right(self._clued, word)
        return list(self._clues.slice(start, end - start).to_pylist())

    def definitions(self, word: str) -> list[Record]:
        """The first few of its own, or else of its lemma's."""
        entry, words = self.entry(word), self._senses["word"]
        for each in (word, entry["lemma"] if entry else word):
            start = bisect_left(self._defined, each, key=lambda at: words[at].as_py())
            senses = [
                self._senses.slice(at, 1).to_pylist()[0] for at in self._defined[start : start + _DEFINITIONS]
            ]
            if found := [sense for sense in senses if sense["word"] == each]:
                return found
        return []

    def inflected(self, lemma: str, clue: str) -> Iterator[tuple[str, str]]:
        """The lemma's forms, each with the clue that it took from this one."""
        gist = self._gist(clue)
        for form in self._words["word"].filter(pc.equal(self._words["lemma"], lemma)).to_pylist():
            for candidate in self.clues(form):
                is_usable = set(candidate["defects"]) <= {"unwanted"}
                if form != lemma and is_usable and self._gist(candidate["text"]) == gist:
                    yield form, candidate["text"]

    def pending(self, corrections: Sequence[Correction]) -> list[Correction]:
        """Those that this build has not applied."""
        seen: Counter[tuple[str, str]] = Counter()
        pending = []
        for correction in corrections:
            seen[key := (correction.word, str(correction))] += 1
            if seen[key] > self._applied[key]:
                pending.append(correction)
        return pending

    def search(self, text: str, *, tier: str, kind: str, source: str, limit: int) -> tuple[int, list[Record]]:
        """How many words match, and the most frequent of them with their best clues.

        Plain letters match the start of a word. In a pattern, `?` is one letter and `*` any number.
        """
        limits.require_between("The length of a search", len(text), 0, limits.WORD_LENGTH)
        words, exact = self._words, to_word(text)
        matches = np.ones(len(words), bool)
        is_pattern = not set(text).isdisjoint(_WILDCARDS)
        if is_pattern:
            exact = ""
        elif text.strip():
            matches &= pc.starts_with(words["word"], exact or text).to_numpy()
        for column, value in (("tier", tier), ("kind", kind)):
            if value:
                matches &= pc.equal(words[column], value).to_numpy()
        if source and source not in self._listed_by:
            raise BadInput(f"The sources are {', '.join(self._listed_by)}, not {source[:40]!r}.")
        if source:
            matches &= self._listed_by[source]
        places = np.flatnonzero(matches)
        if is_pattern:  # last, since it is the slowest
            places = places[_fits(words["word"].filter(matches), text)]
        first = places[:limit].tolist()
        if exact in self._places and matches[self._places[exact]]:
            first = list(dict.fromkeys([self._places[exact], *first]))[:limit]
        found = words.take(pa.array(first, pa.int64())).to_pylist()
        return len(places), [entry | {"clue": self._best_clue(entry["word"])} for entry in found]

    def _best_clue(self, word: str) -> str:
        return next((str(clue["text"]) for clue in self.clues(word) if not clue["defects"]), "")

    def _gist(self, clue: str) -> set[str]:
        """What stays the same when a clue is inflected."""
        telling = set(tokens(clue)) - FUNCTION_WORDS
        return {self._words["root"][self._places[x]].as_py() if x in self._places else x for x in telling}


def _fits(words: pa.ChunkedArray, pattern: str) -> NDArray[np.bool_]:
    parts = (_WILDCARDS.get(char) or re.escape(to_word(char) or char) for char in pattern if char != " ")
    expression = f"^{''.join(parts)}$".removeprefix("^.*").removesuffix(".*$")
    return np.asarray(pc.match_substring_regex(words, expression).to_numpy(), bool)
