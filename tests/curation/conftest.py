"""Small sources, written in a line each, for testing one rule at a time."""

import pytest

from lexicon.curation.mentions import count_mentions
from lexicon.curation.parsed import Parsed
from lexicon.curation.senses import senses_table, warned_senses
from lexicon.curation.words import words_table
from lexicon.normalize import to_word
from lexicon.sources.catalogue import CATALOGUE
from lexicon.sources.editorial import read_line
from lexicon.sources.parsing import tabulate
from lexicon.sources.rows import FrequencyRow, OffenceRow, SenseRow, SpellingRow


def sense(spelling, part, text, more=None):
    return SenseRow(to_word(spelling), spelling, text, part, **more or {})


def editorial_rows(lines):
    return [read_line(line.strip(), "word", "") for line in lines.strip().splitlines()]


def as_parsed(rows, more=None):
    """`rows` are by the names of built-in sources, and `more` by other sources."""
    by_source = {CATALOGUE[name]: listed for name, listed in rows.items() if listed} | (more or {})
    return Parsed({source: tabulate(source.role, listed) for source, listed in by_source.items()})


def curate(*, scowl="", norvig="", dwyl="", offensive=(), wordnet=(), webster=(), editorial="", more=None):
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
            "editorial": editorial_rows(editorial),
        },
        more,
    )
    senses, mentions = senses_table(parsed), count_mentions(parsed)
    return words_table(parsed, mentions, warned_senses(senses)), senses


@pytest.fixture(scope="session")
def curated():
    """`curate`, with the tables as DataFrames."""

    def run(**sources):
        words, senses = curate(**sources)
        return words.to_pandas().set_index("word", drop=False), senses.to_pandas()

    return run
