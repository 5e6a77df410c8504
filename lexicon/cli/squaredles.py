"""`wordquarry squaredle`: solve, today, generate and score."""

import sys
from dataclasses import asdict, dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from lexicon import limits
from lexicon.cli import session
from lexicon.cli.groups import grouped
from lexicon.cli.options import BatchCommand, Include, Seed, Size, Timeout, WordSource, announced, parse_size
from lexicon.cli.output import Output
from lexicon.errors import BadInput
from lexicon.export.text.squaredles import WordLayout, squaredle_text
from lexicon.inputs.daily import URL, daily_board
from lexicon.puzzles import Squaredle, score_boards, solve_squaredle, squaredle
from lexicon.puzzles.recipes import Vocabulary
from lexicon.puzzles.squaredles.scoring import Rules

_FAULTS_SHOWN = 5
_LINES_A_WRITE = 2048  # one write for each line would cost more than scoring it

app = typer.Typer(
    name="squaredle",
    no_args_is_help=True,
    help="Solve, make and score Squaredle boards.\n\nExample: wordquarry squaredle solve gac/sne/wid",
)


@dataclass(frozen=True)
class SquaredleOptions:
    """What a new board should be."""

    size: Size = None
    shape: Annotated[
        str | None, Option(metavar="ROWS", help="A shape with gaps, such as _.._/..../..../_.._")
    ] = None
    letters: Annotated[str | None, Option("--letters", metavar="TEXT", help="Shuffle these letters.")] = None
    random: Annotated[bool, Option("--random", help="Draw letters by their frequency, with no search.")] = (
        False
    )
    min_words: Annotated[int | None, Option(metavar="N", min=0, help="The fewest required words.")] = None
    max_words: Annotated[int | None, Option(metavar="N", min=0, help="The most required words.")] = None
    include: Include = None
    allow_offensive: Annotated[
        bool, Option("--allow-offensive", help="Let the board spell offensive words.")
    ] = False
    timeout: Timeout = 30

    def keywords(self) -> dict[str, Any]:
        return asdict(self) | {
            "size": self.size and list(parse_size(self.size)),
            "include": self.include or [],
        }


SQUAREDLE = BatchCommand(SquaredleOptions, "Squaredles", "--count 100 --seed 1 --max-words 60 -o boards")


@dataclass(frozen=True)
class BoardDisplay:
    """How a board's words are printed."""

    by_length: Annotated[
        bool, Option("--by-length/--alphabetical", help="Group the words by length, or just sort them.")
    ] = True
    headings: Annotated[
        bool, Option("--headings/--no-headings", help="Without headings, only the words are printed.")
    ] = True
    one_a_line: Annotated[bool, Option("--one-a-line", help="One word a line, in place of columns.")] = False
    paths: Annotated[bool, Option("--paths", help="Show every path of each word.")] = False
    counts: Annotated[bool, Option("--counts", help="No spoilers: only count the words.")] = False

    def show(self, puzzle: Squaredle, output: Output, *, spoilers: bool) -> None:
        """`spoilers` says whether to print the words if the user has not said."""
        if self.counts:
            output = replace(output, solution=False)
        spoilers = (spoilers or self != BoardDisplay()) if output.solution is None else output.solution
        layout = WordLayout(self.by_length, self.headings, self.one_a_line, self.paths)
        output.emit(puzzle, lambda titled, _: squaredle_text(titled, spoilers, layout))
        if puzzle.offensive:
            which = ", ".join(puzzle.offensive) if spoilers else f"{len(puzzle.offensive)} of them"
            session.note(f"Warning: this board can spell offensive words: {which}.")
        if any(entry.capped for entry in puzzle.words):
            session.note(
                f"Note: some paths are left out. At most {limits.WORD_PATHS:,} are listed for a word, "
                f"and only one once the board has {limits.BOARD_PATHS:,}."
            )


@app.command()
@grouped
def solve(
    letters: Annotated[str, Argument(help="Row by row. _ is a gap, and / ends a row if it is not square.")],
    source: WordSource,
    output: Output,
    display: BoardDisplay,
    pad: Annotated[bool, Option("--pad", help="Fill out a short board with random letters.")] = False,
    seed: Seed = None,
) -> None:
    """Find every word on a board of up to 10x10, and every path of each.

    Example: wordquarry squaredle solve st_re/aelin/_rts_ --alphabetical
    """
    output.require_fit("squaredle")
    puzzle = solve_squaredle(
        source.load(Vocabulary("common")), letters, pad=pad, seed=announced(seed) if pad else None
    )
    display.show(puzzle, output, spoilers=True)


@app.command()
@grouped
def today(
    source: WordSource,
    output: Output,
    display: BoardDisplay,
    express: Annotated[bool, Option("--express", help="The day's smaller board.")] = False,
    config: Annotated[
        Path | None, Option(metavar="FILE", help="Read a saved copy of the site's config script.")
    ] = None,
    url: Annotated[str, Option(metavar="ADDRESS", help="Where to fetch the script from.")] = URL,
) -> None:
    """Solve the day's board from squaredle.app. The site's own word list differs a little from ours.

    Example: wordquarry squaredle today --express --counts
    """
    output.require_fit("squaredle")
    daily = daily_board(express=express, config=config, url=url)
    puzzle = solve_squaredle(source.load(Vocabulary("common")), daily.rows)
    title = f"Squaredle Express, {daily.date}" if express else f"Squaredle, {daily.date}"
    display.show(replace(puzzle, title=title, author=daily.author), output, spoilers=True)


@app.command()
@grouped
def generate(
    options: SquaredleOptions, source: WordSource, output: Output, display: BoardDisplay, seed: Seed = None
) -> None:
    """Make a board, 4x4 by default, that uses every cell and spells no offensive word.

    Example: wordquarry squaredle generate --min-words 50 --max-words 55 --include daughter
    """
    output.require_fit("squaredle")
    keywords = options.keywords()
    words = source.for_kind("squaredle", keywords)
    puzzle = squaredle(words, seed=announced(seed), **keywords)
    for word in puzzle.options["include"]:
        if word not in words:
            session.note(f"Note: {word} is not one of the list's required words, but this board requires it.")
    display.show(puzzle, output, spoilers=False)


@app.command()
@grouped
def score(
    boards: Annotated[Path, Argument(metavar="BOARDS_FILE", help="One board a line; - for standard input.")],
    source: WordSource,
    rules: Annotated[
        Rules, Option(help="Squaredle: 4 letters or more, a point each. Boggle: 3 or more, and q reads qu.")
    ] = "squaredle",
) -> None:
    """Print `board points words` for each board of a file, on every core.

    Example: wordquarry squaredle score boards.txt --rules boggle --profile standard
    """
    from lexicon.inputs.games import board_lines

    faults = 0

    def report(fault: str) -> None:
        nonlocal faults
        if (faults := faults + 1) <= _FAULTS_SHOWN:
            session.note(fault)

    scores = score_boards(source.load(Vocabulary("common")), board_lines(boards), rules=rules, report=report)
    while lines := [f"{board} {points} {words}\n" for board, points, words in islice(scores, _LINES_A_WRITE)]:
        sys.stdout.write("".join(lines))
    if faults:
        raise BadInput(f"Lines of {boards} that hold no board: {faults:,}. All the others were scored.")
