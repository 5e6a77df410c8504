import csv
import io
import shutil
import subprocess
import sys

import pandas as pd
import pyarrow as pa
import pytest

from lexicon import BadInput, Clue, Lexicon, NoLexicon, Profile, WordList, WordquarryError, read_words, schema
from lexicon.files import sha256, write_json, write_whole
from lexicon.normalize import to_word
from lexicon.store import index
from lexicon.store.tables import write_table

WORDS = [
    ("the", "word", "common", "none"),
    ("null", "word", "common", "none"),
    ("cat", "word", "common", "none"),
    ("London", "name", "common", "none"),
    ("darn", "word", "common", "mild"),
    ("ice cream", "phrase", "common", "none"),
    ("cwm", "word", "uncommon", "none"),
    ("drat", "word", "uncommon", "mild"),
    ("rudeword", "word", "common", "slur"),
    ("abacinate", "word", "obscure", "none"),
    ("teh", "word", "rejected", "none"),
]
CLUES = [
    ("cat", 2, "Mouser", None, []),
    ("cat", 1, "Small furry pet that purrs and mews", "Purring pet", []),
    ("cat", 3, "See Cat", None, ["leak"]),
    ("null", 1, "=0, in a sense", None, []),
]


def store(home, build):
    folder = home / "processed" / "builds" / build
    words = pd.DataFrame(WORDS, columns=["display", "kind", "tier", "offensive"])
    words["word"] = words["root"] = words["display"].map(to_word)
    words["rank"] = words["frequency_rank"] = pd.Series(range(1, 7), dtype="Int64")
    words["score"] = 89 - words.index
    words["sources"] = [["dwyl", "scowl"]] * len(words)
    clues = pd.DataFrame(CLUES, columns=["word", "order", "text", "short", "defects"])
    tables = {}
    for table, rows in ((schema.WORDS, words), (schema.CLUES, clues)):
        blank = {name: None for name in table.column_names if name not in rows}
        write_table(
            pa.Table.from_pandas(rows.assign(**blank)), table, path := folder / f"{table.name}.parquet"
        )
        tables[table.name] = {"rows": len(rows), "sha256": sha256(path)}
    index.write_index(folder)
    sources = {
        "dwyl": {"origin": "local", "sha256": "ab" * 32, "license": "Unlicense", "credit": "Words from dwyl"}
    }
    write_json(folder / "build.json", {"format": 1, "build": build, "tables": tables, "sources": sources})
    write_json(home / "processed" / "manifest.json", {"format": 1, "build": build, "history": [build]})
    return folder


@pytest.fixture
def folder(home):
    return store(home, "abc123")


@pytest.mark.parametrize(
    ("profile", "words", "bonus"),
    [
        ("family", "the null cat", "cwm"),
        ("common", "the null cat darn", "cwm drat"),
        ("standard", "the null cat darn cwm drat", ""),
        ("full", "the null cat darn cwm drat rudeword abacinate", ""),
        (Profile(max_rank=3, min_length=4), "null", "the cat darn cwm drat"),
    ],
)
def test_profiles(folder, profile, words, bonus):
    found = Lexicon.open().words(profile)
    assert (list(found), list(found.bonus), list(found.barred)) == (
        words.split(),
        bonus.split(),
        ["rudeword"],
    )


def test_a_list_knows_its_words(folder):
    words = Lexicon.open().words("family", kinds="word, phrase")
    assert words.clues["cat"] == (
        Clue("Small furry pet that purrs and mews", "Purring pet"),
        Clue("Mouser", "Mouser"),
    )
    assert (words.enumerations["icecream"], words.score("cat")) == ("3,5", 87)
    assert list(Lexicon.open().words("common").mild) == ["darn"]
    assert (words.origin, words.credits) == ("abc123", ("Words from dwyl",))


def test_a_users_list_borrows_clues(folder):
    words = Lexicon.open().with_clues(WordList(("cat", "null", "zzz"), clues={"null": (Clue("Void"),)}))
    assert {word: clues[0].short or clues[0].text for word, clues in words.clues.items()} == {
        "cat": "Purring pet",
        "null": "Void",
    }


def test_a_users_own_profile(folder, home):
    write_whole(
        home / "wordquarry.toml", '[profiles.kids]\nbase = "family"\nkinds = ["word", "name"]\nmin_length = 4'
    )
    assert Lexicon.open().words("kids").words == ("null", "london")
    with pytest.raises(BadInput, match="full, children, kids"):
        Lexicon.open().words("kid")


@pytest.mark.parametrize(
    "line", ['tiers = ["rare"]', "colour = 1", 'base = "kids"', 'min_score = "high"', "kinds = 3"]
)
def test_a_bad_profile_is_named(folder, home, line):
    write_whole(home / "wordquarry.toml", f"[profiles.kids]\n{line}")
    with pytest.raises(BadInput, match=f"profile kids: `{line.split()[0]}`"):
        Lexicon.open().words("kids")


def test_pinning_an_older_or_shared_build(folder, home, tmp_path):
    store(home, "def456")
    shared = shutil.copytree(folder, tmp_path / "shared")
    assert [Lexicon.open(build=pin).id for pin in (None, "abc", shared)] == ["def456", "abc123", "abc123"]
    with pytest.raises(BadInput, match="abc123, def456"):
        Lexicon.open(build="nine")


def test_no_build_and_a_newer_one(home):
    with pytest.raises(NoLexicon):
        Lexicon.open()
    write_json(home / "processed" / "manifest.json", {"format": 2})
    with pytest.raises(WordquarryError, match="newer"):
        Lexicon.open()


@pytest.mark.parametrize("damage", [lambda x: b"", lambda x: x[:-40], lambda x: x.replace(b"null", b"nul!")])
def test_a_damaged_index_is_derived_again(folder, damage):
    whole = (path := folder / index.NAME).read_bytes()
    path.write_bytes(damage(whole))
    assert Lexicon.open().words("family").words == ("the", "null", "cat")
    assert path.read_bytes() == whole


def test_a_damaged_table_says_how_to_mend_it(folder, cli):
    (folder / "words.parquet").write_bytes(b"PAR1")
    assert cli("words", "--profile", "family").out.split() == ["the", "null", "cat"]
    for command in (["status"], ["words", "--format", "csv"]):
        assert "wordquarry build" in cli(*command, status=1).err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not delete an open file")
def test_a_reader_outlives_the_pruning_of_its_build(folder):
    lexicon = Lexicon.open()
    shutil.rmtree(folder)
    assert lexicon.words().clues["cat"][1].text == "Mouser"
    assert len(lexicon.table("words")) == len(WORDS)
    assert len(lexicon.rows("clues", "cat")) == 3


def test_commands_say_when_a_build_is_due(folder, home, cli):
    assert not cli("words").err
    write_whole(home / "corrections.csv", "cat,block")
    assert "corrections.csv has changed" in cli("words").err


def test_status(folder, cli):
    status = cli("status", "--json").json
    assert (status["build"], status["tables"]["words"]["rows"], status["sources"]["dwyl"]["origin"]) == (
        "abc123",
        11,
        "local",
    )
    assert "Unlicense" in cli("status").out


def test_words_queries_and_formats(folder, cli):
    assert cli("words", "--pattern", "c??", "--format", "scored").out == "CAT;87\nCWM;83\n"
    assert cli("words", "--anagram", "tard").out == "drat\n"
    assert cli("words", "--letters", "darnt").out == "darn\ndrat\n"
    rows = {row["word"]: row for row in csv.DictReader(io.StringIO(cli("words", "--format", "csv").out))}
    assert [rows["the"][x] for x in ("rank", "count", "sources", "clue")] == ["1", "", "dwyl scowl", ""]
    assert rows["null"]["clue"] == "'=0, in a sense"


@pytest.mark.parametrize("name", ["out.txt", "out.dict", "out.csv"])
def test_a_saved_list_reads_back(folder, cli, tmp_path, name):
    cli("words", "-o", tmp_path / name)
    words = read_words(tmp_path / name)
    assert words.words == Lexicon.open().words().words
    assert words.score("cat") == (50 if name == "out.txt" else 87)
    assert name != "out.csv" or words.clues["null"][0].text == "=0, in a sense"


def test_words_as_parquet(folder, cli, tmp_path):
    cli("words", "--profile", "family", "-o", tmp_path / "out.parquet")
    assert list(pd.read_parquet(tmp_path / "out.parquet")["word"]) == ["the", "null", "cat"]
    assert "--format" in cli("words", "-o", tmp_path / "out.doc", status=2).err


def test_reading_words_and_clues_imports_nothing_heavy(folder):
    script = "import sys, lexicon; lexicon.Lexicon.open().words().clues['cat']; print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout.split()
    assert not {"pandas", "pyarrow", "numpy", "prefect"} & set(modules)


def test_a_closed_pipe_is_silent(folder):
    with subprocess.Popen(
        [sys.executable, "-m", "lexicon", "words"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
