"""Small sources, written in a line each, for testing one rule at a time."""

import pytest

from lexicon.curation.words import curate
from lexicon.normalize import to_word
from lexicon.sources.offensive import Offence
from lexicon.sources.parsing import PARSERS, tabulate
from lexicon.sources.scowl import Form
from lexicon.sources.webster import Sense
from lexicon.sources.wordnet import WordSense

_BLANK_SENSE = dict.fromkeys(Sense._fields) | {
    name: [] for name, hint in Sense.__annotations__.items() if hint == list[str]
}


def _wordnet(at, spelling, part, gloss, more=None):
    sense = WordSense(
        to_word(spelling), spelling, part, f"n{at}", False, 1, 0, "noun.act", gloss, [], [], False
    )
    return sense._replace(**(more or {}))


def _webster(spelling, part, text, more=None):
    given = {"word": to_word(spelling), "spelling": spelling, "part_of_speech": part, "text": text}
    return Sense(**_BLANK_SENSE | given | {"homograph": 1, "order": 1} | (more or {}))


@pytest.fixture(scope="session")
def curated():
    """Runs the rules. A SCOWL word that ends in `'s` is a noun; Norvig's come the most frequent first."""

    def run(*, scowl="", norvig="", dwyl="", offensive=(), wordnet=(), webster=()):
        stems = [(entry.removesuffix("'s"), entry.endswith("'s")) for entry in scowl.split()]
        rows = {
            "scowl": [Form(to_word(stem), stem, stem, "", False, noun) for stem, noun in stems],
            "norvig": [(word, word, 10**7 // rank, rank) for rank, word in enumerate(norvig.split(), 1)],
            "dwyl": [(word, word) for word in dwyl.split()],
            "offensive": [Offence(to_word(entry), entry, entry) for entry in offensive],
            "wordnet": [_wordnet(at, *sense) for at, sense in enumerate(wordnet)],
            "webster": [_webster(*sense) for sense in webster],
        }
        words, senses = curate({name: tabulate(name, rows[name]).to_pandas() for name in PARSERS})
        return words.set_index("word", drop=False), senses

    return run
