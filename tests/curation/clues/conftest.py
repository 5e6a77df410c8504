"""A dictionary small enough to write out, in the shape of the curated tables."""

import pandas as pd
import pyarrow as pa
import pytest

from lexicon.curation.clues.table import join_parts, make_part
from lexicon.curation.dictionary import Dictionary
from lexicon.curation.english.grammar import Tagger
from lexicon.curation.english.inflections import inflect
from lexicon.curation.english.readings import English
from lexicon.curation.senses import senses_table
from lexicon.normalize import to_word
from lexicon.schema import WORDS
from lexicon.store.tables import arrow_schema
from tests.curation.conftest import as_parsed, editorial_rows, sense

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


def tables(*definitions, written="", ranked=True):
    """Words, senses and parsed sources, from (spelling, part of speech, text, facts) and the vocabulary."""
    plain = [(word, part, "", {}) for part, words in VOCABULARY.items() for word in words.split()]
    rows, words = {"webster": [], "wordnet": [], "editorial": editorial_rows(written)}, {}
    for number, (spelling, part, text, given) in enumerate([*definitions, *plain]):
        facts = dict(given)
        source, kind = facts.pop("source", "wordnet"), facts.pop("kind", "word")
        word = to_word(spelling)
        order = 1 + sum((row.word, row.part_of_speech) == (word, part) for row in rows[source])
        links = {"synset": f"s{number}", "category": f"{part}.all"} if source == "wordnet" else {}
        rows[source].append(sense(spelling, part, text, {"order": order} | links | facts))
        words.setdefault(word, {"display": spelling, "lemma": word, "form": "base", "kind": kind})
        for inflected, form in inflect(word, part) if words[word]["kind"] == "word" else ():
            words.setdefault(inflected, {"display": inflected, "lemma": word, "form": form, "kind": "word"})
    usual = {"tier": "common", "offensive": "none"} | ({"frequency_rank": 5_000} if ranked else {})
    records = [{"word": word, "root": row["lemma"], **row, **usual} for word, row in words.items()]
    parsed = as_parsed(rows)
    return pa.Table.from_pylist(records, arrow_schema(WORDS)), senses_table(parsed), parsed


@pytest.fixture(scope="session")
def tagger():
    return Tagger(English(Dictionary(*tables())))


@pytest.fixture
def clue_table():
    def make(*definitions, parts=1, **options):
        words, senses, parsed = tables(*definitions, **options)
        made = [make_part(words, senses, parsed, part, parts) for part in range(parts)]
        clues = join_parts(made, words.select(["word", "lemma", "tier"]))
        return pd.DataFrame(clues.to_pylist(), columns=clues.column_names)

    return make
