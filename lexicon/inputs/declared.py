"""Lists whose format declares itself: JSON, Anki, Hunspell, and Quizlet's one line."""

import html
import json
import re
from dataclasses import replace
from itertools import takewhile

from lexicon.errors import BadInput
from lexicon.inputs.sheets import Sheet, tabbed

_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_ANKI_HEADER = re.compile(r"#(separator|html|columns|tags|deck|notetype|\w+ column):(.*)")
_ASIDE = re.compile(r"\s*(//|```)")
_ONE_LINE = re.compile(r"[^,;\t]+([,\t])[^;]+(?:;[^,;\t]+\1[^;]+){2,};?")
_MARKUP = re.compile(r"(<(?:br|/?div|/?p|/?li)\b[^<>]*>)|</?[a-z][^<>]*>|\[sound:[^\]]*\]", re.IGNORECASE)


def as_declared(sheet: Sheet) -> Sheet | None:
    """The sheet as plain rows, if it is in one of these formats."""
    first = next((line.strip() for line in sheet.lines if line.strip() and not _ASIDE.match(line)), "")
    if re.match(r'[\[{]\s*([\["{]|$)', first):
        return _from_json(sheet)
    if declared := {x[1]: x[2] for x in takewhile(bool, map(_ANKI_HEADER.fullmatch, sheet.lines)) if x}:
        return _from_anki(sheet, declared)
    if first.isdigit() and (sheet.name.lower().endswith(".dic") or any("/" in x for x in sheet.lines[:100])):
        stems = (re.split(r"/|\t|\s+\w\w:", line)[0] for line in sheet.lines[1:])
        note = "It is a Hunspell dictionary, so only its stems were read, and not their other forms."
        return replace(
            sheet, lines=["", *stems], separator=None, notes=(*sheet.notes, note), header=("word",)
        )
    if not any(sheet.lines[1:]) and (cards := _ONE_LINE.fullmatch(first)):
        return replace(sheet, lines=first.split(";"), separator=cards[1])
    return None


def _from_json(sheet: Sheet) -> Sheet:
    """Records, lists or words, in a list or one to a line; or an object of words and their clues."""
    text = "\n".join("" if _ASIDE.match(line) else line for line in sheet.lines).strip()
    try:
        items = json.loads("[" + re.sub(r"\}\s*\n\s*\{", "},{", text) + "]")
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{sheet.name} starts like JSON, but is not sound: {error}.") from None
    if len(items) == 1 and isinstance(items := items[0], dict):
        lists = [value for value in items.values() if isinstance(value, list)]
        items = lists[0] if len(lists) == 1 else [[word, value] for word, value in items.items()]
    keys = tuple(dict.fromkeys(key for item in items if isinstance(item, dict) for key in item))
    rows = [
        list(map(x.get, keys)) if isinstance(x, dict) else x if isinstance(x, list) else [x] for x in items
    ]
    if any(isinstance(cell, dict | list) for row in rows for cell in row):
        raise BadInput(
            f'{sheet.name} nests too deeply. Give a list of records, such as {{"word": ..., "clue": ...}}.'
        )
    return replace(sheet, lines=list(map(tabbed, rows)), separator="\t", header=keys)


def _from_anki(sheet: Sheet, declared: dict[str, str]) -> Sheet:
    """A card's first two fields are its word and its clue."""
    separator = _ANKI_SEPARATORS.get(
        declared.get("separator", "tab").lower(), declared.get("separator", "")[:1] or "\t"
    )
    lines = [""] * len(sheet.lines)
    for number, cells in replace(sheet, separator=separator).rows():
        if declared.get("html") == "true":
            cells = [html.unescape(_MARKUP.sub(lambda tag: " " if tag[1] else "", cell)) for cell in cells]
        lines[number - 1] = tabbed(cells)
    extras = {at.strip() for key, at in declared.items() if key.endswith(" column")}
    fields = iter(["front", "back"])
    usual = ["tags" if str(at) in extras else next(fields, "tags") for at in range(1, len(extras) + 3)]
    named = tuple(declared["columns"].split(separator) if "columns" in declared else usual)
    return replace(sheet, lines=lines, separator="\t", header=named)
