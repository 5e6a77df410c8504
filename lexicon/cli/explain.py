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
    if report["display"] == report["word"]:
        yield "Kind", [report["kind"]]
    else:
        yield "Kind", [f"{report['kind']}, written {report['display']}"]
    if report["offensive_reason"]:
        yield "Offensive", [f"{report['offensive']}. {report['offensive_reason']}."]
    else:
        yield "Offensive", [report["offensive"]]
    if report["age"]:
        yield "Age", [f"known by {report['age']} (model-labelled)"]
    yield "Corrections", report["corrections"]
    yield "Score", [str(report["score"])]
    yield "Rank", [_rank(report)]
    yield "Sources", [", ".join(report["sources"]) or "none"]
    if report["lemma"] != report["word"]:
        yield "Lemma", [f"{report['lemma']} ({report['form']})"]
    if report["root"] != report["lemma"]:
        yield "Root", [report["root"]]
    yield from _clues(report)
    yield "Senses", [_sense(sense, report["word"]) for sense in report["senses"]]


def _clues(report: Report) -> Iterator[tuple[str, list[str]]]:
    kept = [clue for clue in report["clues"] if clue["kept"]]
    dropped = [clue for clue in report["clues"] if not clue["kept"]]
    if not kept:
        yield "Clue", ["none: " + ("every candidate has a defect" if dropped else "no definition gave one")]
    for best in kept[:1]:
        lines = [_clue(best)]
        for sense in report["senses"]:
            if sense["sense"] == best["sense"]:
                place = f"  [{sense['location']}]" if sense["location"] else ""
                lines.append(f"from: {sense['text']}{place}")
        yield "Clue", lines
    yield "Also kept", [_clue(clue) for clue in kept[1:]]
    yield "Dropped", [f"{clue['text']}  [{', '.join(clue['defects'])}]" for clue in dropped]


def _rank(report: Report) -> str:
    if not report["frequency_rank"]:
        return "none"
    web = f" ({report['rank']:,} on the web, with {report['count']:,} uses)" if report["rank"] else ""
    return f"{report['frequency_rank']:,}{web}"


def _clue(clue: Report) -> str:
    short = f" | {clue['short']}" if clue["short"] not in (None, clue["text"]) else ""
    source = "editorial, model-written" if clue["source"] == "editorial" else clue["source"]
    tags = filter(None, (source, clue["difficulty"], f"score {clue['score']}"))
    return f"{clue['text']}{short}  [{', '.join(tags)}]"


def _sense(sense: Report, word: str) -> str:
    tags = [sense["source"]]
    if sense["spelling"] != word:
        tags.append(sense["spelling"])
    tags += [sense["part_of_speech"], *sense["labels"]]
    if sense["offensive"] != "none":
        tags.append(f"offensive: {sense['offensive']}")
    return f"[{', '.join(filter(None, tags))}] {sense['text']}"
