import random
from itertools import count, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon import BadInput, WordList, read_words
from lexicon.puzzles import score_boards
from lexicon.puzzles.squaredles.check import obvious_paths

HAN = "".join(chr(0x4E00 + i) for i in range(80))


def walked(dice, rows):
    """Letters along a random walk, which may cross itself: so often a word of the board, and often nearly."""
    row, col, letters = dice.randrange(len(rows)), dice.randrange(len(rows[0])), ""
    for _ in range(dice.randint(3, 8)):
        letters += rows[row][col]
        row = min(max(row + dice.randint(-1, 1), 0), len(rows) - 1)
        col = min(max(col + dice.choice([-1, 1]), 0), len(rows[0]) - 1)
    return letters.replace("_", "a")


@given(
    st.integers(1, 10),
    st.integers(1, 10),
    st.sampled_from(["abcdefg_", HAN[:40], HAN[:64], HAN]),
    st.integers(),
)
def test_the_kernel_scores_as_its_twin_does(width, height, alphabet, seed):
    dice = random.Random(seed)
    rows = ["".join(dice.choices(alphabet, k=width)) for _ in range(height)]
    rows[0] = rows[0].replace("_", "a", 1)
    words = {walked(dice, rows) for _ in range(30)} | {alphabet.strip("_")}
    found = [word for word in obvious_paths(rows, words) if len(word) >= 4]
    [score] = score_boards(WordList(tuple(words)), ["/".join(rows) + "/"])
    assert score[1:] == (sum(map(len, found)), len(found))


def test_the_largest_board_keeps_track_of_cells_in_both_views():
    rows = [f"{a}{b}________" for a, b in zip("abcdefghij", "tsrqponmlk", strict=True)]
    round_trip = "abcdefghijklmnopqrst"
    words = WordList((round_trip, round_trip + "a", round_trip[::-1], "jihgfedcbatsrqponmlj"))
    assert next(score_boards(words, ["/".join(rows)]))[1:] == (40, 2)


def test_boggle_reads_q_as_qu():
    words = WordList(("quit", "quite", "qat", "tie", "it", "quiet"))
    assert list(score_boards(words, ["qi/te"], rules="boggle")) == [("qi/te", 1 + 2 + 1 + 2, 4)]
    assert list(score_boards(words, ["Qui/te", "quite"], rules="boggle")) == [
        ("Qui/te", 6, 4),
        ("quite", 6, 4),
    ]
    assert list(score_boards(words, ["qu/ti"])) == [("qu/ti", 4, 1)]


def test_published_boggle_records(real_data):
    records = {"streaedlp": (545, 267), "pers/late/sind": (1651, 600), "perslatgsineters": (3625, 1045)}
    scores = score_boards(read_words(real_data / "enable2k.txt"), records, rules="boggle")
    assert {board: (points, words) for board, points, words in scores} == records


def test_a_board_with_endless_paths_is_still_scored():
    assert next(score_boards(WordList(("a" * 40, "aaaa", "aaab")), ["a" * 100]))[1:] == (44, 2)


def test_boards_of_mixed_sizes_keep_their_order_and_are_read_as_needed():
    boards = ("wine" if n % 3 else "sw/in/e_" for n in count())
    scores = list(islice(score_boards(WordList(("wine", "swine")), boards), 5000))
    assert scores == [("wine", 4, 1) if n % 3 else ("sw/in/e_", 9, 2) for n in range(5000)]


def test_a_bad_line_is_refused_or_reported_by_number():
    lines, faults = ["wine", "", "# note", "win", ' "WI NE", # best\n'], []
    assert list(score_boards(WordList(("wine",)), lines, report=faults.append)) == [
        ("wine", 4, 1),
        ("wi/ne", 4, 1),
    ]
    assert [fault[:14] for fault in faults] == ["Line 4, 'win':"]
    with pytest.raises(BadInput, match="Line 4"):
        list(score_boards(WordList(("wine",)), lines))


@given(st.lists(st.text("wine_/ ,É\u0301ßİ#\0\n\"'.", max_size=10), max_size=8))
def test_any_line_is_scored_or_reported(lines):
    faults = []
    scores = list(score_boards(WordList(()), lines, report=faults.append))
    filled = [line for line in lines if line.partition("#")[0].strip(" \n,\"'")]
    assert len(scores) + len(faults) == len(filled)
    assert all(len(board.split()) == 1 for board, _, _ in scores)
