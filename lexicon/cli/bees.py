"""`wordquarry bee`: solve and generate."""

import json
from dataclasses import asdict, dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from lexicon import export, limits
from lexicon.cli import session
from lexicon.cli.groups import grouped
from lexicon.cli.options import BatchCommand, Seed, WordSource, announced
from lexicon.cli.output import Output
from lexicon.errors import BadInput, Impossible
from lexicon.export.text.bees import bee_text
from lexicon.puzzles import Bee, bee_hints, bee_series, solve_bee
from lexicon.puzzles.bees.generating import Mood
from lexicon.puzzles.recipes import Vocabulary

HintSheet = Annotated[bool | None, Option("--hints/--no-hints", help="Add the hint sheet, to text or JSON.")]

app = typer.Typer(
    name="bee",
    no_args_is_help=True,
    help="Solve and make Spelling Bees.\n\nExample: wordquarry bee generate --mood laconic",
)


@dataclass(frozen=True)
class BeeOptions:
    """What a new hive should be."""

    hive_size: Annotated[int, Option(metavar="N", help="From 5 to 9 letters.")] = 7
    mood: Annotated[
        Mood | None, Option(help="Seven letters give 25 to 60 answers; laconic 12 to 24; garrulous over 60.")
    ] = None
    min_answers: Annotated[int | None, Option(metavar="N", min=0, help="The fewest answers.")] = None
    max_answers: Annotated[int | None, Option(metavar="N", min=0, help="The most answers.")] = None
    min_points: Annotated[int | None, Option(metavar="N", min=0, help="The fewest points in all.")] = None
    max_points: Annotated[int | None, Option(metavar="N", min=0, help="The most points in all.")] = None
    allow_s: Annotated[bool, Option("--allow-s", help="Let S be one of the letters.")] = False
    history: Annotated[
        Path | None,
        Option(metavar="FILE", help="Hives not to repeat: earlier --json output, or letters, centre first."),
    ] = None

    def keywords(self) -> dict[str, Any]:
        if self.history is None:
            return asdict(self) | {"history": []}
        from lexicon.inputs.games import read_history

        hives = read_history(self.history)
        first = f" The first is {hives[0]!r}, centre first." if hives else ""
        session.note(f"Hives read from {self.history}: {len(hives):,}.{first}")
        return asdict(self) | {"history": hives}


BEE = BatchCommand(BeeOptions, "Spelling Bees", "--count 365 --seed 2027 -o dailies")


@app.command()
@grouped
def solve(
    letters: Annotated[str, Argument(help="The hive, centre first.")],
    source: WordSource,
    output: Output,
    hints: HintSheet = None,
) -> None:
    """Show a hive's answers, points, ranks, bonus words and hint sheet.

    Example: wordquarry bee solve rdghnou --no-solution
    """
    output.require_fit("bee")
    _show(solve_bee(source.load(Vocabulary("common")), letters), output, hints, spoilers=True)


@app.command()
@grouped
def generate(
    options: BeeOptions,
    source: WordSource,
    output: Output,
    count: Annotated[int, Option(metavar="K", help="How many, with no hive repeated.")] = 1,
    hints: HintSheet = None,
    seed: Seed = None,
) -> None:
    """Make a Spelling Bee that has a common pangram.

    Example: wordquarry bee generate --hive-size 6 --count 7 --history played.jsonl --json
    """
    limits.require_between("The count", count, 1, limits.COUNT)
    if count > 1 and output.output:
        raise BadInput(
            "-o writes one puzzle. For more, redirect --json to a file, or use `wordquarry batch bee`."
        )
    output.require_fit("bee")
    keywords, made = options.keywords(), 0
    series = bee_series(source.for_kind("bee", keywords), seed=announced(seed), **keywords)
    for made, puzzle in enumerate(islice(series, count), 1):
        if made > 1 and not output.json:
            print("\n")
        _show(puzzle, output, hints, spoilers=False)
    if made < count:
        raise Impossible(
            f"Only {made:,} hives meet the order, not {count:,}. Widen its bounds, or --allow-s."
        )


def _show(bee: Bee, output: Output, hints: bool | None, *, spoilers: bool) -> None:
    """`spoilers` says whether to print the hints and the answers if the user has not said."""
    solution = spoilers if output.solution is None else output.solution
    sheet = spoilers if hints is None else hints
    if output.json and hints:
        if output.output:
            replace(output, json=False).emit(bee)
        record = json.loads(export.to_json(output.titled(bee))) | {"hints": asdict(bee_hints(bee))}
        print(json.dumps(record, ensure_ascii=False))
    else:
        output.emit(bee, lambda titled, _: bee_text(titled, solution, sheet))
