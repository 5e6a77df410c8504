"""A stage's key follows the code that it runs."""

from lexicon.pipeline import code
from lexicon.sources.catalogue import CATALOGUE


def names(*modules):
    return {path.as_posix().rpartition("lexicon/")[2] for path in code.code_files(*modules)}


def test_a_parse_runs_its_own_adapter_and_no_other():
    found = names("lexicon.pipeline.stages.parse", CATALOGUE["webster"].adapter_module)
    assert found >= {"sources/webster/gutenberg.py", "sources/webster/labels.py", "normalize.py"}
    assert found.isdisjoint(["sources/wordnet.py", "sources/catalogue.toml", "curation/tiers.py"])


def test_a_modules_data_counts_as_its_code():
    assert "curation/screening.toml" in names("lexicon.pipeline.stages.words")


def test_an_edit_two_imports_away_changes_the_hash(tmp_path, monkeypatch):
    monkeypatch.setattr(code, "_ROOT", tmp_path)
    (package := tmp_path / "lexicon" / "reader").mkdir(parents=True)
    (package / "__init__.py").write_text("def parse():\n    from lexicon.reader import lines\n", "utf-8")
    hashes = set()
    for text in ("WIDTH = 1", "WIDTH = 2"):
        (package / "lines.py").write_text(text, "utf-8")
        hashes.add(code.code_hash.__wrapped__("lexicon.reader"))
    assert len(hashes) == 2
