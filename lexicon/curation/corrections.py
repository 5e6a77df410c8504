"""Reading corrections: the user's rows of `word,action,value,note`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from lexicon import limits
from lexicon.curation.clues.rules import defects
from lexicon.errors import BadInput
from lexicon.inputs.sheets import Row, Sheet, read_sheet
from lexicon.normalize import to_word
from lexicon.schema import KINDS, LEVELS, TIERS

FORMAT = 1
COLUMNS = ("word", "action", "value", "note")
ACTIONS = (
    "allow",
    "add",
    "block",
    "tier",
    "kind",
    "score",
    "offensive",
    "clue",
    "unclue",
    "best",
    "drop",
    "keep",
)

_CHOICES = {"tier": TIERS, "kind": KINDS, "offensive": LEVELS}
_FORMAT_LINE = re.compile(r'"?#\s*format:?\s*(\d{1,9})\W*', re.IGNORECASE)
_TIER = "|".join(TIERS)
# A clue with a comma in it and no quotes round it. A tier is no clue, so a note may follow it.
_LOOSE_COMMA = re.compile(
    rf'[^,"]*, *(?:clue|unclue|best|drop|keep|add|allow) *,(?! *(?:{_TIER})? *,)[^,"]+, +[^\s,]',
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Correction:
    word: str
    written: str
    action: str
    value: str = ""
    note: str = ""
    by: str = "corrections.csv"
    row: int = field(default=0, compare=False)  # its number in the file

    @property
    def adds_clue(self) -> bool:
        return self.action in ("clue", "add", "allow") and self.value not in ("", *TIERS)

    def __str__(self) -> str:
        return f"{self.by}: {self.action} {self.value}".strip() + (f" ({self.note})" if self.note else "")


def read_corrections(path: Path) -> list[Correction]:
    """The file's corrections in order; none if there is no file."""
    if not path.exists():
        return []
    sheet = read_sheet(path)
    if any((found := _FORMAT_LINE.fullmatch(line)) and int(found[1]) > FORMAT for line in sheet.lines):
        raise BadInput(f"{path} was written for a newer wordquarry. Upgrade to read it.")
    columns, rows = below_header(sheet)
    corrections = []
    for row in rows:
        try:
            if _LOOSE_COMMA.match(sheet.lines[row.number - 1]):
                raise BadInput("a comma may be part of the clue, or start a note. Put the clue in quotes.")
            corrections.append(to_correction(_by_column(columns, row), row.number))
        except BadInput as error:
            raise BadInput(f"{path}, row {row.number}: {error}") from None
    return corrections


def clue_warnings(corrections: Sequence[Correction]) -> Iterator[str]:
    """A user's clue is used whatever its defects, but they should know of them."""
    for each in corrections:
        is_clue = each.adds_clue or each.action in ("clue", "best")
        if is_clue and (found := defects(each.word, each.value.partition("|")[0])):
            yield f"row {each.row}: the clue for {each.word.upper()} has defects: {', '.join(found)}."


def _by_column(columns: Sequence[str], row: Row) -> dict[str, str]:
    cells = dict(zip(columns, row.cells, strict=False))
    if len(row.cells) > len(columns) and columns[-1] != "note":
        raise BadInput("it has more cells than the header. Put a cell that holds a comma in quotes.")
    return cells | ({"note": ",".join(row.cells[len(columns) - 1 :])} if columns[-1] == "note" else {})


def below_header(sheet: Sheet) -> tuple[Sequence[str], list[Row]]:
    """The columns, which a header may put in any order, and the rows after it and any title."""
    for at, row in enumerate(sheet.rows()):
        names = [
            x if (x := cell.lower()).removesuffix("s") not in COLUMNS else x.removesuffix("s")
            for cell in row.cells
        ]
        if set(names[1:2]) & set(ACTIONS):
            break
        if {"word", "action"} <= set(names):
            if "value" not in names and (unknown := [name for name in names if name and name not in COLUMNS]):
                raise BadInput(
                    f"{sheet.name} has a column {unknown[0][:40]!r}, and none named value. Rename it."
                )
            return names, list(sheet.rows(len(names) if names[-1] == "note" else None))[at + 1 :]
    return COLUMNS, list(sheet.rows(len(COLUMNS)))


def to_correction(cells: dict[str, str], row: int = 0) -> Correction:
    written, action, value, note = (cells.get(name, "") for name in COLUMNS)
    word, action = to_word(written), action.lower()
    if action not in ACTIONS:
        problem = f"{action[:40]!r} is not an action" if action else "there is no action"
        raise BadInput(f"{problem}. Write {','.join(COLUMNS)}, with one of {', '.join(ACTIONS)}.")
    if not re.fullmatch(f"[a-z]{{1,{limits.WORD_LENGTH}}}", word):
        raise BadInput(f"{written[:40]!r} is not a word. Use 1 to {limits.WORD_LENGTH} letters from A to Z.")
    if action == "block":  # it takes no value, so whatever follows is a note
        value, note = "", " ".join(filter(None, (value, note)))
    if action in _CHOICES or (action in ("allow", "add") and value.lower() in TIERS):
        value = value.lower()
    _check_value(action, value)
    return Correction(word, written, action, value, note, row=row)


def _check_value(action: str, value: str) -> None:
    if action in _CHOICES and value not in _CHOICES[action]:
        raise BadInput(f"`{action}` takes one of {', '.join(_CHOICES[action])}, not {value[:40]!r}.")
    if action == "score" and not re.fullmatch("100|[0-9]{1,2}", value):
        raise BadInput(f"`score` takes a whole number from 0 to 100, not {value[:40]!r}.")
    if action in ("clue", "best", "drop") and not value.partition("|")[0].strip():
        raise BadInput(f"`{action}` needs the clue as its value. To remove all clues, use `unclue`.")
