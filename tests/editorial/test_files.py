"""The editorial files are in order, and their clues keep the rules. A build does not check them again."""

from collections import Counter
from importlib.resources import files
from itertools import groupby, pairwise
from pathlib import Path

import pytest

from lexicon.curation.clues.rules import defects
from lexicon.curation.screening import text_level
from lexicon.sources import editorial
from lexicon.sources.catalogue import CATALOGUE
from lexicon.sources.tally import Tally


@pytest.fixture(scope="module")
def lines():
    return list(editorial.parse(Path(str(files("lexicon"))) / "editorial", CATALOGUE["editorial"], Tally()))


def file_of(line):
    return line.location.partition(",")[0]


def texts(line):
    return [clue[2:] if clue[:2] in ("n ", "v ", "a ") else clue for clue in line.clues]


def test_each_file_is_sorted(lines):
    pairs = (pair for _, found in groupby(lines, file_of) for pair in pairwise(found))
    assert [after.location for before, after in pairs if before.word >= after.word] == []


def test_a_word_has_one_line_and_is_in_its_file(lines):
    counts = Counter(line.word for line in lines)
    assert [line.location for line in lines if counts[line.word] > 1] == []
    plain = [line for line in lines if line.kind == "word"]
    assert [line.location for line in plain if file_of(line) != f"words/{line.word[0]}.txt"] == []


def test_labels_agree_with_each_other(lines):
    aged = [line for line in lines if line.age is not None]
    assert [
        line.location for line in aged if not 2 <= line.age <= 14 or line.level not in (None, "none")
    ] == []
    assert [line.location for line in lines if line.clues and line.level in ("strong", "slur")] == []


def test_clues_have_no_defects(lines):
    assert [(line.location, text) for line in lines for text in texts(line) if defects(line.word, text)] == []


def test_a_decent_word_has_decent_clues(lines):
    decent = (line for line in lines if line.level == "none")
    assert [
        (line.location, text) for line in decent for text in texts(line) if text_level(text) != "none"
    ] == []


def test_a_clue_is_marked_or_capitalised_and_given_once(lines):
    clues = ((line, clue) for line in lines for clue in line.clues)
    assert [
        line.location for line, clue in clues if clue[0].islower() and clue[:2] not in ("n ", "v ", "a ")
    ] == []
    assert [line.location for line in lines if len(set(line.clues)) < len(line.clues)] == []
