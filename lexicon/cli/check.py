"""`check`: reads puzzles as a copy editor would."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from lexicon.cli import session
from lexicon.cli.options import Json
from lexicon.errors import BadInput, NoLexicon, WordquarryError
from lexicon.export.readers.assembling import Broken
from lexicon.export.saved import load_unchecked, puzzle_files
from lexicon.export.wording import counted, plain
from lexicon.puzzles.crosswords import proofreading
from lexicon.puzzles.crosswords.proofreading import Finding, Report
from lexicon.store.lexicon import Lexicon

app = typer.Typer()


@app.command()
def check(
    files: Annotated[
        list[Path],
        typer.Argument(metavar="PUZZLE...", help=".json, .puz, .ipuz or .xd files, or folders of them."),
    ],
    as_json: Json = False,
) -> None:
    """Name each fault and doubt in some puzzles. The exit status is 1 if any has a fault.

    Example: wordquarry check monday.puz tuesday.json
    """
    lexicon, files = _lexicon(), [file for path in files for file in puzzle_files(path)]
    faulty = unread = 0
    for file in files:
        try:
            report = proofreading.check(load_unchecked(file), lexicon)
        except BadInput as error:
            if not isinstance(error, Broken):
                if len(files) == 1:
                    raise
                unread += 1
            report = Report((Finding("broken", (), str(error)),), ())
        faulty += bool(report.faults)
        print(
            json.dumps({"file": str(file)} | asdict(report), ensure_ascii=False)
            if as_json
            else _text(file, report)
        )
    if unread:
        raise BadInput(f"{unread} of the {len(files)} files could not be read.")
    if faulty:
        raise WordquarryError(f"{counted(faulty, 'puzzle')} with faults. `wordquarry edit` mends them.")


def _lexicon() -> Lexicon | None:
    try:
        return session.lexicon(build=False)
    except NoLexicon:
        session.note("Note: with no lexicon, some doubts go unnoticed. `wordquarry build` makes one.")
        return None


def _text(file: Path, report: Report) -> str:
    lines = [f"{file}: {counted(len(report.faults), 'fault')}, {counted(len(report.notes), 'note')}"]
    for label, findings in ("Fault", report.faults), ("Note", report.notes):
        lines += (f"  {label} ({finding.kind}): {plain(finding.message)}" for finding in findings)
    return "\n".join(lines)
