"""How offensive each word is, and why."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from lexicon.curation.english.inflections import regular
from lexicon.curation.evidence import Evidence, Known
from lexicon.curation.kinds import Written
from lexicon.curation.labels import Labels
from lexicon.curation.lemmas import Inflection
from lexicon.curation.parsed import Parsed, rows
from lexicon.curation.screening import NAMED, STEM, mildest, tainted, token_level, tokens, worst
from lexicon.schema import LEVELS


class Offence(NamedTuple):
    level: str
    reason: str


Found = Iterable[tuple[str, Offence]]


@dataclass(frozen=True)
class Screen:
    known: Known
    parsed: Parsed
    labels: Labels
    kinds: Mapping[str, Written]
    inflections: Mapping[str, list[Inflection]]
    parents: Mapping[str, str]  # each word's lemma, or else the word that it is made from

    def offences(self, warnings: pa.Table) -> dict[str, Offence]:
        """Each offensive word's worst offence.

        Published lists cast nets of different widths, so they have no say on a word that an editor has
        judged. A list that the user gives in their place yields only to the label `harmless`, and a source
        of the user's own yields to nothing.
        """
        judged = {word for word, label in self.labels.items() if label.level}
        harmless = {word for word, label in self.labels.items() if label.harmless}
        found = chain(
            _named(self.labels),
            _except(self._listed("unedited"), self._with_forms(judged)),
            _except(chain(self._taboo(), self._warned(warnings), self._in_phrases()), judged),
            _except(self._tainted(), harmless),
        )
        ours = self._spread(found, judged)
        harmless = self._with_forms(harmless)
        given = self._spread(_except(self._listed("edited"), harmless), harmless)
        own = self._spread(self._listed("own"), ())
        return self._worst(chain(ours.items(), self._derived(ours, judged), given.items(), own.items()))

    def _worst(self, found: Found) -> dict[str, Offence]:
        offences: dict[str, Offence] = {}
        for word, offence in found:
            before = offences[word].level if word in offences else "none"
            if word in self.known and LEVELS.index(offence.level) > LEVELS.index(before):
                offences[word] = offence
        return offences

    def _spread(self, found: Found, exempt: Container[str]) -> dict[str, Offence]:
        offences = self._worst(found)
        return self._worst(chain(offences.items(), _except(self._inflected(offences), exempt)))

    def _with_forms(self, lemmas: set[str]) -> set[str]:
        return lemmas | {word for word, found in self.inflections.items() if found[0].lemma in lemmas}

    def _listed(self, trust: str) -> Iterator[tuple[str, Offence]]:
        """The lists name harmless words too, so one is only mild if it has an everyday meaning."""
        for source in self.parsed.sources("offensive", trust=trust):
            for word, spelling in rows(self.parsed.tables[source], "word", "spelling"):
                is_everyday = self.known[word].modern or word in self.inflections or word in self.labels
                if spelling.isalpha() and len(word) > 3 and not is_everyday:
                    yield word, Offence("strong", f"On {source.title}, with no everyday meaning")
                elif spelling.isalpha() or (word in self.kinds and not self.kinds[word].display.isalpha()):
                    yield word, Offence("mild", f"On {source.title}")

    def _taboo(self) -> Iterator[tuple[str, Offence]]:
        for source in self.parsed.sources("words"):
            for (word,) in rows(self.parsed.tables[source].filter(pc.field("taboo")), "word"):
                yield word, Offence("strong", f"{source.title} marks it as taboo")

    def _warned(self, warnings: pa.Table) -> Iterator[tuple[str, Offence]]:
        """Words with no everyday meaning. An old dictionary speaks only for what the modern ones lack."""
        levels: dict[str, list[str]] = defaultdict(list)
        for word, spelling, is_modern, level in rows(warnings, "word", "spelling", "modern", "warning"):
            if _speaks_for(self.known[word], spelling, is_modern, word in self.kinds):
                levels[word].append(level)
        for word, found in levels.items():
            # A name or an inflection is an everyday meaning that the dictionaries leave out: PETER, SCREWING.
            if self.known[word].speller_name or any(each.sure for each in self.inflections.get(word, ())):
                found.append("mild")
            yield word, Offence(mildest(found), "Every sense that the dictionary gives is offensive")

    def _tainted(self) -> Iterator[tuple[str, Offence]]:
        for word in self.known.matching(STEM.pattern):
            # A phrase is read with its spaces, or "wrist watch" would hide a stem.
            if found := tainted(self.kinds[word].display.lower() if word in self.kinds else word):
                level, stem = found
                yield word, Offence(level, f"Built on {stem.upper()}")

    def _in_phrases(self) -> Iterator[tuple[str, Offence]]:
        for word, written in self.kinds.items():
            if levels := set(map(token_level, tokens(written.display))) - {"none"}:
                yield word, Offence(worst(levels), "One of its words is offensive")

    def _inflected(self, offences: Mapping[str, Offence]) -> Iterator[tuple[str, Offence]]:
        """A form follows its lemma unless it is better read otherwise, as SPICES is."""
        for word, found in self.inflections.items():
            best = found[0]
            if best.lemma in offences and (best.sure or not self.known[word].senses):
                yield word, Offence(offences[best.lemma].level, f"A form of {best.lemma.upper()}")
        for lemma, offence in offences.items():  # slang, which no dictionary gives a part of speech
            for word in (regular(lemma, form) for form in ("plural", "past", "gerund")):
                if not (word in self.inflections or self.known[word].modern or self.known[word].old_parts):
                    yield word, Offence(offence.level, f"A form of {lemma.upper()}")

    def _derived(
        self, offences: Mapping[str, Offence], judged: Container[str]
    ) -> Iterator[tuple[str, Offence]]:
        """A level goes down a family, as far as a word that an editor has judged."""
        children = defaultdict(list)
        for word, parent in self.parents.items():
            children[parent].append(word)
        for head, offence in offences.items():
            relatives = [head]
            for relative in relatives:
                for word in children.get(relative, ()):
                    if word not in judged and word not in offences and word not in relatives:
                        relatives.append(word)
                        yield word, Offence(offence.level, f"Made from {head.upper()}")


def _except(found: Found, exempt: Container[str]) -> Found:
    return ((word, offence) for word, offence in found if word not in exempt)


def _named(labels: Labels) -> Iterator[tuple[str, Offence]]:
    for word, label in labels.items():
        if label.level:
            yield word, Offence(label.level, "Model-labelled in the editorial source")
    for word, level in NAMED.items():
        yield word, Offence(level, "On wordquarry's own list")


def _speaks_for(evidence: Evidence, spelling: str, is_modern: bool, other_kind: bool) -> bool:
    if evidence.senses and not other_kind:
        return is_modern and spelling == evidence.word
    return is_modern == bool(evidence.other_senses)
