"""`play`: the browser games."""

from pathlib import Path
from typing import Annotated

import typer

from lexicon import limits
from lexicon.cli import session
from lexicon.cli.options import Port, Seed, announced
from lexicon.errors import BadInput

app = typer.Typer()


@app.command()
def play(
    puzzles: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[PUZZLE]...",
            help="Saved puzzles (.json, .puz, .ipuz or .xd), in place of new ones.",
            show_default=False,
        ),
    ] = None,
    port: Port = None,
    browser: Annotated[bool, typer.Option(help="Open the site in your browser.")] = True,
    export: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write a static site here, and do not serve.")
    ] = None,
    count: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=limits.SITE_STOCK, help="Export this many of each variant; 3 if absent."
        ),
    ] = None,
    seed: Seed = None,
) -> None:
    """Play in your browser, or export the games as a static site.

    Example: wordquarry play --export site
    """
    from lexicon import web
    from lexicon.export.saved import load, require_finished
    from lexicon.web.static_site import USUAL_COUNT

    if (count or seed is not None) and (puzzles or not export):
        raise BadInput("--count and --seed choose an export's stock. Use them with --export, and no files.")
    if export and port is not None:
        raise BadInput("--export writes files and serves nothing, so it cannot go with --port.")
    source = [require_finished(load(path), str(path)) for path in puzzles] if puzzles else session.lexicon()
    if export is None:
        web.serve(
            source, port=port, browser=browser, report=session.announcing("The games are at that address.")
        )
    else:
        web.export_site(
            source,
            export,
            count=count or USUAL_COUNT,
            seed=None if puzzles else announced(seed),
            report=session.note,
        )
        session.note(
            f"Wrote {export}. To try it: python -m http.server --bind 127.0.0.1 --directory {export}"
        )
