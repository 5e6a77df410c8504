"""`check` finds what an editor would, and leaves a setter's habits alone."""

from dataclasses import replace

import pytest

from lexicon import WordList
from lexicon.export import save, to_json
from lexicon.puzzles import Crossword, Entry, check
from tests.export.samples import BEE, MINI, nonsense


def stacked(*clued):
    """Answers on rows of their own, each given as `ANSWER=Clue`."""
    pairs = [text.split("=") for text in clued]
    width = max(len(answer) for answer, _ in pairs)
    grid = [row for answer, _ in pairs for row in (answer.ljust(width, "#"), "#" * width)]
    entries = [Entry(answer, 2 * i, 0, "right", clue) for i, (answer, clue) in enumerate(pairs)]
    return Crossword(style="freeform", grid=tuple(grid), entries=tuple(entries))


def found(findings):
    return [(finding.kind, *finding.answers) for finding in findings]


class SmallLexicon:
    """As much of a `Lexicon` as `check` reads."""

    def words(self, *_, **__):
        common = "eye lid eyelid car pet carpet opener eat ate hear heart tea pea pot"
        scores = dict.fromkeys(common.split(), 80) | {"cat": 5, "cap": 26}
        return WordList(tuple(scores), scores=scores, roots={"ate": "eat"}, mild={"pot"})

    def rows(self, table, word):
        return [{"text": {"eyelid": "skin that covers the eye", "carpet": "floor covering"}[word]}]


@pytest.mark.parametrize(
    ("clued", "faults"),
    [
        (["CAT= "], [("empty", "CAT")]),
        (["CAT=[TODO]", "DOG=[TODO]"], [("empty", "CAT"), ("empty", "DOG")]),
        (["CAT=(no clue)", "HINT=Clue", "BEATSME=No clue!"], [("empty", "CAT")]),
        (["CAT=The cat's whiskers"], [("leak", "CAT")]),
        (["CRY=What one who cries does"], [("leak", "CRY")]),
        (["BAKER=One who bakes"], [("leak", "BAKER")]),
        (["ICECREAM=Ice cream, say"], [("leak", "ICECREAM")]),
        (["CAT=Pet", "DOG=pet."], [("repeat", "CAT", "DOG")]),
        (["CAT=Pet", "CAT=Jazz fan"], [("repeat", "CAT", "CAT")]),
        (["C.T="], [("empty", "C.T")]),
        (["SEE=See 3-Down", "DOWN=See 3-Down", "OAK=-", "ELM=-"], []),
        (["SRI=___ Lanka", "STAR=Start of many a wish", "NOTABLE=Not able to be missed?"], []),
        (["DON=Don't leave off", "EAR=Heart of hearing"], []),
    ],
)
def test_faults(clued, faults):
    assert found(check(stacked(*clued)).faults) == faults


@pytest.mark.parametrize(
    ("clued", "notes"),
    [
        (["TEN=Decade", "NINETY=Ten more than eighty"], [("giveaway", "NINETY", "TEN")]),
        (["OAK=See 2-Across", "ELM=Like 1- and 2-Across", "TIE=End a 2-down run"], []),
        (
            ["OAK=See 2-Down", "ELM=Like 7-, 1- and 2-Across"],
            [("cross-reference", x) for x in ("OAK", "ELM")],
        ),
        (["THE=Article", "OAK=Tree of the north"], []),
        (["EYE=Look at", "EYEOPENER=Shock"], [("kin", "EYE", "EYEOPENER")]),
        (["EYE=Look at", "EYELID=Blinker"], [("kin", "EYE", "EYELID")]),
        (["EAT=Dine", "ATE=Had lunch"], [("kin", "EAT", "ATE")]),
        (["CAR=Auto", "CARPET=Rug", "HEAR=Try", "HEART=Core"], []),
        (["POT=Pan"], [("offensive", "POT")]),
    ],
)
def test_notes(clued, notes):
    assert found(check(stacked(*clued), SmallLexicon()).notes) == notes


def test_little_known_answers_should_not_cross():
    assert found(check(MINI, SmallLexicon()).notes) == [("obscure crossing", "CAT", "CAP")]
    assert "obscure crossing" not in str(check(nonsense("american"), SmallLexicon()))


def test_a_grid_that_disagrees_with_its_entries_is_broken():
    assert found(check(replace(MINI, grid=("COT", "A#E", "PEA"))).faults) == [("broken", "CAT")]
    assert ("broken", "AXE") in found(check(replace(MINI, grid=("CAT", "AXE", "PEA"))).faults)
    assert found(check(replace(MINI, grid=())).faults) == [("broken",)]


def test_the_command_gives_a_line_for_each_puzzle_with_no_lexicon(cli, tmp_path, home):
    save(MINI, good := tmp_path / "good.puz")
    save(BEE, bee := tmp_path / "bee.json")
    (bad := tmp_path / "bad.json").write_text(
        to_json(MINI).replace('"answer": "PEA"', '"answer": "PIP"'), "utf-8"
    )
    assert "good.puz: 0 faults, 0 notes" in cli("check", good, bee).out
    first, second = cli("check", good, bad, "--json", status=1).lines
    assert first["faults"] == []
    assert second["faults"] == [
        {"kind": "broken", "answers": ["PIP"], "message": "3-Across is PIP, but the grid has PEA."}
    ]
    assert len(cli("check", tmp_path / "lost.xd", good, "--json", status=2).lines) == 2
    assert not home.exists()


def test_export_and_book_warn_of_faults(cli, tmp_path):
    save(stacked("CAT=", "DOG=Hound"), path := tmp_path / "draft.json")
    assert "Warning: CAT (1-Across) has no clue." in cli("export", path).err
    assert "draft.json: CAT (1-Across) has no clue." in cli("book", path, "-o", tmp_path / "book.pdf").err
