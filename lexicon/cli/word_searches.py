"""`word-search`."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Annotated, Any

import typer
from typer import Option

from lexicon import limits
from lexicon.cli import session
from lexicon.cli.groups import grouped
from lexicon.cli.options import (
    BatchCommand,
    Include,
    Match,
    MaxLength,
    Seed,
    Size,
    Timeout,
    announced,
    parse_size,
)
from lexicon.cli.output import Output
from lexicon.cli.themes import BatchSource, ThemedSource
from lexicon.errors import OutOfBudget
from lexicon.export.wording import plain
from lexicon.normalize import to_lower, to_upper
from lexicon.puzzles.model import Difficulty
from lexicon.puzzles.word_searches.generating import read_directions, read_size, word_search
from lexicon.puzzles.word_searches.hiding import host_of
from lexicon.puzzles.word_searches.model import WordSearch
from lexicon.puzzles.word_searches.offence import offensive_words
from lexicon.wordlist import WordList, matcher

app = typer.Typer()


@dataclass(frozen=True)
class WordSearchOptions:
    size: Size = None
    entries: Annotated[
        int | None,
        Option(
            metavar="N",
            min=1,
            max=limits.WORD_SEARCH_ENTRIES,
            help="How many words to hide: all of a short list, or else 20 at 15x15.",
        ),
    ] = None
    difficulty: Annotated[
        Difficulty,
        Option(help="Easy runs right and down, medium adds diagonals, and hard runs backwards too."),
    ] = "medium"
    directions: Annotated[
        str | None,
        Option(metavar="LIST", help="In place of the difficulty's, such as right,down,down-right."),
    ] = None
    min_length: Annotated[int | None, Option(metavar="N", min=1, help="The fewest letters in a word.")] = None
    max_length: MaxLength = None
    match: Match = None
    include: Include = None
    timeout: Timeout = 30

    def keywords(self) -> dict[str, Any]:
        if self.match:
            matcher(self.match)
        directions = read_directions(self.directions, self.difficulty)
        return {
            "size": None if self.size is None else list(read_size(parse_size(self.size))),
            "entries": self.entries,
            "difficulty": self.difficulty,
            "directions": None if self.directions is None else list(directions),
            "min_length": self.min_length,
            "max_length": self.max_length,
            "match": self.match,
            "include": self.include or [],
            "timeout": self.timeout,
        }


WORD_SEARCH = BatchCommand(
    WordSearchOptions,
    "word searches",
    "--count 50 --seed 1 --difficulty hard -o searches",
    source=BatchSource,
)


@app.command("word-search")
@grouped
def make_word_search(
    options: WordSearchOptions, source: ThemedSource, output: Output, seed: Seed = None
) -> None:
    """Make a word search, from a topic, the lexicon or your own words.

    It is 15x15 unless you give a size, or the words need more room. Each word can be found just once, and
    the other letters spell nothing offensive.

    Example: wordquarry word-search --size 12 --difficulty easy --name-line -o search.pdf
    """
    keywords = options.keywords()
    output.require_fit("word-search")
    words = source.for_kind("word-search", keywords)
    puzzle = word_search(words, seed=announced(seed), **keywords)
    output.emit(puzzle)
    _note_left_out(puzzle, words)
    _note_hidden(puzzle, words)
    if puzzle.timed_out:
        session.note("The timeout cut the search short, so this seed may not give the same grid again.")
    if not puzzle.complete:
        remedy = "Raise --timeout" if puzzle.timed_out else "Raise --size"
        raise OutOfBudget(
            f"The best grid holds {len(puzzle.entries)} of {options.entries} words. "
            f"{remedy}, or lower --entries."
        )


def _note_left_out(puzzle: WordSearch, words: WordList) -> None:
    by_reason = defaultdict(list)
    for word in (to_lower(answer, words.language) for answer in puzzle.unplaced):
        by_reason[_why_left_out(word, puzzle)].append(
            plain(to_upper(to_lower(words.display(word), words.language), words.language))
        )
    for reason, names in by_reason.items():
        session.note(f"Left out {', '.join(names)}: {reason}.")


def _why_left_out(word: str, puzzle: WordSearch) -> str:
    if len(word) < 2:
        return "a word needs two letters"
    if len(word) > limits.WORD_SEARCH_SIDE:
        return "too long for any grid"
    if len(word) > max(puzzle.width, puzzle.height):
        return "too long for the grid. Try a larger --size"
    if host := host_of(word, puzzle.required_words()):
        return f"it would be found twice, since it can be read in {to_upper(host)}"
    return "no room was found. Try a larger --size"


def _note_hidden(puzzle: WordSearch, words: WordList) -> None:
    """What the user's own choice of words has brought about."""
    hidden = puzzle.required_words()
    for word in hidden:
        if host := host_of(word, hidden):
            session.note(
                f"{to_upper(word)} is hidden inside {to_upper(host)}, so that it is found only once."
            )
    if rude := [to_upper(word) for word in hidden if word in offensive_words(words)]:
        session.note(f"Kept as you asked, though it may offend: {', '.join(rude)}.")
