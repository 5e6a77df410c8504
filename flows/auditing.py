"""Audits the clues of the lexicon, or of a user's file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from flows.jobs import AuditJob, Findings, current_audit
from flows.runtime import displayed_session, names_a_server, prepare_environment
from lexicon import limits
from lexicon.errors import BadInput, NoLexicon
from lexicon.inputs.lists import Listed, Reading
from lexicon.quality.report import USUAL_DOUBTS, Audit
from lexicon.store.builds import Build, find_build
from lexicon.store.lexicon import Lexicon
from lexicon.workspace import Workspace


def audit(
    subject: Lexicon | str | Path | None = None,
    *,
    columns: str | None = None,
    keep_letters: str = "",
    doubts: int = USUAL_DOUBTS,
    workspace: str | Path | Workspace | None = None,
    quiet: bool = False,
    language: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    header: bool | None = None,
) -> Audit:
    """Audits a lexicon (by default the current one), or a file of words and clues.

    `doubts` is how many to list, and the other options describe the file, as for `read_words`. With 0 doubts,
    none is looked for. The lexicon of `workspace`, if it has one, helps to judge a file.
    """
    limits.require_between("The number of doubts", doubts, 0, limits.COUNT)
    reading = Reading(columns, keep_letters, language, encoding, sheet, header)
    if isinstance(subject, str | Path):
        return _audit_file(Path(subject), reading, doubts, Workspace.find(workspace), quiet)
    if reading != Reading():
        raise BadInput("--columns, --keep-letters and their like describe a file. Add --words FILE.")
    return _audit_lexicon(subject or Lexicon.open(workspace), doubts, quiet)


def _audit_file(path: Path, reading: Reading, doubts: int, workspace: Workspace, quiet: bool) -> Audit:
    from lexicon.quality import survey

    listed, skips = survey.read_clue_file(path, reading)
    skipped = {why: {"count": count, "first": skips.examples[why][0]} for why, count in skips.counts.items()}

    def combine(found: dict[str, Findings]) -> Findings:
        return {"file": path.name, **found["clues"], "skipped": skipped, **found.get("doubts", {})}

    measures: dict[str, Callable[[], Findings]] = {"clues": partial(survey.of_rows, listed)}
    if doubts:
        measures["doubts"] = partial(_doubts_in_file, listed, workspace, doubts, _fetch_model(quiet))
    return _run_flow(AuditJob(str(path), measures, combine, quiet))


def _audit_lexicon(lexicon: Lexicon, doubts: int, quiet: bool) -> Audit:
    from lexicon.quality import survey

    build, cache = lexicon.build, lexicon.workspace.cache
    dictionaries = survey.dictionaries(build)
    measures: dict[str, Callable[[], Findings]] = {}
    if doubts:  # first, since it takes the longest
        measures["doubts"] = partial(
            _doubts_in_lexicon, build, lexicon.workspace, doubts, _fetch_model(quiet)
        )
    measures |= {
        **{name: partial(survey.before_cleaning, build, name, cache) for name in dictionaries},
        "best clues": partial(survey.after_cleaning, build, cache),
        "coverage": partial(survey.coverage, build),
        "overlap": partial(survey.overlap, build),
    }

    def combine(found: dict[str, Findings]) -> Findings:
        clues = lexicon.words().clues
        for name in dictionaries:
            survey.add_clues(found[name], clues)
        return {
            "lexicon": build.id,
            **found["best clues"],
            "before": {name: found[name] for name in dictionaries},
            **found["coverage"],
            **found["overlap"],
            **found.get("doubts", {}),
            **{name: build.record[name] for name in ("tables", "counts", "gates", "sources")},
        }

    return _run_flow(AuditJob(f"lexicon {build.id}", measures, combine, quiet))


def _doubts_in_file(listed: list[Listed], workspace: Workspace, count: int, no_model: str | None) -> Findings:
    from lexicon.quality.doubts.ranking import of_file

    try:
        build = find_build(workspace)
    except NoLexicon:
        build = None
    return of_file(listed, build, no_model).findings(count)


def _doubts_in_lexicon(build: Build, workspace: Workspace, count: int, no_model: str | None) -> Findings:
    from lexicon.quality.doubts.ranking import open_doubts

    return open_doubts(build, workspace, no_model).findings(count)


def _fetch_model(quiet: bool) -> str | None:
    """Here, since a worker could show no progress bar. Gives the reason if it cannot be had."""
    from lexicon.embeddings import NoModel, model_files

    try:
        model_files(quiet=quiet)
    except NoModel as error:
        return str(error)
    return None


def _run_flow(job: AuditJob) -> Audit:
    token = current_audit.set(job)
    try:
        with job.display, job.workers:
            if not names_a_server():  # there, each task should show how long its work took
                prepare_environment()
                for name in job.measures:
                    job.start(name)
            with displayed_session(job.display):
                from flows.audit_flow import audit_clues

                audit_clues(job.subject, list(job.measures))
    finally:
        current_audit.reset(token)
    return job.report
