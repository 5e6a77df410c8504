"""What the options before the command chose, and the lexicon that follows from them."""

import sys
from dataclasses import dataclass
from pathlib import Path

from lexicon.errors import NoLexicon
from lexicon.store.lexicon import Lexicon
from lexicon.workspace import Workspace


@dataclass
class _Choices:
    workspace: Path | None = None
    pin: str | None = None
    lexicon: Lexicon | None = None


_chosen = _Choices()


def begin(workspace: Path | None, pin: str | None) -> None:
    _chosen.workspace, _chosen.pin, _chosen.lexicon = workspace, pin, None


def note(message: str) -> None:
    """Standard output is kept for results."""
    print(message, file=sys.stderr)


def workspace() -> Workspace:
    return Workspace.find(_chosen.workspace)


def lexicon() -> Lexicon:
    """The lexicon to use, built now if there is none."""
    if _chosen.lexicon is None:
        try:
            _chosen.lexicon = Lexicon.open(workspace(), _chosen.pin)
        except NoLexicon:
            from lexicon.cli.build import build

            note(f"There is no lexicon in {workspace().root} yet. Building it takes a minute or two, once.")
            build()
            _chosen.lexicon = Lexicon.open(workspace())
        if _chosen.pin is None and (due := _chosen.lexicon.build_due()):
            note(f"Note: {due}. Run `wordquarry build` to apply it.")
    return _chosen.lexicon
