"""A dictionary small enough to write out, in the shape of the curated tables."""

import pandas as pd
import pytest

from lexicon.curation.clues import join_parts, make_part
from lexicon.curation.clues.dictionary import Dictionary
from lexicon.curation.clues.english import English
from lexicon.curation.clues.grammar import Tagger
from lexicon.curation.inflections import inflect
from lexicon.schema import SENSES

# The words that the tests' definitions are written in.
VOCABULARY = {
    "noun": "device light tree shrub person money penalty cloth piece floor paint varnish mistake sea ocean "
    "shore duct fetus placenta bird beak seed insect animal coat wing child worker mine bank equipment "
    "opinion coin horse limb manner way fruit cider area unit song gadget poplar leaf servant",
    "verb": "emit set lay cause move act cover make be have dig pay connect feed clean eat take consume "
    "shed concur put sing remove corrupt use bring tremble devour",
    "adjective": "small large wrong happy soft tropical aromatic annual edgy impure kind good young loud",
    "adverb": "quickly kindly greedily that with one the",
}
WORDNET_COLUMNS = ["synset", "spelling", "synonyms", "lexfile", "hypernyms", "satellite", "similar", "count"]


def tables(*definitions):
    """Words, senses and WordNet, from (spelling, part of speech, text, facts) and the vocabulary."""
    plain = [(word, part, "", {}) for part, words in VOCABULARY.items() for word in words.split()]
    senses, wordnet, words = [], [], {}
    for number, (spelling, part, text, facts) in enumerate([*definitions, *plain]):
        word, source = spelling.lower().replace(" ", ""), facts.get("source", "wordnet")
        synset = facts.get("synset", f"s{number}") if source == "wordnet" else None
        order = 1 + sum(sense[1] == word and sense[3:6:2] == (source, part) for sense in senses)
        labels, level = facts.get("labels", []), facts.get("offensive", "none")
        senses.append((number, word, spelling, source, synset, part, 1, order, text, labels, [], level))
        if synset:
            lexfile = facts.get("lexfile", f"{part}.all")
            wordnet.append(
                (synset, spelling, facts.get("synonyms", []), lexfile, [], False, [], facts.get("count", 0))
            )
        entry = words.setdefault(word, (spelling, word, "base", facts.get("kind", "word")))
        for inflected, form in inflect(word, part) if entry[3] == "word" else ():
            words.setdefault(inflected, (inflected, word, form, "word"))
    frame = pd.DataFrame(
        [(word, *entry) for word, entry in words.items()],
        columns=["word", "display", "lemma", "form", "kind"],
    )
    return (
        frame.assign(root=frame["lemma"], tier="common", offensive="none", rank=5_000, count=1_000_000),
        pd.DataFrame(senses, columns=SENSES.column_names),
        pd.DataFrame(wordnet, columns=WORDNET_COLUMNS).assign(antonyms=[[]] * len(wordnet)),
    )


@pytest.fixture(scope="session")
def tagger():
    return Tagger(English(Dictionary(*tables())))


@pytest.fixture
def clue_table(monkeypatch):
    """Makes the table from some definitions. Our written clues are left out unless asked for."""

    def make(*definitions, parts=1, written=False, ranked=True):
        if not written:
            monkeypatch.setattr("lexicon.curation.clues.options.written_senses", dict)
        words, senses, wordnet = tables(*definitions)
        if not ranked:
            words[["rank", "count"]] = pd.DataFrame(
                index=words.index, columns=["rank", "count"], dtype="Int64"
            )
        return join_parts([make_part(words, senses, wordnet, part, parts) for part in range(parts)], words)

    return make
