from dataclasses import replace

import pytest

from lexicon import Clue, WordList
from lexicon.puzzles.crosswords.cluing import choose_clues
from lexicon.puzzles.crosswords.kinship import kin
from lexicon.puzzles.model import Entry

COMMON = "eye opener lid side sides upside car pet rot carpet carrot wash bowl ten heart ear"
WORDS = WordList(
    tuple(COMMON.split()),
    scores=dict.fromkeys(COMMON.split(), 80),
    roots={"sides": "side", "sold": "sell", "bowls": "bowl", "washbowls": "washbowl", "dogs": "dog"},
    enumerations={"hotdog": "3,3", "dogdays": "3,4", "onthego": "2,3,2", "inthered": "2,3,3"},
)


@pytest.mark.parametrize(
    "pair", ["eye eyeopener", "eye eyelid", "sides upside", "sold sale", "hotdog dogdays", "dogs hotdog"]
)
def test_kin(pair):
    assert {frozenset(found) for found in kin(pair.split(), WORDS)} == {frozenset(pair.split())}


@pytest.mark.parametrize("pair", ["carpet carrot", "ear heart", "onthego inthered"])
def test_strangers(pair):
    assert list(kin(pair.split(), WORDS)) == []


@pytest.mark.parametrize(("answer", "hint"), [("ten", "Ten more than eighty"), ("wash", "Washbowls")])
def test_a_clue_that_hints_at_another_answer_is_passed_over_or_reported(answer, hint):
    entries = [Entry(answer.upper(), 0, 0, "right"), Entry("OTHER", 2, 0, "right")]

    def cluing(*texts):
        clues = {answer: (Clue("Anything"),), "other": tuple(map(Clue, texts))}
        return choose_clues(entries, replace(WORDS, clues=clues), (), short=False)

    assert cluing(hint, "Fair").entries[1].clue == "Fair"
    assert cluing(hint).hints == (("other", answer),)
