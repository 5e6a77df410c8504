"""The review sheet: doubts go out as .csv or .xlsx, and decisions come back however it was saved."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from lexicon.curation.corrections import Correction
from lexicon.errors import BadInput
from lexicon.files import replacing, write_whole
from lexicon.inputs.sheets import Row, Sheet, read_sheet
from lexicon.normalize import to_word
from lexicon.quality.doubts.model import Doubt
from lexicon.review.decisions import VERDICTS, Decision
from lexicon.review.reference import Reference

# With their widths.
COLUMNS = {"word": 18, "clue": 42, "doubts": 60, "verdict": 11, "new_clue": 42, "note": 30}
_NEEDED = ("word", "clue", "verdict")
_FORMULA = re.compile(r"[=+\-@]")  # a spreadsheet would compute a cell of a CSV file that starts so
_GUARDED = re.compile(rf"^'(?={_FORMULA.pattern})")
_TITLE_ROWS = 20  # that may stand above the header
_FAULTS_SHOWN = 10


def require_writable(path: Path) -> None:
    if path.suffix.lower() not in (".csv", ".xlsx"):
        raise BadInput(f"A review sheet is saved as .csv or .xlsx, not as {path.name}.")
    if path.is_file() and _holds_work(path):
        raise BadInput(f"{path} is a sheet with decisions in it. Give a new name, or delete it first.")


def _holds_work(path: Path) -> bool:
    try:
        columns, rows = _below_header(read_sheet(path))
    except BadInput:
        return False
    cells = (pair for row in rows for pair in zip(columns, row.cells, strict=False))
    return any(cell for name, cell in cells if name in ("verdict", "new_clue"))


def write_sheet(doubts: Sequence[Doubt], path: Path) -> None:
    """Words with no clue go last, since they ask for writing and not for a verdict."""
    rows = [
        [doubt.word, doubt.clue, ". ".join(reason.text for reason in doubt.reasons), "", "", ""]
        for doubt in sorted(doubts, key=lambda doubt: not doubt.clue)
    ]
    if path.suffix.lower() == ".xlsx":
        _write_workbook(rows, path)
        return
    guarded = ([f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in rows)
    csv.writer(text := io.StringIO()).writerows([list(COLUMNS), *guarded])
    write_whole(path, text.getvalue().encode("utf-8-sig"))


def _write_workbook(rows: list[list[str]], path: Path) -> None:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Alignment, Font
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook()
    sheet = book.active
    sheet.title, sheet.freeze_panes = "Review", "B2"
    wrapped = Alignment(wrap_text=True, vertical="top")
    for number, row in enumerate([list(COLUMNS), *rows], 1):
        for column, text in enumerate(row, 1):
            cell = sheet.cell(number, column, ILLEGAL_CHARACTERS_RE.sub(" ", text) or None)
            cell.data_type, cell.number_format, cell.alignment = "s", "@", wrapped  # text, whatever is typed
    for cell, width in zip(sheet[1], COLUMNS.values(), strict=True):
        cell.font = Font(bold=True)
        sheet.column_dimensions[cell.column_letter].width = width
    choices = DataValidation(type="list", formula1=f'"{",".join(VERDICTS)}"', allow_blank=True)
    choices.add(f"D2:D{len(rows) + 2}")
    sheet.add_data_validation(choices)
    with replacing(path) as draft:
        book.save(draft)


def read_decisions(path: Path, reference: Reference) -> tuple[list[Correction], list[str]]:
    """The sheet's corrections, and warnings. If any row is bad, the error names the first few."""
    columns, rows = _below_header(read_sheet(path))
    corrections, warnings, faults = [], [], []
    verdicts: dict[tuple[str, str], tuple[Decision, int]] = {}
    for row in rows:
        cells = {name: _GUARDED.sub("", cell) for name, cell in zip(columns, row.cells, strict=False)}
        if cells.get("verdict", "").lower() == "verdict":  # the header again, where two sheets were joined
            continue
        try:
            if len(row.cells) > len(columns):
                raise BadInput("It has more cells than the header. Put a cell that holds a comma in quotes.")
            decision = _decision(cells, reference)
            if not decision.verdict and not decision.new_clue:
                if decision.clue != _as_built(decision, reference, default=""):
                    warnings.append(
                        f"Row {row.number}: that clue is not the lexicon's. A rewrite goes in new_clue."
                    )
                continue
            decision = replace(decision, clue=_as_built(decision, reference))
            earlier, number = verdicts.setdefault((decision.word, decision.clue), (decision, row.number))
            if (earlier.verdict, earlier.new_clue) != (decision.verdict, decision.new_clue):
                raise BadInput(f"Row {number} decides otherwise about the same clue.")
            if number == row.number:
                corrections += decision.corrections(reference)
                warnings += [f"Row {row.number}: {warning}" for warning in decision.warnings()]
        except BadInput as error:
            faults.append(f"row {row.number}: {error}")
    if len(faults) > _FAULTS_SHOWN:
        faults[_FAULTS_SHOWN:] = [f"and {len(faults) - _FAULTS_SHOWN:,} more"]
    if faults:
        raise BadInput("\n  ".join([f"Nothing in {path} was applied, because of:", *faults]))
    return corrections, warnings


def _below_header(sheet: Sheet) -> tuple[list[str], list[Row]]:
    """The header tells the separator more surely than the rows do, since those are full of punctuation."""
    for separator in dict.fromkeys([sheet.separator, ",", ";", "\t", "|"]):
        rows = list(replace(sheet, separator=separator).rows())
        for at, row in enumerate(rows[:_TITLE_ROWS]):
            names = [
                re.sub(r"[\s-]+", "_", cell.lower()).replace("newclue", "new_clue") for cell in row.cells
            ]
            if set(_NEEDED) <= set(names):
                if twice := [name for name in COLUMNS if names.count(name) > 1]:
                    raise BadInput(f"{sheet.name} has two columns named {twice[0]}.")
                if "new_clue" not in names and set(names) - set(COLUMNS):
                    raise BadInput(
                        f"{sheet.name} has no column new_clue. If you renamed it, name it so again."
                    )
                return names, rows[at + 1 :]
    raise BadInput(f"{sheet.name} has no header with {', '.join(_NEEDED)}. Start from `review --export`.")


def _decision(cells: dict[str, str], reference: Reference) -> Decision:
    written, clue, verdict, new_clue, note = (cells.get(name, "") for name in (*_NEEDED, "new_clue", "note"))
    if new_clue.startswith(("#NAME?", "#VALUE!", "#REF!", "#ERROR!")):
        raise BadInput("The spreadsheet took the new clue for a formula. Type an apostrophe before it.")
    if "\ufffd" in new_clue:
        raise BadInput("The new clue lost a character as it was saved. Save the sheet as .xlsx or UTF-8.")
    if (verdict or new_clue) and reference.entry(to_word(written)) is None:
        raise BadInput(f"The lexicon has no word {written[:40]!r}. Add it in corrections.csv.")
    decision = Decision(to_word(written), clue, verdict.lower(), new_clue, note)
    return replace(decision, clue=_as_built(decision, reference, default=clue))


def _as_built(decision: Decision, reference: Reference, default: str | None = None) -> str:
    """The lexicon's own text for the row's clue. A save may have changed its quotes, or lost its accents."""
    texts = [str(clue["text"]) for clue in reference.clues(decision.word)]
    if not decision.clue or decision.clue in texts:
        return decision.clue
    for text in texts:
        if _letters(text) == _letters(decision.clue):
            return text
    if default is None:
        raise BadInput(
            f"{decision.word.upper()} has no clue {decision.clue[:80]!r}. A rewrite goes in new_clue."
        )
    return default


def _letters(text: str) -> str:
    return re.sub("[^a-z0-9]", "", text.lower())
