"""What changed between two builds."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from lexicon.errors import BadInput
from lexicon.store.builds import read_columns, read_manifest
from lexicon.store.lexicon import Lexicon
from lexicon.workspace import Workspace

FORMAT = 1
_ATTRIBUTES = {"tiers": "tier", "kinds": "kind", "offensive": "offensive", "scores": "score"}


def diff(
    old: str | Path | None = None,
    new: str | Path | None = None,
    *,
    workspace: str | Path | Workspace | None = None,
) -> dict[str, Any]:
    """The words `added` and `removed`, and changed `tiers`, `kinds`, `offensive`, `scores` and `clues`.

    Name a build by its id or folder. `new` is by default the current one, and `old` the one before it.
    """
    found = Workspace.find(workspace)
    after = Lexicon.open(found, new)
    before = Lexicon.open(found, old or _predecessor(found, after.id))
    was, now = _Snapshot(before), _Snapshot(after)
    shared = [word for word in now.words if word in was.words]
    hashes = [
        {name: source["sha256"] for name, source in x.build.record["sources"].items()}
        for x in (before, after)
    ]
    return {
        "format": FORMAT,
        "old": before.id,
        "new": after.id,
        "sources": _changed("source", list(hashes[0] | hashes[1]), *hashes),
        "added": [word for word in now.words if word not in was.words],
        "removed": [word for word in was.words if word not in now.words],
        **{
            name: _changed("word", shared, was.column(column), now.column(column))
            for name, column in _ATTRIBUTES.items()
        },
        "clues": _changed("word", shared, was.best_clues(), now.best_clues()),
    }


class _Snapshot:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._table = lexicon, lexicon.build.table_path("words")
        self.words = dict.fromkeys(*read_columns(self._table, "word"))

    def column(self, name: str) -> dict[str, Any]:
        return dict(zip(self.words, *read_columns(self._table, name), strict=True))

    def best_clues(self) -> dict[str, str]:
        return {word: clues[0].text for word, clues in self._lexicon.words().clues.items()}


def _changed(
    what: str, keys: list[str], old: Mapping[str, Any], new: Mapping[str, Any]
) -> list[dict[str, Any]]:
    return [
        {what: key, "old": old.get(key), "new": new.get(key)} for key in keys if old.get(key) != new.get(key)
    ]


def _predecessor(workspace: Workspace, build_id: str) -> str:
    history = read_manifest(workspace)["history"]
    if not isinstance(history, list) or build_id not in history[1:]:
        raise BadInput(
            f"No build before {build_id} is kept here. Name one to compare it with, by id or folder."
        )
    return str(history[history.index(build_id) - 1])
