"""Builds the lexicon: fetch, parse, curate, check and publish. Prefect is imported only if there is work."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from flows.jobs import job_for
from flows.runtime import displayed_session, names_a_server, prepare_environment
from lexicon.store.lexicon import Lexicon
from lexicon.workspace import Workspace

if TYPE_CHECKING:
    from lexicon.pipeline.job import Job


def build(
    workspace: str | Path | Workspace | None = None,
    *,
    sources: Mapping[str, str | Path] | None = None,
    without: str | Iterable[str] = (),
    origin: str | None = None,
    refresh: bool = False,
    force: bool = False,
    commercial: bool = False,
    accept_changes: bool = False,
    quiet: bool = False,
) -> Lexicon:
    """Builds and publishes the workspace's lexicon, running only the stages whose inputs have changed.

    `sources` gives files by source name, and `without` leaves sources out of this build. `origin` is `auto`,
    `upstream` or `mirror`. `refresh` downloads again, and `force` recomputes from the raw files.
    `commercial` keeps only the sources whose terms allow selling puzzles. `accept_changes` publishes a build
    in which a refreshed source has moved many words.
    """
    from lexicon.pipeline.job import Order

    given = {name: Path(path).expanduser() for name, path in (sources or {}).items()}
    left_out = (without,) if isinstance(without, str) else tuple(without)
    order = Order(
        Workspace.find(workspace), given, left_out, origin, refresh, force, commercial, accept_changes
    )
    with job_for(order, quiet=quiet) as job:
        if job.is_built():
            job.display.note("Nothing has changed since this lexicon was built.")
            job.publish()
        else:
            _run_flow(job)
        return Lexicon.open(order.workspace, job.plan.id)


def _run_flow(job: "Job") -> None:
    if not names_a_server():  # there, each task should show how long its work took
        prepare_environment()
        job.start_early()
        job.workers.wait_for_a_core()  # Prefect would slow the parsers, and the next stages leave one idle
    with displayed_session(job.display):
        from flows.build_flow import build_lexicon

        order = job.order
        build_lexicon(
            workspace=str(order.workspace.root),
            sources={name: str(path) for name, path in order.sources.items()},
            without=order.without,
            origin=job.origin,
            refresh=order.refresh,
            force=order.force,
            commercial=order.commercial,
            accept_changes=order.accept_changes,
        )
