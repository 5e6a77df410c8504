"""`export`: prints a saved puzzle again, in any format."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from lexicon.cli import session
from lexicon.cli.groups import grouped
from lexicon.cli.output import Output
from lexicon.errors import BadInput
from lexicon.export import load
from lexicon.export.wording import fault_warnings
from lexicon.puzzles.crosswords.model import Crossword

app = typer.Typer()


@app.command()
@grouped
def export(
    file: Annotated[Path, typer.Argument(metavar="PUZZLE", help="A .json, .puz, .ipuz or .xd file.")],
    output: Output,
    word_bank: Annotated[
        bool | None, typer.Option("--word-bank/--no-word-bank", help="List a crossword's answers as a help.")
    ] = None,
) -> None:
    """Show a saved puzzle, or write it as .txt, .json, .pdf, .svg, .puz, .ipuz, .jpz or .xd.

    Example: wordquarry export puzzle.json -o puzzle.pdf --page a4 --name-line
    """
    puzzle = load(file)
    if isinstance(puzzle, Crossword) and word_bank is not None:
        puzzle = replace(puzzle, word_bank=word_bank)
    elif word_bank:
        raise BadInput(
            f"Only a crossword has a word bank, and {file} is a {puzzle.kind}. Leave out --word-bank."
        )
    output.emit(puzzle)
    for warning in fault_warnings(puzzle):
        session.note(f"Warning: {warning}")
