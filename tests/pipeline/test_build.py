import re
import subprocess
import sys
from itertools import combinations

import pytest

from lexicon import BadInput, Lexicon, diff
from lexicon.sources.catalogue import CATALOGUE
from tests.miniature import WEBSTER, mirror_files, write_sources


def unchanged(console):
    return set(re.findall(r"^  (.+?)(?: [0-9]+)? +unchanged", console, re.MULTILINE))


def hashes(lexicon):
    return {name: table["sha256"] for name, table in lexicon.build.record["tables"].items()}


def test_the_same_inputs_give_the_same_build(build, given, miniature):
    ours, theirs = build(sources=given), Lexicon.open(miniature)
    assert (ours.id, hashes(ours)) == (theirs.id, hashes(theirs))
    assert "otter" in ours.words("family") and "crap" not in ours.words("family")


def test_the_mirrors_shapes_build_too(build, tmp_path):
    words = build(sources=write_sources(tmp_path / "wheels", mirror_files())).words("family")
    assert "otter" in words and len(words.clues) > 50 and "crap" not in words


def test_with_nothing_to_do_no_heavy_library_is_imported(miniature_home):
    code = "import sys, flows; flows.build(); print({'prefect', 'pandas'} & {*sys.modules})"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert (done.stdout.strip(), done.stderr.strip()) == (
        "set()",
        "Nothing has changed since this lexicon was built.",
    )


def test_only_stages_whose_inputs_changed_run_again(miniature_home, build, cli, tmp_path):
    parses = {f"parse {name}" for name in CATALOGUE}
    (miniature_home / "corrections.csv").write_text("otter,block\n", encoding="utf-8")
    assert unchanged(cli("build").err) == parses | {
        "senses",
        "words",
        "cut clues",
        "rank clues",
    }
    assert "otter" not in Lexicon.open().words() and not Lexicon.open().build_due()
    (mine := tmp_path / "mine.txt").write_text("walrus\n", encoding="utf-8")
    assert unchanged(cli("build", "--source", f"offensive={mine}").err) == parses - {"parse offensive"} | {
        "senses"
    }
    assert "walrus" not in Lexicon.open().words("family")


def test_force_recomputes_and_keeps_the_folder(miniature_home, build, cli):
    table = Lexicon.open().build.table_path("words")
    before = table.stat()
    result = cli("build", "--force")
    assert not unchanged(result.err) and not result.out
    assert Lexicon.open().build.table_path("words").stat().st_ino == before.st_ino


@pytest.mark.parametrize("without", [*combinations(CATALOGUE, 1), ("webster", "wordnet"), [*CATALOGUE][:6]])
def test_any_source_can_be_left_out_of_one_build(miniature_home, build, without):
    whole = Lexicon.open().id
    lexicon = build(without=without)
    assert set(lexicon.status()["sources"]) == set(CATALOGUE) - set(without)
    assert "otter" in lexicon.words("full")
    assert build().id == whole


def test_a_setting_leaves_a_source_out_for_good(miniature_home, build):
    once = build(without="dwyl").id
    (miniature_home / "wordquarry.toml").write_text('without = ["dwyl"]\n', encoding="utf-8")
    assert Lexicon.open().build_due()
    assert (build().id, Lexicon.open().build_due()) == (once, None)


def test_a_file_that_fails_is_not_kept(miniature_home, build, cli, tmp_path):
    before = sorted((miniature_home / "raw_data").rglob("*")), Lexicon.open().id
    (cut := tmp_path / "cut.txt").write_text(WEBSTER[:900], encoding="utf-8")
    assert f"{cut} cannot be the webster source" in cli("build", "--source", f"webster={cut}", status=2).err
    assert (sorted((miniature_home / "raw_data").rglob("*")), build().id) == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--without oed", "not a source"),
        ("--source webster", "NAME=PATH"),
        ("--source webster=absent.txt", "Cannot read"),
        ("--source webster=.", "is a folder"),
        ("--source dwyl=a --source dwyl=b", "twice"),
        ("--source dwyl=a --without dwyl", "both given and left out"),
        ("--origin moon", "origin must be"),
        ("--without webster --without dwyl --without wordnet --without scowl", "needs words"),
    ],
)
def test_bad_orders_are_refused(build, cli, arguments, cause):
    assert cause in cli("build", *arguments.split(), status=2).err


def test_diff(miniature_home, build, cli):
    with pytest.raises(BadInput, match="No build before"):
        diff()
    old = Lexicon.open()
    corrections = "otter,tier,obscure\nquokka,add\ndog,clue,Barker\n"
    (miniature_home / "corrections.csv").write_text(corrections, encoding="utf-8")
    new = build()
    found = cli("diff", "--json").json
    assert found == diff(old.id[:6], new.build.folder)
    assert (found["added"], found["removed"], diff(new.id, old.id)["removed"]) == (["quokka"], [], ["quokka"])
    assert found["tiers"] == [{"word": "otter", "old": "common", "new": "obscure"}]
    assert found["clues"] == [{"word": "dog", "old": "Small animal", "new": "Barker"}]
    assert "common -> obscure (1): otter" in cli("diff").out
    assert "No word, tier or clue has changed" in cli("diff", new.id).out
    build(without="dwyl")
    assert "dwyl: left out" in cli("diff").out


def test_wordnets_links_are_published(miniature):
    lexicon = Lexicon.open(miniature)
    named = lexicon.table("senses").dropna(subset="synset").set_index("synset")["word"].to_dict()
    links = lexicon.table("relations").itertuples(index=False)
    assert {(named[synset], relation, named[other]) for synset, relation, other in links} == {
        ("london", "instance of", "island"),
        ("cold", "opposite of", "hot"),
        ("hot", "opposite of", "cold"),
        ("icy", "similar to", "cold"),
    }
