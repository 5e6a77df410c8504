"""The options that say where a puzzle goes, and how it is printed."""

from dataclasses import dataclass, replace
from typing import Annotated

from typer import Option

from lexicon import export
from lexicon.cli import session
from lexicon.cli.options import Author, Json, OutputFile, Title
from lexicon.export import formats
from lexicon.export.notation import require_printable
from lexicon.puzzles.model import Puzzle

Page = Annotated[formats.Paper, Option(case_sensitive=False, help="The size of a PDF's pages.")]
NameLine = Annotated[bool, Option("--name-line", help="Print blanks for a pupil's name and the date.")]
Solution = Annotated[
    bool | None,
    Option("--solution/--no-solution", help="Show the answers. A PDF has them unless told not to."),
]


@dataclass(frozen=True)
class Output:
    """Where a puzzle goes, and how it is dressed. What is sure to fail is refused before the puzzle is made."""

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

    def emit(self, puzzle: Puzzle) -> None:
        puzzle = replace(puzzle, title=self.title or puzzle.title, author=self.author or puzzle.author)
        if self.output:
            export.save(puzzle, self.output, solution=self.solution, page=self.page, name_line=self.name_line)
            session.note(f"Wrote {self.output}")
        if self.json:
            print(export.to_json(puzzle))
        elif not self.output:
            print(export.to_text(puzzle, solution=bool(self.solution)))
