"""Sources that wordquarry.toml adds, and builds that may be sold."""

import shutil

import openpyxl
import pytest

from lexicon import Lexicon, diff, explain

SLANG = """Word;Definition
Quibbet;A small dog.
Snorple;"To run fast through a field of tall grass; to do so often, or in the company of one's own dog"
Dog;n. A tired foot
R2D2;A robot
"""


@pytest.fixture
def settle(miniature_home):
    """Writes the settings, and any files beside them."""

    def write(settings, **files):
        (miniature_home / "wordquarry.toml").write_text(settings, encoding="utf-8")
        for name, text in files.items():
            (miniature_home / f"{name}.csv").write_text(text, encoding="utf-8")

    return write


def table(name, role, more=""):
    return f'[sources.{name}]\npath = "{name}.csv"\nrole = "{role}"\n{more}\n'


def test_a_dictionary_gives_words_senses_and_clues(settle, build, cli):
    settle(
        table("slang", "dictionary", 'tier = "common"\nlicense = "CC0"\ncredit = "Our slang."'), slang=SLANG
    )
    lexicon = build()
    family = lexicon.words("family")
    assert family.clues["quibbet"][0].text == "Small dog"
    assert family.clues["snorple"][0].text.startswith("Run fast through a field")
    assert [clue.text for clue in family.clues["dog"][:2]] == ["Tired foot", "Small animal"]
    assert "Our slang." in family.credits
    report = explain("quibbet")
    assert (report["sources"], report["reason"]) == (["slang"], "In your source slang")
    assert [(sense["source"], sense["location"]) for sense in report["senses"]] == [("slang", "row 2")]
    counts = lexicon.build.record["counts"]["slang"]
    assert (counts["read"], counts["kept"], sum(counts["dropped"].values())) == (5, 3, 2)
    assert cli("status", "--json").json["sources"]["slang"]["license"] == "CC0"
    assert (diff()["added"], diff()["sources"][0]["source"]) == (["quibbet", "snorple"], "slang")
    assert "slang" in cli("audit", "--json").json["before"]


def test_a_word_list_raises_tiers_and_never_lowers_one(settle, build, miniature_home):
    settle('[sources.club]\npath = "club.xlsx"\nrole = "words"\n')
    book = openpyxl.Workbook()
    for word in ("zzxq", "otter", "Quibbleton", "flat white"):
        book.active.append([word])
    book.save(miniature_home / "club.xlsx")
    build()
    found = {word: explain(word) for word in ("zzxq", "otter", "quibbleton", "flatwhite")}
    assert [(each["tier"], each["kind"]) for each in found.values()] == [
        ("uncommon", "word"),
        ("common", "word"),
        ("uncommon", "name"),
        ("uncommon", "phrase"),
    ]


def test_a_frequency_list_moves_words_up_but_leaves_norvigs_rank(settle, build):
    before = explain("taller")
    settle(table("counts", "frequencies"), counts="the,5\ntaller,900\n")
    build()
    after = explain("taller")
    assert after["frequency_rank"] < before["frequency_rank"] and after["rank"] == before["rank"]


def test_an_offensive_list_reaches_forms_and_clues_whatever_the_editor_says(settle, build):
    settle(table("school", "offensive"), school="dog\nanimal\n")
    lexicon = build()
    assert {"dog", "dogs"}.isdisjoint(lexicon.words("family"))
    assert explain("dog")["offensive_reason"] == "On school"
    family = lexicon.words("family")
    assert not [
        word for word in family for clue in family.clues.get(word, ()) if "animal" in clue.text.split()
    ]


def test_a_changed_file_is_noticed_and_alone_parsed_again(settle, build, cli):
    settle(table("club", "words"), club="quibbet\n")
    assert "wordquarry.toml" in Lexicon.open().build_due()
    assert build().build_due() is None
    settle(table("club", "words"), club="snorple\n")
    assert "club.csv" in Lexicon.open().build_due()
    parsed = [line for line in cli("build").err.splitlines() if "parse" in line and "unchanged" not in line]
    assert len(parsed) == 1 and "parse club" in parsed[0]
    assert (explain("snorple")["known"], explain("quibbet")["known"]) == (True, False)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ('[sources.a]\npath = "a.csv"', "missing required field `role`"),
        (table("a", "thesaurus"), "`role` is one of"),
        (table("a", "words", 'teir = "common"'), "unknown field `teir`"),
        (table("a", "words", 'tier = "great"'), "`tier` is one of"),
        (table("a", "offensive", 'tier = "common"'), "take a `tier`"),
        (table("a", "words", 'url = "https://example.org/a"'), "either `path` or `url`"),
        (table("a", "words", "license = 3"), "Expected `str`"),
        ('[sources.a]\nurl = "ftp://example.org"\nrole = "words"', "http://"),
        ('[sources.a]\nurl = "https://example.org"\nrole = "words"\nsha256 = "abc"', "sha256"),
        (table("scowl", "words"), "built in"),
        ('[sources."../a"]\npath = "a.csv"\nrole = "words"', "lower-case letters"),
        ('[sources]\na = "a.csv"', "source a"),
        (table("absent", "words"), "Cannot read"),
    ],
)
def test_a_wrong_table_is_refused_before_any_stage(settle, build, cli, settings, cause):
    settle(settings, a="otter\n")
    result = cli("build", status=2)
    assert cause in result.err and "parse" not in result.err


def test_a_dictionary_with_no_definitions_is_refused(settle, build, cli):
    settle(table("a", "dictionary"), a="otter\nmole\n")
    assert "a.csv cannot be the a source: it has no definitions" in cli("build", status=2).err


def test_a_commercial_build_keeps_only_what_may_be_sold(settle, build, cli):
    settle(
        table("a", "words", 'license = "CC BY-NC 4.0"') + table("b", "words"), a="quibbet\n", b="snorple\n"
    )
    assert "may bar selling: norvig, dwyl, a." in cli("build", "--commercial").err
    lexicon = Lexicon.open()
    assert not any(source["caution"] for source in lexicon.status()["sources"].values())
    assert lexicon.words().words[:2] == ("the", "of") and "snorple" in lexicon.words()
    assert (explain("otter")["rank"], bool(explain("otter")["frequency_rank"])) == (None, True)


def test_a_book_warns_of_a_source_that_may_not_be_sold(settle, build, cli, tmp_path):
    settle(table("a", "words", 'license = "CC BY-NC 4.0"'), a="quibbet\n")
    build()
    cli("squaredle", "solve", "ott/xre/xxx", "-o", tmp_path / "board.json")
    warnings = cli("book", tmp_path / "board.json", "-o", tmp_path / "book.pdf").err
    assert "Made with a. Its terms may bar selling: its licence is for noncommercial use." in warnings


def test_the_setting_makes_every_build_commercial(settle, build):
    once = build(commercial=True).id
    settle("commercial = true\n")
    assert Lexicon.open().build_due()
    assert (build().id, Lexicon.open().build_due()) == (once, None)


def test_a_build_with_no_frequencies_says_what_that_costs(miniature_home, build, cli):
    assert "no frequencies" not in cli("build", "--without", "norvig").err
    assert "no frequencies" in cli("build", "--without", "norvig", "--without", "wordfreq").err


def test_a_shared_build_carries_its_profiles(settle, build, tmp_path):
    settle('[profiles.tiny]\nbase = "family"\nmax_length = 2\n')
    shared = shutil.copytree(build().build.folder, tmp_path / "shared")
    assert max(map(len, Lexicon.open(tmp_path / "elsewhere", shared).words("tiny"))) == 2
