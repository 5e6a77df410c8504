"""The options that say where a puzzle goes, and how it is printed."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, TypeVar

from typer import Option

from lexicon import export
from lexicon.cli import session
from lexicon.cli.options import Author, Json, OutputFile, Title
from lexicon.export import formats
from lexicon.export.saved import IMPORTED
from lexicon.export.wording import require_printable
from lexicon.files import read_bytes, write_whole
from lexicon.puzzles.model import Puzzle

AnyPuzzle = TypeVar("AnyPuzzle", bound=Puzzle)

Page = Annotated[formats.Paper, Option(case_sensitive=False, help="The size of a PDF's pages.")]
NameLine = Annotated[bool, Option("--name-line", help="Print blanks for a pupil's name and the date.")]
Solution = Annotated[
    bool | None,
    Option("--solution/--no-solution", help="Show the answers. A PDF has them unless told not to."),
]


@dataclass(frozen=True)
class Output:
    """Where a puzzle goes, and how it is headed. What is sure to fail is refused at once."""

    json: Json = False
    output: OutputFile = None
    title: Title = None
    author: Author = None
    solution: Solution = None
    page: Page = "letter"
    name_line: NameLine = False

    def __post_init__(self) -> None:
        require_printable(self.title or "", self.author or "")
        self.require_fit(None)

    def require_fit(self, style: str | None) -> None:
        """Refuses a style of crossword, or a kind of puzzle, that the file cannot hold."""
        if self.output:
            formats.require_fit(self.output.suffix, style)

    def keep_original(self, source: Path) -> None:
        """Another program's file may hold more than we write, so it is copied before it is overwritten."""
        if self.output and self.output.resolve() == source.resolve() and source.suffix.lower() in IMPORTED:
            copy = session.workspace().keep_copy(source.stem, source.suffix, read_bytes(source))
            session.note(f"{source} as it was is kept in {copy}")

    def titled(self, puzzle: AnyPuzzle) -> AnyPuzzle:
        return replace(puzzle, title=self.title or puzzle.title, author=self.author or puzzle.author)

    def emit(self, puzzle: AnyPuzzle, to_text: Callable[[AnyPuzzle, bool], str] = export.to_text) -> None:
        """`to_text` words the puzzle, with or without its solution, for the terminal or a .txt file."""
        puzzle = self.titled(puzzle)
        if self.output and self.output.suffix.lower() == ".txt":
            write_whole(self.output, to_text(puzzle, bool(self.solution)) + "\n")
        elif self.output:
            export.save(puzzle, self.output, solution=self.solution, page=self.page, name_line=self.name_line)
        if self.output:
            session.note(f"Wrote {self.output}")
        if self.json:
            print(export.to_json(puzzle))
        elif not self.output:
            print(to_text(puzzle, bool(self.solution)))
