"""The gates, and the record of a build that has passed them."""

from dataclasses import asdict

import pyarrow.parquet as pq

from lexicon.files import sha256
from lexicon.pipeline.plan import Plan
from lexicon.quality import gates
from lexicon.schema import TABLES
from lexicon.store.builds import Build
from lexicon.store.publish import write_record


def load() -> str:
    """Importing this module is the work: Great Expectations takes longer to load than the gates to run."""
    return "ready"


def run(plan: Plan, last: Build | None, accept_changes: bool) -> str:
    counts = {source.name: parse.facts() for source, parse in plan.parses.items()}
    results = gates.run_gates(plan.draft, plan.raws, counts)
    gates.require_passed(results, "Mend the source or the correction behind this, or try --refresh")
    if last:
        only_warns = accept_changes or not _only_downloads_differ(plan, last)
        results += gates.compare_builds(last.folder, plan.draft, only_warns=only_warns)
        way_out = "If the refreshed source is right, build again with --refresh --accept-changes"
        gates.require_passed(results, way_out)
    paths = {name: plan.draft / f"{name}.parquet" for name in TABLES}
    tables = {
        name: {"rows": pq.read_metadata(path).num_rows, "sha256": sha256(path)}
        for name, path in paths.items()
    }
    record = {
        "build": plan.id,
        "rules": plan.rules,
        "tables": tables,
        "sources": {name: raw.describe() for name, raw in plan.raws.items()},
        "counts": counts,
        "gates": [asdict(gate) for gate in results],
    }
    write_record(plan.draft, record)
    return f"{sum(gate.result == 'passed' for gate in results)} passed"


def _only_downloads_differ(plan: Plan, last: Build) -> bool:
    """Any other change is one that the user made, or an upgrade, and is meant to move words."""
    before = last.record["sources"]
    if before.keys() != plan.raws.keys() or last.record.get("rules") != plan.rules:
        return False
    changed = [raw for name, raw in plan.raws.items() if raw.sha256 != before[name]["sha256"]]
    return bool(changed) and all(raw.is_fresh for raw in changed)
