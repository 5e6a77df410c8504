"""Hands finished pages to Typst, which shapes the text and embeds the fonts."""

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
from lexicon.export.printing.marks import Bookmark, Mark, Shape, Text, flatten
from lexicon.export.wording import plain


@dataclass(frozen=True)
class Document:
    width: float
    height: float
    pages: Sequence[Sequence[Mark]]
    title: str
    author: str
    credits: Sequence[str]
    color: bool


def typeset(document: Document, format: Literal["pdf", "svg"] = "pdf") -> bytes:
    """The same document gives the same bytes: it holds no date, and Typst sees only the fonts it needs."""
    import typst

    pages = [list(_instructions(marks)) for marks in document.pages]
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
        return cast(bytes, _interruptibly(lambda: compiler.compile(format=format, pdf_tags=False)))


def _instructions(marks: Sequence[Mark]) -> Iterator[tuple[object, ...]]:
    """Lengths are rounded, so that no machine's last digit can differ from another's."""
    for x, y, mark in flatten(marks):
        match mark:
            case Text(left, baseline, text, size, weight, ink):
                yield "text", round(x + left, 2), round(y + baseline, 2), text, round(size, 2), weight, ink
            case Shape(paths, fill, stroke, thickness, join) if paths:
                points = [[(round(x + dx, 2), round(y + dy, 2)) for dx, dy in path] for path in paths]
                yield "shape", 0, 0, points, fill, stroke, round(thickness, 2), join
            case Bookmark(title, level):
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
