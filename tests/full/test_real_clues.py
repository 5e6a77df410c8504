"""Floors for the real lexicon's clues, and the right values for words that are easy to get wrong."""

import pyarrow.compute as pc
import pyarrow.parquet as pq
import pytest

from lexicon import Lexicon
from lexicon.curation.clues.leaks import Leaks
from lexicon.curation.dictionary import WORD_COLUMNS, Dictionary
from lexicon.curation.parsed import Parsed, rows
from lexicon.schema import SENSES
from lexicon.store import publish
from lexicon.store.tables import arrow_schema
from lexicon.workspace import Workspace

pytestmark = pytest.mark.full


@pytest.fixture(scope="module")
def common(real_workspace):
    return Lexicon.open(real_workspace).words("common", min_length=3)


def test_most_common_words_have_a_clue_and_most_short_ones_fit_a_cell(common):
    short = [word for word in common if len(word) <= 5]
    assert sum(word in common.clues for word in common) >= 0.97 * len(common)
    assert sum(any(clue.short for clue in common.clues.get(word, ())) for word in short) >= 0.85 * len(short)


def test_no_kept_editorial_clue_leaks(real_workspace):
    workspace = Workspace.find(real_workspace)
    folder = publish.whole_build(workspace, publish.read_history(workspace)[-1]).folder
    is_known = pc.field("tier").isin(["common", "uncommon"])
    words = pq.read_table(folder / "words.parquet", columns=list(WORD_COLUMNS), filters=is_known)
    leaks = Leaks(Dictionary(words, arrow_schema(SENSES).empty_table(), Parsed({})))
    written = pq.read_table(folder / "clues.parquet", filters=pc.field("source") == "editorial")
    kept = [(word, text) for word, text, defects in rows(written, "word", "text", "defects") if not defects]
    assert len(kept) > 100_000
    assert [f"{word}|{text}" for word, text in kept if leaks.gives_away(word, text)] == []


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("busybodies", "Nosy people"),
        ("bishops", "Diagonal movers in chess"),
        ("extremities", "Farthest points"),
        ("titles", "Names of books"),
        ("meandered", "Wound, as a river"),
        ("sunk", "Holed, as a putt"),
        ("flown", "Traveled by air"),
        ("ridden", "Gone by bike or horse"),
        ("aping", "Mimicking"),
        ("coded", "Programmed"),
        ("televised", "Broadcast"),
        ("coins", "Pennies and dimes"),
        ("staler", "More hackneyed"),
        ("angrier", "Madder"),
    ],
)
def test_a_form_has_its_lemma_s_clue_inflected(common, word, clue):
    assert clue in [each.text for each in common.clues[word]]
