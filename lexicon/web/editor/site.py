"""The editor's routes. The pages say what the setter did, and draw what comes back."""

import os
import threading
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Literal
from urllib.parse import quote

import msgspec
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lexicon import limits
from lexicon.errors import BadInput, Impossible, OutOfBudget
from lexicon.export import formats
from lexicon.export.wording import require_printable
from lexicon.puzzles.crosswords.editing import drafts
from lexicon.puzzles.crosswords.editing.advising import Outlook, flaws
from lexicon.puzzles.crosswords.editing.clues import clues_for, given_away
from lexicon.puzzles.crosswords.editing.drafts import Draft, Symmetry
from lexicon.puzzles.crosswords.editing.pools import stock_for
from lexicon.puzzles.crosswords.kinship import COMMON_SCORE
from lexicon.puzzles.crosswords.model import Crossword, letters, places
from lexicon.puzzles.crosswords.proofreading import check
from lexicon.puzzles.model import OPEN, Cell, style_of
from lexicon.puzzles.seeds import choose_seed
from lexicon.store.lexicon import Lexicon
from lexicon.web.api import Payload, page_routes, writer
from lexicon.web.crosswords import CROSSWORD
from lexicon.web.editor.keeping import DraftFile, exportable, file_name
from lexicon.web.routes import guarded
from lexicon.web.server import serve_site
from lexicon.wordlist import WordList
from lexicon.workspace import Workspace

_PAGES = Path(__file__).with_name("pages")


def serve_editor(
    words: WordList,
    file: str | os.PathLike[str] | None = None,
    *,
    output: str | os.PathLike[str] | None = None,
    lexicon: Lexicon | None = None,
    workspace: str | Path | Workspace | None = None,
    port: int | None = None,
    browser: bool = True,
    report: Callable[[str], object] = print,
) -> None:
    """Serves the crossword editor, on a puzzle's `file` or an empty grid, until Ctrl-C or SIGTERM.

    Save writes to `output`, or else to the file. The draft is kept in the `workspace`. A `lexicon` lets
    the editor make all the notes that `check` does. The other options are those of `serve`.
    """

    def open_site() -> Editor:
        source, target = (Path(path) if path else None for path in (file, output))
        home = lexicon.workspace if lexicon and not workspace else Workspace.find(workspace)
        least = COMMON_SCORE if words.policy.lexicon_scores else 0
        return Editor(words, DraftFile(home, source, target, least, words.language), lexicon)

    serve_site(open_site, port=port, browser=browser, report=report)


@dataclass(frozen=True)
class _Change:
    action: Literal[
        "letter", "erase", "block", "circled", "shaded", "word", "lock", "ban", "clue", "clue-the-rest"
    ]
    cells: tuple[Cell, ...] = ()  # some squares, or those of an entry
    text: str = ""
    typing: bool = False  # a run of such changes to one clue is one step to undo


@dataclass(frozen=True)
class _Settings:
    title: str | None = None
    author: str | None = None
    symmetry: Symmetry | None = None
    min_score: int | None = None


@dataclass(frozen=True)
class _Search:
    action: Literal["fill", "refill", "refit"]
    cells: tuple[Cell, ...] = ()  # an area, or the whole grid if there are none; or an entry to refit
    text: str | None = None


@dataclass(frozen=True)
class _Size:
    width: int
    height: int


class Editor:
    def __init__(self, words: WordList, file: DraftFile, lexicon: Lexicon | None = None) -> None:
        self._words, self._file, self._lexicon = words, file, lexicon
        self._scoring = lru_cache(maxsize=3)(lambda least: words.filter(min_score=least))
        self._searching, self._cancelled = threading.Lock(), threading.Event()
        draft = file.read().draft
        stock_for(draft.puzzle, self._offered(draft))  # now, so that the first slot's words come at once

    def application(self) -> Starlette:
        reads = {
            "draft": self._view,
            "slot": self._slot,
            "outlook": self._outlook,
            "findings": self._findings,
        }
        writes = {
            "change": writer(self._change, _Change),
            "settings": writer(self._set, _Settings),
            "search": writer(self._search, _Search),
            "new": writer(
                lambda size: self._after(partial(self._file.start_again, size.width, size.height)), _Size
            ),
            "undo": writer(lambda _: self._after(partial(self._file.step, back=True)), dict),
            "redo": writer(lambda _: self._after(partial(self._file.step, back=False)), dict),
            "save": writer(lambda _: self._after(self._file.save), dict),
            "cancel": writer(lambda _: self._after(self._cancelled.set), dict),
        }
        download = Route("/api/download/{extension}", self._download)
        return guarded([download, *page_routes("editor", _PAGES, reads, writes)])

    def close(self) -> None:
        self._cancelled.set()

    def _offered(self, draft: Draft) -> WordList:
        return self._scoring(draft.min_score)

    def _after(self, act: Callable[[], None]) -> Payload:
        act()
        return self._view({})

    def _view(self, query: dict[str, str]) -> Payload:
        """A page that has this `revision` is told only whether a search is under way."""
        busy, record = self._searching.locked(), self._file.read()
        if query.get("revision") == str(record.revision):
            return {"busy": busy}
        draft = record.draft
        puzzle, style = draft.puzzle, style_of(draft.puzzle)
        details = {
            tuple(entry.cells): {
                "place": place,
                "text": entry.clue or "",
                "locked": tuple(entry.cells) in draft.locked,
            }
            for entry, place in places(puzzle).items()
        }
        shown = ("grid", "title", "author", "circled", "shaded", "right_to_left", "language")
        return {
            "revision": record.revision,
            "busy": busy,
            "puzzle": {name: getattr(puzzle, name) for name in shown}
            | {"style": style, "spelled": dict(self._words.language.spelled)},
            "entries": [x | details[tuple(x["cells"])] for x in CROSSWORD.payload(puzzle)["entries"]],
            "symmetry": draft.symmetry,
            "banned": draft.banned,
            "min_score": draft.min_score,
            "has_blocks": draft.has_blocks,
            "has_clues": isinstance(puzzle, Crossword),
            "can_undo": bool(record.past),
            "can_redo": bool(record.future),
            "can_start_again": self._file.can_start_again,
            "file": record.file,
            "saved": record.is_saved,
            "formats": formats.able_to_hold(style, right_to_left=puzzle.right_to_left),
            "notice": self._file.notice,
        }

    def _slot(self, query: dict[str, str]) -> Payload:
        """The words and clues for the entry with these `cells`."""
        draft = self._file.read().draft
        try:
            entry = draft.entry_at(msgspec.json.decode(query.get("cells", ""), type=list[Cell]))
        except msgspec.DecodeError:
            raise BadInput("`cells` takes a list of rows and columns, as JSON.") from None
        outlook = Outlook(draft, self._offered(draft), None if OPEN in entry.answer else entry)
        clues = []
        if isinstance(puzzle := draft.puzzle, Crossword):
            clues = [
                {"text": x.text, "difficulty": x.difficulty, "gives_away": given_away(puzzle, entry, x.text)}
                for x in clues_for(self._words, puzzle, entry)
            ]
        words = list(map(asdict, outlook.suggestions(entry)))
        return {"count": outlook.counts()[entry], "words": words, "clues": clues}

    def _outlook(self, _: dict[str, str]) -> Payload:
        draft = self._file.read().draft
        outlook = Outlook(draft, self._offered(draft))
        return {
            "counts": [[entry.cells, count] for entry, count in outlook.counts().items()],
            "forced": list(outlook.forced().items()),
        }

    def _findings(self, _: dict[str, str]) -> Payload:
        """Empty squares and clues are left out, since the page shows them anyway."""
        draft = self._file.read().draft
        report = check(draft.puzzle, self._lexicon)
        clued = {entry.answer for entry in draft.puzzle.entries if entry.clue}
        faults = [x for x in report.faults if x.kind != "empty" or clued.issuperset(x.answers)]
        notes = [*flaws(draft, self._words), *report.notes]
        return {"faults": list(map(asdict, faults)), "notes": list(map(asdict, notes))}

    def _change(self, change: _Change) -> Payload:
        typing_in = f"clue {change.cells}" if change.typing else ""
        return self._after(lambda: self._file.change(partial(self._changed, change), typing_in))

    def _changed(self, change: _Change, draft: Draft) -> Draft:
        cells, text, words = _inside(draft, change.cells), change.text, self._words
        match change.action:
            case "letter":
                limits.require_between("The number of squares for a letter", len(cells), 1, 1)
                return drafts.type_letter(draft, cells[0], text, words)
            case "erase":
                return drafts.erase(draft, cells or letters(draft.puzzle))
            case "block":
                return drafts.toggle_blocks(draft, cells)
            case "circled" | "shaded":
                return drafts.toggle_marks(draft, cells, change.action)
            case "word":
                return drafts.put_word(draft, draft.entry_at(cells), text, words)
            case "lock":
                return drafts.toggle_lock(draft, draft.entry_at(cells))
            case "ban":
                return drafts.toggle_ban(draft, text, words)
            case "clue":
                return drafts.write_clue(draft, draft.entry_at(cells), text, words)
            case "clue-the-rest":
                return drafts.clue_the_rest(draft, words)

    def _set(self, settings: _Settings) -> Payload:
        require_printable(settings.title or "", settings.author or "")
        limits.require_between("The minimum score", settings.min_score or 0, 0, 100)
        given = {name: value for name, value in asdict(settings).items() if value is not None}
        heading = {name: given.pop(name) for name in ("title", "author") if name in given}

        def changed(draft: Draft) -> Draft:
            return replace(draft, puzzle=replace(draft.puzzle, **heading), **given)

        return self._after(lambda: self._file.change(changed, " ".join(heading)))

    def _search(self, search: _Search) -> Payload:
        """It answers when it is done. Clues may be written meanwhile, but the grid must stay as it was."""
        if not self._searching.acquire(blocking=False):
            raise BadInput("A fill is under way already. Wait for it, or cancel it.")
        try:
            self._cancelled.clear()
            before = self._file.read().draft
            found = self._found(search, before)
            if found and not self._cancelled.is_set():
                self._file.change(partial(drafts.with_result, before, found))
        finally:
            self._searching.release()
        return self._view({})

    def _found(self, search: _Search, draft: Draft) -> Draft | None:
        words, cancelled = self._offered(draft), self._cancelled.is_set
        try:
            if search.action == "refit":
                return drafts.refit(draft, draft.entry_at(search.cells), search.text, words, cancelled)
            area = _inside(draft, search.cells) or letters(draft.puzzle)
            start = drafts.erase(draft, area) if search.action == "refill" else draft
            return drafts.fill_area(start, area, words, choose_seed(None), cancelled)
        except (Impossible, OutOfBudget) as error:
            if cancelled():
                return None
            if isinstance(error, OutOfBudget) and search.action != "refit":
                raise OutOfBudget(
                    "No fill was found in time. Add blocks, allow more words, or fill a part."
                ) from None
            raise

    def _download(self, request: Request) -> Response:
        puzzle = exportable(self._file.read().draft)
        extension = formats.require_fit(request.path_params["extension"], style_of(puzzle))
        disposition = f"attachment; filename*=utf-8''{quote(file_name(puzzle.title, extension))}"
        headers = {"Content-Disposition": disposition}
        return Response(
            formats.render(puzzle, extension), headers=headers, media_type="application/octet-stream"
        )


def _inside(draft: Draft, cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
    if not all(0 <= row < draft.puzzle.height and 0 <= col < draft.puzzle.width for row, col in cells):
        raise BadInput("That square is not in the grid.")
    return cells
