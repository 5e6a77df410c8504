"""The gates, and the record of a build that has passed them."""

from dataclasses import asdict

import pyarrow.parquet as pq

from lexicon.files import sha256
from lexicon.pipeline.plan import Plan
from lexicon.quality import gates
from lexicon.schema import TABLES
from lexicon.store.publish import write_record


def run(plan: Plan) -> str:
    counts = {source.name: parse.facts() for source, parse in plan.parses.items()}
    results = gates.run_gates(plan.draft, plan.raws, counts)
    gates.require_passed(results)
    paths = {name: plan.draft / f"{name}.parquet" for name in TABLES}
    tables = {
        name: {"rows": pq.read_metadata(path).num_rows, "sha256": sha256(path)}
        for name, path in paths.items()
    }
    record = {
        "build": plan.id,
        "tables": tables,
        "sources": {name: raw.describe() for name, raw in plan.raws.items()},
        "counts": counts,
        "gates": [asdict(gate) for gate in results],
    }
    write_record(plan.draft, record)
    return f"{sum(gate.result == 'passed' for gate in results)} passed"
