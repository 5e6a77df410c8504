"""Hands a graph of tasks to Prefect, which runs those that are independent side by side."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import ExitStack
from typing import TYPE_CHECKING

from flows.runtime import prefect_session

if TYPE_CHECKING:
    from lexicon.pipeline.display import Display
    from lexicon.pipeline.workers import Task, Workers

_THREADS = 16  # they only wait: on a download, on a worker process, or on each other


def run_flow(
    name: str, phases: Iterable[Callable[[], list[Task]]], display: Display, workers: Workers
) -> None:
    """A phase is asked for its tasks once the one before is done. The first failure stops them all."""

    def run_phases() -> None:
        with workers:
            for phase in phases:
                _run_tasks(phase())

    with ExitStack() as stack:
        with display.step("start Prefect") as step:
            stack.enter_context(prefect_session())
            step.outcome = "ready"
        from prefect import Flow
        from prefect.task_runners import ThreadPoolTaskRunner

        Flow(
            run_phases,
            name=f"wordquarry {name}",
            task_runner=ThreadPoolTaskRunner(_THREADS),
            persist_result=False,
        )()


def _run_tasks(tasks: list[Task]) -> None:
    import prefect
    from prefect.cache_policies import NO_CACHE
    from prefect.futures import PrefectFuture, as_completed

    def perform(name: str) -> None:
        next(task for task in tasks if task.name == name).work()

    futures: dict[str, PrefectFuture[None]] = {}
    for name, _, after in tasks:
        # Prefect's cache would go by a path's name, so stages keep their own, by content.
        task = prefect.Task(
            perform, name=name, task_run_name=name, cache_policy=NO_CACHE, persist_result=False
        )
        futures[name] = task.submit(
            name, return_state=False, wait_for=[futures[earlier] for earlier in after]
        )
    for future in as_completed(list(futures.values())):
        if not future.state.is_pending():  # or it was skipped, and the failure that it waited on is next
            future.result()
