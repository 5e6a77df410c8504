import shutil
from dataclasses import replace

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import flows
from lexicon import Lexicon, WordquarryError
from lexicon.quality.gates import compare_builds, run_gates
from lexicon.sources.catalogue import CATALOGUE
from lexicon.sources.fetch import Raw


@pytest.fixture
def folder(miniature, tmp_path):
    return shutil.copytree(Lexicon.open(miniature).build.folder, tmp_path / "build")


def judged(folder, origin, **tally):
    raws = {name: Raw(source, folder, next(iter(source.editions)), "") for name, source in CATALOGUE.items()}
    raws["dwyl"] = replace(raws["dwyl"], origin=origin)
    counts = {name: {"read": 9, "kept": 9, "merged": {}, "dropped": {}} for name in CATALOGUE}
    counts["norvig"] |= tally
    return run_gates(folder, raws, counts)


def test_each_gate_can_fail_and_names_its_rows(folder):
    """Every column is spoilt in each way that the schema forbids, and only the gates on shape may pass."""
    spoilers = {pa.string(): "No such!", pa.int64(): -1}
    for path in folder.glob("*.parquet"):
        table = pq.read_table(path).slice(0, 1 if path.stem == "clues" else None)
        first = table.slice(0, 1).to_pylist()[0]
        wrong = {field.name: spoilers.get(field.type) for field in table.schema}
        wrong |= {name: f"{path.stem} {name}" for name in ("word", "lemma", "root") if name in wrong}
        wrong |= {"synset": "No synset", "other": "No other"} if path.stem == "relations" else {}
        wrong |= {"sense": -2} if path.stem == "clues" else {}
        pq.write_table(
            pa.concat_tables([table, pa.Table.from_pylist([first, wrong, {}], table.schema)]), path
        )
    gates = {gate.expects: gate for gate in judged(folder, "mirror", read=10)}
    passed = [expects for expects, gate in gates.items() if gate.result != "failed"]
    assert [expects for expects in passed if "schema's columns" not in expects] == ["some words"]
    assert gates["each word to stand once in words"].found == "otherwise at the"
    assert gates["clues.word to be in words.word"].found == "otherwise at clues word/-1"
    assert gates["each source's rows read to be kept, merged or dropped"].found == "otherwise at norvig"


def test_a_missing_column_fails(folder):
    pq.write_table(pq.read_table(folder / "clues.parquet").drop_columns("short"), folder / "clues.parquet")
    failed = [gate.expects for gate in judged(folder, "local") if gate.result == "failed"]
    assert failed == ["clues to have the schema's columns"]


def test_sizes_only_warn_for_the_users_own_files(miniature):
    gates = Lexicon.open(miniature).build.record["gates"]
    assert {gate["result"] for gate in gates} == {"passed", "warned"}


def test_a_failed_gate_leaves_the_last_build_in_place(miniature_home, in_process, monkeypatch):
    from lexicon.curation.letter_sets import letter_sets

    before = Lexicon.open().id
    monkeypatch.setattr(
        "lexicon.pipeline.stages.finish.letter_sets", lambda words: letter_sets(words).take([0, 0])
    )
    with pytest.raises(WordquarryError, match=r"each letter_set to stand once in letter_sets, but .* at a"):
        flows.build(without="norvig")
    assert [folder.name for folder in (miniature_home / "processed" / "builds").iterdir()] == [before]
    assert Lexicon.open().id == before


def test_words_that_enter_family_are_reported(folder, miniature):
    words = pq.read_table(folder / "words.parquet").to_pandas().set_index("word", drop=False)
    words.loc["otter", "offensive"], words.loc["cat", "tier"] = "mild", "obscure"
    words.to_parquet(folder / "words.parquet", index=False, schema=pq.read_schema(folder / "words.parquet"))
    gates = compare_builds(folder, Lexicon.open(miniature).build.folder, only_warns=False)
    assert [gate.found for gate in gates if gate.result == "failed"] == [
        "otherwise at cat",
        "otherwise at otter",
    ]
