"""`explain`: why a word is in, or out, and why it has its clue."""

import json
import shutil
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from typing import Annotated, Any

from typer import Argument, Option, Typer

from lexicon.cli import session
from lexicon.cli.options import Json
from lexicon.store.explain import explain as explain_word

app = Typer()

Report = dict[str, Any]

_SHOWN = 6  # of each list, without --all
_LABEL_WIDTH = 13


@app.command()
def explain(
    word: Annotated[list[str], Argument(metavar="WORD", help="A word, name or phrase.", show_default=False)],
    everything: Annotated[bool, Option("--all", help="Show every sense and clue.")] = False,
    as_json: Json = False,
) -> None:
    """Say why a word is in, or out of, each profile, and why it has its clue.

    Example: wordquarry explain agree
    """
    report = explain_word(" ".join(word), session.lexicon())
    if as_json:
        print(json.dumps(report, ensure_ascii=False))
        return
    print(report["word"].upper())
    for label, lines in _known(report) if report["known"] else _unknown(report):
        _print_section(label, lines, len(lines) if everything else _SHOWN)
    if report["suggestions"]:
        _print_section("Similar", [", ".join(report["suggestions"])], _SHOWN)


def _print_section(label: str, lines: list[str], most: int) -> None:
    width = max(40, shutil.get_terminal_size((110, 24)).columns)
    if len(lines) > most + 1:
        lines = [*lines[:most], f"... and {len(lines) - most} more (--all shows them)"]
    for at, line in enumerate(lines):
        first = f"  {label if at == 0 else ''}".ljust(_LABEL_WIDTH + 2)
        print(textwrap.fill(line, width, initial_indent=first, subsequent_indent=" " * (_LABEL_WIDTH + 4)))


def _unknown(report: Report) -> Iterator[tuple[str, list[str]]]:
    yield "Out", ["No source lists it, so it is in no profile."]
    yield (
        "To add it",
        [f"Put the row `{report['word']},add` in {session.workspace().corrections}, and build."],
    )


def _known(report: Report) -> Iterator[tuple[str, list[str]]]:
    by_objection = defaultdict(list)
    for name, profile in report["profiles"].items():
        by_objection[profile["why_not"]].append(name)
    yield "In", [", ".join(by_objection.pop(None, ["no profile"]))]
    yield "Out of", [f"{', '.join(names)}: {why}" for why, names in by_objection.items()]
    yield "Tier", [f"{report['tier']}. {report['reason']}."]
    yield "Kind", [report["kind"] + f", written {report['display']}" * (report["display"] != report["word"])]
    yield (
        "Offensive",
        [report["offensive"] + f". {report['offensive_reason']}." * bool(report["offensive_reason"])],
    )
    yield "Corrections", report["corrections"]
    yield "Score", [str(report["score"])]
    yield "Rank", [f"{report['rank']:,} ({report['count']:,} uses on the web)" if report["rank"] else "none"]
    yield "Sources", [", ".join(report["sources"]) or "none"]
    yield "Lemma", [f"{report['lemma']} ({report['form']})"] * (report["lemma"] != report["word"])
    yield "Root", [report["root"]] * (report["root"] != report["lemma"])
    yield from _clues(report)
    yield "Senses", [_sense(sense, report["word"]) for sense in report["senses"]]


def _clues(report: Report) -> Iterator[tuple[str, list[str]]]:
    kept = [clue for clue in report["clues"] if clue["kept"]]
    dropped = [clue for clue in report["clues"] if not clue["kept"]]
    if not kept:
        yield "Clue", ["none: " + ("every candidate has a defect" if dropped else "no definition gave one")]
    for best in kept[:1]:
        origin = [sense["text"] for sense in report["senses"] if sense["sense"] == best["sense"]]
        yield "Clue", [_clue(best), *(f"from: {text}" for text in origin)]
    yield "Also kept", [_clue(clue) for clue in kept[1:]]
    yield "Dropped", [f"{clue['text']}  [{', '.join(clue['defects'])}]" for clue in dropped]


def _clue(clue: Report) -> str:
    short = f" | {clue['short']}" if clue["short"] not in (None, clue["text"]) else ""
    return f"{clue['text']}{short}  [{clue['source']}, score {clue['score']}]"


def _sense(sense: Report, word: str) -> str:
    tags = [sense["source"], sense["spelling"] * (sense["spelling"] != word), sense["part_of_speech"]]
    tags += [*sense["labels"], f"offensive: {sense['offensive']}" * (sense["offensive"] != "none")]
    return f"[{', '.join(filter(None, tags))}] {sense['text']}"
