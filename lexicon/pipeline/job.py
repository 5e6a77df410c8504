"""One run of `build`: its steps and their order. Who schedules them is left to `flows`."""

import os
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path

from lexicon.curation.corrections import clue_warnings, read_corrections
from lexicon.errors import BadInput
from lexicon.files import read_bytes, write_whole
from lexicon.pipeline.display import Display
from lexicon.pipeline.plan import Plan
from lexicon.pipeline.stages import Step, steps
from lexicon.pipeline.workers import Workers
from lexicon.sources.fetch import Raw, RawData
from lexicon.sources.own import all_sources
from lexicon.sources.source import ORIGINS, Source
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
    commercial: bool = False
    accept_changes: bool = False


@contextmanager
def begin(order: Order, display: Display) -> Iterator["Job"]:
    """Checks the order, and holds the workspace until the job is over."""
    job = Job(order, display)
    with publish.sole_builder(order.workspace, display.note):
        try:
            job.gather()
            with job.workers:
                yield job
        finally:
            job.raw_data.sweep()


class Job:
    def __init__(self, order: Order, display: Display) -> None:
        self.order, self.display, self.workers = order, display, Workers()
        self.workspace = order.workspace
        self.raw_data = RawData(self.workspace.raw_data, display.note)
        self.origin = order.origin or os.environ.get("WORDQUARRY_ORIGIN") or "auto"
        if self.origin not in ORIGINS:
            raise BadInput(f"The origin must be one of {', '.join(ORIGINS)}, not {self.origin!r}.")
        self._settings = self.workspace.settings()
        self._commercial = order.commercial or self._settings["commercial"]
        self.sources = _sources_to_use(order, self._settings["without"])
        self._unsellable: list[str] = []
        self._raws: dict[str, Raw] = {}
        self._corrections: Path | None = None

    @property
    def plan(self) -> Plan:
        raws = {name: self._raws[name] for name in self.sources}
        if self._commercial:
            raws = {name: raw for name, raw in raws.items() if not raw.edition.caution}
        _require_words(raw.source for raw in raws.values())
        return Plan(self.workspace, raws, self._corrections)

    def gather(self) -> None:
        """Takes in what is on this machine, so that a fault there shows before anything slow starts."""
        publish.read_history(self.workspace)
        for name, source in list(self.sources.items()):
            if raw := self.raw_data.at_hand(source, self.order.sources.get(name), refresh=self.order.refresh):
                self._raws[name] = raw
            elif self._commercial and not self._may_be_sellable(source):
                del self.sources[name]  # there is no use in downloading it
                self._unsellable.append(name)
        if (corrections := self.workspace.corrections).exists():
            self._corrections = publish.drafts_folder(self.workspace) / corrections.name
            write_whole(self._corrections, read_bytes(corrections))
            for warning in clue_warnings(read_corrections(corrections)):
                self.display.note(f"Warning: {corrections.name}, {warning}")

    def is_built(self) -> bool:
        """Whether there is nothing to do but `publish`."""
        if self.order.force or len(self._raws) < len(self.sources):
            return False
        return publish.whole_build(self.workspace, self.plan.id) is not None

    def start_early(self) -> None:
        """Begins what can be begun. `fetch` and `start_step` take it over."""
        missing = [name for name in self.sources if name not in self._raws]
        for name in missing:
            self._start_download(name, may_retry=True)
        if not missing:
            for name in self.steps:
                self.start_step(name)

    def fetch(self, name: str, *, may_retry: bool) -> bool:
        """Whether it had to be downloaded. With `may_retry`, a `TemporaryFailure` is the caller's."""
        if name in self._raws:
            return False
        try:
            self._raws[name] = self._start_download(name, may_retry).result()
        finally:
            self.workers.forget(f"fetch {name}")
        return self._raws[name].is_fresh

    @cached_property
    def steps(self) -> dict[str, Step]:
        """Each comes after those that it needs. Ask once the sources are fetched."""
        if self.is_built():  # what was downloaded is what was here
            return {}
        history = publish.read_history(self.workspace)
        last = publish.whole_build(self.workspace, history[-1]) if history else None
        return {step.name: step for step in steps(self.plan, last, accept_changes=self.order.accept_changes)}

    def start_step(self, name: str) -> Future[str | None]:
        """Its outcome will be None if its result was kept from an earlier build."""
        step = self.steps[name]
        return self.workers.start(name, partial(self._run, step), step.after)

    def install(self) -> None:
        """Moves what the steps made among the builds."""
        for gate in publish.install(self.workspace, self.plan.draft).record["gates"]:
            if gate["result"] == "warned":
                self.display.note(f"Warning: expected {gate['expects']}, but found {gate['found']}.")

    def publish(self) -> Path:
        """Makes the build current, keeps the files that it was made from, and gives its folder."""
        plan = self.plan
        build = publish.whole_build(self.workspace, plan.id)
        assert build, "the stages have not been run"
        sources = {name: raw.describe() for name, raw in plan.raws.items()}
        provenance = {
            "sources": sources,
            "corrections": plan.corrections_hash,
            "without": self._settings["without"],
            "settings": {key: self._settings[key] for key in ("commercial", "sources", "profiles")},
        }
        publish.publish(self.workspace, build, provenance)
        for raw in plan.raws.values():
            self.raw_data.keep(raw)
        for result in plan.results:
            result.discard_older()
        if left_out := [*self._unsellable, *(name for name in self.sources if name not in plan.raws)]:
            self.display.note(f"Left out, since their terms may bar selling: {', '.join(left_out)}.")
        return build.folder

    def _may_be_sellable(self, source: Source) -> bool:
        """A refresh may end with the copy that is kept, whatever its origin."""
        origins = source.origins("auto" if self.order.refresh else self.origin)
        return not all(source.editions[origin].caution for origin in origins)

    def _start_download(self, name: str, may_retry: bool) -> Future[Raw]:
        return self.workers.start(f"fetch {name}", partial(self._download, name, may_retry))

    def _download(self, name: str, may_retry: bool) -> Raw:
        with self.display.line(f"fetch {name}") as line:

            def progress(done: int, total: int | None) -> None:
                self.workers.pool.require_open()
                line.downloaded(done, total)

            raw = self.raw_data.download(self.sources[name], self.origin, progress, may_retry=may_retry)
            line.outcome = (
                f"{raw.origin}, {raw.path.stat().st_size / 1e6:.1f} MB" if raw.is_fresh else "unchanged"
            )
        return raw

    def _run(self, step: Step) -> str | None:
        if not self.order.force and step.is_cached():
            with self.display.line(step.name) as line:
                line.outcome = "unchanged"
            return None
        pool = self.workers.checker if step.checks else self.workers.pool
        with self.workers.cores, self.display.line(step.name) as line:
            line.outcome = pool.run(step.run)
        return line.outcome


def _sources_to_use(order: Order, always_without: list[str]) -> dict[str, Source]:
    sources, left_out = all_sources(order.workspace), [*order.without, *always_without]
    for name in [*order.sources, *left_out]:
        if name not in list(sources):
            raise BadInput(f"{name!r} is not a source. The sources are {', '.join(sources)}.")
        if name in order.sources and name in left_out:
            raise BadInput(f"{name} is both given and left out. Drop one of the two.")
    sources = {name: source for name, source in sources.items() if name not in left_out}
    _require_words(sources.values())
    return sources


def _require_words(sources: Iterable[Source]) -> None:
    if not any(source.role in ("dictionary", "words") for source in sources):
        raise BadInput("A lexicon needs words. Keep at least one dictionary or word list, such as scowl.")
