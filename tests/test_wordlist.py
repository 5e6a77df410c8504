from dataclasses import replace

import pytest

from lexicon import BadInput, WordList, limits
from lexicon.wordlist import AS_GIVEN, CURATED, Policy

WORDS = WordList(("cat", "act", "coat", "tact", "cut", "dog"), scores={"cat": 80, "cut": 20})


def test_queries_keep_the_order():
    assert WORDS.like("C?T").words == ("cat", "cut")
    assert WORDS.like("*ct").words == ("act", "tact")
    assert WORDS.anagrams("Tac").words == ("cat", "act")
    assert WORDS.spelled_from("tac").words == ("cat", "act", "tact")
    assert WORDS.filter(max_length=3, min_score=50, match="^[AC]").words == ("cat", "act")


def test_curated_picks_the_policy_unless_the_list_has_its_own():
    curated = replace(WORDS, curated=True)
    assert (WORDS.policy, curated.filter(min_length=4).policy) == (AS_GIVEN, CURATED)
    assert replace(curated, curated=False).policy == AS_GIVEN
    mixed = replace(curated, custom_policy=Policy(fair_clues=True))
    assert mixed.like("c*").policy == Policy(fair_clues=True)


@pytest.mark.parametrize("pattern", ["(", "a" * 2000])
def test_a_bad_expression_is_refused(pattern):
    with pytest.raises(BadInput, match="regular expression"):
        WORDS.filter(match=pattern)


def test_an_endless_expression_is_given_up(monkeypatch):
    monkeypatch.setattr(limits, "REGEX_SECONDS", 0.05)
    with pytest.raises(BadInput, match="too long"):
        WordList(("a" * 60 + "b",)).filter(match="^(a|a|aa)+$")


def test_an_expression_of_endless_repeats_is_refused_before_it_is_compiled():
    with pytest.raises(BadInput, match="number of repeats"):
        WordList(("cat",)).filter(match="((b{900}){900}){900}")
