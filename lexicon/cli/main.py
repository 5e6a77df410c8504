"""The `wordquarry` command: finds the subcommand, and turns each failure into a line and an exit status."""

import gc
import importlib
import io
import logging
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from lexicon.cli import session
from lexicon.errors import WordquarryError
from lexicon.registry import KINDS

# Start-up time counts, so only the module of the command that was typed is imported.
MODULES = {
    "build": "build",
    "status": "browse",
    "words": "browse",
    "topics": "browse",
    "explain": "explain",
    "audit": "audit",
    "diff": "audit",
    "review": "review",
    **{kind: address.partition(":")[0] for kind, address in KINDS.items()},
    "fill": "fill",
    "pangrams": "pangrams",
    "export": "export",
    "check": "check",
    "edit": "edit",
    "play": "play",
    "batch": "batch",
    "book": "book",
}


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"wordquarry {version('wordquarry')}")
        raise typer.Exit


@contextmanager
def _logging_shown() -> Iterator[None]:
    """Only our own loggers: those of numba and Prefect would drown them."""
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(name)s: %(message)s", "%H:%M:%S"))
    loggers = [logging.getLogger("lexicon"), logging.getLogger("flows")]
    for logger in loggers:
        logger.addHandler(handler)
        logger.setLevel(logging.DEBUG)
        logger.propagate = False  # Prefect gives the root logger a handler, which would repeat each line
    try:
        yield
    finally:
        for logger in loggers:
            logger.removeHandler(handler)
            logger.setLevel(logging.NOTSET)
            logger.propagate = True


class _NoteOnce(logging.Handler):
    """Each worker of a batch logs the same line."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if (message := record.getMessage()) not in self._shown:
            self._shown.add(message)
            session.note(message)


@contextmanager
def _compiling_shown() -> Iterator[None]:
    logger, handler = logging.getLogger("lexicon.puzzles.jit"), _NoteOnce()
    logger.addHandler(handler)
    logger.propagate = False
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.propagate = True


def wordquarry(
    context: typer.Context,
    workspace: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The folder that holds raw_data/ and processed/.")
    ] = None,
    lexicon: Annotated[
        str | None, typer.Option(metavar="ID_OR_FOLDER", help="Use an older build, or one that was shared.")
    ] = None,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="Log what is being done, on standard error.")
    ] = False,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Build a clean English lexicon, and make word puzzles from it.

    Example: wordquarry crossword --style american -o puzzle.pdf
    """
    context.with_resource(_compiling_shown())
    if verbose:
        context.with_resource(_logging_shown())
    session.begin(workspace, lexicon)


def application(arguments: Sequence[str] = ()) -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, add_completion=False, rich_markup_mode=None)
    app.callback()(wordquarry)
    typed = [MODULES[argument] for argument in arguments if argument in MODULES]
    for module in dict.fromkeys(typed or MODULES.values()):
        app.add_typer(importlib.import_module(f"lexicon.cli.{module}").app)
    return app


def run(arguments: Sequence[str]) -> int:
    """Runs one command line, and gives its exit status."""
    try:
        try:
            typer.main.get_command(application(arguments)).main(list(arguments), prog_name="wordquarry")
        finally:
            sys.stdout.flush()
    except SystemExit as stop:
        return 0 if isinstance(stop.__context__, BrokenPipeError) else int(stop.code or 0)
    except WordquarryError as error:
        session.note(f"Error: {error}")
        return error.exit_status
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it exits
        return 0
    except OSError as error:
        session.note(f"Error: {error.strerror or error}" + (f": {error.filename}" if error.filename else ""))
        return 1
    except MemoryError:
        session.note("Error: There is not enough memory for that. Try a smaller file, or fewer workers.")
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # unwind as for Ctrl-C, leaving nothing behind
    gc.set_threshold(50_000)  # loading makes many objects and no garbage
    status = run(sys.argv[1:])
    gc.freeze()  # or Python looks through them all once more as it exits
    sys.exit(status)
