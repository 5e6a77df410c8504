import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.curation.english.inflections import inflect, regular
from lexicon.curation.families import find_root
from lexicon.curation.letter_sets import letter_columns, letter_sets
from lexicon.curation.scores import band
from lexicon.normalize import anagram_key, letter_mask, letter_set
from lexicon.schema import SENSES, WORDS

SOURCES = {
    "scowl": """the cat's cats run runs runner runners ran corn corner new news build building color
        blog's blogs grep govt xvii approx approximate London NASA Stella hi's his tow tower ice cream""",
    "norvig": """the his news cat cats london http teh blog blogs run runs building nasa corner colour stella
        icecream govt grep tower wark runned ran""",
    "dwyl": "the cat cats london aaa kestrelkestrels zorbic cwms oxgangs null",
    "wordnet": [
        ("cat", "noun", "the feline that lives in London", {"tags": 20}),
        ("run", "verb", "move fast", {"tags": 100}),
        ("runner", "noun", "an athlete", {"derivations": ["run"]}),
        ("corn", "noun", "a cereal"),
        ("corner", "noun", "where the walls meet"),
        ("tow", "verb", "drag behind"),
        ("tower", "noun", "the tall structure", {"tags": 9}),
        ("tower", "noun", "a tugboat", {"order": 2, "derivations": ["tow"]}),
        ("new", "noun", "what is fresh"),
        ("news", "noun", "recent events", {"tags": 30}),
        ("build", "verb", "make", {"tags": 100}),
        ("building", "noun", "an edifice", {"tags": 50}),
        ("color", "noun", "hue"),
        ("colour", "noun", "hue"),
        ("cwm", "noun", "a mountain hollow"),
        ("approximate", "adjective", "nearly exact"),
        ("London", "noun", "the capital of England"),
        ("Stella", "noun", "a painter", {"category": "noun.person", "synonyms": ["Frank Stella"]}),
        ("Felidae", "noun", "the family of felines", {"category": "noun.animal"}),
        ("NASA", "noun", "a space agency"),
        ("ice cream", "noun", "a frozen dessert"),
    ],
    "webster": [
        ("the", "adjective", "The definite article."),
        ("his", "pronoun", "Belonging to him."),
        ("london", "noun", "The capital city of England.", {"is_name": True}),
        ("wark", "noun", "Work; a building.", {"labels": ["obsolete"]}),
        ("oxgang", "noun", "A measure of land.", {"inflections": ["oxgangs"]}),
    ],
}


@pytest.fixture(scope="module")
def tables(curated):
    return curated(**SOURCES)


@pytest.fixture
def words(tables):
    return tables[0]


@pytest.mark.parametrize(
    ("kind", "tier", "listed"),
    [
        ("word", "common", "the cat cats ran blog blogs his"),
        ("word", "uncommon", "cwm cwms colour"),
        ("word", "obscure", "wark oxgang oxgangs zorbic null"),
        ("word", "rejected", "http teh aaa kestrelkestrels runned"),
        ("name", "common", "london"),
        ("name", "uncommon", "stella"),
        ("name", "obscure", "felidae"),
        ("phrase", "common", "icecream"),
        ("abbreviation", "common", "nasa"),
        ("abbreviation", "uncommon", "govt xvii approx"),
    ],
)
def test_kinds_and_tiers(words, kind, tier, listed):
    found = {word: (words.kind[word], words.tier[word]) for word in listed.split()}
    assert found == dict.fromkeys(found, (kind, tier))


@pytest.mark.parametrize(
    ("word", "lemma", "form", "root"),
    [
        ("cats", "cat", "plural", "cat"),
        ("ran", "run", "past", "run"),
        ("runners", "runner", "plural", "run"),
        ("building", "building", "base", "build"),
        ("news", "news", "base", "news"),
        ("his", "his", "base", "his"),
        ("corner", "corner", "base", "corner"),
        ("tower", "tower", "base", "tower"),
    ],
)
def test_lemmas_and_families(words, word, lemma, form, root):
    assert list(words.loc[word, ["lemma", "form", "root"]]) == [lemma, form, root]


def test_reasons_name_what_a_word_follows(words):
    assert words.reason["cats"] == "Plural of CAT"
    assert "COLOR" in words.reason["colour"]


def test_scores_keep_to_their_tiers_and_favour_familiar_words(words):
    for row in words.itertuples():
        least, most = band(row.tier, row.offensive)
        assert least <= row.score <= most
    assert words.score["cat"] > words.score["cats"] > words.score["nasa"] > words.score["cwm"]


def test_the_tables_follow_the_schema(tables):
    words, senses = tables
    assert list(words) == WORDS.column_names and set(senses) >= set(SENSES.column_names)
    assert words.word.iloc[0] == "the"
    assert words.display["icecream"] == "ice cream"
    assert {*words.lemma, *words.root, *senses.word} <= set(words.word)
    assert senses.sense.is_unique


@pytest.mark.parametrize("left_out", SOURCES)
def test_any_source_may_be_left_out(curated, left_out):
    words, _ = curated(**{name: given for name, given in SOURCES.items() if name != left_out})
    assert list(words.loc["cats", ["lemma", "tier"]]) == ["cat", "common"]
    assert words.kind["london"] == "name"


def test_one_source_is_enough(curated):
    words, senses = curated(dwyl="cat dog")
    assert (list(words.tier), len(senses)) == (["obscure", "obscure"], 0)


@given(st.lists(st.text("abcxyz", min_size=1, max_size=9), min_size=1))
def test_letter_columns_agree_with_the_normaliser(words):
    assert [
        tuple(row.values()) for row in pa.table(letter_columns(pa.array(words, pa.string()))).to_pylist()
    ] == [(len(word), letter_set(word), letter_mask(word), anagram_key(word)) for word in words]


def test_letter_sets_leave_out_rejected_words(words):
    sets = letter_sets(pa.Table.from_pandas(words, preserve_index=False)).to_pandas().set_index("letter_set")
    assert list(sets.words["eht"]) == ["the"]
    assert sets.letter_mask["act"] == 1 + 4 + 2**19


@pytest.mark.parametrize(
    ("lemma", "form", "spelling"),
    [
        ("carry", "past", "carried"),
        ("carry", "gerund", "carrying"),
        ("play", "plural", "plays"),
        ("box", "plural", "boxes"),
        ("bake", "gerund", "baking"),
        ("see", "gerund", "seeing"),
        ("die", "gerund", "dying"),
        ("stop", "past", "stopped"),
        ("quit", "gerund", "quitting"),
        ("rain", "past", "rained"),
        ("visit", "past", "visited"),
        ("big", "superlative", "biggest"),
    ],
)
def test_regular_spelling(lemma, form, spelling):
    assert regular(lemma, form) == spelling


def test_irregular_forms_come_before_the_rules():
    assert inflect("child", "noun") == [("children", "plural")]
    assert inflect("zorb", "noun") == [("zorbs", "plural")]


def test_words_that_lead_to_each_other_agree_on_a_root():
    parents = {"lay": "lie", "lie": "lay", "lays": "lay"}
    assert {find_root(word, parents) for word in parents} == {"lay"}
