"""Audits the clues of the lexicon, or of a user's file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from flows.jobs import AuditJob, Findings, current_audit
from flows.runtime import displayed_session, names_a_server
from lexicon.errors import BadInput
from lexicon.quality.report import Audit
from lexicon.store.lexicon import Lexicon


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


def _run_flow(job: AuditJob) -> Audit:
    token = current_audit.set(job)
    try:
        with job.display, job.workers:
            if not names_a_server():  # there, each task should show how long its work took
                for name in job.measures:
                    job.start(name)
            with displayed_session(job.display):
                from flows.audit_flow import audit_clues

                audit_clues(job.subject, list(job.measures))
    finally:
        current_audit.reset(token)
    return job.report
