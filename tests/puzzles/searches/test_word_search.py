import json
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader

from lexicon import read_words
from lexicon.batches.folder import claim
from lexicon.batches.index import write_index
from lexicon.batches.order import Batch, Order, make, rendered
from lexicon.errors import BadInput, Impossible, OutOfBudget
from lexicon.export import from_json, load, save, save_book, to_json, to_text
from lexicon.puzzles import HiddenWord, WordSearch, word_search
from lexicon.puzzles.word_searches.check import check_word_search
from lexicon.puzzles.word_searches.model import DIRECTIONS
from lexicon.wordlist import Theme, WordList
from tests.puzzles.letters.conftest import language

__all__ = ["language"]

FARM = ["barn", "goat", "tractor", "sheep", "meadow", "plow"]
FARM += ["chicken", "orchard", "fence", "wheat", "donkey", "harvest"]


def listed(text):
    return WordList(tuple(text.split() if isinstance(text, str) else text))


def lines(puzzle):
    """Every row, column and diagonal, read one way."""
    found = {}
    for row, line in enumerate(puzzle.grid):
        for col, letter in enumerate(line):
            for key in ("row", row), ("col", col), ("fall", row - col), ("rise", row + col):
                found[key] = found.get(key, "") + letter
    return " ".join(found.values())


def times_found(puzzle, word):
    return len(re.findall(f"(?={word}|{word[::-1]})", lines(puzzle)))


def answers(puzzle):
    return [entry.answer for entry in puzzle.entries]


@pytest.fixture
def list_file(tmp_path):
    def written(*rows):
        (tmp_path / "list.txt").write_text("\n".join(rows), encoding="utf-8")
        return tmp_path / "list.txt"

    return written


@pytest.mark.parametrize("difficulty", DIRECTIONS)
def test_directions_follow_the_difficulty_and_are_mixed_and_words_cross(language, difficulty):
    puzzle = word_search(language, difficulty=difficulty, seed=1)
    uses = Counter(entry.direction for entry in puzzle.entries)
    assert len(puzzle.entries) == 20 and set(uses) == set(DIRECTIONS[difficulty])
    assert max(uses.values()) - min(uses.values()) <= 2
    cells = Counter(cell for entry in puzzle.entries for cell in entry.cells)
    assert sum(any(cells[cell] > 1 for cell in entry.cells) for entry in puzzle.entries) >= 12
    assert {times_found(puzzle, word) for word in answers(puzzle)} == {1}


@pytest.mark.parametrize("size", [(3, 3), (2, 12), (30, 6), (40, 40)])
def test_any_size(language, size):
    puzzle = word_search(language, size=size, seed=1)
    assert (puzzle.width, puzzle.height) == size and puzzle.entries


def test_a_seed_fixes_a_puzzle_which_its_options_and_json_give_again(language):
    puzzle = word_search(language, seed=1, directions=["up", "left"], max_length=6)
    assert {entry.direction for entry in puzzle.entries} == {"up", "left"}
    assert word_search(language, seed=1, **puzzle.options) == puzzle == from_json(to_json(puzzle))
    assert word_search(language, seed=2, **puzzle.options).grid != puzzle.grid


@given(
    st.lists(st.text("abc", min_size=2, max_size=5), min_size=1, max_size=6, unique=True),
    st.sampled_from(list(DIRECTIONS)),
    st.integers(0, 99),
)
def test_words_that_are_much_alike_are_found_once_or_named(words, difficulty, seed):
    puzzle = word_search(listed(words), size=(7, 6), difficulty=difficulty, seed=seed)
    assert {times_found(puzzle, word) for word in answers(puzzle)} == {1}
    assert sorted([*answers(puzzle), *puzzle.unplaced]) == sorted(word.upper() for word in words)


@pytest.mark.parametrize(
    ("words", "difficulty", "unplaced"),
    [
        ("level noon kayak", "easy", ()),
        ("rain rainbow bow", "easy", ()),
        ("rain rainbow raincoat", "easy", ("RAIN",)),
        ("rat star", "easy", ("RAT",)),
        ("rat star", "hard", ()),
        ("stop pots", "hard", ("POTS",)),
    ],
)
def test_palindromes_and_words_inside_others(words, difficulty, unplaced):
    assert word_search(listed(words), difficulty=difficulty, seed=1).unplaced == unplaced


def test_filler_is_made_of_the_words_letters():
    puzzle = word_search(listed(FARM), size=30, seed=1)
    letters = Counter("".join(puzzle.grid).lower())
    assert set(letters) == set("".join(FARM)) and letters["e"] > 3 * letters["k"]


def test_a_list_with_no_lexicon_spells_nothing_offensive():
    puzzle = word_search(listed("this hits stash fast gift tags staff"), size=40, seed=1)
    assert [word for word in ("SHIT", "ASS", "TIT", "FAG") if times_found(puzzle, word)] == []


def test_a_lexicons_barred_words_are_avoided_even_inside_drawn_words(language):
    puzzle = word_search(replace(language, barred={"ata", "ele"}), size=30, seed=1)
    assert times_found(puzzle, "ATA") == times_found(puzzle, "ELE") == 0


def test_a_listed_word_may_hide_a_rude_one():
    puzzle = word_search(listed("grass seed spade"), seed=1)
    assert "GRASS" in answers(puzzle) and times_found(puzzle, "ASS") == 1


def test_a_short_list_is_used_whole_in_a_grid_that_grows_unless_entries_are_given(language):
    words = listed([word for word in language if len(word) == 8][:60])
    whole, some = word_search(words, seed=1), word_search(words, entries=5, seed=1)
    assert len(whole.entries) == 60 and whole.width > 15
    assert len(some.entries) == 5 and some.width == 15 and not some.unplaced


def test_preferred_words_are_all_used_and_the_rest_are_drawn(language):
    puzzle = word_search(language.preferring(listed(FARM)), include=["Big Top"], seed=1)
    assert {entry.answer.lower() for entry in puzzle.entries if entry.theme} == set(FARM)
    assert len(puzzle.entries) == 20 and "BIG TOP" in [entry.label for entry in puzzle.entries]


def test_a_topic_gives_the_title_and_its_closest_words_most_often(language):
    words = tuple(word for word in language if len(word) == 6)[:100]
    topic = replace(language, words=words, theme=Theme(words, "Made Up", topic="made up"))
    puzzles = [word_search(language.preferring(topic), entries=10, seed=seed) for seed in range(8)]
    assert all(entry.theme for puzzle in puzzles for entry in puzzle.entries)
    assert (puzzles[0].title, puzzles[0].subject, puzzles[0].unplaced) == (
        "Made Up",
        {"topic": "made up"},
        (),
    )
    uses = Counter(words.index(word) // 50 for puzzle in puzzles for word in puzzle.required_words())
    assert uses[0] > 2 * uses[1] > 0


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"size": 41}, BadInput, "from 2 to 40"),
        ({"difficulty": "fiendish"}, BadInput, "easy, medium, hard"),
        ({"directions": ["sideways"]}, BadInput, "down-right"),
        ({"entries": 0}, BadInput, "entries"),
        ({"entries": 1, "include": ["hay", "cow"]}, BadInput, "more than 1"),
        ({"size": 3}, Impossible, "3x3"),
        ({"entries": 13}, Impossible, "only 12"),
        ({"size": 6, "include": ["scarecrow"]}, Impossible, "SCARECROW has 9"),
        ({"size": (7, 2), "entries": 12, "difficulty": "easy"}, Impossible, "no room"),
        ({"include": ["ox", "fox", "box"]}, OutOfBudget, "no place for OX"),
    ],
)
def test_what_cannot_be_done_is_explained(options, error, message):
    with pytest.raises(error, match=message):
        word_search(listed(FARM), seed=1, **options)


def test_a_list_made_by_hand_must_hold_words():
    with pytest.raises(BadInput, match="lower-case letters only"):
        word_search(listed(["Ice cream"]))


def test_a_timeout_gives_the_first_attempt():
    puzzle = word_search(listed(FARM), size=7, timeout=0, seed=1)
    assert puzzle.timed_out and puzzle.entries and puzzle.unplaced and puzzle.shortfall()


@pytest.mark.parametrize(
    ("grid", "direction", "message"),
    [
        (("CAT", "AXX", "TXX"), "right", "found twice"),
        (("CAT", "XXX", "DAB"), "right", "spells bad"),
        (("CXX", "XAX", "XXT"), "down-right", "runs down-right"),
        (("COT", "XXX", "XXX"), "right", "does not match"),
    ],
)
def test_the_checker_finds_each_fault(grid, direction, message):
    puzzle = WordSearch(grid=grid, entries=(HiddenWord("CAT", 0, 0, direction),))
    with pytest.raises(AssertionError, match=message):
        check_word_search(puzzle, directions=DIRECTIONS["easy"], offensive={"bad"})


@pytest.mark.parametrize(
    "change", [{"grid": []}, {"grid": ["C#T"]}, {"grid": ["CAT", "A"]}, {"grid": ["COT"]}, {"entries": []}]
)
def test_a_damaged_file_is_refused(change):
    record = json.loads(to_json(WordSearch(grid=("CAT",), entries=(HiddenWord("CAT", 0, 0, "right"),))))
    with pytest.raises(BadInput, match="not a sound puzzle"):
        from_json(json.dumps(record | change))


def test_a_stored_puzzle_still_opens():
    puzzle = load(Path(__file__).with_name("format-1.json"))
    assert [entry.label for entry in puzzle.entries] == ["CAT", "COW", "X-RAY"]
    assert puzzle.unplaced == ("ELEPHANTS",)


def test_the_command_needs_no_build_and_says_what_it_left_out(cli, home, list_file):
    path = list_file("star", "rat", "a", "hippopotamus", "sun", "sunset", "poop")
    result = cli("word-search", "--words", path, "--size", "8x6", "--seed", 1, "--json")
    puzzle = json.loads(result.out)
    assert not home.exists()
    assert puzzle["unplaced"] == ["RAT", "A", "HIPPOPOTAMUS"]
    assert set(puzzle["entries"][0]) == {"answer", "row", "col", "direction"}
    for note in "RAT: it would be found twice", "HIPPOPOTAMUS: too long", "inside SUNSET", "offend: POOP":
        assert note in result.err


def test_too_few_entries_are_printed_and_exit_4(cli, list_file):
    result = cli(
        "word-search", "--words", list_file(*FARM), "--size", 7, "--entries", 12, "--timeout", 0, status=4
    )
    assert "words, running" in result.out and "of 12 words" in result.err


def test_a_batch_counts_the_words_left_out(tmp_path):
    words = listed("star rat moon")
    batch = Batch(kind="word-search", count=1, seed=1, lexicon="", words="", options={})
    with claim(tmp_path / "batch", batch) as folder:
        folder.keep(1, rendered(batch, make(batch, words, Order(1)), ["json"]))
        assert write_index(folder, [1], words).unplaced == {"RAT": 1}


def test_another_alphabet(list_file):
    words = ["γάτα", "σκύλος", "άλογο", "πρόβατο"]
    puzzle = word_search(read_words(list_file(*words)), size=9, seed=1)
    assert re.fullmatch("[Α-Ω]+", "".join(puzzle.grid))
    assert [entry.label for entry in puzzle.entries] == ["ΆΛΟΓΟ", "ΓΆΤΑ", "ΠΡΌΒΑΤΟ", "ΣΚΎΛΟΣ"]


def test_phrases_are_listed_as_written(list_file, tmp_path):
    written = ["CRÈME BRÛLÉE", "ST. JOHN'S", "X-RAY"]
    puzzle = word_search(read_words(list_file(*map(str.title, written))), seed=1)
    assert answers(puzzle) == ["CREMEBRULEE", "STJOHNS", "XRAY"]
    save(puzzle, tmp_path / "sheet.pdf")
    for text in to_text(puzzle), PdfReader(tmp_path / "sheet.pdf").pages[0].extract_text():
        assert [phrase for phrase in written if phrase not in text] == []


def test_the_text_solution_says_where_each_word_is():
    puzzle = WordSearch(grid=("XTAC", "QRSV"), entries=(HiddenWord("CAT", 0, 3, "left"),))
    assert to_text(puzzle, solution=True).endswith("· T A C\n· · · ·\n\n  CAT  row 1, column 4, left")


@pytest.mark.parametrize(("entries", "pages"), [(None, 1), (200, 2)])
def test_a_large_grid_is_printed_whole_with_every_word(language, tmp_path, entries, pages):
    puzzle = word_search(language, size=40, entries=entries, seed=1)
    save(puzzle, tmp_path / "sheet.pdf", solution=False)
    texts = [page.extract_text() for page in PdfReader(tmp_path / "sheet.pdf").pages]
    assert len(texts) == pages and set(answers(puzzle)) <= set(" ".join(texts).split())


@pytest.mark.parametrize("large_print", [False, True])
def test_a_book(language, tmp_path, large_print):
    puzzles = [word_search(language, size=size, seed=1) for size in (8, (10, 24))]
    save_book(puzzles, tmp_path / "book.pdf", page="6x9", large_print=large_print)
    assert "2 Word Searches" in PdfReader(tmp_path / "book.pdf").pages[0].extract_text()
