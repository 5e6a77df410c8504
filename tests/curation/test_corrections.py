import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon import BadInput
from lexicon.curation.amend import apply_corrections
from lexicon.curation.corrections import ACTIONS, Correction, clue_warnings, read_corrections
from lexicon.schema import CLUES, TIERS
from lexicon.store.tables import arrow_schema
from tests.curation.conftest import curate

CLUE_ROWS = [
    ("cat", 1, "Purring pet", "Purring pet", "wordnet", 1, [], 80),
    ("cat", 2, "Mouser", "Mouser", "wordnet", 2, [], 70),
    ("cat", 3, "See Cat", None, "webster", 3, ["leak"], 0),
    ("pub", 1, "Place for beers", None, "wordnet", 4, [], 80),
    ("pub", 2, "Tavern", "Tavern", "wordnet", 4, [], 60),
]


@pytest.fixture(scope="module")
def tables():
    words, _ = curate(
        scowl="cat cats kill kills killed killing killer beer beers pub damn damns London",
        dwyl="cwms",
        wordnet=[
            *((noun, "noun", "a thing") for noun in ("cat", "beer", "pub", "cwm", "damn", "London")),
            ("kill", "verb", "slay"),
            ("killing", "noun", "a large profit", {"tags": 9}),
            ("killer", "noun", "one who kills"),
        ],
    )
    clues = [dict(zip(CLUES.column_names, row, strict=False)) for row in CLUE_ROWS]
    return words, pa.Table.from_pylist(clues, arrow_schema(CLUES))


@pytest.fixture
def read(tmp_path):
    def run(text, encoding="utf-8"):
        (path := tmp_path / "corrections.csv").write_bytes(text.encode(encoding))
        return read_corrections(path)

    return run


@pytest.fixture
def correct(tables, read):
    def run(*rows):
        corrected = apply_corrections(*tables, read("\n".join(rows)))
        return [table.to_pandas().set_index("word") for table in corrected]

    return run


def kept(clues, word):
    return [clue.text for clue in clues.loc[[word]].itertuples() if not len(clue.defects)]


def test_a_block_reaches_inflections_but_not_relatives(correct):
    words, _ = correct("kill,block,,not for class")
    assert set(words.index[words.tier == "rejected"]) == {"kill", "kills", "killed", "killing"}
    assert list(words.corrections["kills"]) == ["corrections.csv, through KILL: block (not for class)"]
    assert words.score["kill"] == 0


def test_an_inflections_own_row_wins_in_any_order(correct):
    words, _ = correct("cats,allow", "cat,block")
    assert (words.tier["cat"], words.tier["cats"]) == ("rejected", "common")


def test_the_later_row_wins(correct):
    assert list(correct("cat,block", "cat,allow")[0].tier[["cat", "cats"]]) == ["common", "common"]


def test_allow_lifts_whatever_kept_a_word_out(correct):
    words, _ = correct("cwm,allow", "damn,allow", "London,allow")
    for word in ("cwm", "cwms", "damn", "damns", "london"):
        assert list(words.loc[word, ["tier", "kind", "offensive"]]) == ["common", "word", "none"]
        assert words.score[word] >= 50


def test_attributes_can_be_set(correct):
    words, _ = correct("cat,tier,Uncommon", "pub,score,7", "beer,kind,name")
    assert (words.tier["cats"], words.score["cat"]) == ("uncommon", 49)
    assert (words.score["pub"], words.kind["beer"]) == (7, "name")


def test_new_words_and_phrases(correct, tables):
    words, clues = correct("Rizz,add,Charm", "flat white,add", "zorb,clue,Big ball")
    assert list(words.index[len(tables[0]) :]) == ["rizz", "flatwhite", "zorb"]
    assert list(words.loc["rizz", ["tier", "letter_set", "length"]]) == ["common", "irz", 4]
    assert list(words.loc["flatwhite", ["kind", "display"]]) == ["phrase", "flat white"]
    assert words.tier["zorb"] == "rejected"
    assert kept(clues, "rizz") == ["Charm"]


def test_a_users_clues_come_first(correct):
    _, clues = correct(
        'cat,clue,"Garfield, for one, in the comic strips | Garfield"', "cat,unclue,purring pet"
    )
    assert kept(clues, "cat") == ["Garfield, for one, in the comic strips", "Mouser"]
    assert list(clues.order["cat"]) == [1, 2, 3, 4]
    assert clues.short["cat"].iloc[0] == "Garfield"
    assert kept(correct("cat,unclue")[1], "cat") == []


def test_an_offensive_word_leaves_the_clues_too(correct):
    words, clues = correct("beer,offensive,mild")
    assert words.offensive["beers"] == "mild"
    assert kept(clues, "pub") == ["Tavern"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("word,action,value,note\nPâté,tier,common,tasty\n", "utf-8"),
        ("My fixes\r\n\r\nWord;Action;Value;Note\r\n Pâté ; TIER ; Common ; tasty \r\n", "cp1252"),
        ("# format 1\rPâté\ttier\tcommon\ttasty\r", "utf-16"),
        ("note,value,action,word\ntasty,common,tier,Pâté", "utf-8-sig"),
    ],
)
def test_files_as_people_save_them(read, text, encoding):
    assert read(text, encoding) == [Correction("pate", "Pâté", "tier", "common", "tasty")]


def test_no_file_or_no_rows_is_no_corrections(read, tmp_path):
    assert read_corrections(tmp_path / "absent.csv") == read("") == read("word,action,value,note\n") == []


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("cat,ban", "'ban' is not an action"),
        ("cat", "there is no action"),
        ("r2d2,add", "'r2d2' is not a word"),
        ("кот,add", "letters from A to Z"),
        ("cat,tier,great", "one of common, uncommon"),
        ("cat,score,101", "from 0 to 100"),
        ("cat,clue", "needs the clue"),
        ("cat,clue,Garfield, for one", "Put the clue in quotes"),
    ],
)
def test_errors_name_the_row(read, row, message):
    with pytest.raises(BadInput, match=f"corrections.csv, row 3: .*{message}"):
        read(f"word,action,value,note\ndog,block\n{row}\n")


def test_a_newer_format_is_refused(read):
    with pytest.raises(BadInput, match="Upgrade"):
        read("# format 2\ncat,block\n")


CELLS = st.sampled_from([*ACTIONS, *TIERS, "cat", "cats", "mild", "50", "", "word", "action"]) | st.text(
    max_size=6
)


@given(st.lists(st.lists(CELLS, max_size=5).map(",".join), max_size=3))
def test_any_file_gives_tables_or_a_typed_error(tables, read, rows):
    try:
        corrections = read("\n".join(rows))
    except BadInput as error:
        assert "corrections.csv" in str(error)
    else:
        assert apply_corrections(*tables, corrections)[0].to_pandas().word.is_unique


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("otter, clue, Swimmer, for one", "Put the clue in quotes"),
        ("word,action,text\notter,unclue,Swimmer", "column 'text'"),
    ],
)
def test_a_row_that_might_be_misread_is_refused(tmp_path, text, cause):
    (tmp_path / "corrections.csv").write_text(text, encoding="utf-8")
    with pytest.raises(BadInput, match=cause):
        read_corrections(tmp_path / "corrections.csv")


def test_plural_headings_are_read_and_a_faulty_clue_is_warned_of(tmp_path):
    text = "Words,Actions,Values,Notes\notter,clue,Sea otter (\nrizz, add, common, slang\nzest,add,Zest\n"
    (tmp_path / "corrections.csv").write_text(text, encoding="utf-8")
    corrections = read_corrections(tmp_path / "corrections.csv")
    assert [each.value for each in corrections] == ["Sea otter (", "common", "Zest"]
    warning, added = clue_warnings(corrections)
    assert added.startswith("row 4")
    assert warning.startswith("row 2") and "leak" in warning and "unbalanced" in warning
