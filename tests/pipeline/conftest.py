import pytest

import flows
from lexicon.sources.catalogue import CATALOGUE
from lexicon.sources.parsing import parse_source
from tests import miniature as sources


@pytest.fixture
def parsed(tmp_path):
    """Parses a source's content, and gives its rows and its tally, which must reconcile."""

    def parse(name, content):
        (tmp_path / "given").write_bytes(content.encode() if isinstance(content, str) else content)
        table, tally = parse_source(CATALOGUE[name], tmp_path / "given")
        assert tally.read == tally.kept + tally.merged.total() + tally.dropped.total()
        return table.to_pylist(), tally

    return parse


@pytest.fixture
def given(tmp_path):
    return sources.write_sources(tmp_path / "sources", sources.upstream_files())


@pytest.fixture
def build(in_process, monkeypatch):
    """`flows.build` in a fraction of a second, for tests that are not about the gates."""
    monkeypatch.setattr("lexicon.quality.gates.run_gates", lambda *_: [])
    monkeypatch.setattr("lexicon.quality.gates.compare_builds", lambda *_, **__: [])
    return flows.build
