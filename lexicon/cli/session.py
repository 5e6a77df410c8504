"""What the options before the command chose, and the lexicon that follows from them."""

import logging
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from lexicon.errors import NoLexicon
from lexicon.store.builds import Build
from lexicon.store.lexicon import Lexicon
from lexicon.workspace import Workspace

log = logging.getLogger(__name__)


_WITHOUT_ROLE = {
    "frequencies": "with no frequencies, words are ordered by their scores and then by the alphabet, "
    "so easy and hard puzzles differ little, and rare words cannot be told from unused ones. "
    "Keep wordfreq, whose terms allow selling.",
    "editorial": "with no editorial source, no word has an age, so there is no children profile; family is "
    "screened by rules and lists alone; and every clue is cut from a dictionary.",
}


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


def lexicon(*, build: bool = True) -> Lexicon:
    """The lexicon to use. If there is none, it is built now, or else `NoLexicon` is raised."""
    if _chosen.lexicon is None:
        try:
            _chosen.lexicon = Lexicon.open(workspace(), _chosen.pin)
        except NoLexicon:
            if not build:
                raise
            import flows

            note(f"There is no lexicon in {workspace().root} yet. Building it takes a minute or two, once.")
            note_build(flows.build(workspace()).build)
            _chosen.lexicon = Lexicon.open(workspace())
        log.info("Using the lexicon in %s", _chosen.lexicon.build.folder)
        if _chosen.pin is None and (due := _chosen.lexicon.build_due()):
            note(f"Note: {due}. Run `wordquarry build` to apply it.")
    return _chosen.lexicon


def note_build(built: Build) -> None:
    tables, sources = built.record["tables"], built.record["sources"]
    note(f"Lexicon {built.id} is in {built.folder}")
    note("  " + ", ".join(f"{table['rows']:,} {name.replace('_', ' ')}" for name, table in tables.items()))
    for name, source in sources.items():
        note(f"  {name:<10} {source['origin']:<9} {source['license']}")
    roles = {source["role"] for source in sources.values()}
    for role, cost in _WITHOUT_ROLE.items():
        if role not in roles:
            note(f"Note: {cost}")


def announcing(message: str) -> Callable[[str], None]:
    """For a server: its address alone goes to standard output, where a script can read it."""

    def announce(address: str) -> None:
        print(address, flush=True)
        note(f"{message} Press Ctrl-C to stop.")

    return announce
