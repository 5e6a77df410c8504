"""The audit flow: measures the clues of the lexicon, or of a user's file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from flows import tasks
from lexicon.errors import BadInput
from lexicon.quality.report import FORMAT, Audit
from lexicon.store.lexicon import Lexicon

_Measures = dict[str, Callable[[], dict[str, Any]]]


def audit(
    subject: Lexicon | str | Path | None = None,
    *,
    columns: str | None = None,
    keep_letters: str = "",
    quiet: bool = False,
) -> Audit:
    """Audits a lexicon (by default the current one), or a file of words and clues.

    `columns` and `keep_letters` describe the file, as for `read_words`.
    """
    from lexicon.curation.clues.rules import DEFECTS

    if isinstance(subject, str | Path):
        findings = _audit_file(Path(subject), columns, keep_letters, quiet)
    elif columns or keep_letters:
        raise BadInput("--columns and --keep-letters describe a file. Add --words FILE.")
    else:
        findings = _audit_lexicon(subject or Lexicon.open(), quiet)
    sides = [findings, *findings.get("before", {}).values()]
    rules = {name: rule for name, rule in DEFECTS.items() if any(name in side["defects"] for side in sides)}
    return Audit({"format": FORMAT, **findings, "rules": rules})


def _audit_file(path: Path, columns: str | None, keep_letters: str, quiet: bool) -> dict[str, Any]:
    from lexicon.quality import survey

    listed, skips = survey.read_clue_file(path, columns, keep_letters)
    found = _measure({"clues": partial(survey.of_rows, listed)}, quiet)
    skipped = {why: {"count": count, "first": skips.examples[why]} for why, count in skips.counts.items()}
    return {"file": path.name, **found["clues"], "skipped": skipped}


def _audit_lexicon(lexicon: Lexicon, quiet: bool) -> dict[str, Any]:
    from lexicon.quality import survey

    build = lexicon.build
    dictionaries = survey.dictionaries(build)
    measures: _Measures = {name: partial(survey.before_cleaning, build, name) for name in dictionaries}
    measures["best clues"] = partial(survey.after_cleaning, build)
    measures["coverage"] = partial(survey.coverage, build)
    measures["overlap"] = partial(survey.overlap, build)
    found = _measure(measures, quiet)
    for name in dictionaries:
        survey.add_clues(found[name], lexicon.words().clues)
    return {
        "lexicon": build.id,
        **found["best clues"],
        "before": {name: found[name] for name in dictionaries},
        **found["coverage"],
        **found["overlap"],
        **{name: build.record[name] for name in ("tables", "counts", "gates", "sources")},
    }


def _measure(measures: _Measures, quiet: bool) -> dict[str, dict[str, Any]]:
    from lexicon.pipeline.display import Display
    from lexicon.pipeline.workers import Task, Workers

    workers = Workers()
    found: dict[str, dict[str, Any]] = {}

    def take(name: str) -> None:
        with workers.cores, display.step(f"audit {name}") as step:
            found[name], step.outcome = workers.run(measures[name]), "done"

    with Display(quiet=quiet) as display:
        tasks.run_flow(
            "audit", [lambda: [Task(name, partial(take, name)) for name in measures]], display, workers
        )
    return found
