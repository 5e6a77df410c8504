"""The audit as Prefect sees it: a task for each measure. It imports Prefect."""

from prefect import flow, task
from prefect.artifacts import create_markdown_artifact
from prefect.cache_policies import NO_CACHE

from flows.jobs import current_audit
from flows.runtime import runs_are_kept
from flows.tasks import logging_to_prefect, wait_for_all


@flow(name="wordquarry audit", persist_result=False)
def audit_clues(subject: str, measures: list[str]) -> None:
    """Measures the clues of a lexicon or a file."""
    job = current_audit.get()
    with logging_to_prefect(), job.workers:
        wait_for_all(measure.with_options(name=name).submit(name) for name in measures)
        if runs_are_kept():
            create_markdown_artifact(job.report.to_markdown(), "audit", f"The audit of {subject}")


@task(task_run_name="{name}", cache_policy=NO_CACHE)
def measure(name: str) -> None:
    """Takes one measure in a worker process."""
    current_audit.get().start(name).result()
