import subprocess
import sys

import pytest

import flows
from lexicon.quality.doubts import rules
from lexicon.quality.doubts.facts import Facts, Sense, Shown, Word, exposure
from tests.planted import FORMULA, WRONG

pytestmark = pytest.mark.usefixtures("in_process")

SOUND = {
    "otter": "Playful river mammal",
    "violin": "Stringed instrument played with a bow",
    "volcano": "Mountain that erupts",
    "dentist": "One who fixes teeth",
    "umbrella": "Shelter from the rain",
    "library": "Place to borrow books",
    "tariff": "Tax on imports",
    "pancake": "Flat breakfast food with syrup",
}


@pytest.fixture
def slipped(tmp_path):
    clues = SOUND | {
        "violin": SOUND["volcano"],
        "volcano": SOUND["violin"],
        "pancake": "Of or relating to a crepe",
    }
    (path := tmp_path / "mine.csv").write_text(
        "".join(f"{x},{y}\n" for x, y in clues.items()), encoding="utf-8"
    )
    return path


@pytest.mark.parametrize("workspace", ["home", "miniature_home"])
def test_swapped_clues_lead_a_files_doubts(slipped, cli, request, workspace):
    request.getfixturevalue(workspace)
    doubts = cli("audit", "--words", slipped, "--doubts", 2, "--json").json["doubts"]
    reasons = {doubt["word"]: doubt["reasons"] for doubt in doubts}
    assert set(reasons) == {"violin", "volcano"}
    assert "It may belong to VOLCANO, in row 3" in reasons["violin"]


def test_without_the_model_the_audit_says_so_and_goes_on(slipped, cli, monkeypatch, tmp_path):
    monkeypatch.setenv("WORDQUARRY_MODEL", str(tmp_path))
    result = cli("audit", "--words", slipped, "--json")
    assert [doubt["kinds"] for doubt in result.json["doubts"]] == [["dictionary-speak"]]
    assert "meanings were not compared" in result.err and "has no onnx" in result.json["next"][0]


def test_no_doubts_asked_for_means_no_model(slipped, monkeypatch):
    monkeypatch.delattr("lexicon.embeddings.model_files")
    audit = flows.audit(slipped, doubts=0)
    assert audit.findings["doubts"] == [] and "Audit of" in audit.to_html()


def test_a_plain_build_or_puzzle_never_imports_the_model():
    code = (
        "import sys, flows, lexicon.cli.main as main, lexicon.pipeline.job, lexicon.web; main.application();"
        "assert not {'lexicon.embeddings', 'onnxruntime', 'huggingface_hub'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_faults_planted_in_a_lexicon_are_found_and_lead_the_report(planted_home):
    audit = flows.audit(doubts=1000)
    doubts = audit.findings["doubts"]
    kinds = {(doubt["word"], doubt["clue"]): doubt["kinds"] for doubt in doubts}
    assert kinds["cat", WRONG] == ["meaning"] and ("cat", "Purring pet") not in kinds
    assert "dictionary-speak" in kinds["anchor", FORMULA]
    assert "adult" in kinds["dawn", "Sunrise in a brothel"] and kinds["rizz", ""] == ["unclued"]
    assert ("dog", "Sausage in a bun") not in kinds  # a hard clue takes a lesser sense on purpose
    assert [each["urgency"] for each in doubts] == sorted((each["urgency"] for each in doubts), reverse=True)
    for page in (audit.to_markdown(), audit.to_html()):
        assert page.index("What to do next") < page.index(WRONG) < page.index("Gates")
    assert "<b>the" not in audit.to_html()


def test_the_figures_mend_with_decisions(planted_home):
    def figures(workspace):
        found = flows.audit(workspace=workspace).findings["doubted"]
        return found["serious"], found["percent_shown"]

    faulty = figures(planted_home)
    with (planted_home / "corrections.csv").open("a", encoding="utf-8") as file:
        file.write(f"cat,keep,{WRONG}\n")
    mended = figures(planted_home)
    assert mended[0] == faulty[0] - 1 and 0 < mended[1] < faulty[1]


def word(text, tier="common", rank=1000, **more):
    usual = {
        "lemma": text,
        "root": text,
        "kind": "word",
        "offensive": "none",
        "age": None,
        "sources": "scowl",
    }
    return Word(text, text, tier=tier, frequency_rank=rank, **usual | more)


WORDS = [
    word("cat", age=3),
    word("feline", rank=20_000),
    word("grimalkin", "obscure", None),
    word("pet", age=3),
]
SENSES = {"cat": [Sense(number, "wordnet", None, "a pet") for number in range(5)]}
FACTS = Facts({each.word: each for each in WORDS}, SENSES)


@pytest.mark.parametrize(
    ("clue", "more", "kinds"),
    [
        ("Purring pet", {}, []),
        ("Young grimalkin", {}, ["hard wording"]),
        ("Young grimalkin", {"difficulty": "hard"}, []),
        ("Small feline", {}, ["hard wording"]),
        ("Whip", {"sense": 4, "source": "wordnet"}, ["lesser sense"]),
        ("Whip", {"sense": 1, "source": "wordnet"}, []),
        ("Pieces of furnitures", {"inflects": Shown("cat", "cat", "Pieces of furniture")}, ["inflection"]),
    ],
)
def test_rules_about_a_clue(clue, more, kinds):
    assert [reason.kind for reason in rules.about_clue(Shown("cat", "cat", clue, **more), FACTS)] == kinds


@pytest.mark.parametrize(
    ("entry", "kinds"),
    [
        (word("cat"), []),
        (word("lol", "rejected"), ["missing"]),
        (word("app", "uncommon"), ["tier"]),
        (word("zyzzy", rank=None), ["tier"]),
        (word("zyzzy", "obscure", None), []),
    ],
)
def test_rules_about_a_word(entry, kinds):
    assert [reason.kind for reason in rules.about_word(entry, FACTS, is_clued=True)] == kinds


def test_answers_of_one_length_with_one_clue_are_rivals():
    clues = [Shown(text, text, "Toss") for text in ("throw", "chuck", "lob")]
    assert [(shown.word, reason.kind) for shown, reason in rules.shared_clues(clues, Facts())] == [
        ("chuck", "rival")
    ]


def test_short_frequent_common_words_are_shown_most():
    others = word("catalog"), word("cat", rank=90_000), word("cat", "uncommon"), word("cat", offensive="mild")
    assert all(exposure(word("cat")) > exposure(other) > 0 for other in others)
