"""What changed between two builds."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from lexicon.errors import BadInput
from lexicon.store.builds import read_manifest, reading
from lexicon.store.lexicon import Lexicon
from lexicon.workspace import Workspace

if TYPE_CHECKING:
    import pyarrow as pa

FORMAT = 1
_COLUMNS = {"tiers": "tier", "kinds": "kind", "offensive": "offensive", "scores": "score"}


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
    hashes = [
        {name: x["sha256"] for name, x in each.build.record["sources"].items()} for each in (before, after)
    ]
    sources = [
        {"source": name, "old": hashes[0].get(name), "new": hashes[1].get(name)}
        for name in hashes[0] | hashes[1]
        if hashes[0].get(name) != hashes[1].get(name)
    ]
    changes = _word_changes(_snapshot(before), _snapshot(after))
    return {"format": FORMAT, "old": before.id, "new": after.id, "sources": sources, **changes}


def _snapshot(lexicon: Lexicon) -> "pa.Table":
    """The columns that are compared, under the names of their changes."""
    import pyarrow as pa
    import pyarrow.compute as pc
    from pyarrow.parquet import read_table

    with reading(path := lexicon.build.table_path("words")):
        words = read_table(path, columns=["word", *_COLUMNS.values()]).rename_columns(["word", *_COLUMNS])
    best = {word: clues[0].text for word, clues in lexicon.words().clues.items()}
    places = pc.index_in(words["word"], pa.array(best.keys(), pa.string()))
    return words.append_column("clues", pa.array(best.values(), pa.string()).take(places))


def _word_changes(was: "pa.Table", now: "pa.Table") -> dict[str, list[Any]]:
    import pyarrow as pa
    import pyarrow.compute as pc

    places = pc.index_in(now["word"], was["word"])
    changes = {
        "added": now["word"].filter(places.is_null()).to_pylist(),
        "removed": was["word"].filter(pc.invert(pc.is_in(was["word"], now["word"]))).to_pylist(),
    }
    was, now = was.take(places.drop_null()), now.filter(places.is_valid())
    for name in (*_COLUMNS, "clues"):
        old, new = was[name], now[name]
        differs = pc.coalesce(pc.not_equal(old, new), pc.xor(old.is_null(), new.is_null()))
        changes[name] = pa.table({"word": now["word"], "old": old, "new": new}).filter(differs).to_pylist()
    return changes


def _predecessor(workspace: Workspace, build_id: str) -> str:
    history = read_manifest(workspace)["history"]
    if not isinstance(history, list) or build_id not in history[1:]:
        raise BadInput(
            f"No build before {build_id} is kept here. Name one to compare it with, by id or folder."
        )
    return str(history[history.index(build_id) - 1])
