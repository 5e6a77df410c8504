"""Small sources, written in a line each, for testing one rule at a time."""

import pytest

from lexicon.curation.mentions import count_mentions
from lexicon.curation.parsed import Parsed
from lexicon.curation.senses import senses_table, warned_senses
from lexicon.curation.words import words_table
from lexicon.normalize import to_word
from lexicon.sources.catalogue import CATALOGUE
from lexicon.sources.parsing import tabulate
from lexicon.sources.rows import FrequencyRow, OffenceRow, SenseRow, SpellingRow


def sense(spelling, part, text, more=None):
    return SenseRow(to_word(spelling), spelling, text, part, **more or {})


def as_parsed(rows):
    return Parsed(
        {CATALOGUE[name]: tabulate(CATALOGUE[name].role, rows[name]) for name in rows if rows[name]}
    )


def curate(*, scowl="", norvig="", dwyl="", offensive=(), wordnet=(), webster=()):
    """Runs the rules. A SCOWL word that ends in `'s` is a noun; Norvig's come the most frequent first."""
    stems = [(entry.removesuffix("'s"), entry.endswith("'s")) for entry in scowl.split()]
    parsed = as_parsed(
        {
            "webster": [sense(*given) for given in webster],
            "wordnet": [sense(*given)._replace(synset=f"n{at}") for at, given in enumerate(wordnet)],
            "scowl": [SpellingRow(to_word(stem), stem, possessive=noun) for stem, noun in stems],
            "dwyl": [SpellingRow(word, word) for word in dwyl.split()],
            "norvig": [
                FrequencyRow(word, rank, 10**7 // rank) for rank, word in enumerate(norvig.split(), 1)
            ],
            "offensive": [OffenceRow(to_word(entry), entry) for entry in offensive],
        }
    )
    senses, mentions = senses_table(parsed), count_mentions(parsed.table("dictionary", era="modern"))
    return words_table(parsed, mentions, warned_senses(senses)), senses


@pytest.fixture(scope="session")
def curated():
    """`curate`, with the tables as DataFrames."""

    def run(**sources):
        words, senses = curate(**sources)
        return words.to_pandas().set_index("word", drop=False), senses.to_pandas()

    return run
