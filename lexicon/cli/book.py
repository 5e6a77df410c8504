"""`book`: turns batches into a book."""

from pathlib import Path
from typing import Annotated

import typer

from lexicon.cli import session
from lexicon.cli.options import Author, Title
from lexicon.cli.output import Page
from lexicon.export import save_book
from lexicon.export.books import Chapters, PressName
from lexicon.export.wording import counted
from lexicon.files import read_text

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
    chapters: Annotated[
        Chapters | None, typer.Option(help="Divide the book, and run from easy to hard within each chapter.")
    ] = None,
    intro: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A text file, printed as the introduction.")
    ] = None,
    copyright: Annotated[
        str, typer.Option(metavar="TEXT", help='The year and the rights holder: "2027 Your Name".')
    ] = "",
    isbn: Annotated[str, typer.Option(metavar="TEXT", help="Printed on the copyright page.")] = "",
    cover: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write a wrap-around cover, as this PDF.")
    ] = None,
    printer: Annotated[
        PressName | None, typer.Option(case_sensitive=False, help="Keep to this printer's rules.")
    ] = None,
) -> None:
    """Make a print-ready book: puzzles from easy to hard, with their solutions at the back.

    Example: wordquarry book easy/ hard/ -o book.pdf --page 8x10 --title "Sunday Crosswords"
    """
    made = save_book(
        sources,
        output,
        page=page,
        large_print=large_print,
        title=title or "",
        author=author or "",
        chapters=chapters,
        intro=read_text(intro) if intro else "",
        copyright=copyright,
        isbn=isbn,
        cover=cover,
        printer=printer,
    )
    for warning in made.warnings:
        session.note(f"Warning: {warning}")
    session.note(f"Wrote {output}: {counted(made.puzzles, 'puzzle')} on {made.pages:,} pages")
    if cover:
        session.note(f"Wrote {cover}: a cover for those pages, on white paper")
