"""The work that a flow's tasks take over from `build` or `audit`, which begin it while Prefect starts."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from lexicon.quality.report import FORMAT, Audit, next_steps

if TYPE_CHECKING:
    from lexicon.pipeline.job import Job, Order

Findings = dict[str, Any]

# A job holds processes, so it cannot be a parameter: Prefect inspects and stores those.
current_build: ContextVar["Job"] = ContextVar("current_build")
current_audit: ContextVar["AuditJob"] = ContextVar("current_audit")


@contextmanager
def job_for(order: "Order", *, quiet: bool = False) -> Iterator["Job"]:
    """The job that `build` began for the flow, or else a new one."""
    from lexicon.pipeline.display import Display
    from lexicon.pipeline.job import begin

    if begun := current_build.get(None):
        yield begun
        return
    with Display(quiet=quiet) as display, begin(order, display) as job:
        token = current_build.set(job)
        try:
            yield job
        finally:
            current_build.reset(token)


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
        findings = {"format": FORMAT, "doubts": [], "doubted": None, **findings, "rules": rules}
        return Audit({**findings, "next": next_steps(findings)})

    def _take(self, name: str) -> None:
        with self.workers.cores, self.display.line(f"audit {name}") as line:
            self._found[name] = self.workers.pool.run(self.measures[name])
            line.outcome = "done"
