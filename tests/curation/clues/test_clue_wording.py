import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.curation.clues.cutting import cuts
from lexicon.curation.clues.tidying import reference, statements
from lexicon.curation.english.agreement import agree, renumber


@pytest.mark.parametrize(
    ("part", "definition", "expected"),
    [
        ("verb", "To yield; to accede; -- followed by to; as, to agree to it.", ["yield", "accede"]),
        ("verb", "Fig.: To injure secretly. See Stab.", ["injure secretly"]),
        ("verb", "cook (vegetables) briefly", ["cook briefly"]),
        ("noun", "a person who digs; found in mines", ["one who digs"]),
        ("noun", "informal terms for a mother", ["a mother"]),
        ("adjective", "of or relating to or involving the sea", ["relating to the sea"]),
        ("adjective", "of a tire; needing no air", ["needing no air"]),
    ],
)
def test_statements(part, definition, expected):
    assert statements(definition, part, capitalised=True) == expected


def test_a_reference_is_one_only_if_it_says_nothing_else():
    assert [reference(text) for text in ("Same as Aspen.", "See Parr, n.", "See clearly at night")] == [
        "aspen",
        "parr",
        None,
    ]


@pytest.mark.parametrize(
    ("part", "statement", "whole", "broken"),
    [
        ("noun", "a small bird that feeds on seeds", "a small bird", "a small bird that feeds"),
        ("noun", "the shore of a sea or ocean", "the shore of an ocean", "the shore"),
        (
            "noun",
            "small duct connecting the fetus with the placenta",
            "small duct",
            "small duct connecting the fetus",
        ),
        ("noun", "tropical aromatic annual shrub", "annual shrub", "tropical aromatic"),
        ("verb", "make a mistake or be wrong", "be wrong", "make a mistake or be"),
        ("verb", "corrupt or make impure", "make impure", "corrupt impure"),
        ("verb", "put money into a bank", "put money into a bank", "put money"),
    ],
)
def test_cuts_leave_whole_phrases(tagger, part, statement, whole, broken):
    found = {phrase.text for phrase in cuts(tagger.parse(statement, part), part)}
    assert whole in found
    assert broken not in found


@pytest.mark.parametrize(
    ("part", "form", "phrase", "expected"),
    [
        ("noun", "plural", "device that emits light", "devices that emit light"),
        ("noun", "plural", "small tree or shrub", "small trees or shrubs"),
        ("noun", "plural", "one who digs and sings", "those who dig and sing"),
        ("noun", "plural", "animal that sheds its coat", "animals that shed their coat"),
        ("noun", "plural", "young child", "young children"),
        ("noun", "plural", "money paid as a penalty", "sums of money paid as a penalty"),
        ("noun", "plural", "worker in a mine who digs", None),
        ("verb", "present", "set up or lay out", "sets up or lays out"),
        ("verb", "present", "cause to move or act", "causes to move or act"),
        ("verb", "past", "cover with paint or varnish", "covered with paint or varnish"),
        ("verb", "past", "make a mistake or be wrong", "made a mistake or was wrong"),
        ("verb", "past", "move to cover or clean", "moved to cover or clean"),
        ("verb", "participle", "take in", "taken in"),
        ("verb", "gerund", "quickly dig", "quickly digging"),
        ("adjective", "comparative", "happy", "happier"),
        ("adjective", "superlative", "covered with paint", "most covered with paint"),
        ("adjective", "comparative", "not loud", "less loud"),
        ("adjective", "comparative", "of the sea", None),
    ],
)
def test_agreement(tagger, part, form, phrase, expected):
    agreed = agree(tagger.parse(phrase, part), part, form, tagger)
    assert (agreed and agreed.text) == expected


def test_a_plural_definition_can_be_made_singular(tagger):
    phrase = tagger.parse("small birds that feed on seeds", "noun")
    assert renumber(phrase, tagger, plural=False).text == "small bird that feeds on seeds"


TOKENS = re.findall(r"\S+", "a the or of to that not very , ; ( ) - bird birds cover small digging X 3")
FORMS = {"noun": "plural", "verb": "past", "adjective": "superlative"}


@given(st.lists(st.sampled_from(TOKENS) | st.text(max_size=3), max_size=12), st.sampled_from(list(FORMS)))
def test_any_definition_gives_phrases_with_a_tag_for_each_word(tagger, tokens, part):
    for statement in filter(None, statements(" ".join(tokens), part)):
        for phrase in cuts(tagger.parse(statement, part), part):
            agreed = agree(phrase, part, FORMS[part], tagger) or phrase
            assert len(agreed.words) == len(agreed.tags) > 0
