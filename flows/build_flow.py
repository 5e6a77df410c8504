"""The build as Prefect sees it: a task for each source and each stage. It imports Prefect."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from prefect import Task, flow, task
from prefect.cache_policies import NO_CACHE
from prefect.client.schemas.objects import State, TaskRun
from prefect.futures import PrefectFuture
from prefect.runtime import task_run
from prefect.states import Completed

from flows import artifacts
from flows.jobs import current_build, job_for
from flows.runtime import runs_are_kept
from flows.tasks import logging_to_prefect, wait_for_all
from lexicon.pipeline.job import Order
from lexicon.sources.download import TemporaryFailure
from lexicon.store.builds import read_build
from lexicon.store.publish import read_history
from lexicon.workspace import Workspace

DOWNLOAD_RETRIES = 2

log = logging.getLogger("lexicon.pipeline")


@flow(name="wordquarry build", persist_result=False)
def build_lexicon(
    workspace: str | None = None,
    sources: dict[str, str] | None = None,
    without: Sequence[str] = (),
    origin: str | None = None,
    refresh: bool = False,
    force: bool = False,
    commercial: bool = False,
    accept_changes: bool = False,
) -> str:
    """Fetches the sources, runs the stages whose inputs have changed, and publishes. Gives the build's id."""
    given = {name: Path(path).expanduser() for name, path in (sources or {}).items()}
    order = Order(
        Workspace.find(workspace), given, tuple(without), origin, refresh, force, commercial, accept_changes
    )
    with logging_to_prefect(), job_for(order) as job, job.workers:
        wait_for_all(fetch.with_options(name=f"fetch {name}").submit(name) for name in job.sources)
        stages: dict[str, PrefectFuture[Any]] = {}
        for name, step in job.steps.items():
            earlier = [stages[each] for each in step.after]
            stages[name] = run_stage.with_options(name=name).submit(
                name, return_state=False, wait_for=earlier
            )
        wait_for_all(stages.values())
        needed = {name for step in job.steps.values() for name in step.after}
        last_stages = [future for name, future in stages.items() if name not in needed]
        return str(publish(return_state=False, wait_for=last_stages))


def _is_temporary(_task: Task[..., Any], _run: TaskRun, state: State[Any]) -> bool:
    return isinstance(state.data, TemporaryFailure)


# Prefect's cache would go by a path's name, so sources and stages keep their own, by content.
@task(
    task_run_name="fetch {source}",
    retries=DOWNLOAD_RETRIES,
    retry_delay_seconds=[0.5, 1],
    retry_condition_fn=_is_temporary,
    cache_policy=NO_CACHE,
)
def fetch(source: str) -> State[Any]:
    """Finds or downloads a source's file. After the last retry, it turns to the mirror."""
    was_downloaded = current_build.get().fetch(source, may_retry=task_run.run_count <= DOWNLOAD_RETRIES)
    return Completed() if was_downloaded else Completed(name="Cached", message="The file is at hand.")


@task(task_run_name="{stage}", cache_policy=NO_CACHE)
def run_stage(stage: str) -> State[Any]:
    """Runs a stage in a worker process, unless its result is kept."""
    outcome = current_build.get().start_step(stage).result()
    if outcome is None:
        return Completed(name="Cached", message="Its inputs and its code are unchanged.")
    return Completed(message=outcome)


@task(task_run_name="publish", cache_policy=NO_CACHE)
def publish() -> str:
    """Makes the build current, and describes it."""
    job = current_build.get()
    earlier_builds = read_history(job.workspace)
    if job.steps:
        job.install()
    build = read_build(job.publish())
    log.info("Lexicon %s is in %s", build.id, build.folder)
    if runs_are_kept():
        artifacts.describe_build(build)
        if earlier_builds:
            artifacts.describe_changes(job, earlier_builds[-1], build.id)
    return build.id
