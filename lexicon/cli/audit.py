"""`audit` and `diff`: how good a lexicon is, and how it changed."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option, Typer

from lexicon import limits
from lexicon.cli import session
from lexicon.cli.groups import grouped
from lexicon.cli.options import Json, ListOptions, OutputFile
from lexicon.errors import WordquarryError
from lexicon.quality.report import USUAL_DOUBTS, require_known_suffix
from lexicon.store import changes

app = Typer()

_SHOWN = 10


@app.command()
@grouped
def audit(
    options: ListOptions,
    words: Annotated[
        Path | None, Option(metavar="FILE", help="Audit your own words and clues, in place of the lexicon.")
    ] = None,
    doubts: Annotated[
        int, Option(metavar="N", help="List the N clues most worth a look. With 0, look for none.")
    ] = USUAL_DOUBTS,
    fail_over: Annotated[
        float | None, Option(metavar="PERCENT", help="Exit with status 1 if more of the clues have a defect.")
    ] = None,
    output: OutputFile = None,
    as_json: Json = False,
) -> None:
    """Find the clues most worth a look, and count defects. -o writes a report: .html, .json or .md.

    Example: wordquarry audit -o report.html
    """
    import flows

    if output:
        require_known_suffix(output)
    if fail_over is not None:
        limits.require_between("--fail-over", fail_over, 0, 100)
    found = flows.audit(
        words or session.lexicon(),
        doubts=doubts,
        workspace=session.workspace(),
        **options.reading(),
    )
    if as_json and doubts and (why := found.findings["doubted"]["no_model"]):
        session.note(f"Note: meanings were not compared. {why}")
    if output:
        found.save(output)
        session.note(f"Wrote {output}")
    print(found.to_json() if as_json else found.to_markdown())
    if fail_over is not None and found.percent > fail_over:
        raise WordquarryError(
            f"{found.percent:.3g}% of the clues have a defect, over the limit of {fail_over:g}%."
        )


@app.command()
def diff(
    old: Annotated[
        str | None, Argument(help="A build's id or folder. By default, the one before NEW.")
    ] = None,
    new: Annotated[str | None, Argument(help="By default, the current build.")] = None,
    as_json: Json = False,
) -> None:
    """Show the words, tiers and clues that changed between two builds; by default the last two.

    Example: wordquarry diff --json
    """
    found = changes.diff(old, new or session.lexicon().build.folder, workspace=session.workspace())
    if as_json:
        print(json.dumps(found, ensure_ascii=False))
    else:
        print_diff(found)


def print_diff(found: dict[str, Any]) -> None:
    print(f"From {found['old']} to {found['new']}")
    print("\n".join(_described(found)) or "No word, tier or clue has changed.")


def _described(found: dict[str, Any]) -> Iterator[str]:
    """A few of each kind of change, the commonest words first."""
    for change in found["sources"]:
        yield f"  {change['source']}: " + (
            "left out" if not change["new"] else "changed" if change["old"] else "added"
        )
    for name in ("added", "removed"):
        if words := found[name]:
            yield f"\nWords {name}: {len(words):,}\n  {_few(words)}"
    for name, title in {"tiers": "Tiers", "kinds": "Kinds", "offensive": "Offensive levels"}.items():
        if moves := found[name]:
            yield f"\n{title} changed: {len(moves):,}"
            for (old, new), count in Counter((move["old"], move["new"]) for move in moves).most_common():
                words = [move["word"] for move in moves if (move["old"], move["new"]) == (old, new)]
                yield f"  {old} -> {new} ({count:,}): {_few(words)}"
    if scores := found["scores"]:
        yield f"\nScores changed: {len(scores):,}\n  " + _few(
            [f"{s['word']} {s['old']} -> {s['new']}" for s in scores]
        )
    if clues := found["clues"]:
        yield f"\nBest clues changed: {len(clues):,}"
        yield from (
            f"  {c['word']}: {c['old'] or '(none)'} -> {c['new'] or '(none)'}" for c in clues[:_SHOWN]
        )
        if len(clues) > _SHOWN:
            yield f"  and {len(clues) - _SHOWN:,} more, which --json lists"


def _few(items: list[str]) -> str:
    return ", ".join(items[:_SHOWN]) + ", ..." * (len(items) > _SHOWN)
