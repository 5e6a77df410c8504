"""`build`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from lexicon.cli import session
from lexicon.errors import BadInput

app = typer.Typer()


@app.command()
def build(
    source: Annotated[
        list[str] | None,
        Option(metavar="NAME=PATH", help="Use this file for a source, until --refresh. Repeatable."),
    ] = None,
    without: Annotated[
        list[str] | None, Option(metavar="NAME", help="Leave a source out of this build. Repeatable.")
    ] = None,
    origin: Annotated[
        str | None,
        Option(
            metavar="auto|upstream|mirror",
            help="Where to download from. Default: WORDQUARRY_ORIGIN, or auto.",
        ),
    ] = None,
    refresh: Annotated[bool, Option("--refresh", help="Download the sources that have changed.")] = False,
    force: Annotated[bool, Option("--force", help="Recompute every stage from the raw files.")] = False,
    commercial: Annotated[
        bool, Option("--commercial", help="Use only the sources whose terms allow selling puzzles.")
    ] = False,
    accept_changes: Annotated[
        bool, Option("--accept-changes", help="Publish even if a refreshed source has moved many words.")
    ] = False,
) -> None:
    """Build the lexicon, and publish it if it passes the gates.

    The sources are webster, norvig, wordfreq, dwyl, offensive, wordnet, scowl and editorial, and any
    that wordquarry.toml adds.

    Example: wordquarry build --without norvig --source offensive=mine.txt
    """
    import flows

    lexicon = flows.build(
        session.workspace(),
        sources=_files(source or []),
        without=without or (),
        origin=origin,
        refresh=refresh,
        force=force,
        commercial=commercial,
        accept_changes=accept_changes,
    )
    session.note_build(lexicon.build)


def _files(pairs: list[str]) -> dict[str, Path]:
    files = {}
    for pair in pairs:
        name, _, path = pair.partition("=")
        if not path:
            raise BadInput(f"--source takes NAME=PATH, such as webster=pg29765.txt, not {pair!r}.")
        if name in files:
            raise BadInput(f"--source names {name} twice. Give one file for it.")
        files[name] = Path(path)
    return files
