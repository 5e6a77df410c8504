import random
import zipfile
from string import ascii_lowercase

import pytest

from lexicon import BadInput, limits
from lexicon.sources.catalogue import CATALOGUE
from lexicon.sources.wordnet import split_gloss
from tests import miniature
from tests.miniature import hunspell_files, mirror_files, tarred, upstream_files, wordnet_files, zipped


@pytest.mark.parametrize("name", ["norvig", "dwyl", "wordnet", "scowl"])
def test_upstream_and_mirror_give_the_same_rows(parsed, name):
    assert parsed(name, upstream_files()[name]) == parsed(name, mirror_files()[name])


def test_frequencies_are_merged_and_ranked(parsed):
    rows, tally = parsed("norvig", 'word,count\nnull\t5\n"The";9\n\nthe 3\nb52\t1\n')
    assert [(row["word"], row["uses"], row["rank"]) for row in rows] == [("the", 12, 1), ("null", 5, 2)]
    assert (tally.read, tally.merged.total(), tally.dropped.total()) == (5, 1, 2)


def test_dwyl_keeps_words_that_look_like_missing_values(parsed):
    assert [row["word"] for row in parsed("dwyl", "nan\r\nnull\r\nNULL\r\n")[0]] == ["nan", "null"]


def test_offensive_lists_keep_phrases_and_accents_but_not_asterisks(parsed):
    assert [tuple(row.values()) for row in parsed("offensive", upstream_files()["offensive"])[0]] == [
        ("crap", "crap"),
        ("pate", "pâté"),
        ("twowords", "two words"),
    ]
    assert [row["word"] for row in parsed("offensive", "cra*p\n")[0]] == ["crap"]


def test_affixes_are_expanded(parsed):
    stems = "4\ntidy/US\nOslo/M\ncrap/!\n1st/p\n"
    rows, _ = parsed("scowl", zipped(hunspell_files() | {"en_US.dic": stems}))
    assert [(row["spelling"], row["affixed"], row["taboo"], row["possessive"]) for row in rows] == [
        ("tidy", True, False, False),
        ("untidy", True, False, False),
        ("untidies", True, False, False),
        ("tidies", True, False, False),
        ("Oslo", False, False, True),
        ("crap", False, True, False),
    ]


def test_wordnet_gives_a_row_for_each_spelling(parsed):
    rows = {row["spelling"]: row for row in parsed("wordnet", upstream_files()["wordnet"])[0]}
    car = rows["car"]
    assert (car["category"], car["order"], car["tags"]) == ("noun.artifact", 1, 7)
    assert (car["synonyms"], car["quotations"]) == (["automobile"], ["she parked the car"])
    assert (rows["ice cream"]["word"], rows["London"]["broader"]) == ("icecream", [rows["island"]["synset"]])
    assert (rows["crap"]["labels"], rows["hot"]["antonyms"]) == (["obscenity"], ["cold"])
    assert (rows["icy"]["broader"], rows["icy"]["tags"]) == ([rows["cold"]["synset"]], 7)


@pytest.mark.parametrize(
    ("text", "gloss", "examples"),
    [
        ('a pin; a tack; "one"; "two"- A. Poet  ', "a pin; a tack", ["one", "two A. Poet"]),
        ('a pin, as in "peg leg"', 'a pin, as in "peg leg"', []),
        ('a pin; it fell out"', "a pin", ["it fell out"]),
    ],
)
def test_a_gloss_is_set_apart_from_its_examples(text, gloss, examples):
    assert split_gloss(text) == (gloss, examples)


@pytest.mark.parametrize("name", CATALOGUE)
@pytest.mark.parametrize(
    "content", [b"", b"\r\n", b"<!DOCTYPE html>\n<p>Not found", b"\x89PNG\r\n\x1a\n\0\0\0"]
)
def test_what_is_not_the_source_is_refused(parsed, name, content):
    with pytest.raises(BadInput, match=f"given cannot be the {name} source"):
        parsed(name, content)


def test_truncated_files_are_refused(parsed):
    words = [a + b + c for a in ascii_lowercase for b in ascii_lowercase for c in ascii_lowercase]
    wordnet, scowl = wordnet_files(), hunspell_files()
    for name, content in [
        ("dwyl", "\n".join(words)[:50_001]),
        ("norvig", "".join(f"{word}\t{90_000 - rank}\n" for rank, word in enumerate(words))[:-3]),
        ("wordnet", upstream_files()["wordnet"][:-900]),
        ("wordnet", tarred(wordnet | {"data.verb": wordnet["data.verb"].rsplit("\n", 3)[0]})),
        ("scowl", zipped(scowl | {"en_US.dic": scowl["en_US.dic"][:900]})),
        ("webster", mirror_files()["webster"][:-40]),
    ]:
        with pytest.raises(BadInput, match="truncated"):
            parsed(name, content)
    assert len(parsed("dwyl", "\n".join(words))[0]) == len(words)


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_an_archive_is_never_unpacked(parsed, tmp_path, pack, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows, _ = parsed("dwyl", pack({"../escaped/words_alpha.txt": "cat\n", "other.txt": "dog\n"}))
    assert [row["word"] for row in rows] == ["cat"]
    assert [path.name for path in tmp_path.iterdir()] == ["given"]
    assert not (tmp_path.parent / "escaped").exists()


def test_an_archive_may_not_unpack_past_the_limit(parsed, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 1000)
    monkeypatch.setattr(zipfile.ZipExtFile, "read", lambda *_: pytest.fail("it was read"))
    with pytest.raises(BadInput, match="limit"):
        parsed("dwyl", zipped({"words_alpha.txt": "cat\n" * 1000}))


SCRAPS = [
    "\n",
    "\n\n",
    " ",
    "[",
    "]",
    "(",
    ")",
    '"',
    "--",
    "(a) ",
    "1. ",
    "Defn:",
    "Etym: [",
    "/",
    "é",
    "{",
    "|",
    "0",
    "9" * 30,
]


def mutated(text, draw):
    for _ in range(draw.randint(1, 6)):
        at, other = draw.randrange(len(text) + 1), draw.randrange(len(text) + 1)
        scrap = draw.choice([*SCRAPS, "", text[other : other + 30]])
        text = text[:at] + scrap * draw.choice([1, 1, 1, 300]) + text[at + draw.choice([0, 1, 5, 60]) :]
    return text


@pytest.mark.parametrize(
    ("name", "members"),
    [
        ("webster", {"pg29765.txt": miniature.WEBSTER}),
        ("webster", {"words_A.json": miniature.gcide_json()}),
        ("norvig", {"count_1w.txt": "the\t90\nof\t80\ncat\t7\n"}),
        ("dwyl", {"words.json": '{"cat": 1, "dog": 1}'}),
        ("offensive", {"OffensiveWords.txt": "# note\ncra*p\ntwo words\n"}),
        ("wordnet", wordnet_files()),
        ("scowl", hunspell_files() | {"en_US.dic": "2\ntidy/USD\nOslo/M\n"}),
    ],
)
def test_fuzzed_files_give_rows_or_a_typed_error(parsed, name, members):
    draw, outcomes = random.Random(name), set()
    for _ in range(120):
        chosen = draw.choice(list(members))
        archive = bytearray(zipped(members | {chosen: mutated(members[chosen], draw)}))
        if draw.random() < 0.2:
            archive[draw.randrange(len(archive))] = draw.randrange(256)
        try:
            outcomes.add(all(row["word"].isalpha() for row in parsed(name, archive)[0]))
        except BadInput:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}


def test_wordfreq_gives_places_and_no_figures(parsed):
    rows, tally = parsed("wordfreq", upstream_files()["wordfreq"])
    assert rows[:2] == [{"word": "the", "rank": 1, "uses": None}, {"word": "of", "rank": 2, "uses": None}]
    assert tally.dropped.total() == 2


def test_each_sense_says_where_it_stands(parsed):
    cat = next(row for row in parsed("webster", miniature.WEBSTER)[0] if row["word"] == "cat")
    assert miniature.WEBSTER.split("\n")[int(cat["location"].removeprefix("line ")) - 1] == "CAT"
    car = next(row for row in parsed("wordnet", upstream_files()["wordnet"])[0] if row["word"] == "car")
    assert car["location"] == f"data.noun, offset {car['synset'][1:]}"
