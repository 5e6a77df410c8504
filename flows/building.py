"""The build flow: fetch, parse, curate, check and publish."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from flows import tasks
from lexicon.store.lexicon import Lexicon
from lexicon.workspace import Workspace


def build(
    workspace: str | Path | Workspace | None = None,
    *,
    sources: Mapping[str, str | Path] | None = None,
    without: str | Iterable[str] = (),
    origin: str | None = None,
    refresh: bool = False,
    force: bool = False,
    quiet: bool = False,
) -> Lexicon:
    """Builds and publishes the workspace's lexicon, running only the stages whose inputs have changed.

    `sources` gives files by source name, and `without` leaves sources out of this build. `origin` is `auto`,
    `upstream` or `mirror`. `refresh` downloads again, and `force` recomputes from the raw files.
    """
    from lexicon.pipeline.display import Display
    from lexicon.pipeline.job import Order, begin
    from lexicon.pipeline.workers import Workers

    given = {name: Path(path).expanduser() for name, path in (sources or {}).items()}
    left_out = (without,) if isinstance(without, str) else tuple(without)
    order = Order(Workspace.find(workspace), given, left_out, origin, refresh, force)
    with Display(quiet=quiet) as display, begin(order, display, workers := Workers()) as job:
        if job.is_built():  # found out before importing Prefect, which takes seconds
            display.note("Nothing has changed since this lexicon was built.")
        else:
            tasks.run_flow("build", [job.fetches, job.stages], display, workers)
        return Lexicon.open(order.workspace, job.publish())
