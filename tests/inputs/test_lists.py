import contextlib
import hashlib
import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from lexicon import BadInput, Clue, limits, read_words

CLUED = {
    "otter": "River swimmer",
    "heron": "Tall, grey wading bird",
    "newt": "Pond dweller; an eft",
    "vole": "Mouse kin",
}
WORDS = tuple(CLUED)


@pytest.fixture
def read(tmp_path):
    def from_content(content, **options):
        path = tmp_path / "list.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_words(path, **options)

    return from_content


def clues(words):
    return {word: words.clues[word][0].text for word in words if word in words.clues}


def lines(template):
    return "".join(
        template.format(word=word, WORD=word.upper(), clue=clue, n=n) + "\n"
        for n, (word, clue) in enumerate(CLUED.items(), 1)
    )


def workbook(*sheets):
    book = Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_encoding_and_line_end(read, encoding, end):
    words = read(f"Café,It’s a bistro{end}naïve,Green{end}".encode(encoding))
    assert clues(words) == {"cafe": "It’s a bistro", "naive": "Green"}


@pytest.mark.parametrize(
    "text",
    [
        lines("{word}"),
        lines("{word}").rstrip(),
        lines(" \u00a0{WORD} \t\n"),
        lines("{word}") * 2,
        lines('"{word}"'),
        lines("\x1b[32m{word}\x1b[0m"),
        "```text\n" + lines("{word}") + "```",
        lines("{word},,"),
        lines("{n}. {word}"),
        lines("- {word}"),
        lines("{n},{word}"),
        lines("{n} {word}"),
        lines("{word} # seen by the river"),
        "# my list\n// draft\n" + lines("{word}"),
        "word\n" + lines("{word}"),
        "Answers\n" + lines("{word}"),
        "Spelling list\n" + lines("{word}"),
        "Animals:\n" + lines("{word}"),
        "Animals\n\n" + lines("{word}"),
        "River animals\n\nWord\n" + lines("{word}"),
        "otter, heron, newt, vole",
    ],
)
def test_plain_lists(read, text):
    words = read(text)
    assert (words.words, clues(words)) == (WORDS, {})


@pytest.mark.parametrize(
    "text",
    [
        *(lines(f'{{word}}{mark}"{{clue}}"') for mark in ",;\t|"),
        *(
            lines(f"{{word}}{mark}{{clue}}")
            for mark in [",", ", ", ";", "\t", " - ", ": ", " = ", " ", "    "]
        ),
        lines("{WORD} {clue}"),
        lines("{n}. {WORD} - {clue}"),
        lines('"{clue}",{word}'),
        lines("{WORD};50;{clue}"),
        lines('{n},{word},"{clue}",,'),
        "sep=;\n" + lines('{word};"{clue}"'),
        "Word,Clue\n" + lines("{word},{clue}"),
        "word clue\n" + lines("{word} {clue}"),
        " CLUE ; Answer \n" + lines('"{clue}";{word}'),
        "Palabra;Definición\n" + lines('{word};"{clue}"'),
        ",word,level,definition\n" + lines('{n},{word},easy,"{clue}"'),
        "River animals,\nClass 4,\n,\nWord,Clue\n" + lines('{word},"{clue}"') + ",\n,\n",
        "River animals\n" + lines("{word}\t{clue}"),
        "River animals\n\n" + lines("{word} {clue}"),
    ],
)
def test_lists_with_clues(read, text):
    words = read(text)
    assert (words.words, clues(words)) == (WORDS, CLUED)


def test_a_spaced_clue_may_be_full_of_separators(read):
    words = read(
        "abduct To take away; to kidnap\nabsorb To drink in; to soak up, as water\nablaze On fire; bright\n"
    )
    assert clues(words)["absorb"] == "To drink in; to soak up, as water"


@pytest.mark.parametrize(
    "first", ["word,A unit of speech\ncat,A pet", "WORD;50\nCAT;40", "answer\ncat", "word\nworm\nzoo"]
)
def test_a_first_word_is_no_header(read, first):
    assert read(first).words[0] in ("word", "answer")


def test_columns_override_the_rules(read):
    assert read("word\ncat\n", columns="word").words == ("word", "cat")
    assert clues(read("pet,x,cat\nhound,y,dog\n", columns="clue,-,word")) == {"cat": "pet", "dog": "hound"}
    assert read("cat,dog,elk\nfox,gnu,hen\n", columns=["word"] * 3).words == (
        "cat",
        "dog",
        "elk",
        "fox",
        "gnu",
        "hen",
    )
    assert clues(read("cat feline\ndog canine\n", columns="word,clue")) == {"cat": "feline", "dog": "canine"}
    with pytest.raises(BadInput, match="with a word among them"):
        read("cat\n", columns="clue")


@pytest.mark.parametrize("text", ["cat small pet\ndog loyal pet\n", "cat,dog,elk\nfox,gnu,hen\n"])
def test_an_ambiguous_file_names_the_way_out(read, text):
    with pytest.raises(BadInput, match="--columns"):
        read(text)


def test_phrases_keep_their_lengths(read):
    assert dict(read("ice cream\nx-ray\nhot dog\no'clock\n").enumerations) == {
        "icecream": "3,5",
        "xray": "1-3",
        "hotdog": "3,3",
    }
    assert clues(read('ice cream,"Cold treat (3,5)"\nhot dog,Ballpark snack\n'))["icecream"] == "Cold treat"
    assert clues(read("ICE CREAM A cold treat\nNASA US space agency\n")) == {
        "icecream": "A cold treat",
        "nasa": "US space agency",
    }


def test_quotes_in_clues_lose_no_row(read):
    words = read('cat,"Meow" sayer\ndog,"Never closed\nelk,"Two\nlines"\nfox,"Said ""sly"""\n')
    assert clues(words) == {
        "cat": '"Meow" sayer',
        "dog": '"Never closed',
        "elk": "Two lines",
        "fox": 'Said "sly"',
    }


@pytest.mark.parametrize(
    "text",
    [
        "CAT;50\nDOG;25\n",
        "cat 50\ndog 25\n",
        "word,score\ncat,50.0\ndog,25\n",
        "cat;0,5\ndog;0,25\n",
        "Tier,Wert\ncat,50\ndog,25\n",
    ],
)
def test_scores(read, text):
    assert dict(read(text).scores) == {"cat": 50, "dog": 25}


def test_missing_value_markers_are_words(read):
    assert read("NULL\nNaN\nTRUE\nnone\nNA\n").words == ("null", "nan", "true", "none", "na")


def test_workbook(read):
    words = read(
        workbook(
            [],
            [
                ["Pond life"],
                [],
                ["Word", "Clue", "Score"],
                ["newt", '"Eft", grown', 60],
                [True, "=Not false", 40.0],
            ],
        )
    )
    assert words.words == ("newt", "true")
    assert words.clues["newt"] == (Clue('"Eft", grown', '"Eft", grown'),)
    assert dict(words.scores) == {"newt": 60, "true": 40}


def test_other_scripts_and_kept_letters(read):
    text = "Año\nStraße\nЁЖИК\nλόγος\nan\u0303ejo\n"
    assert read(text).words == ("ano", "strasse", "ёжик", "λογοσ", "anejo")
    assert read(text, keep_letters="Ñß").words == ("año", "straße", "ёжик", "λογοσ", "añejo")


def test_a_repeated_word_gains_clues(read):
    assert [clue.text for clue in read("cat,Pet\nCAT,Mouser\ncat,Pet\n").clues["cat"]] == ["Pet", "Mouser"]


def test_skipped_rows_are_counted_and_explained(read):
    notes = []
    read("Word\ncat\nr2d2\ndog\nCAT\nelk\n" + "a" * 101, report=notes.append)
    for part in (
        "Read 3 words",
        "1 title or header (row 1",
        "1 not made of letters (row 3, 'r2d2')",
        "1 repeated (row 5",
        "1 longer",
    ):
        assert part in notes[0]


@pytest.mark.parametrize(
    "ranking",
    [
        "elk\ndog\n",
        "dog\t1,200\nelk\t30,000\n",
        "rank,word\n2,dog\n1,elk\n",
        "dog 7\nelk 9\n",
        "elk,1\ndog,2\n",
    ],
)
def test_frequencies_rank_the_list(read, tmp_path, ranking):
    (tmp_path / "ranking.txt").write_text(ranking, encoding="utf-8")
    assert read("cat\ndog\nelk\n", frequencies=tmp_path / "ranking.txt").words == ("elk", "dog", "cat")


def test_origin_is_the_hash_of_the_file(read):
    assert read("cat\n").origin == hashlib.sha256(b"cat\n").hexdigest()


def not_a_workbook():
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("words.txt", "cat")
    return content.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no words"),
        ("# nothing\n\n", "no words"),
        ("1\n2\n3\ncat\n", "only 1 word"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a text file"),
        ('[{"word": "cat", "clue": ["Pet"]}]', "nests too deeply"),
        ('[{"word": "cat"', "starts like JSON"),
        ("किताब,book\nपानी,water\n", "syllable to a square"),
        ("<!DOCTYPE html><p>cat", "not a list"),
        (b"\xd0\xcf\x11\xe0", "old or locked"),
        (not_a_workbook(), "no readable .xlsx"),
        ("café\n".encode() + "thé\n".encode("cp1252"), "mixes encodings: line 2"),
        ("thé\n".encode("cp1252") * 30 + "café\n".encode(), "mixes encodings: line 1"),
        ("кошка\nсобака\n".encode() + "лошадь\n".encode()[1:], "line 3"),
    ],
)
def test_refusals(read, content, cause):
    with pytest.raises(BadInput, match=cause):
        read(content)


def test_a_latin_list_that_is_rich_in_accents_is_not_taken_for_garbled(read):
    assert len(read("jäääär\nöö\ntöö\nþýðing\ncréée\npäivä\n".encode("cp1252"))) == 6


def test_missing_and_oversized_files(read, tmp_path, monkeypatch):
    with pytest.raises(BadInput, match="no such file"):
        read_words(tmp_path / "absent.txt")
    content = workbook([["cat"]] * 2000)
    monkeypatch.setattr(limits, "LIST_BYTES", len(content))
    with pytest.raises(BadInput, match="unpacks to"):
        read(content)
    with pytest.raises(BadInput, match="larger than the limit"):
        read("cat\n" * len(content))


PIECES = st.sampled_from(
    ["word", "Clue", "cat", "É", "1", "2.5", "1e999", "sep=", " - ", *' ,;\t|:"#\n\n\n\r\0']
)


@settings(max_examples=400)
@given(st.binary() | st.lists(PIECES, max_size=40).map("".join))
def test_any_file_gives_words_or_a_typed_error(read, content):
    with contextlib.suppress(BadInput):
        words = read(content)
        assert words.words and len(set(words)) == len(words)
        assert all(word == word.lower() and " " not in word for word in words)


def test_western_letters_that_look_like_utf8_by_chance(read):
    words = read("irmã,Diz-se «IRMÃ» em casa\nmaçã,Fruta que não é pêra\n".encode("cp1252"))
    assert words.clues["irma"][0].text == "Diz-se «IRMÃ» em casa"
