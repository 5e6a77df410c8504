"""One run of `build`: its steps and their order. Who schedules them is left to `flows`."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from lexicon.curation.corrections import read_corrections
from lexicon.errors import BadInput
from lexicon.files import read_bytes, write_whole
from lexicon.pipeline.display import Display
from lexicon.pipeline.plan import Plan
from lexicon.pipeline.stages import Step, steps
from lexicon.pipeline.workers import Task, Workers
from lexicon.sources.catalogue import CATALOGUE, require_known
from lexicon.sources.fetch import ORIGINS, Raw, RawData
from lexicon.store import publish
from lexicon.workspace import Workspace


@dataclass(frozen=True)
class Order:
    """What the user asked for."""

    workspace: Workspace
    sources: Mapping[str, Path] = field(default_factory=dict)
    without: tuple[str, ...] = ()
    origin: str | None = None
    refresh: bool = False
    force: bool = False


@contextmanager
def begin(order: Order, display: Display, workers: Workers) -> Iterator["Job"]:
    """Checks the order, and holds the workspace until the job is over."""
    job = Job(order, display, workers)
    with publish.sole_builder(order.workspace, display.note):
        try:
            job.gather()
            yield job
        finally:
            job.raw_data.sweep()


class Job:
    def __init__(self, order: Order, display: Display, workers: Workers) -> None:
        self.order, self.display, self.workers = order, display, workers
        self.workspace = order.workspace
        self.raw_data = RawData(self.workspace.raw_data, display.note)
        self._origin = order.origin or os.environ.get("WORDQUARRY_ORIGIN") or "auto"
        if self._origin not in ORIGINS:
            raise BadInput(f"The origin must be one of {', '.join(ORIGINS)}, not {self._origin!r}.")
        self._always_without = self.workspace.settings()["without"]
        self._names = _sources_to_use(order, self._always_without)
        self._raws: dict[str, Raw] = {}
        self._corrections: Path | None = None

    @property
    def plan(self) -> Plan:
        return Plan(self.workspace, {name: self._raws[name] for name in self._names}, self._corrections)

    def gather(self) -> None:
        """Takes in what is on this machine, so that a fault there shows before anything slow starts."""
        publish.read_history(self.workspace)
        for name in self._names:
            if raw := self.raw_data.at_hand(
                CATALOGUE[name], self.order.sources.get(name), refresh=self.order.refresh
            ):
                self._raws[name] = raw
        if (corrections := self.workspace.corrections).exists():
            self._corrections = publish.drafts_folder(self.workspace) / corrections.name
            write_whole(self._corrections, read_bytes(corrections))
            read_corrections(corrections)

    def is_built(self) -> bool:
        """Whether there is nothing to do but `publish`."""
        if self.order.force or len(self._raws) < len(self._names):
            return False
        return publish.whole_build(self.workspace, self.plan.id) is not None

    def fetches(self) -> list[Task]:
        return [Task(f"fetch {name}", partial(self._fetch, name)) for name in self._names]

    def stages(self) -> list[Task]:
        """Each comes after those that it needs. Ask once the fetches are done."""
        plan = self.plan
        if self.is_built():  # what was downloaded is what was here
            return []

        tasks = [Task(step.name, partial(self._run, step), step.after) for step in steps(plan)]
        return [*tasks, Task("install", partial(self._install, plan), [task.name for task in tasks])]

    def publish(self) -> Path:
        """Makes the build current, keeps the files that it was made from, and gives its folder."""
        plan = self.plan
        build = publish.whole_build(self.workspace, plan.id)
        assert build, "the stages have not been run"
        sources = {name: raw.describe() for name, raw in plan.raws.items()}
        provenance = {
            "sources": sources,
            "corrections": plan.corrections_hash,
            "without": self._always_without,
        }
        publish.publish(self.workspace, build, provenance)
        for raw in plan.raws.values():
            self.raw_data.keep(raw)
        for result in plan.results:
            result.discard_older()
        return build.folder

    def _fetch(self, name: str) -> None:
        if name in self._raws:
            return
        with self.display.step(f"fetch {name}") as step:

            def progress(done: int, total: int | None) -> None:
                self.workers.require_running()
                step.downloaded(done, total)

            raw = self._raws[name] = self.raw_data.download(CATALOGUE[name], self._origin, progress)
            step.outcome = f"{raw.origin}, {raw.path.stat().st_size / 1e6:.1f} MB"

    def _run(self, step: Step) -> None:
        with self.workers.cores, self.display.step(step.name) as shown:
            shown.outcome = (
                "unchanged" if step.is_cached() and not self.order.force else self.workers.run(step.run)
            )

    def _install(self, plan: Plan) -> None:
        for gate in publish.install(self.workspace, plan.draft).record["gates"]:
            if gate["result"] == "warned":
                self.display.note(f"Warning: expected {gate['expects']}, but found {gate['found']}.")


def _sources_to_use(order: Order, always_without: list[str]) -> list[str]:
    left_out = [*order.without, *always_without]
    require_known([*order.sources, *left_out])
    for name in order.sources:
        if name in left_out:
            raise BadInput(f"{name} is both given and left out. Drop one of the two.")
    word_sources = [name for name, source in CATALOGUE.items() if source.role in ("dictionary", "words")]
    if set(word_sources) <= set(left_out):
        raise BadInput(f"A lexicon needs words. Keep at least one of {', '.join(word_sources)}.")
    return [name for name in CATALOGUE if name not in left_out]
