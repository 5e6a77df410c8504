"""`book`: turns batches into a book."""

from pathlib import Path
from typing import Annotated

import typer

from lexicon.cli import session
from lexicon.cli.options import Author, Title
from lexicon.cli.output import Page
from lexicon.export import save_book
from lexicon.export.wording import counted

app = typer.Typer()


@app.command()
def book(
    sources: Annotated[
        list[Path], typer.Argument(metavar="DIR...", help="Batches' folders, or single puzzles' files.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The PDF to write.")],
    page: Page = "letter",
    large_print: Annotated[
        bool, typer.Option("--large-print", help="Set it in 16 pt type or larger.")
    ] = False,
    title: Title = None,
    author: Author = None,
) -> None:
    """Make a print-ready book: puzzles from easy to hard, with their solutions at the back.

    Example: wordquarry book easy/ hard/ -o book.pdf --page 8x10 --title "Sunday Crosswords"
    """
    made = save_book(
        sources, output, page=page, large_print=large_print, title=title or "", author=author or ""
    )
    for warning in made.warnings:
        session.note(f"Warning: {warning}")
    session.note(f"Wrote {output}: {counted(made.puzzles, 'puzzle')} on {made.pages:,} pages")
