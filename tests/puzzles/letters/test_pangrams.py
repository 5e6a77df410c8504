from collections import Counter
from itertools import combinations, islice, permutations
from math import factorial, prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon import BadInput, Impossible, OutOfBudget, WordList, limits, read_words
from lexicon.puzzles import Pangram, Pangrams
from lexicon.puzzles.pangrams.check import check_pangram, obvious_pangrams
from lexicon.puzzles.pangrams.finding import read_alphabet

HAN = "".join(chr(0x4E00 + i) for i in range(64))
WORDS = WordList(("bad", "chef", "dab", "fad", "cab", "fed", "he", "bc", "g", "head", "deed"))
PAIRS = WordList(tuple(map("".join, combinations(HAN, 2))))

lists = st.lists(st.text("abcdeжωz", min_size=1, max_size=4), max_size=45, unique=True).map(tuple)


@given(
    lists,
    st.integers(0, 3),
    st.integers(1, 2),
    st.integers(0, 3),
    st.none() | st.integers(3, 4),
    st.sampled_from(["", "a", "жb"]),
)
def test_the_kernel_agrees_with_its_twin(words, spare, shortest, fewest, most, used):
    found = Pangrams(
        WordList(words),
        alphabet="a-eжω",
        spare=spare,
        min_length=shortest,
        min_words=fewest,
        max_words=most,
        used=used,
    )
    every = obvious_pangrams([x for x in words if len(x) >= shortest], set("abcdeжω") - set(used), spare)
    expected = Counter(solution for solution in every if fewest <= len(solution) <= (most or 9))
    by_letters = {frozenset(map(frozenset, solution)) for solution in expected}
    assert found.total() == (len(by_letters), len(expected))
    assert found.solvable() == bool(expected)
    for listing in (found.familiar, found.random):
        assert Counter(frozenset(x.words) for x in listing()) == expected
        grouped = list(listing(grouped=True))
        assert (len(grouped), sum(prod(map(len, x.anagrams)) for x in grouped)) == found.total()
    rarest = [max(map(words.index, x.words), default=0) for x in found.familiar()]
    assert rarest == sorted(rarest)


def test_order_holds_from_one_band_to_the_next_and_none_is_lost_after_it(monkeypatch):
    monkeypatch.setattr("lexicon.puzzles.pangrams.listing._FIRST_BAND", 2)
    monkeypatch.setattr(limits, "RANKED_PANGRAMS", 60)
    words = tuple("".join(x) for n in (3, 1, 2) for x in combinations("abcdef", n))
    listed = [x.words for x in Pangrams(WordList(words), alphabet="a-f").familiar()]
    assert Counter(map(frozenset, listed)) == Counter(obvious_pangrams(words, "abcdef"))
    rarest = [max(map(words.index, solution)) for solution in listed]
    assert rarest[:60] == sorted(rarest)[:60]


def test_included_words_spare_letters_and_groups():
    found = Pangrams(WORDS, alphabet="a-h", include=["Chef"], spare=1, max_words=2)
    assert list(found.familiar(grouped=True)) == [Pangram(("chef", "bad"), (("chef",), ("bad", "dab")), "g")]
    assert Pangrams(WORDS, alphabet="a-h", include=["hag"], min_words=3).total() == (1, 1)


def test_hints_lead_to_the_end():
    used = ""
    while word := Pangrams(WORDS, alphabet="a-h", used=used).hint():
        used += word
    assert used == "badchefg"
    stuck = Pangrams(WORDS, alphabet="a-h", used="cab")
    assert (stuck.left, stuck.solvable(), stuck.hint()) == ("defgh", False, None)


def test_random_solutions_are_uniform():
    found = Pangrams(WordList(("abc", "a", "bc", "cb", "b", "c")), alphabet="abc")
    firsts = Counter(next(found.random(seed=seed)).words for seed in range(800))
    assert len(firsts) == 4 and all(160 < times < 240 for times in firsts.values())
    assert list(found.random(seed=1)) == list(found.random(seed=1))


def test_counts_go_far_past_64_bits():
    knots = [HAN[start::16] for start in range(16)]  # interleaved, so the order of letters matters
    words = tuple("".join(x) for knot in knots for size in range(1, 5) for x in permutations(knot, size))
    found = Pangrams(WordList(words), alphabet=HAN)
    assert found.total() == (15**16, 73**16)  # the partitions of four things into sets, and into lists
    assert sorted("".join(next(found.random(seed=1)).words)) == list(HAN)


def test_the_memo_grows():
    assert Pangrams(PAIRS, alphabet=HAN[:24]).total()[0] == factorial(24) // (factorial(12) * 2**12)


def test_solutions_too_many_to_count_or_rank_still_stream(monkeypatch):
    monkeypatch.setattr(limits, "PANGRAM_BYTES", 2_000_000)
    found = Pangrams(PAIRS, alphabet=HAN)
    assert len(set(islice(found.familiar(), 30))) == 30
    with pytest.raises(OutOfBudget, match="Narrow it"):
        found.total()
    assert Pangrams(PAIRS, alphabet=HAN[:63]).total() == (0, 0)


@pytest.mark.parametrize(
    ("alphabet", "total"), [("a-l", (6, 9)), ("a-o", (3326, 5770)), ("a-z", (1461, 1919))]
)
def test_known_totals(real_data, alphabet, total):
    assert Pangrams(read_words(real_data / "enable2k.txt"), alphabet=alphabet).total() == total


@pytest.mark.parametrize(
    ("text", "letters"),
    [
        ("A-E", "abcde"),
        ("a-c, x-zÑ", "abcxyzñ"),
        ("π-υ", "πρστυ"),
        ("Π-Υ", "πρστυ"),
        ("abba", "ab"),
        ("а-г", "абвг"),
    ],
)
def test_alphabets(text, letters):
    assert read_alphabet(text) == letters


@given(st.text("az-ñ \u0301İ0ς", max_size=6) | st.text(max_size=5))
def test_any_text_is_an_alphabet_or_a_typed_error(text):
    try:
        letters = read_alphabet(text)
    except BadInput:
        return
    assert 0 < len(letters) == len(set(letters)) <= 64


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"alphabet": "z-a"}, BadInput, "z-a"),
        ({"alphabet": HAN + "a"}, BadInput, "1 to 64"),
        ({"alphabet": "a-zñ"}, BadInput, "keep_letters"),
        ({"alphabet": "0-9"}, BadInput, "not a letter"),
        ({"alphabet": "a-h", "used": "z"}, BadInput, "has no z"),
        ({"spare": 26}, BadInput, "spare"),
        ({"min_length": 5, "max_length": 4}, BadInput, "at least 5"),
        ({"include": ["deed"]}, Impossible, "d, e twice"),
        ({"include": ["bad"], "used": "b"}, Impossible, "b twice"),
    ],
)
def test_refusals(options, error, cause):
    with pytest.raises(error, match=cause):
        Pangrams(WORDS, **options)


@pytest.mark.parametrize(("words", "unused"), [(["ab", "bc"], ""), (["ab"], ""), (["ab"], "c")])
def test_the_checker_can_fail(words, unused):
    with pytest.raises(AssertionError):
        check_pangram(words, "", unused, "abc", spare=0)
