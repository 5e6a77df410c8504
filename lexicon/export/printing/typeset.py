"""Hands finished pages to Typst, which shapes the text and embeds the fonts."""

import io
import json
import shutil
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Literal, cast

from lexicon.export.printing import fonts
from lexicon.export.printing.marks import Bookmark, Mark, Shape, Text, flatten, mirrored
from lexicon.export.wording import plain
from lexicon.languages import is_right_to_left


@dataclass(frozen=True)
class Document:
    width: float
    height: float
    pages: Sequence[Sequence[Mark]]
    title: str
    author: str
    credits: Sequence[str]
    color: bool
    thinnest_line: float = 0
    bare: bool = False  # with no bookmarks or metadata
    mirrored: bool = False  # for readers from right to left


def typeset(document: Document, format: Literal["pdf", "svg"] = "pdf") -> bytes:
    """The same document gives the same bytes: it holds no date, and Typst sees only the fonts it needs."""
    import typst

    pages = [list(_instructions(marks, document)) for marks in document.pages]
    faces = fonts.faces({x for page in pages for mark in page if mark[0] == "text" for x in str(mark[3])})
    job = vars(document) | {
        "pages": pages,
        "title": plain(document.title),
        "author": plain(document.author) or [],
        "credits": plain(" ".join(document.credits)) or None,
        "fonts": list(dict.fromkeys(face.family for face in faces)),
    }
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for number, face in enumerate(faces):
            shutil.copyfile(face.path, Path(folder, f"{number}{face.path.suffix}"))
        compiler = typst.Compiler(
            files(__package__).joinpath("pages.typ").read_bytes(),
            root=folder,
            font_paths=typst.Fonts(False, False, [folder]),
            sys_inputs={"job": json.dumps(job)},
        )
        content = cast(bytes, _interruptibly(lambda: compiler.compile(format=format, pdf_tags=False)))
    return _without_metadata(content) if document.bare else content


def _without_metadata(pdf: bytes) -> bytes:
    """Typst always names itself, so the pages are copied into a file that says nothing."""
    from pypdf import PdfReader, PdfWriter

    writer = PdfWriter()
    for page in PdfReader(io.BytesIO(pdf)).pages:
        writer.add_page(page)
    writer.metadata, writer.pdf_header = None, pdf[:8]
    writer.write(bare := io.BytesIO())
    return bare.getvalue()


def _instructions(marks: Sequence[Mark], document: Document) -> Iterator[tuple[object, ...]]:
    """Lengths are rounded, so that no machine's last digit can differ from another's."""
    for x, y, mark in flatten(mirrored(marks, document.width) if document.mirrored else marks):
        match mark:
            case Text(anchor, baseline, text, size, weight, ink, align, upright):
                # Joined letters are narrower than their sum, so Typst must align those itself.
                is_backwards = is_right_to_left(text)
                left = x + anchor - (0 if is_backwards or upright else align * fonts.ems(text, weight) * size)
                style = round(size, 2), weight, ink, is_backwards, align * (is_backwards or upright), upright
                yield "text", round(left, 2), round(y + baseline, 2), text, *style
            case Shape(paths, fill, stroke, thickness, join) if paths:
                points = [[(round(x + dx, 2), round(y + dy, 2)) for dx, dy in path] for path in paths]
                yield (
                    "shape",
                    0,
                    0,
                    points,
                    fill,
                    stroke,
                    round(max(thickness, document.thinnest_line), 2),
                    join,
                )
            case Bookmark(title, level) if not document.bare:
                yield "bookmark", round(x, 2), round(y, 2), title, level


def _interruptibly(work: Callable[[], object]) -> object:
    """Typst is deaf to Ctrl-C, so it works in a thread that can be left behind."""
    outcome: Future[object] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:  # a panic in Rust is not an Exception
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    while not outcome.done():
        wait([outcome], timeout=0.2)  # an endless wait cannot be interrupted on Windows
    return outcome.result()
