"""What the server asks of its workers."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

from lexicon import export, puzzles
from lexicon.errors import BadInput
from lexicon.puzzles.model import Envelope, Puzzle
from lexicon.puzzles.recipes import Vocabulary
from lexicon.store.lexicon import Lexicon
from lexicon.web.games import PuzzleMaker
from lexicon.web.payloads import puzzle_json, words_json


@dataclass(frozen=True)
class LexiconAddress:
    """Names a lexicon to another process."""

    workspace: Path
    build: Path


@dataclass(frozen=True)
class Wanted:
    """The form in which a puzzle is asked for."""

    extension: str = "json"
    title: str = ""  # as the page shows it
    solution: bool = True


@cache
def _maker(address: LexiconAddress) -> PuzzleMaker:
    return PuzzleMaker(Lexicon.open(address.workspace, address.build))


@lru_cache(maxsize=32)  # for a reload, or the PDF of the puzzle on show
def _puzzle(address: LexiconAddress, game: str, variant: str, seed: int) -> Envelope:
    return _maker(address).puzzle(game, variant, seed)


def render(puzzle: Envelope, wanted: Wanted) -> bytes:
    if wanted.extension == "json":
        return puzzle_json(puzzle)
    if not isinstance(puzzle, Puzzle):
        raise BadInput("A game of pangrams cannot be printed.")
    title = (
        f"{puzzle.title}: {wanted.title}"
        if puzzle.subject and wanted.title not in ("", puzzle.title)
        else wanted.title
    )
    return export.to_pdf(replace(puzzle, title=title or puzzle.title), solution=wanted.solution)


def make(address: LexiconAddress, game: str, variant: str, seed: int, wanted: Wanted) -> bytes:
    return render(_puzzle(address, game, variant, seed), wanted)


def solve(address: LexiconAddress, board: str) -> bytes:
    return puzzle_json(puzzles.solve_squaredle(_maker(address).words(Vocabulary()), board))


def list_words(address: LexiconAddress) -> bytes:
    return words_json(_maker(address).words(Vocabulary()))
