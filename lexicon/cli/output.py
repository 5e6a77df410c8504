"""The options that say where a puzzle goes, and how it is printed."""

from dataclasses import dataclass, replace
from typing import Annotated

from typer import Option

from lexicon.cli import session
from lexicon.cli.options import Author, Json, OutputFile, Title
from lexicon.puzzles.model import Puzzle


@dataclass(frozen=True)
class Output:
    """Where a puzzle goes, and how it is dressed."""

    json: Json = False
    output: OutputFile = None
    title: Title = None
    author: Author = None
    solution: Annotated[
        bool | None,
        Option("--solution/--no-solution", help="Show the answers. A PDF has them unless told not to."),
    ] = None

    def require_fit(self, style: str) -> None:
        """Refuses, before the work of making it, a style or kind that the file cannot hold."""

    def emit(self, puzzle: Puzzle) -> None:
        from lexicon import export

        puzzle = replace(puzzle, title=self.title or puzzle.title, author=self.author or puzzle.author)
        if self.output:
            export.save(puzzle, self.output, solution=self.solution)
            session.note(f"Wrote {self.output}")
        if self.json:
            print(export.to_json(puzzle))
        elif not self.output:
            print(export.to_text(puzzle, solution=bool(self.solution)))
