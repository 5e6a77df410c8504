"""The steps of a build, and their order.

Each stage is a module here, which reads the tables before it, calls a pure function, and writes its own. Only
the process that runs a stage imports it, since its libraries take seconds to load.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib import import_module

from lexicon.pipeline.plan import STAGES, Plan
from lexicon.pipeline.results import StageResult
from lexicon.processes import usable_cores
from lexicon.store.builds import Build

_MOST_CLUE_PARTS = 6  # each loads the whole dictionary, so more would save little


@dataclass(frozen=True)
class Step:
    name: str
    after: tuple[str, ...]
    run: Callable[[], str]  # gives its outcome in a few words
    result: StageResult | None = None
    checks: bool = False  # so it runs in the process that keeps Great Expectations loaded

    def is_cached(self) -> bool:
        return self.result is not None and self.result.is_done()


def steps(plan: Plan, last: Build | None, *, accept_changes: bool = False) -> list[Step]:
    """Each comes after those that it needs. They leave a build in `plan.draft`, compared with `last`."""
    parses = {
        source: Step(f"parse {source.name}", (), _work("parse.run", plan.raws[source.name], result), result)
        for source, result in (plan.defining | plan.parses).items()  # the slowest first
    }
    senses = Step(
        "senses",
        tuple(parses[source].name for source in plan.defining),
        _work("senses.run", plan.defining, plan.senses),
        plan.senses,
    )
    words = Step(
        "words",
        (senses.name, *(parse.name for parse in parses.values())),
        _work("words.run", plan.parses, plan.senses, plan.words),
        plan.words,
    )
    parts = min(usable_cores(), _MOST_CLUE_PARTS)
    inputs = plan.defining, plan.senses, plan.words, plan.clues
    cuts = [
        Step(f"cut clues {part + 1}", ("words",), _work("clues.cut", *inputs, part, parts), plan.clues)
        for part in range(parts)
    ]
    rank = _work("clues.rank", plan.words, plan.clues, parts)
    correct = _work("finish.correct", plan.senses, plan.words, plan.clues, plan.corrections, plan.draft)
    all_cut = tuple(cut.name for cut in cuts)
    return [
        *parses.values(),
        senses,
        words,
        *cuts,
        Step("rank clues", all_cut, rank, plan.clues),
        # A core is free from here on, and so is the memory that cutting takes.
        Step("load gates", all_cut, _work("check.load"), checks=True),
        Step("corrections", ("rank clues",), correct),
        Step(
            "gates",
            ("corrections", "load gates"),
            _work("check.run", plan, last, accept_changes),
            checks=True,
        ),
        Step("index", ("corrections",), _work("index.run", plan.draft)),
    ]


def _work(function: str, *arguments: object) -> Callable[[], str]:
    return partial(_call, function, *arguments)


def _call(function: str, *arguments: object) -> str:
    module, name = function.split(".")
    return str(getattr(import_module(f"{STAGES}.{module}"), name)(*arguments))
