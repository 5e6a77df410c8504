"""An audit's findings, as a summary, as JSON, and as one HTML page that needs nothing else."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lexicon.errors import BadInput
from lexicon.files import write_whole

FORMAT = 1
SUFFIXES = (".html", ".htm", ".json", ".md")
USUAL_DOUBTS = 20
_ROWS_SHOWN = 200
_UNCLUED_SHOWN = 12


@dataclass(frozen=True)
class Audit:
    """What `audit` found. `findings` is the JSON that the command prints."""

    findings: dict[str, Any]

    def __repr__(self) -> str:
        return f"<Audit: {self._verdict()}>"

    @property
    def percent(self) -> float:
        """The share of the clues that have a defect, from 0 to 100."""
        return float(self.findings["percent"])

    def to_json(self) -> str:
        return json.dumps(self.findings, ensure_ascii=False)

    def to_markdown(self) -> str:
        """A summary, laid out to be read in a terminal as well."""
        sections = _file_sections if "file" in self.findings else _lexicon_sections
        parts = [f"{self._verdict()}.", *_doubt_sections(self.findings), *sections(self.findings)]
        return "\n\n".join(filter(None, parts))

    def to_html(self) -> str:
        from jinja2 import Environment, PackageLoader, StrictUndefined

        pages = Environment(
            loader=PackageLoader("lexicon.quality"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        pages.filters |= {"figure": "{:,}".format, "share": _share, "visible": _visible}
        return pages.get_template("file.html" if "file" in self.findings else "lexicon.html").render(
            self.findings
        )

    def save(self, path: str | Path) -> None:
        """Writes `.html`, `.json` or `.md`, by the extension."""
        require_known_suffix(path := Path(path))
        render = {".json": self.to_json, ".md": self.to_markdown}.get(path.suffix.lower(), self.to_html)
        write_whole(path, render() + "\n")

    def _verdict(self) -> str:
        found, doubted = self.findings, self.findings.get("doubted")
        if "file" in found:
            verdict = _defect_rate(found, f"clues in {found['file']}")
            return f"{verdict}, and {doubted['serious']:,} are in serious doubt" if doubted else verdict
        if not doubted:
            return _defect_rate(found, f"best clues in lexicon {found['lexicon']}")
        return (
            f"Lexicon {found['lexicon']} has {doubted['serious']:,} serious doubts, which touch "
            f"{_share(doubted['percent_shown'])} of the clues that puzzles would show"
        )


def _defect_rate(found: dict[str, Any], subject: str) -> str:
    return f"{found['flawed']:,} of {found['clues']:,} {subject} have a defect ({_share(found['percent'])})"


def next_steps(found: dict[str, Any]) -> list[str]:
    """What a curator should do about these findings."""
    steps, doubted = [], found["doubted"]
    if doubted and doubted["no_model"]:
        steps.append(f"Meanings were not compared, so wrong clues were missed. {doubted['no_model']}")
    if "file" in found:
        if found["flawed"]:
            steps.append(f"Mend the rows that have a defect: {found['flawed']:,}.")
        if found["doubts"]:
            steps.append("Read the doubts from the top, and stop when they turn out to be sound.")
        return steps
    if found["doubts"]:
        steps.append(
            "Work through the doubts, the most urgent first: `wordquarry review` opens them in a browser, "
            "and `wordquarry review --export review.xlsx` in a spreadsheet."
        )
    common = found["coverage"]["common"]
    if unclued := common["words"] - common["clued"]:
        steps.append(f"Write clues for the common words that have none: {unclued:,}.")
    steps += [
        f"Look into a gate that expected {gate['expects']}, but found {gate['found']}."
        for gate in found["gates"]
        if gate["result"] != "passed"
    ]
    return steps


def _doubt_sections(found: dict[str, Any]) -> Iterator[str]:
    if steps := found.get("next"):
        yield "What to do next:\n\n" + "\n".join(f"{at}. {step}" for at, step in enumerate(steps, 1))
    if not found.get("doubts"):
        return
    yield "Most worth a look:\n\n" + "\n".join(map(_doubt_line, found["doubts"]))
    doubted = found["doubted"]
    if kinds := doubted["kinds"]:
        yield _table(["serious doubt", "count"], ([kind, f"{x['count']:,}"] for kind, x in kinds.items()))
    yield f"Meanings were compared for {doubted['compared']:,} of {doubted['clues']:,} clues."


def _doubt_line(doubt: dict[str, Any]) -> str:
    place = f"row {doubt['row']}, " if "row" in doubt else ""
    clue = doubt["clue"][:120] or "(no clue)"
    return _visible(f"- {place}{doubt['word'].upper()}: {clue} [{'. '.join(doubt['reasons'])}]")


def require_known_suffix(path: Path) -> None:
    if path.suffix.lower() not in SUFFIXES:
        raise BadInput(f"An audit is saved as .html, .json or .md, not as {path.name}.")


def _lexicon_sections(found: dict[str, Any]) -> Iterator[str]:
    sides = {
        f"{source} {when}": found[when][source]
        for source in found["before"]
        for when in ("before", "after")
        if source in found[when]
    }
    rows = [
        [name, *(_share(side["defects"].get(name, {}).get("percent", 0)) for side in sides.values())]
        for name in found["rules"]
    ]
    if sides:
        yield _table(
            ["defect", *sides], [*rows, ["any", *(_share(side["percent"]) for side in sides.values())]]
        )
    yield _table(
        ["tier", "words", "with a clue"],
        ([tier, f"{row['words']:,}", _share(row["percent"])] for tier, row in found["coverage"].items()),
    )
    if unclued := [entry["word"] for entry in found["unclued"][:_UNCLUED_SHOWN]]:
        yield f"The commonest words with no good clue: {', '.join(unclued)}."
    results = [gate["result"] for gate in found["gates"]]
    yield f"Gates: {results.count('passed')} passed, {results.count('warned')} warned."
    yield "\n".join(
        f"- Before selling puzzles, weigh {name}: {source['caution']}."
        for name, source in found["sources"].items()
        if source.get("caution")
    )


def _file_sections(found: dict[str, Any]) -> Iterator[str]:
    if found["rows"]:
        yield "Rows with a defect:"
    yield "\n".join(
        _visible(f"- row {row['row']}, {row['word']} ({', '.join(row['defects'])}): {row['clue'][:120]}")
        for row in found["rows"][:_ROWS_SHOWN]
    )
    if (more := len(found["rows"]) - _ROWS_SHOWN) > 0:
        yield f"And {more:,} more rows, which --json and -o report.html name."
    if found["defects"]:
        rates = found["defects"].items()
        yield _table(
            ["defect", "clues", "share"], ([n, f"{r['count']:,}", _share(r["percent"])] for n, r in rates)
        )
    for reason, rows in found["skipped"].items():
        yield f"Skipped {rows['count']:,}: {reason}, first at {rows['first']}."


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """The first column names each row, and the rest are figures."""
    lines = [headings, *rows]
    first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
    head, *body = ([line[0].ljust(first), *map(str.rjust, line[1:], widths)] for line in lines)
    rule = ["-" * first, *("-" * (width - 1) + ":" for width in widths)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (head, rule, *body))


def _share(percent: float) -> str:
    if 0 < percent < 0.005:
        return "<0.01%"
    return f"{percent:.{2 if percent < 1 else 1}f}%" if percent else "0%"


def _visible(text: str) -> str:
    """A user's text cannot move the cursor or start a new line."""
    return "".join(char if char.isprintable() else " " for char in text)
