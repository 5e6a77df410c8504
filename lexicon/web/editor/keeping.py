"""A draft on disk, with its history. It is the editor's only state, which every tab and run shares."""

import hashlib
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path

import msgspec
from filelock import FileLock

from lexicon import files
from lexicon.errors import BadInput
from lexicon.export import formats, save, to_json
from lexicon.export.saved import IMPORTED, load_grid, parse_unchecked
from lexicon.languages import UNNAMED, Language
from lexicon.puzzles.crosswords.dense.slots import Slot
from lexicon.puzzles.crosswords.editing.drafts import Draft, Symmetry, begin, empty
from lexicon.puzzles.crosswords.model import GridPuzzle, letters
from lexicon.puzzles.crosswords.proofreading import is_misshapen
from lexicon.puzzles.model import OPEN, Entry, style_of
from lexicon.workspace import Workspace

FORMAT = 1
USUAL_SIDE = 15
_STEPS_KEPT = 200
_CLUES_KEPT = 2_000
_NAME_LENGTH = 60


class _Step(msgspec.Struct):
    """A `Draft`, as it is stored."""

    puzzle: msgspec.Raw  # as in a saved puzzle's file
    symmetry: Symmetry
    locked: tuple[Slot, ...]
    banned: tuple[str, ...]
    min_score: int
    serial: int = 0


class _Version(msgspec.Struct):
    format: int


class Record(msgspec.Struct):
    format: int
    now: msgspec.Raw  # steps are decoded only when they are wanted
    revision: int = 0
    past: list[msgspec.Raw] = []
    future: list[msgspec.Raw] = []
    typing_in: str = ""  # the field that the last step changed; more typing there joins that step
    # The clue and word lengths of each answer that has been in the grid, in case it is typed again.
    clues: dict[str, tuple[str | None, str | None]] = {}
    waiting: dict[str, str] = {}  # by their cells, the clues that came before their answers
    file: str = ""  # where the puzzle is saved
    files: dict[int, str] = {}  # that of each grid in the history, by its serial
    hashes: dict[str, str] = {}  # of the puzzle's files, when they were last read or written
    saved: str = ""  # the hash of the puzzle that was

    @property
    def draft(self) -> Draft:
        step = msgspec.json.decode(self.now, type=_Step)
        puzzle = parse_unchecked(bytes(step.puzzle).decode(), "Its puzzle")
        if not isinstance(puzzle, GridPuzzle) or is_misshapen(puzzle):
            raise BadInput("Its puzzle has no sound grid.")
        return Draft(puzzle, step.symmetry, step.locked, step.banned, step.min_score, step.serial)

    @property
    def is_saved(self) -> bool:
        return self.saved == _hash(to_json(self.draft.puzzle))

    def advance(self, draft: Draft, typing_in: str = "") -> None:
        if (step := _encoded(draft)) == self.now:
            return
        if not typing_in or typing_in != self.typing_in:
            self.past = [*self.past, self.now][-_STEPS_KEPT:]
        self.now, self.future, self.typing_in = step, [], typing_in

    def remember_clues(self, puzzle: GridPuzzle) -> None:
        for entry in puzzle.entries:
            if entry.clue and OPEN in entry.answer:
                self.waiting[str(entry.cells)] = entry.clue
            elif entry.clue != self.waiting.get(str(entry.cells)):
                self.waiting.pop(str(entry.cells), None)  # the setter has changed it
            if (entry.clue or entry.enumeration) and OPEN not in entry.answer:
                self.clues.pop(entry.answer, None)  # so that it moves to the end
                self.clues[entry.answer] = entry.clue, entry.enumeration
        self.clues = dict(list(self.clues.items())[-_CLUES_KEPT:])

    def recall_clues(self, before: GridPuzzle, after: GridPuzzle) -> GridPuzzle:
        """A new answer gets the clue that it once had, or else the one that was waiting in its place."""
        old = {tuple(entry.cells): entry.answer for entry in before.entries}
        answers = set(old.values())

        def recalled(entry: Entry) -> Entry:
            if entry.answer not in answers and entry.answer in self.clues:
                clue, enumeration = self.clues[entry.answer]
                entry = replace(entry, clue=clue or entry.clue, enumeration=entry.enumeration or enumeration)
            if entry.clue or entry.answer == old.get(tuple(entry.cells)):
                return entry
            return replace(entry, clue=self.waiting.get(str(entry.cells)))

        return replace(after, entries=tuple(map(recalled, after.entries)))


class DraftFile:
    """There is one for each puzzle file that is edited, and one for a grid that has none."""

    def __init__(
        self,
        workspace: Workspace,
        source: Path | None,
        target: Path | None,
        min_score: int,
        language: Language = UNNAMED,
    ) -> None:
        """`source` is opened, and `target` is where it is saved. A new grid is in the `language`."""
        if not source and target and target.exists():
            source = target
        self._source = source.resolve() if source else None
        self._target = target.resolve() if target else self._source
        self._workspace, self._min_score = workspace, min_score
        self._language = language
        name = "untitled" + ("" if language.is_english else f"-{language.code}")
        if self._target:
            name = f"{_slug(self._target.stem)}-{_hash(f'{self._source or self._target} {self._target}')[:8]}"
        self.path = workspace.drafts / f"{name}.json"
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.notice = self._open()

    @property
    def is_untitled(self) -> bool:
        return self._target is None

    @property
    def can_start_again(self) -> bool:
        """Not if a puzzle was opened, or has since been saved in the file that was named."""
        return self._source is None and not (self._target and self._target.exists())

    def _open(self) -> str:
        """Gives what the user should know about the draft that was found."""
        if self._target and self._target.suffix.lower() not in (".json", *IMPORTED):
            raise BadInput(
                f"The editor could not open {self._target.name} again. Save as .json, "
                f"{', '.join(IMPORTED)}, and use Download for the other formats."
            )
        puzzle = load_grid(self._source) if self._source else empty(USUAL_SIDE, USUAL_SIDE, self._language)
        if self._target:
            formats.require_fit(self._target.suffix, style_of(puzzle))
        fresh, notice = begin(puzzle, self._min_score), ""
        with self._lock():
            if not self.path.exists():
                self._write(Record(FORMAT, _encoded(fresh), saved=_hash(to_json(puzzle))))
        with self.changing() as record:
            if self._source and record.hashes.get(str(self._source)) != files.sha256(self._source):
                if not record.is_saved:
                    notice = f"{self._source.name} has changed. Undo brings back your unsaved draft."
                    self._keep_unsaved(record)
                record.advance(fresh)
                record.saved, record.waiting = _hash(to_json(puzzle)), {}
            elif not record.is_saved:
                notice = "This is the draft from last time, with changes that are not yet saved."
            for path in filter(None, (self._source, self._target)):
                if path.exists():
                    record.hashes[str(path)] = files.sha256(path)
            record.file = str(self._target or record.file)
        return notice

    def _keep_unsaved(self, record: Record) -> None:
        """Undo reaches back only so far."""
        puzzle = record.draft.puzzle
        self._workspace.keep_copy(_slug(puzzle.title), ".json", to_json(puzzle).encode(errors="replace"))

    def _lock(self) -> FileLock:
        return FileLock(self.path.with_suffix(".lock"))

    def read(self) -> Record:
        content = files.read_bytes(self.path)
        try:
            if (version := msgspec.json.decode(content, type=_Version).format) <= FORMAT:
                record = msgspec.json.decode(content, type=Record)
                for slot in (draft := record.draft).locked:
                    draft.entry_at(slot)
                return record
        except (msgspec.MsgspecError, BadInput, UnicodeError) as error:
            raise BadInput(
                f"The draft {self.path} is damaged ({error}). Move it away to start afresh."
            ) from None
        raise BadInput(
            f"The draft {self.path} has format {version}, from a newer wordquarry. Upgrade to open it."
        )

    def _write(self, record: Record) -> None:
        files.write_whole(self.path, msgspec.json.encode(record))

    @contextmanager
    def changing(self) -> Iterator[Record]:
        """The record is written when the block ends, unless it fails."""
        with self._lock():
            record = self.read()
            yield record
            record.revision += 1
            self._write(record)

    def change(self, act: Callable[[Draft], Draft], typing_in: str = "") -> None:
        with self.changing() as record:
            before = record.draft
            record.remember_clues(before.puzzle)
            after = act(before)
            record.advance(replace(after, puzzle=record.recall_clues(before.puzzle, after.puzzle)), typing_in)

    def step(self, *, back: bool) -> None:
        """Undoes or redoes."""
        with self.changing() as record:
            source, sink = (record.past, record.future) if back else (record.future, record.past)
            if not source:
                raise BadInput(f"There is nothing to {'undo' if back else 'redo'}.")
            sink.append(record.now)
            serial = record.draft.serial
            record.now, record.typing_in = source.pop(), ""
            if self.is_untitled and record.draft.serial != serial:  # so that one never replaces the other
                record.file = record.files.get(record.draft.serial, "")

    def start_again(self, width: int, height: int) -> None:
        """The new grid is saved under a new name, so that it never replaces the old puzzle."""
        if not self.can_start_again:
            raise BadInput("This editor belongs to a file. For a new grid, run `wordquarry edit` alone.")
        with self.changing() as record:
            fresh = begin(empty(width, height, self._language), record.draft.min_score)
            if not record.is_saved:
                self._keep_unsaved(record)
            record.advance(replace(fresh, serial=record.revision))
            record.file = str(self._target or "")

    def save(self) -> None:
        with self.changing() as record:
            puzzle = exportable(record.draft)
            path = Path(record.file) if record.file else _free_name(puzzle.title)
            if path.exists() and files.sha256(path) != record.hashes.get(str(path)):
                if not self.is_untitled:
                    raise BadInput(f"Another program has changed {path.name}. Download this version instead.")
                path = _free_name(puzzle.title)
            if path.exists() and path.suffix.lower() in IMPORTED:  # it may hold more than we write
                self._workspace.keep_copy(path.stem, path.suffix, files.read_bytes(path))
            save(puzzle, path)
            record.file, record.saved = str(path), _hash(to_json(puzzle))
            record.files[record.draft.serial], record.hashes[str(path)] = str(path), files.sha256(path)
        self.notice = ""


def exportable(draft: Draft) -> GridPuzzle:
    """It may be partly filled, but no format holds a square that is in no entry."""
    entered = {cell for entry in draft.puzzle.entries for cell in entry.cells}
    if strays := letters(draft.puzzle).keys() - entered:
        row, col = min(strays)
        raise BadInput(
            f"The square at row {row + 1}, column {col + 1} is in no entry. Block it, or open one beside it."
        )
    return draft.puzzle


def file_name(title: str, extension: str) -> str:
    return f"{_slug(title)}.{extension}"


def _slug(text: str) -> str:
    return re.sub(r"\W+", "-", text.lower())[:_NAME_LENGTH].strip("-") or "crossword"


def _free_name(title: str) -> Path:
    """In the folder that the editor was started from."""
    names = (f"{_slug(title)}{f'-{number}' if number > 1 else ''}.json" for number in count(1))
    return next(path for name in names if not (path := Path.cwd() / name).exists())


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def _encoded(draft: Draft) -> msgspec.Raw:
    puzzle = msgspec.Raw(to_json(draft.puzzle).encode(errors="replace"))
    return msgspec.Raw(
        msgspec.json.encode(
            _Step(puzzle, draft.symmetry, draft.locked, draft.banned, draft.min_score, draft.serial)
        )
    )
