"""Audits the clues of the lexicon, or of a user's file."""

from collections.abc import Callable
from concurrent.futures import Future
from contextvars import ContextVar
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from flows.runtime import displayed_session, names_a_server
from lexicon.errors import BadInput
from lexicon.quality.report import FORMAT, Audit
from lexicon.store.lexicon import Lexicon

Findings = dict[str, Any]

# It holds processes, so it cannot be a parameter: Prefect inspects and stores those.
current_job: ContextVar["AuditJob"] = ContextVar("current_job")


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
    if isinstance(subject, str | Path):
        return _audit_file(Path(subject), columns, keep_letters, quiet)
    if columns or keep_letters:
        raise BadInput("--columns and --keep-letters describe a file. Add --words FILE.")
    return _audit_lexicon(subject or Lexicon.open(), quiet)


def _audit_file(path: Path, columns: str | None, keep_letters: str, quiet: bool) -> Audit:
    from lexicon.quality import survey

    listed, skips = survey.read_clue_file(path, columns, keep_letters)
    skipped = {why: {"count": count, "first": skips.examples[why]} for why, count in skips.counts.items()}

    def combine(found: dict[str, Findings]) -> Findings:
        return {"file": path.name, **found["clues"], "skipped": skipped}

    return _run_flow(AuditJob(str(path), {"clues": partial(survey.of_rows, listed)}, combine, quiet))


def _audit_lexicon(lexicon: Lexicon, quiet: bool) -> Audit:
    from lexicon.quality import survey

    build = lexicon.build
    dictionaries = survey.dictionaries(build)
    measures: dict[str, Callable[[], Findings]] = {
        **{name: partial(survey.before_cleaning, build, name) for name in dictionaries},
        "best clues": partial(survey.after_cleaning, build),
        "coverage": partial(survey.coverage, build),
        "overlap": partial(survey.overlap, build),
    }

    def combine(found: dict[str, Findings]) -> Findings:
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

    return _run_flow(AuditJob(f"lexicon {build.id}", measures, combine, quiet))


class AuditJob:
    """Measures to take side by side, and how to combine what they find."""

    def __init__(
        self,
        subject: str,
        measures: dict[str, Callable[[], Findings]],
        combine: Callable[[dict[str, Findings]], Findings],
        quiet: bool,
    ) -> None:
        from lexicon.pipeline.display import Display
        from lexicon.pipeline.workers import Workers

        self.subject, self.measures, self._combine = subject, measures, combine
        self.display, self.workers = Display(quiet=quiet), Workers()
        self._found: dict[str, Findings] = {}

    def start(self, name: str) -> Future[None]:
        return self.workers.start(name, partial(self._take, name))

    @cached_property
    def report(self) -> Audit:
        """Ask once every measure is taken."""
        from lexicon.curation.clues.rules import DEFECTS

        findings = self._combine(self._found)
        sides = [findings, *findings.get("before", {}).values()]
        seen = {defect for side in sides for defect in side["defects"]}
        rules = {name: rule for name, rule in DEFECTS.items() if name in seen}
        return Audit({"format": FORMAT, **findings, "rules": rules})

    def _take(self, name: str) -> None:
        with self.workers.cores, self.display.line(f"audit {name}") as line:
            self._found[name] = self.workers.pool.run(self.measures[name])
            line.outcome = "done"


def _run_flow(job: AuditJob) -> Audit:
    token = current_job.set(job)
    try:
        with job.display, job.workers:
            if not names_a_server():  # there, each task should show how long its work took
                for name in job.measures:
                    job.start(name)
            with displayed_session(job.display):
                from flows.audit_flow import audit_clues

                audit_clues(job.subject, list(job.measures))
    finally:
        current_job.reset(token)
    return job.report
