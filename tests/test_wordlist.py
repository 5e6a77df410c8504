import pytest

from lexicon import BadInput, WordList, limits

WORDS = WordList(("cat", "act", "coat", "tact", "cut", "dog"), scores={"cat": 80, "cut": 20})


def test_queries_keep_the_order():
    assert WORDS.like("C?T").words == ("cat", "cut")
    assert WORDS.like("*ct").words == ("act", "tact")
    assert WORDS.anagrams("Tac").words == ("cat", "act")
    assert WORDS.spelled_from("tac").words == ("cat", "act", "tact")
    assert WORDS.filter(max_length=3, min_score=50, match="^[AC]").words == ("cat", "act")


@pytest.mark.parametrize("pattern", ["(", "a" * 2000])
def test_a_bad_expression_is_refused(pattern):
    with pytest.raises(BadInput, match="regular expression"):
        WORDS.filter(match=pattern)


def test_an_endless_expression_is_given_up(monkeypatch):
    monkeypatch.setattr(limits, "REGEX_SECONDS", 0.05)
    with pytest.raises(BadInput, match="too long"):
        WordList(("a" * 60 + "b",)).filter(match="^(a|a|aa)+$")
