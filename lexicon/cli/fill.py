"""`wordquarry fill`."""

import json
import time
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from lexicon.cli import session
from lexicon.cli.groups import grouped
from lexicon.cli.options import MinScore, Seed, Timeout, WordSource, announced
from lexicon.cli.output import Output
from lexicon.errors import BadInput, Impossible, OutOfBudget
from lexicon.export.saved import IMPORTED, load
from lexicon.files import read_text
from lexicon.inputs.lists import Reading
from lexicon.inputs.patterns import read_pattern
from lexicon.languages import Language
from lexicon.puzzles.crosswords.filling import checked_pattern, fill
from lexicon.puzzles.crosswords.model import Crossword
from lexicon.puzzles.model import OPEN
from lexicon.puzzles.recipes import Vocabulary

app = typer.Typer()

Files = Annotated[
    list[Path],
    typer.Argument(
        metavar="PATTERN_FILE...",
        help="Rows of # for a block and . for an open cell; or a .json, .puz, .ipuz or .xd crossword.",
    ),
]


@app.command("fill")
@grouped
def fill_patterns(
    files: Files,
    source: WordSource,
    output: Output,
    min_score: MinScore = 0,
    seed: Seed = None,
    timeout: Timeout = 30,
) -> None:
    """Complete your own crossword patterns, keeping the letters already in them.

    The timeout is for each pattern. The exit status is 3 if one is impossible, and 4 if time ran out.

    Example: wordquarry fill monday.txt --min-score 50 -o monday.puz
    """
    if output.output and len(files) > 1:
        raise BadInput("A file holds one puzzle. Give one pattern with -o, or use --json for several.")
    patterns = [_read(file, Reading(**source.reading()).letters) for file in files]
    words, seed = source.load(Vocabulary("standard")), announced(seed)
    failures: list[Impossible | OutOfBudget] = []
    for file, pattern in zip(files, patterns, strict=True):
        start = time.monotonic()
        try:
            puzzle = fill(words, pattern, seed=seed, min_score=min_score, timeout=timeout)
        except (Impossible, OutOfBudget) as failure:
            failures.append(failure)
            if output.json:
                _report("impossible" if isinstance(failure, Impossible) else "timeout", start, None, failure)
            if len(files) == 1:
                raise
            session.note(f"{file}: {failure}")
            continue
        if output.json:
            _report("filled", start, puzzle)
        output.keep_original(file)
        _show(puzzle, output, f"{file}:" if len(files) > 1 else "")
    if failures:
        worst = max(failures, key=lambda failure: failure.exit_status)
        raise type(worst)(f"{len(failures)} of the {len(files)} patterns could not be filled.")


def _read(file: Path, language: Language) -> tuple[str, ...] | Crossword:
    """A .json file may be a saved puzzle, or just a list of rows."""
    suffix = file.suffix.lower()
    if suffix in IMPORTED or (suffix == ".json" and '"format"' in read_text(file)):
        if not isinstance(puzzle := load(file), Crossword):
            raise BadInput(f"{file} is a {puzzle.kind}, and only a crossword can be filled.")
        if unfinished := sum(bool(entry.clue) and OPEN in entry.answer for entry in puzzle.entries):
            session.note(f"{file}: the clues of unfinished answers will be replaced. It has {unfinished}.")
        return puzzle
    return checked_pattern(read_pattern(file, language), language, str(file))


def _report(status: str, start: float, puzzle: Crossword | None, reason: Exception | None = None) -> None:
    line = {
        "status": status,
        "seconds": round(time.monotonic() - start, 3),
        "grid": puzzle and puzzle.grid,
        "reason": reason and str(reason),
    }
    print(json.dumps(line, ensure_ascii=False), flush=True)


def _show(puzzle: Crossword, output: Output, heading: str) -> None:
    """By default the grid is printed as a pattern, so that it can be edited and filled again."""
    if output.output or (output.solution is not None and not output.json):
        replace(output, json=False).emit(puzzle)
        if unclued := sum(entry.clue is None for entry in puzzle.entries):
            session.note(f"{unclued} of the {len(puzzle.entries)} entries have no clue.")
    elif not output.json:
        rows = (puzzle.mirrored() if puzzle.right_to_left else puzzle).grid  # in the order of typing
        lines = [heading, *rows, ""] if heading else rows
        print("\n".join(lines), flush=True)
    if puzzle.timed_out:
        session.note("The timeout cut the polishing short, so this seed may not give the same grid again.")
