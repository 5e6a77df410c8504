"""`wordquarry pangrams`."""

import sys
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from itertools import chain, islice
from json import dumps
from typing import Annotated

import typer
from typer import Option

from lexicon.cli import session
from lexicon.cli.groups import grouped
from lexicon.cli.options import Include, Json, MaxLength, MinLength, OutputFile, Seed, WordSource, announced
from lexicon.errors import BadInput, Impossible
from lexicon.files import replacing
from lexicon.normalize import to_word
from lexicon.puzzles import Pangram, Pangrams
from lexicon.puzzles.pangrams.finding import read_alphabet
from lexicon.puzzles.recipes import Vocabulary

app = typer.Typer()


@dataclass(frozen=True)
class SearchOptions:
    """Which solutions count."""

    alphabet: Annotated[
        str, Option(metavar="LETTERS", help="Up to 64 letters of any script; a-z is a range.")
    ] = "a-z"
    min_length: MinLength = 1
    max_length: MaxLength = None
    min_words: Annotated[int, Option(metavar="N", min=0, help="The fewest words in a solution.")] = 0
    max_words: Annotated[int | None, Option(metavar="N", min=1, help="The most words in a solution.")] = None
    spare: Annotated[int, Option(metavar="K", min=0, help="Leave exactly this many letters unused.")] = 0
    include: Include = None
    used: Annotated[str, Option(metavar="LETTERS", help="Letters already played, as in the game Shh.")] = ""

    def find(self, source: WordSource) -> Pangrams:
        if source.words:  # an alphabet with ñ in it means that ñ is not n
            accented = "".join(x for x in read_alphabet(self.alphabet) if to_word(x) != x)
            source = replace(source, keep_letters=source.keep_letters + accented)
        words = source.load(Vocabulary("standard"))
        found = Pangrams(words, **asdict(replace(self, include=self.include or [])))
        for word in self.include or ():
            if to_word(word, words.language) not in words:
                session.note(f"Note: {word} is not in the word list, but is included as asked.")
        return found


@dataclass(frozen=True)
class ListingOptions:
    """What to print of the solutions."""

    limit: Annotated[int, Option(metavar="N", min=0, help="How many solutions to list; 0 for all.")] = 20
    grouped: Annotated[bool, Option("--grouped", help="List anagrams together, as one solution.")] = False
    random: Annotated[bool, Option("--random", help="Draw solutions uniformly at random.")] = False
    total: Annotated[bool, Option("--total", help="Count all the solutions, and list none.")] = False
    seed: Seed = None

    def __post_init__(self) -> None:
        if self.total and self.random:
            raise BadInput("--total counts the solutions and --random lists some. Choose one.")

    def lines(self, found: Pangrams, as_json: bool) -> Iterator[str]:
        if self.total:
            total = found.total()
            text = (
                f"{total.word_solutions:,} solutions, or {total.letter_set_solutions:,} with anagrams grouped"
            )
            yield dumps(total._asdict()) if as_json else text
            return
        if self.random:
            listed = found.random(seed=announced(self.seed), grouped=self.grouped)
        else:
            listed = found.familiar(grouped=self.grouped)
        if (first := next(listed, None)) is None:
            raise Impossible(
                "These words make no such pangram. Allow shorter or more words, or a --spare letter."
            )
        for pangram in islice(chain([first], listed), min(self.limit, sys.maxsize) or None):
            yield self._json(pangram) if as_json else self._text(pangram)

    def _json(self, pangram: Pangram) -> str:
        words = pangram.anagrams if self.grouped else pangram.words
        return dumps({"words": words, "spare": pangram.spare}, ensure_ascii=False)

    def _text(self, pangram: Pangram) -> str:
        words = " ".join("/".join(group) for group in pangram.anagrams)
        return f"{words}  (spare: {pangram.spare})" if pangram.spare else words


@app.command()
@grouped
def pangrams(
    search: SearchOptions,
    listing: ListingOptions,
    source: WordSource,
    json: Json = False,
    output: OutputFile = None,
) -> None:
    """Find sets of words that use each letter exactly once, the most familiar first.

    Example: wordquarry pangrams --spare 2 --include jumpy --grouped
    """
    if output is None:
        for line in listing.lines(search.find(source), json):
            print(line, flush=True)
        return
    if (suffix := output.suffix.lower()) not in (".txt", ".jsonl"):
        raise BadInput(f"Pangrams are written as .txt or .jsonl, so not as {output.name}.")
    lines = listing.lines(search.find(source), json or suffix == ".jsonl")
    with replacing(output) as draft, draft.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{line}\n" for line in lines)
    session.note(f"Wrote {output}")
