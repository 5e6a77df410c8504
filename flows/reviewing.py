"""Reviews the lexicon's doubts, in a spreadsheet or in the browser, and builds what was decided."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from flows.building import build
from lexicon import limits
from lexicon.sources.catalogue import CATALOGUE
from lexicon.store.builds import FORMAT, Build, read_build
from lexicon.store.changes import diff
from lexicon.store.lexicon import Lexicon

USUAL_ROWS = 500


@dataclass(frozen=True)
class ReviewResult:
    """What `import_review` did."""

    added: int  # rows of corrections.csv
    warnings: list[str]
    changes: dict[str, Any]  # as `diff` gives them


def export_review(
    sheet: str | Path,
    lexicon: Lexicon | None = None,
    *,
    limit: int = USUAL_ROWS,
    profile: str | None = None,
    report: Callable[[str], object] = lambda _: None,
) -> int:
    """Writes the most urgent doubts as .csv or .xlsx, and gives how many.

    `profile` keeps to its words. `report` is told if the sentence model cannot be had.
    """
    from lexicon.quality.doubts.ranking import open_doubts
    from lexicon.review.sheet import require_writable, write_sheet

    require_writable(path := Path(sheet))
    limits.require_between("The limit", limit, 1, limits.REVIEW_ROWS)
    lexicon = lexicon or Lexicon.open()
    wanted = set(lexicon.words(profile)) if profile else None
    ranking = open_doubts(lexicon.build, lexicon.workspace)
    if ranking.no_model:
        report(f"Note: meanings were not compared. {ranking.no_model}")
    doubts = [doubt for doubt in ranking.doubts if wanted is None or doubt.word in wanted][:limit]
    write_sheet(doubts, path)
    return len(doubts)


def import_review(sheet: str | Path, lexicon: Lexicon | None = None, *, quiet: bool = False) -> ReviewResult:
    """Adds a sheet's decisions to the workspace's corrections, and builds. If a row is bad, none is added."""
    from lexicon.review.recording import record
    from lexicon.review.reference import Reference
    from lexicon.review.sheet import read_decisions

    before = lexicon or Lexicon.open()
    corrections, warnings = read_decisions(Path(sheet), Reference(before.build))
    added = record(before.workspace, corrections)
    return ReviewResult(len(added), warnings, _rebuild(before.workspace.root, before.build.folder, quiet))


def review(
    lexicon: Lexicon | None = None,
    *,
    port: int | None = None,
    browser: bool = True,
    report: Callable[[str], object] = print,
) -> None:
    """Serves the workbench on this machine, until Ctrl-C or SIGTERM. The options are those of `serve`."""
    from lexicon.web.server import serve_site
    from lexicon.web.workbench import Workbench

    open_site = partial(Workbench, lexicon or Lexicon.open(), _rebuild)
    serve_site(open_site, port=port, browser=browser, report=report)


def _rebuild(workspace: Path, before: Path, quiet: bool = True) -> dict[str, Any]:
    """Builds, and gives what has changed since the build in that folder."""
    after = build(workspace, without=_left_out(read_build(before)), quiet=quiet)
    return diff(before, after.build.folder, workspace=workspace)


def _left_out(reviewed: Build) -> list[str]:
    """The sources that `--without` or `--commercial` kept out, which a review must not bring back."""
    if reviewed.record["format"] < FORMAT:  # it is older than some sources, and nobody chose to lack them
        return []
    settled = {*reviewed.record["sources"], *reviewed.record["without"]}
    return [name for name in CATALOGUE if name not in settled]
