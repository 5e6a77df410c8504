"""`batch`: many puzzles of one kind, with that kind's own options."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from lexicon import limits
from lexicon.cli import session
from lexicon.cli.groups import grouped
from lexicon.cli.options import Author, BatchCommand, GeneratorOptions, Json, Seed, Title, WordSource
from lexicon.cli.output import NameLine, Page, Solution
from lexicon.cli.themes import BatchSource, named
from lexicon.errors import OutOfBudget, WordquarryError
from lexicon.export.wording import counted
from lexicon.puzzles.wear import dealt_words
from lexicon.registry import KINDS, part_of

_FAILURES_SHOWN = 10
_UNPLACED_SHOWN = 20  # with more, the list was never meant to fit one grid

app = typer.Typer(
    name="batch",
    no_args_is_help=True,
    help="Make many puzzles of one kind, on every core or on a cluster.\n\n"
    "Example: wordquarry batch crossword --count 200 --seed 1 -o autumn",
)


@dataclass(frozen=True)
class BatchOptions:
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
    variety: Annotated[
        bool | None,
        Option("--variety/--no-variety", help="Spread the answers and rotate their clues. On by default."),
    ] = None
    max_uses: Annotated[
        int | None, Option(metavar="N", min=1, help="No answer is in more puzzles than this.")
    ] = None
    avoid: Annotated[
        list[Path] | None, Option(metavar="DIR", help="Count an earlier batch's puzzles as used. Repeatable.")
    ] = None
    title: Title = None
    author: Author = None
    solution: Solution = None
    page: Page = "letter"
    name_line: NameLine = False
    json: Json = False


def _add_command(kind: str, part: BatchCommand) -> None:
    def command(batch: BatchOptions, options: GeneratorOptions, source: WordSource) -> None:
        _run(kind, batch, options.keywords(), source)

    command.__annotations__ |= {"options": part.options, "source": part.source}
    about = f"Make many {part.plural}.\n\nExample: wordquarry batch {kind} {part.example}"
    app.command(kind, help=about)(grouped(command))


for _kind in KINDS:
    _add_command(_kind, part_of(_kind, "command"))


def _run(kind: str, batch: BatchOptions, options: dict[str, Any], source: WordSource) -> None:
    import flows

    lists = source.for_batch(kind, options)
    result = flows.batch(
        kind,
        lists,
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
        variety=batch.variety,
        max_uses=batch.max_uses,
        avoid=batch.avoid or (),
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
        if result.rewritten:
            print(f"Wrote {counted(result.rewritten, 'file')} for the puzzles that were there.")
        for name, uses in ("Answers", result.answers), ("Clues", result.clues):
            if uses:
                print(f"{name}: {_recurrence(uses)}")
    own = dealt_words(lists[0]) if source.names_a_file and isinstance(source, BatchSource) else ()
    if unused := [word for word in own if word not in result.answers]:
        session.note(f"In no puzzle: {named(unused, lists[0])}.")
    elif 0 < len(result.unplaced) <= _UNPLACED_SHOWN:
        counts = [f"{word} ({count:,})" for word, count in result.unplaced.most_common()]
        session.note(f"Left out, and of how many puzzles: {', '.join(counts)}.")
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
        shown = failed if len(failed) <= _FAILURES_SHOWN else [*failed[:_FAILURES_SHOWN], "..."]
        session.note(f"No puzzle {', '.join(shown)}: {reason}")
    if failures:
        only_budget = all(isinstance(error, OutOfBudget) for error in failures.values())
        failure = OutOfBudget if only_budget else WordquarryError
        raise failure(
            f"{len(failures):,} of {count:,} puzzles failed. The same command tries just those again."
        )
