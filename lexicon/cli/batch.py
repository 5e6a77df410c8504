"""`batch`: many puzzles of one kind, with that kind's own options."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from lexicon import limits
from lexicon.batches.order import Kind
from lexicon.cli import session
from lexicon.cli.bee import BeeOrder
from lexicon.cli.grids import CrosswordOrder, FillInOrder
from lexicon.cli.groups import grouped
from lexicon.cli.options import Author, Json, Seed, Title, WordSource
from lexicon.cli.output import NameLine, Page, Solution
from lexicon.cli.squaredle import SquaredleOrder
from lexicon.errors import OutOfBudget, WordquarryError

app = typer.Typer(
    name="batch",
    no_args_is_help=True,
    help="Make many puzzles of one kind, on every core or on a cluster.\n\n"
    "Example: wordquarry batch crossword --count 200 --seed 1 -o autumn",
)


@dataclass(frozen=True)
class BatchOrder:
    count: Annotated[int, Option(metavar="N", min=1, max=limits.COUNT, help="How many puzzles.")]
    output: Annotated[
        Path, Option("--output", "-o", metavar="DIR", help="The folder. Run the command again to resume.")
    ]
    seed: Seed = None
    workers: Annotated[
        int | None, Option(metavar="N", min=1, max=limits.WORKERS, help="Processes; one a core by default.")
    ] = None
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Use this Dask cluster.")] = None
    formats: Annotated[
        list[str] | None, Option("--format", metavar="LIST", help="Also write these, such as pdf,puz.")
    ] = None
    title: Title = None
    author: Author = None
    solution: Solution = None
    page: Page = "letter"
    name_line: NameLine = False
    json: Json = False


@app.command()
@grouped
def crossword(batch: BatchOrder, order: CrosswordOrder, source: WordSource) -> None:
    """Make many crosswords.

    Example: wordquarry batch crossword --count 200 --seed 1 --style swedish --format pdf -o autumn
    """
    _run("crossword", batch, order, source)


@app.command("fill-in")
@grouped
def fill_in(batch: BatchOrder, order: FillInOrder, source: WordSource) -> None:
    """Make many fill-ins.

    Example: wordquarry batch fill-in --count 50 --seed 1 --size 15 -o fill-ins
    """
    _run("fill-in", batch, order, source)


@app.command()
@grouped
def squaredle(batch: BatchOrder, order: SquaredleOrder, source: WordSource) -> None:
    """Make many Squaredles.

    Example: wordquarry batch squaredle --count 100 --seed 1 --max-words 60 -o boards
    """
    _run("squaredle", batch, order, source)


@app.command()
@grouped
def bee(batch: BatchOrder, order: BeeOrder, source: WordSource) -> None:
    """Make many Spelling Bees.

    Example: wordquarry batch bee --count 365 --seed 2027 -o dailies
    """
    _run("bee", batch, order, source)


def _run(
    kind: Kind,
    batch: BatchOrder,
    order: CrosswordOrder | FillInOrder | SquaredleOrder | BeeOrder,
    source: WordSource,
) -> None:
    import flows

    options = order.options()
    result = flows.batch(
        kind,
        order.words(source),
        batch.output,
        count=batch.count,
        seed=batch.seed,
        options=options,
        workers=batch.workers,
        scheduler=batch.scheduler,
        formats=batch.formats or (),
        title=batch.title or "",
        author=batch.author or "",
        solution=batch.solution,
        page=batch.page,
        name_line=batch.name_line,
    )
    if batch.json:
        failures = {number: str(error) for number, error in result.failures.items()}
        print(
            json.dumps(
                {"seed": result.seed, "made": result.made, "resumed": result.resumed, "failures": failures}
            )
        )
    else:
        already = f", beside {result.resumed:,} that were there" if result.resumed else ""
        print(f"Made {result.made:,} in {batch.output} with seed {result.seed}{already}.")
        for name, uses in ("Answers", result.answers), ("Clues", result.clues):
            if uses:
                print(f"{name}: {_recurrence(uses)}")
    _report(result.failures, batch.count)


def _recurrence(uses: Counter[str]) -> str:
    commonest, most = uses.most_common(1)[0]
    if most == 1:
        return f"{len(uses):,}, and none recurs."
    again = sum(count > 1 for count in uses.values())
    return f"{len(uses):,} distinct, of which {again:,} recur; {commonest!r} is in {most:,} puzzles."


def _report(failures: Mapping[int, WordquarryError], count: int) -> None:
    numbers = defaultdict(list)
    for number, error in failures.items():
        numbers[str(error)].append(str(number))
    for reason, failed in numbers.items():
        session.note(f"No puzzle {', '.join(failed[:10])}{', ...' * (len(failed) > 10)}: {reason}")
    if failures:
        only_budget = all(isinstance(error, OutOfBudget) for error in failures.values())
        failure = OutOfBudget if only_budget else WordquarryError
        raise failure(
            f"{len(failures):,} of {count:,} puzzles failed. The same command tries just those again."
        )
