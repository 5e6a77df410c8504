"""Crosswords in the formats that solving and constructing programs read: .puz, .ipuz, .jpz and .xd."""

import io
import json
import re
import zipfile
from collections.abc import Callable
from dataclasses import replace
from html import escape
from itertools import product
from unicodedata import name as unicode_name
from xml.etree.ElementTree import Element, SubElement, tostring

from lexicon.errors import BadInput
from lexicon.export import notation
from lexicon.export.notation import clue_text
from lexicon.export.wording import plain
from lexicon.puzzles.crosswords.model import Crossword, letters, numbers
from lexicon.puzzles.model import BLOCK, CLUE_CELL, Cell, Entry

_IPUZ_CROSSWORD = "http://ipuz.org/crossword#1"
_IPUZ_ARROWWORD = "http://ipuz.org/crossword/arrowword#1"
_JPZ_SIDES = {"right": "right", "down": "bottom", "left": "left", "up": "top"}
_JPZ_FACING = {"right": "left", "down": "top", "left": "right", "up": "bottom"}


def to_puz(puzzle: Crossword) -> bytes:
    """Across Lite 1.3, which every solving program reads. It knows only Latin-1."""
    import puz

    _require_usual_entries(puzzle, "puz")
    file = puz.Puzzle()
    file.width, file.height = puzzle.width, puzzle.height
    file.solution = "".join(puzzle.grid).replace(BLOCK, ".")
    if strange := [x for x in file.solution if x > "\xff"]:
        raise BadInput(f".puz cannot hold the letter {strange[0]}. Use .ipuz, .jpz or .xd.")
    file.fill = re.sub("[^.]", "-", file.solution)
    file.title, file.author, file.notes = map(_latin1, (puzzle.title, puzzle.author, _notes(puzzle)))
    in_order = sorted(puzzle.entries, key=lambda entry: (entry.row, entry.col, entry.direction != "right"))
    file.clues = [_latin1(clue_text(entry)) for entry in in_order]
    return bytes(file.tobytes())


def to_xd(puzzle: Crossword) -> bytes:
    _require_usual_entries(puzzle, "xd")
    headers = {"Title": plain(puzzle.title) or "Crossword", "Author": plain(puzzle.author)}
    groups = [
        "\n".join(f"{heading[0]}{number}. {_xd_clue(entry)} ~ {entry.answer}" for number, entry in entries)
        for heading, entries in notation.clue_lists(puzzle).items()
    ]
    metadata = "\n".join(f"{name}: {value}" for name, value in headers.items() if value)
    sections = [metadata, "\n".join(puzzle.grid), "\n\n".join(groups), _notes(puzzle)]
    return ("\n\n\n".join(filter(None, sections)) + "\n").encode()


def to_ipuz(puzzle: Crossword) -> bytes:
    """An arrowword is also numbered in the usual way, for programs that know only plain crosswords."""
    _require_usual_entries(puzzle, "ipuz")
    lists, numbered = _by_first_letter(puzzle)
    arrowed = bool(notation.clue_cells(puzzle))
    solution = [list(row.replace(CLUE_CELL, BLOCK)) for row in puzzle.grid]
    record = {
        "version": "http://ipuz.org/v2",
        "kind": [_IPUZ_CROSSWORD, _IPUZ_ARROWWORD] if arrowed else [_IPUZ_CROSSWORD],
        "origin": "wordquarry",
        "title": _html(puzzle.title),
        "author": _html(puzzle.author),
        "notes": _html(_notes(puzzle)),
        "difficulty": puzzle.difficulty.capitalize(),
        "dimensions": {"width": puzzle.width, "height": puzzle.height},
        "puzzle": [
            [BLOCK if x == BLOCK else numbered.get((row, col), 0) for col, x in enumerate(line)]
            for row, line in enumerate(solution)
        ],
        "solution": solution,
        "clueplacement": "blocks" if arrowed else "",
        "showenumerations": any(entry.enumeration for entry in puzzle.entries),
        "clues": {heading: [_ipuz_clue(*clue) for clue in clues] for heading, clues in lists.items()},
    }
    return (
        json.dumps({key: value for key, value in record.items() if value}, ensure_ascii=False) + "\n"
    ).encode()


def _ipuz_clue(number: int, entry: Entry) -> object:
    clue = _html(entry.clue or "")
    details = {"enumeration": entry.enumeration, "location": entry.clue_cell and entry.clue_cell[::-1]}
    given = {key: value for key, value in details.items() if value}
    return {"number": number, "clue": clue, **given} if given else [number, clue]


def to_jpz(puzzle: Crossword) -> bytes:
    """Crossword Compiler's XML, zipped. Each word names its cells, so it may run in any direction."""
    root = Element("crossword-compiler-applet", xmlns="http://crossword.info/xml/crossword-compiler-applet")
    alphabet = "".join(sorted({*"ABCDEFGHIJKLMNOPQRSTUVWXYZ", *letters(puzzle).values()}))
    body = SubElement(
        root, "rectangular-puzzle", xmlns="http://crossword.info/xml/rectangular-puzzle", alphabet=alphabet
    )
    metadata = SubElement(body, "metadata")
    for tag, text in {"title": puzzle.title, "creator": puzzle.author, "description": _notes(puzzle)}.items():
        SubElement(metadata, tag).text = plain(text)
    body.append(_jpz_crossword(puzzle))
    archive = io.BytesIO()
    member = zipfile.ZipInfo("puzzle.xml")  # dated 1980, so that the bytes repeat
    member.create_system = 3  # Unix, on any machine
    with zipfile.ZipFile(archive, "w") as zipped:
        zipped.writestr(member, tostring(root, "UTF-8", xml_declaration=True), zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def _jpz_crossword(puzzle: Crossword) -> Element:
    lists, numbered = _by_first_letter(puzzle)
    ids = {entry: str(number) for number, entry in enumerate(puzzle.entries, 1)}
    crossword = Element("crossword")
    crossword.append(_jpz_grid(puzzle, numbered, ids))
    for entry, word_id in ids.items():
        word = SubElement(crossword, "word", id=word_id)
        for row, col in entry.cells:
            SubElement(word, "cells", x=str(col + 1), y=str(row + 1))
    for heading, entries in lists.items():
        clues = SubElement(crossword, "clues", ordering="normal")
        SubElement(SubElement(clues, "title"), "b").text = heading
        for number, entry in entries:
            lengths = {"format": plain(entry.enumeration)} if entry.enumeration else {}
            SubElement(clues, "clue", lengths, word=ids[entry], number=str(number)).text = plain(
                entry.clue or ""
            )
    return crossword


def _jpz_grid(puzzle: Crossword, numbers: dict[Cell, int], ids: dict[Entry, str]) -> Element:
    grid = Element("grid", width=str(puzzle.width), height=str(puzzle.height))
    SubElement(grid, "grid-look", {"numbering-scheme": "normal"})
    cells = {}
    for col, row in product(range(puzzle.width), range(puzzle.height)):
        x = puzzle.grid[row][col]
        holds = {BLOCK: {"type": "block"}, CLUE_CELL: {"type": "clue"}}.get(x, {"solution": x})
        number = {"number": str(numbers[row, col])} if (row, col) in numbers else {}
        cells[row, col] = SubElement(grid, "cell", {"x": str(col + 1), "y": str(row + 1)} | holds | number)
    for home, entries in notation.clue_cells(puzzle).items():
        for entry in entries:
            SubElement(cells[home], "clue", word=ids[entry]).text = clue_text(entry)
            arrow = {"from": _JPZ_FACING[notation.exit_side(entry)], "to": _JPZ_SIDES[entry.direction]}
            SubElement(cells[entry.row, entry.col], "arrow", arrow)
    return grid


def _by_first_letter(puzzle: Crossword) -> tuple[dict[str, list[tuple[int, Entry]]], dict[Cell, int]]:
    """Clue lists and numbers as programs expect them: on each answer's first letter, in any style."""
    bare = {replace(entry, clue_cell=None): entry for entry in puzzle.entries}
    usual = replace(puzzle, entries=tuple(bare))
    lists = notation.clue_lists(usual)
    return {name: [(n, bare[entry]) for n, entry in lists[name]] for name in lists}, numbers(usual)


def _require_usual_entries(puzzle: Crossword, extension: str) -> None:
    """These formats work out the entries from the grid: each run of letters, read across or down."""
    columns = ["".join(column) for column in zip(*puzzle.grid, strict=True)]
    runs = {
        (direction, *((i, run.start()) if direction == "right" else (run.start(), i)), run[0])
        for direction, lines in (("right", puzzle.grid), ("down", columns))
        for i, line in enumerate(lines)
        for run in re.finditer("[^#*]{2,}", line)
    }
    if runs != {(entry.direction, entry.row, entry.col, entry.answer) for entry in puzzle.entries}:
        raise BadInput(
            f".{extension} holds only answers that run right or down, from block to block. Use .jpz."
        )


def _notes(puzzle: Crossword) -> str:
    bank = f"Word bank: {', '.join(notation.word_bank(puzzle))}." if puzzle.word_bank else ""
    return plain(" ".join([bank, *puzzle.credits]))


def _html(text: str) -> str:
    return escape(plain(text), quote=False)


def _xd_clue(entry: Entry) -> str:
    """The format has no escapes, so what would read as its own syntax gives way to a near neighbour."""
    clue = re.sub(r"\{([/*_-].*?)\}", r"(\1)", clue_text(entry))
    return re.sub(r"(?<!\S)~(?!\S)", "∼", clue).replace("\\", "∖")


def _latin1(text: str) -> str:
    """Curly quotes, dashes and other accents are spelled plainly. Another script would be garbled."""
    from anyascii import anyascii

    for x in text:
        if x > "\xff" and x.isalpha() and not unicode_name(x, "").startswith(("LATIN", "MODIFIER")):
            raise BadInput(
                f".puz holds only Latin text, and not {x!r} in {text[:40]!r}. Use .ipuz, .jpz or .xd."
            )
    return "".join(x if x <= "\xff" else anyascii(x) for x in plain(text))


WRITERS: dict[str, Callable[..., bytes]] = {"puz": to_puz, "ipuz": to_ipuz, "jpz": to_jpz, "xd": to_xd}
