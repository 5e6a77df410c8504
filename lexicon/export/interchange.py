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
from lexicon.export.notes import copyright_of, notes_of
from lexicon.export.wording import plain
from lexicon.normalize import to_lower
from lexicon.puzzles.crosswords.model import Crossword, letters, numbers
from lexicon.puzzles.model import BLOCK, CLUE_CELL, OPEN, Cell, Entry

_IPUZ_CROSSWORD = "http://ipuz.org/crossword#1"
_IPUZ_ARROWWORD = "http://ipuz.org/crossword/arrowword#1"
_SHADE = "D9D9D9"
_JPZ_SIDES = {"right": "right", "down": "bottom", "left": "left", "up": "top"}
_JPZ_FACING = {"right": "left", "down": "top", "left": "right", "up": "bottom"}


def to_puz(puzzle: Crossword) -> bytes:
    """Across Lite 1.3, which every solving program reads. It knows only Latin-1, and has no shading."""
    import puz

    _require_usual_entries(puzzle, "puz")
    file = puz.Puzzle()
    file.width, file.height = puzzle.width, puzzle.height
    file.solution = "".join(puzzle.grid).replace(OPEN, puz.BLANKSQUARE).replace(BLOCK, ".")
    if strange := [x for x in file.solution if x > "\xff"]:
        raise BadInput(f".puz cannot hold the letter {strange[0]}. Use .ipuz, .jpz or .xd.")
    file.fill = re.sub("[^.]", "-", file.solution)
    file.title, file.author = _latin1(puzzle.title), _latin1(puzzle.author)
    file.copyright = _latin1(copyright_of(puzzle))
    file.notes = _latin1(notes_of(puzzle, shading_as_circles=True))
    if marked := {*puzzle.circled, *puzzle.shaded}:
        cells = product(range(puzzle.height), range(puzzle.width))
        file.extensions[puz.Extensions.Markup] = bytes(puz.GridMarkup.Circled * (x in marked) for x in cells)
    in_order = sorted(puzzle.entries, key=lambda entry: (entry.row, entry.col, entry.direction != "right"))
    file.clues = [_latin1(clue_text(entry)) for entry in in_order]
    return bytes(file.tobytes())


def to_xd(puzzle: Crossword) -> bytes:
    _require_usual_entries(puzzle, "xd")
    headers = {"Title": plain(puzzle.title) or "Crossword", "Author": plain(puzzle.author)}
    headers["Copyright"] = copyright_of(puzzle)
    special, rows, design = _xd_marks(puzzle)
    headers["Special"] = special
    groups = [
        "\n".join(f"{heading[0]}{number}. {_xd_clue(entry)} ~ {entry.answer}" for number, entry in entries)
        for heading, entries in notation.clue_lists(puzzle).items()
    ]
    metadata = "\n".join(f"{name}: {value}" for name, value in headers.items() if value)
    sections = {
        "Metadata": metadata,
        "Grid": "\n".join(rows),
        "Clues": "\n\n".join(groups),
        "Notes": notes_of(puzzle),
        "Design": design,
    }
    texts = [f"## {heading}\n\n{text}" if design else text for heading, text in sections.items() if text]
    return ("\n\n\n".join(texts) + "\n").encode()


def _xd_marks(puzzle: Crossword) -> tuple[str, list[str], str]:
    """The `Special` header, the grid with those cells in lower case, and a design if that cannot say all."""
    special = set(puzzle.circled or puzzle.shaded)
    rows = [
        "".join(to_lower(x) if (r, c) in special else x for c, x in enumerate(line))
        for r, line in enumerate(puzzle.grid)
    ]
    header = "circle" if puzzle.circled else "shaded" if puzzle.shaded else ""
    if not (puzzle.circled and puzzle.shaded) and all(rows[r][c].islower() for r, c in special):
        return header, rows, ""
    signs = dict.fromkeys(puzzle.circled, "O") | {
        x: "B" if x in puzzle.circled else "S" for x in puzzle.shaded
    }
    style = "<style>O { background: circle } S { background: shade } B { background: circle shade }</style>"
    design = ("".join(signs.get((r, c), ".") for c in range(puzzle.width)) for r in range(puzzle.height))
    return header, rows, "\n".join([style, "", *design])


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
        "copyright": _html(copyright_of(puzzle)),
        "notes": _html(notes_of(puzzle)),
        "difficulty": puzzle.difficulty.capitalize(),
        "dimensions": {"width": puzzle.width, "height": puzzle.height},
        "puzzle": [
            [BLOCK if x == BLOCK else _ipuz_cell(puzzle, (row, col), numbered) for col, x in enumerate(line)]
            for row, line in enumerate(solution)
        ],
        "solution": [[0 if x == OPEN else x for x in line] for line in solution],
        "clueplacement": "blocks" if arrowed else "",
        "clues": {heading: [_ipuz_clue(*clue) for clue in clues] for heading, clues in lists.items()},
    }
    return (
        json.dumps({key: value for key, value in record.items() if value}, ensure_ascii=False) + "\n"
    ).encode()


def _ipuz_cell(puzzle: Crossword, cell: Cell, numbered: dict[Cell, int]) -> object:
    style = {"shapebg": "circle"} if cell in puzzle.circled else {}
    if cell in puzzle.shaded:
        style["color"] = _SHADE
    return {"cell": numbered.get(cell, 0), "style": style} if style else numbered.get(cell, 0)


def _ipuz_clue(number: int, entry: Entry) -> object:
    """Many programs ignore `enumeration`, so the clue has the word lengths, and none is asked to add them."""
    clue = _html(clue_text(entry))
    details = {"enumeration": entry.enumeration, "location": entry.clue_cell and entry.clue_cell[::-1]}
    given = {key: value for key, value in details.items() if value}
    return {"number": number, "clue": clue, **given} if given else [number, clue]


def to_jpz(puzzle: Crossword) -> bytes:
    """Crossword Compiler's XML, zipped. Each word names its cells, so it may run in any direction."""
    root = Element("crossword-compiler-applet", xmlns="http://crossword.info/xml/crossword-compiler-applet")
    alphabet = "".join(sorted({*"ABCDEFGHIJKLMNOPQRSTUVWXYZ", *letters(puzzle).values()} - {OPEN}))
    body = SubElement(
        root, "rectangular-puzzle", xmlns="http://crossword.info/xml/rectangular-puzzle", alphabet=alphabet
    )
    metadata = SubElement(body, "metadata")
    details = {"title": puzzle.title, "creator": puzzle.author, "copyright": copyright_of(puzzle)}
    for tag, text in (details | {"description": notes_of(puzzle)}).items():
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
        holds = {BLOCK: {"type": "block"}, CLUE_CELL: {"type": "clue"}, OPEN: {}}.get(x, {"solution": x})
        if (row, col) in puzzle.circled:
            holds["background-shape"] = "circle"
        if (row, col) in puzzle.shaded:
            holds["background-color"] = f"#{_SHADE}"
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
    if puzzle.right_to_left:
        raise BadInput(f".{extension} cannot hold a grid that runs from right to left. Use .jpz.")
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


def _html(text: str) -> str:
    return escape(plain(text), quote=False)


def _xd_clue(entry: Entry) -> str:
    """The format has no escapes, so what would read as its own syntax gives way to a near neighbour."""
    clue = re.sub(r"\{([/*_-].*?)\}", r"(\1)", clue_text(entry))
    return re.sub(r"(?<!\S)~(?!\S)", "∼", clue).replace("\\", "∖")


def _latin1(text: str) -> str:
    """Curly quotes, dashes and other accents are spelled plainly. Another script would be garbled."""
    from anyascii import anyascii

    for x in (x for x in text if x > "\xff"):
        is_foreign = x.isalpha() and not unicode_name(x, "").startswith(("LATIN", "MODIFIER"))
        if is_foreign or re.fullmatch(r":\w+:", anyascii(x)):  # that is how it spells ♥
            raise BadInput(
                f".puz holds only Latin text, and not {x!r} in {text[:40]!r}. Use .ipuz, .jpz or .xd."
            )
    return "".join(x if x <= "\xff" else anyascii(x) for x in plain(text))


WRITERS: dict[str, Callable[..., bytes]] = {"puz": to_puz, "ipuz": to_ipuz, "jpz": to_jpz, "xd": to_xd}
