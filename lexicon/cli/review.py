"""`review`: deciding about the audit's doubts."""

from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from lexicon.cli import session
from lexicon.cli.audit import print_diff
from lexicon.cli.options import Port, Profile
from lexicon.errors import BadInput

app = Typer()


@app.command()
def review(
    export: Annotated[
        Path | None, Option(metavar="SHEET", help="Write the most urgent doubts as .csv or .xlsx.")
    ] = None,
    decided: Annotated[
        Path | None, Option("--import", metavar="SHEET", help="Take a sheet's decisions, and build.")
    ] = None,
    limit: Annotated[int | None, Option(metavar="N", help="How many to export; 500 if absent.")] = None,
    profile: Profile = None,
    port: Port = None,
    browser: Annotated[bool, Option(help="Open the workbench in your browser.")] = True,
) -> None:
    """Work through the doubtful clues, in your browser or in a spreadsheet.

    Example: wordquarry review --export review.xlsx --limit 200
    """
    import flows
    from flows.reviewing import USUAL_ROWS

    if export and decided:
        raise BadInput("Give --export or --import, not both.")
    if not export and (limit is not None or profile):
        raise BadInput("--limit and --profile choose a sheet's rows. Use them with --export.")
    if (export or decided) and port is not None:
        raise BadInput("--export and --import serve nothing, so they cannot go with --port.")
    lexicon = session.lexicon()
    if export:
        limit = USUAL_ROWS if limit is None else limit
        rows = flows.export_review(export, lexicon, limit=limit, profile=profile, report=session.note)
        session.note(f"Wrote {rows:,} doubts to {export}. Fill in verdict (keep, drop or block) or new_clue,")
        session.note(f"and then run: wordquarry review --import {export}")
    elif decided:
        result = flows.import_review(decided, lexicon)
        for warning in result.warnings:
            session.note(f"Warning: {warning}")
        session.note(f"Rows added to {lexicon.workspace.corrections}: {result.added:,}")
        print_diff(result.changes)
    else:
        session.note("Ranking the doubts. The first time, that takes a minute or so.")
        flows.review(
            lexicon,
            port=port,
            browser=browser,
            report=session.announcing("The workbench is at that address. Each decision is saved at once."),
        )
