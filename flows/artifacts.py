"""What a build leaves on a Prefect server, to be read there. It imports Prefect."""

import logging
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from prefect.artifacts import create_markdown_artifact

from lexicon.errors import WordquarryError
from lexicon.pipeline.job import Job
from lexicon.store.builds import Build
from lexicon.store.changes import diff

log = logging.getLogger("lexicon.pipeline")

_EXAMPLES = 8


def describe_build(build: Build) -> None:
    record = build.record
    tables = [(name, table["rows"]) for name, table in record["tables"].items()]
    sources = [
        (
            name,
            record["sources"][name]["origin"],
            tally["read"],
            tally["kept"],
            sum(tally["merged"].values()),
            sum(tally["dropped"].values()),
        )
        for name, tally in record["counts"].items()
    ]
    counts = [
        _table(["Table", "Rows"], tables),
        _table(["Source", "Origin", "Read", "Kept", "Merged", "Dropped"], sources),
    ]
    create_markdown_artifact("\n\n".join(counts), "lexicon-counts", f"The rows of build {build.id}")

    warnings_first = sorted(record["gates"], key=lambda gate: gate["result"] == "passed")
    gates = [(gate["result"], gate["found"], gate["expects"]) for gate in warnings_first]
    create_markdown_artifact(
        _table(["Result", "Found", "Expected"], gates), "lexicon-gates", f"The gates of build {build.id}"
    )


def describe_changes(job: Job, old_id: str, new_id: str) -> None:
    if old_id == new_id:
        return
    try:
        found = job.workers.pool.run(partial(diff, old_id, new_id, workspace=job.workspace))
    except WordquarryError as error:  # the new build is published, so this is no reason to fail
        log.warning("Build %s cannot be compared with the last. %s", new_id, error)
        return
    changes = [
        (name, len(items), "; ".join(map(_example, items[:_EXAMPLES])))
        for name, items in found.items()
        if isinstance(items, list)
    ]
    table = _table(["Change", "Count", "Examples"], changes)
    create_markdown_artifact(table, "lexicon-changes", f"From build {old_id} to {new_id}")


def _example(change: str | dict[str, Any]) -> str:
    if isinstance(change, str):
        return change
    if "source" in change:
        return str(change["source"])
    return f"{change['word']}: {change['old']} → {change['new']}"


def _table(headings: list[str], rows: Iterable[Sequence[str | int]]) -> str:
    """As Markdown, so that one artifact can hold several."""
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(map(_cell, line))} |" for line in lines)


def _cell(value: str | int) -> str:
    if isinstance(value, int):
        return f"{value:,}"
    return value.replace("|", "\\|").replace("<", "&lt;")
