"""The project's own dictionary, a line a word. `lexicon/editorial/README.md` describes the format."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lexicon.errors import BadInput
from lexicon.schema import DIFFICULTIES, FORMS, KINDS, LEVELS, TIERS
from lexicon.sources.archives import read_members
from lexicon.sources.rows import EditorialRow
from lexicon.sources.source import Source
from lexicon.sources.tally import Tally, english_word

_COLUMNS = ("word", "labels", *DIFFICULTIES, "definition")
_KIND_OF_FOLDER = {f"{kind}s": kind for kind in KINDS}
_LABELS: dict[str, dict[str, Any]] = {
    **{tier: {"tier": tier} for tier in TIERS},
    **{kind: {"kind": kind} for kind in KINDS},
    **{level: {"level": level} for level in LEVELS[1:]},
    "british": {"tier": "uncommon", "note": "British or regional"},
    "archaic": {"tier": "uncommon", "note": "archaic"},
    "technical": {"tier": "uncommon", "note": "a specialist's word"},
    "variant": {"tier": "uncommon", "note": "a lesser spelling"},
    "demeaning": {"tier": "uncommon", "level": "mild", "note": "demeaning"},
    "harmless": {"level": "none", "harmless": True},
    "unwelcome": {"unwelcome": True},
}
_INFLECTION_OF = re.compile(f"({'|'.join(FORMS[1:])}):([a-z]+)")
_FORM = re.compile("[+-][a-z]+")


def parse(path: Path, source: Source, tally: Tally) -> Iterator[EditorialRow]:
    for member in read_members(path, source.members):
        kind = _KIND_OF_FOLDER.get(Path(member.name).parent.name, "word")
        for number, line in enumerate(member.text.split("\n"), 1):
            if not line.strip() or line.startswith("#"):
                continue
            tally.read += 1
            location = f"{member.name}, line {number}" if path.is_dir() else f"line {number}"
            try:
                yield read_line(line, kind, location)
            except BadInput as error:
                raise BadInput(f"at {location}, {error}") from None
            tally.kept += 1


def read_line(line: str, kind: str, location: str) -> EditorialRow:
    cells = [cell.strip() for cell in line.split("|")]
    if not 2 <= len(cells) <= len(_COLUMNS):
        raise BadInput(f"a line should be {'|'.join(_COLUMNS)}")
    spelling, labels, *graded, definition = cells + [""] * (len(_COLUMNS) - len(cells))
    if not (word := english_word(spelling)):
        raise BadInput(f"{spelling[:40]!r} is not a word")
    clues, difficulties = [], []
    for difficulty, cell in zip(DIFFICULTIES, graded, strict=True):
        for clue in filter(None, cell.split(";")):
            clues.append(clue.strip())
            difficulties.append(difficulty)
    # To clue a word is to say that it is common, and fit for a family.
    facts = {"kind": kind, "tier": "common", "level": "none"} if clues else {"kind": kind}
    facts |= _facts(word, labels.split())
    return EditorialRow(word, spelling, location, clues, difficulties, definition, **facts)  # type: ignore[arg-type]


def _facts(word: str, labels: list[str]) -> dict[str, Any]:
    facts: dict[str, Any] = {}
    for label in labels:
        if label in _LABELS:
            facts |= _LABELS[label]
        elif label.isdecimal() and len(label) <= 2:
            facts["age"] = int(label)
        elif label == "base":
            facts |= {"form": "base", "lemma": word}
        elif found := _INFLECTION_OF.fullmatch(label):
            facts |= {"form": found[1], "lemma": found[2]}
        elif _FORM.fullmatch(label):
            facts.setdefault("usual_forms" if label[0] == "+" else "unusual_forms", []).append(label[1:])
        else:
            raise BadInput(f"{label[:40]!r} is not a label")
    return facts
