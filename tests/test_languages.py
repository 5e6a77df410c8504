import re
import tomllib
from pathlib import Path

import pytest
from pyphen import Pyphen

from lexicon import BadInput, Language, Lexicon, languages, read_words
from lexicon.export import from_json, to_json, to_pdf, to_text
from lexicon.export.notation import word_bank
from lexicon.puzzles import check, crossword, fill, fill_in, replace_answers, set_clue, word_search
from lexicon.puzzles.crosswords.model import numbers
from tests.export.pages import read

HEBREW = "ספרים,books\nמספר,number\nפרסים,prizes\nסיר,pot\n"
TURKISH = "kilim,rug\nılık,warm\nİZMİR,a port\nmısır,corn\n"


@pytest.fixture
def listed(tmp_path):
    def words(text, **options):
        (tmp_path / "list.csv").write_text(text, encoding="utf-8")
        return read_words(tmp_path / "list.csv", **options)

    return words


@pytest.mark.parametrize("code", languages.codes())
def test_a_language_has_every_label_with_the_same_gaps(code):
    def gaps(code):
        labels = tomllib.loads(Path(languages.__file__).with_name(f"{code}.toml").read_text("utf-8"))[
            "labels"
        ]
        return {key: text.rpartition("|")[2].count("{}") for key, text in labels.items()}

    assert gaps(code) == gaps("en")
    assert not (name := Language.named(code).hyphenation) or Pyphen(lang=name).positions


@pytest.mark.parametrize(
    ("language", "written", "word"),
    [
        ("es", "Pequeñísimo", "pequeñisimo"),
        ("de", "Größe", "groesse"),
        ("Swedish", "Påsköar", "påsköar"),
        ("pl", "Żółć", "żółć"),
        ("tr", "IRMAK", "ırmak"),
        ("ru", "Ёж", "еж"),
        ("he", "מֶלֶךְ", "מלכ"),
        ("ar", "أَحْمَر", "احمر"),
        ("pt-BR", "Ação", "acao"),
    ],
)
def test_letters_are_kept_or_folded(listed, language, written, word):
    assert listed(written, language=language).words == (word,)


def test_an_unknown_language_lists_the_known(listed):
    with pytest.raises(BadInput, match="ar, de, el"):
        listed("cat", language="tlh")


def test_a_folded_letter_names_the_language_that_keeps_it(listed):
    listed("leña\nbaño\n", report=(notes := []).append)
    assert re.search("from Ñ.*--language es", notes[0])


@pytest.mark.parametrize("options", [{"language": "tr"}, {"keep_letters": "ı"}])
def test_turkish_capitals(listed, options):
    words = listed(TURKISH, **options)
    for puzzle in crossword(words, style="freeform", seed=1), word_search(words, seed=1):
        assert {entry.answer for entry in puzzle.entries} == {"KİLİM", "ILIK", "İZMİR", "MISIR"}
        assert sorted(from_json(to_json(puzzle)).required_words()) == sorted(words)


def test_a_turkish_puzzle_is_edited_in_its_own_capitals(listed):
    words = listed("kır,a\nkir,b\nkaz,c\n", language="tr")
    puzzle = fill(words, ["KIR", ".##", ".##"], seed=1)
    assert puzzle.grid[0] == "KIR"
    changed = replace_answers(listed("kır,a\nkir,b\nkaz,c\nkot,d", language="tr"), puzzle, {"1A": "kil"})
    assert changed.grid[0] == "KİL"


@pytest.mark.parametrize(
    ("language", "text", "written", "answer"),
    [("de", "Säge,a\nEsel,b\n", "Säge", "SAEGE"), ("he", HEBREW, "ספרים", "ספרימ")],
)
def test_an_answer_is_known_as_its_language_writes_it(listed, language, text, written, answer):
    puzzle = crossword(listed(text, language=language), style="freeform", seed=1)
    [fault] = check(set_clue(puzzle, written, f"1 {written}")).faults
    assert (fault.kind, fault.answers) == ("leak", (answer,))


@pytest.mark.parametrize(
    ("language", "in_order"),
    [
        ("tr", "ÇAKIL DALAK ILIKA İNAK KALAN"),
        ("es", "ANTENA AÑADA ARENA"),
        ("sv", "ZEBRA ÅSNA ÄRTA ÖRNAR"),
        ("he", "מספר ספרים פרסים"),
    ],
)
def test_lists_are_ordered_and_spelled_as_the_language_has_them(listed, language, in_order):
    words = listed(
        "".join(f"{x},{i} {i} x\n" for i, x in enumerate(in_order.split()[::-1])), language=language
    )
    assert [entry.label for entry in word_search(words, seed=1).entries] == in_order.split()
    assert word_bank(crossword(words, style="freeform", word_bank=True, seed=1)) == in_order.split()


def test_a_german_word_search_says_how_umlauts_are_spelled_if_it_has_any(listed):
    assert "Ä = AE" in to_text(word_search(listed("Säge\nEsel\n", language="de"), seed=1))
    assert "AE" not in word_search(listed("Säge\nEsel\n", language="de", keep_letters="ä"), seed=1).summary


def test_a_sheet_has_its_languages_labels(listed):
    puzzle = crossword(listed("niña,girl\naraña,spider\n", language="es"), style="freeform", seed=1)
    printed = " ".join(page.text for page in read(to_pdf(puzzle, name_line=True)))
    assert all(label in printed for label in ("Crucigrama", "Horizontales", "Nombre", "Solución"))
    assert "Verticales" in to_text(puzzle) and "Across" not in to_text(puzzle) + printed


def test_a_right_to_left_script_needs_no_option(listed):
    words = listed(HEBREW)
    puzzle = from_json(to_json(crossword(words, style="freeform", seed=1)))
    assert {entry.direction for entry in puzzle.entries} == {"left", "down"} and not check(puzzle).faults
    cells = list(numbers(puzzle))
    assert cells == sorted(cells, key=lambda cell: (cell[0], -cell[1])) and "מאוזן" in to_text(puzzle)
    assert {x.direction for x in word_search(words, difficulty="easy", seed=1).entries} == {"left", "down"}
    assert "left" in {x.direction for x in fill_in(words, size=8, occupancy=0, seed=1).entries}


def test_a_right_to_left_page_is_the_mirror_of_the_other(listed):
    puzzle = crossword(listed("cat,Pet\ncow,Milker\n"), style="freeform", seed=1)
    usual, mirrored = (read(to_pdf(x))[0] for x in (puzzle, puzzle.mirrored()))
    for one, other in zip(usual.lines, mirrored.lines, strict=True):
        assert one.text == other.text and one.left == pytest.approx(usual.width - other.right, abs=3)


def test_another_language_borrows_no_english_clues(listed, miniature):
    lexicon = Lexicon.open(miniature)
    assert lexicon.with_clues(listed("cat\ndog\n")).clues
    assert not lexicon.with_clues(listed("cat\ndog\n", language="fr")).clues
