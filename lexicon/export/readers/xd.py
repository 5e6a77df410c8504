"""The .xd format: headers, a grid, clues and notes, in that order or under `## Headings`."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from unicodedata import normalize

from lexicon import files
from lexicon.errors import BadInput
from lexicon.export.readers.assembling import (
    Broken,
    assemble,
    clued,
    grid_of,
    place,
    refusal,
)
from lexicon.normalize import enumeration, to_upper
from lexicon.puzzles.crosswords.grids import unclued_entries
from lexicon.puzzles.crosswords.model import Crossword
from lexicon.puzzles.model import BLOCK, OPEN, Cell, Entry

_HEADING = re.compile(r"##\s+(\w.*)")
_CLUE = re.compile(r"([A-Za-z])(\d{1,5})\.(.*)")
_CLUE_DETAIL = re.compile(r"[A-Z]\d+\.? \^\w+ ?:|<!--")
_MARKUP = re.compile(r"\{([/*_~^=-])(.*?)\1\}")
_STYLE_RULE = re.compile(r"([^{}]*)\{([^{}]*)\}")
_BLOCKS = str.maketrans("_■＿", BLOCK * 3)


def read(content: bytes, name: str) -> Crossword:
    sections = _sections(normalize("NFC", files.decode(content, name)))
    pairs = (line.partition(":") for line in sections["metadata"])
    headers = defaultdict(str, {key.strip().lower(): value.strip() for key, _, value in pairs})
    if headers["rebus"]:
        raise refusal(name, f"a rebus ({headers['rebus'][:40]})")
    clues = _clues(sections["clues"], name)
    rows = _with_blocks(sections["grid"], [answer for _, answer in clues.values()])
    grid = grid_of(rows, name)
    marked = _design(sections["design"], name)
    if headers["special"] or any(map(str.isupper, "".join(rows))):  # or else it was typed in lower case
        small = [(r, c) for r, row in enumerate(rows) for c, x in enumerate(row) if x != to_upper(x)]
        marked["shade" if "shade" in headers["special"].lower() else "circle"] += small
    return assemble(
        grid,
        _entries(grid, clues, name),
        title=headers["title"],
        author=headers["author"] or headers["creator"],
        copyright=headers["copyright"],
        note=" ".join([headers["notes"], *sections["notes"]]),
        circled=marked["circle"],
        shaded=marked["shade"],
    )


def _sections(text: str) -> dict[str, list[str]]:
    """With no headings, lines are known by their looks, since people do not count their blank lines."""
    lines = [" ".join(line.split()) for line in text.splitlines()]
    sections: dict[str, list[str]] = defaultdict(list)
    section = "metadata"
    headed = any(line.lower().split() == ["##", "grid"] for line in lines)
    for before, line in zip(["", *lines], lines, strict=False):
        if found := _HEADING.fullmatch(line):
            section = found[1].lower()
        elif line:
            if not headed:
                section = _section_of(line, section, after_gap=not before)
            sections[section].append(line)
    return sections


def _section_of(line: str, section: str, *, after_gap: bool) -> str:
    is_clue = bool(_CLUE.match(line) or _CLUE_DETAIL.match(line))
    if section == "metadata":
        return section if ":" in line or " " in line else "grid"
    if section not in ("grid", "clues"):
        return section
    if is_clue or " ~ " in line:
        return "clues"
    return "notes" if after_gap and (section == "clues" or " " in line) else section


def _clues(lines: Sequence[str], name: str) -> dict[str, tuple[str, str]]:
    """The clue and the answer for each label, such as `A1`."""
    clues = {}
    for line in lines:
        if _CLUE_DETAIL.match(line):
            continue
        if not (found := _CLUE.fullmatch(line)):
            raise BadInput(f"{name}: {line[:60]!r} is not a clue. Write each as `A1. Clue ~ ANSWER`.")
        if (label := f"{found[1].upper()}{int(found[2])}")[0] not in "AD":
            raise refusal(name, f"clues that are neither across nor down ({label})")
        if label in clues:
            raise Broken(f"{name} has a clue for {label} twice.")
        clue, tilde, answer = f"{found[3]} ".rpartition(" ~ ")
        clues[label] = (clue, answer.partition("//")[0].strip()) if tilde else (found[3], "")
    return clues


def _with_blocks(rows: Sequence[str], answers: Sequence[str]) -> list[str]:
    """A dot is an open square. But some programs write it for a block, and then their answers show it."""
    rows = [row.translate(_BLOCKS) for row in rows]
    dotted = [row.replace(OPEN, BLOCK) for row in rows]
    if BLOCK in "".join(rows) or len(set(map(len, rows))) != 1 or not answers:
        return rows
    runs = sorted(to_upper(entry.answer) for entry in unclued_entries(dotted))
    return dotted if runs == sorted(map(_letters, answers)) else rows


def _letters(answer: str) -> str:
    return to_upper(re.sub(r"[\s|,'-]", "", answer)).replace("?", OPEN)


def _entries(grid: Sequence[str], clues: Mapping[str, tuple[str, str]], name: str) -> list[Entry]:
    entries = {f"{'A' if x.direction == 'right' else 'D'}{x.number}": x for x in unclued_entries(grid)}
    for label, (clue, answer) in clues.items():
        if label not in entries:
            raise Broken(f"{name} has a clue for {label}, which is not in its grid.")
        entry = clued(entries[label], _MARKUP.sub(r"\2", clue).replace("\\", " "))
        if answer and OPEN not in entry.answer and _letters(answer) != entry.answer:
            entry = replace(entry, answer=_letters(answer))  # for `faults` to find
        entries[label] = replace(
            entry, enumeration=entry.enumeration or enumeration(answer.replace("|", " "))
        )
    return list(entries.values())


def _design(lines: Sequence[str], name: str) -> dict[str, list[Cell]]:
    """The `circle` and `shade` cells of a design: some style rules, then a grid of their names."""
    rows = list(takewhile(lambda line: "</style>" not in line, reversed(lines)))[::-1]
    marked: dict[str, list[Cell]] = {"circle": [], "shade": []}
    style = " ".join(lines[: len(lines) - len(rows)]).replace("<style>", "")
    for signs, rule in _STYLE_RULE.findall(style):
        named = set(signs.replace(",", " ").split())
        cells = [(r, c) for r, row in enumerate(rows) for c, x in enumerate(row) if x in named]
        if cells and "bar-" in rule:
            raise refusal(name, f"bars between its squares (at {place(cells[0])})")
        if "circle" in rule:
            marked["circle"] += cells
        if "shade" in rule or ("background" in rule and "circle" not in rule):
            marked["shade"] += cells
    return marked
