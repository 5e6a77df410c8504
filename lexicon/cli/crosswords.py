"""`crossword` and `fill-in`."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Annotated, Any

import typer
from typer import Option

from lexicon.cli import session
from lexicon.cli.groups import grouped
from lexicon.cli.options import (
    BatchCommand,
    Include,
    Match,
    Seed,
    Size,
    Timeout,
    announced,
    parse_size,
)
from lexicon.cli.output import Output
from lexicon.cli.themes import BatchSource, ThemedSource, named
from lexicon.errors import BadInput, OutOfBudget
from lexicon.normalize import to_lower
from lexicon.puzzles import crossword, fill_in
from lexicon.puzzles.crosswords.model import Crossword, GridPuzzle
from lexicon.puzzles.crosswords.preparing import sides, weights
from lexicon.puzzles.crosswords.request import SHORT_LIST
from lexicon.puzzles.crosswords.samplers import parse_sampler
from lexicon.puzzles.model import Difficulty, Style
from lexicon.wordlist import WordList, matcher

app = typer.Typer()


@dataclass(frozen=True)
class _GridOptions:
    size: Size = None
    difficulty: Annotated[
        Difficulty | None, Option(help="How hard the clues and words are. Medium unless given.")
    ] = None
    distribution: Annotated[
        str | None,
        Option(metavar="gamma:A,B|uniform", help="Where in the frequency ranking words are drawn from."),
    ] = None
    min_length: Annotated[
        int | None,
        Option(metavar="N", min=1, help="The fewest letters in a word: 3, or 2 from a short list."),
    ] = None
    match: Match = None
    include: Include = None
    shade_theme: Annotated[
        bool, Option("--shade-theme", help="Shade the squares of the words from --topic or --prefer.")
    ] = False
    timeout: Timeout = 30

    def keywords(self) -> dict[str, Any]:
        if self.distribution is not None:
            parse_sampler(self.distribution)
        if self.match:
            matcher(self.match)
        return ({} if self.size is None else {"size": list(sides(parse_size(self.size)))}) | {
            "difficulty": self.difficulty,
            "sampler": self.distribution,
            "min_length": self.min_length,
            "match": self.match,
            "include": self.include or [],
            "shade_theme": self.shade_theme,
            "timeout": self.timeout,
        }


@dataclass(frozen=True)
class CrosswordOptions(_GridOptions):
    style: Annotated[Style, Option(help="How the grid is laid out and clued.")] = "arrow"
    directions: Annotated[
        str, Option(metavar="R,D,L,U", help="Weights of right, down, left and up, in the arrow style.")
    ] = "1,1,0,0"
    word_bank: Annotated[bool, Option("--word-bank", help="Print the answers, out of order, as a help.")] = (
        False
    )
    word_lengths: Annotated[
        bool | None,
        Option(
            "--word-lengths/--no-word-lengths",
            help="Follow a phrase's clue with its word lengths. On by default, except in the American style.",
        ),
    ] = None

    def keywords(self) -> dict[str, Any]:
        try:
            numbers = [float(weight) for weight in self.directions.split(",")]
        except ValueError:
            raise BadInput(
                f"Directions are four numbers, such as 1,1,0,0, not {self.directions!r}."
            ) from None
        directions = [int(x) if x.is_integer() else x for x in weights(numbers)]
        own = {"style": self.style, "directions": directions, "word_bank": self.word_bank}
        if self.word_lengths is not None:
            own["word_lengths"] = self.word_lengths
        return super().keywords() | own


@dataclass(frozen=True)
class FillInOptions(_GridOptions):
    occupancy: Annotated[
        float, Option(metavar="SHARE", min=0, max=1, help="The least share of cells that hold a letter.")
    ] = 0.6
    sample: Annotated[
        int | None, Option(metavar="N", min=2, help="Use only so many of the words, chosen at random.")
    ] = None

    def keywords(self) -> dict[str, Any]:
        return super().keywords() | {"occupancy": self.occupancy, "sample": self.sample}


CROSSWORD = BatchCommand(
    CrosswordOptions,
    "crosswords",
    "--count 200 --seed 1 --style swedish --format pdf -o autumn",
    BatchSource,
)
FILL_IN = BatchCommand(FillInOptions, "fill-ins", "--count 50 --seed 1 --size 15 -o fill-ins", BatchSource)


@app.command("crossword")
@grouped
def make_crossword(
    options: CrosswordOptions, source: ThemedSource, output: Output, seed: Seed = None
) -> None:
    """Make a crossword, from the lexicon or from your own words and clues.

    It is 15x15 unless you give a size, but a freeform puzzle of a short list is sized to fit. A word to
    include may bring its own clue: --include "otter=River hunter".

    Example: wordquarry crossword --style swedish --size 13x11 --difficulty easy -o puzzle.pdf
    """
    keywords = options.keywords()
    output.require_fit(options.style)
    words = source.for_kind("crossword", keywords)
    puzzle = crossword(words, seed=announced(seed), **keywords)
    _emit(puzzle, output)
    _note_theme(puzzle, words)
    if source.words:
        _note_clues(puzzle, words)
        _note_left_out(puzzle, words.where(words.clues.__contains__), options)
    if not puzzle.complete:
        raise OutOfBudget("Time ran out before every word had been tried. Raise --timeout.")


@app.command("fill-in")
@grouped
def make_fill_in(options: FillInOptions, source: ThemedSource, output: Output, seed: Seed = None) -> None:
    """Make a fill-in: a grid with no clues, only a list of words to fit into it in just one way.

    It is 20x20 unless you give a size.

    Example: wordquarry fill-in --size 15 --occupancy 0.65 -o fill-in.pdf
    """
    keywords = options.keywords()
    output.require_fit("fill-in")
    words = source.for_kind("fill-in", keywords)
    puzzle = fill_in(words, seed=announced(seed), **keywords)
    _emit(puzzle, output)
    _note_theme(puzzle, words)
    if source.words and not options.sample:
        _note_left_out(puzzle, words, options)
    if not puzzle.complete:
        remedy = "Raise --timeout" if puzzle.timed_out else "Give more words or a smaller --size"
        raise OutOfBudget(
            f"The best grid has an occupancy of {puzzle.occupancy:.1%}, short of {options.occupancy:.1%}. "
            f"{remedy}, or lower --occupancy."
        )
    session.note(f"Occupancy {puzzle.occupancy:.1%}")


def _emit(puzzle: GridPuzzle, output: Output) -> None:
    output.emit(puzzle)
    if puzzle.timed_out:
        session.note("The timeout cut the search short, so this seed may not give the same grid again.")


def _note_theme(puzzle: GridPuzzle, words: WordList) -> None:
    if not (words.theme and words.theme.words):
        return
    placed = {to_lower(entry.answer, words.language) for entry in puzzle.entries if entry.theme}
    session.note(f"{len(placed)} of the {len(puzzle.entries)} entries are theme words.")
    if len(words.theme.own) > SHORT_LIST:
        return
    left_out = [word for word in words.theme.words if word in words.theme.own and word not in placed]
    unclued = [word for word in left_out if isinstance(puzzle, Crossword) and word not in words.clues]
    if unclued:
        session.note(f"Left out for want of a clue: {named(unclued, words)}.")
    if placeless := [word for word in left_out if word not in unclued]:
        session.note(f"Found no place for {named(placeless, words)}. Try another seed, size or style.")


def _note_clues(puzzle: Crossword, words: WordList) -> None:
    """A user's list is used as given, so the faults of its clues are theirs to hear of."""
    placed = {
        to_lower(entry.answer, words.language) for entry in puzzle.entries
    }  # --include may have brought a clue
    if unclued := [word for word in words if word not in words.clues and word not in placed]:
        session.note(f"Left out for want of a clue: {named(unclued, words)}.")
    answers = defaultdict(list)
    for entry in puzzle.entries:
        answers[entry.clue].append(to_lower(entry.answer, words.language))
    if shared := [alike for alike in answers.values() if len(alike) > 1]:
        others = f", as do {len(shared) - 1:,} more groups of answers" if len(shared) > 1 else ""
        session.note(f"{named(shared[0], words)} share a clue{others}. Give each its own in your list.")


def _note_left_out(puzzle: GridPuzzle, words: WordList, options: _GridOptions) -> None:
    """Whoever gives a short list expects to see all of it."""
    if len(words) > SHORT_LIST:
        return
    placed = {to_lower(entry.answer, words.language) for entry in puzzle.entries}
    wanted = words.filter(min_length=options.min_length or 1, match=options.match)
    if placeless := [word for word in wanted if word not in placed]:
        if not isinstance(puzzle, Crossword):
            remedy = "Try a larger --size, if a lower occupancy will do"
        elif puzzle.style != "freeform":
            remedy = "Try a larger --size, or --style freeform"
        else:
            remedy = "Try a larger --size, or none" if options.size else "Add words that share their letters"
        session.note(f"Found no place for {named(placeless, words)}. {remedy}.")
