"""Options that several commands take, defined once so that each means the same everywhere."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Annotated, Any, Protocol

from typer import Option

from lexicon.cli import session
from lexicon.errors import BadInput
from lexicon.puzzles.recipes import Vocabulary, recipe_of
from lexicon.puzzles.seeds import choose_seed
from lexicon.wordlist import WordList


def _one_each(include: list[str] | None) -> list[str] | None:
    """A word loses its commas, so `cat,dog` would go into the puzzle as CATDOG."""
    for given in include or ():
        if "," in given.partition("=")[0]:
            raise BadInput(f"{given!r} has a comma. Give each word or phrase its own --include, with none.")
    return include


Json = Annotated[bool, Option("--json", help="Print JSON alone.")]
Seed = Annotated[int | None, Option(metavar="N", help="Repeats a result. Chosen and printed if absent.")]
Size = Annotated[str | None, Option(metavar="N|WxH", help="A side, or width by height.")]
Port = Annotated[
    int | None, Option(metavar="N", min=0, max=65535, help="By default 8642, or the next that is free.")
]
Timeout = Annotated[float, Option(metavar="SECONDS", min=0, help="Cut the search short after this long.")]
MinLength = Annotated[int, Option(metavar="N", min=1, help="The fewest letters in a word.")]
MaxLength = Annotated[int | None, Option(metavar="N", min=1, help="The most letters in a word.")]
MinScore = Annotated[int, Option(metavar="N", min=0, help="Only words that score this or more.")]
Match = Annotated[str | None, Option(metavar="REGEX", help="Only words in which this is found, in any case.")]
Include = Annotated[
    list[str] | None, Option(metavar="WORD", callback=_one_each, help="A word that must appear. Repeatable.")
]
Profile = Annotated[
    str | None,
    Option(metavar="NAME", help="Which words: children, family, common, standard, full, or one of your own."),
]
Kinds = Annotated[str | None, Option(metavar="LIST", help="Any of word,name,phrase,abbreviation.")]
OutputFile = Annotated[
    Path | None,
    Option("--output", "-o", metavar="FILE", help="Write a file, in the format of its extension."),
]
Topic = Annotated[
    str | None, Option(metavar="TEXT", help="A subject, such as gardening. `wordquarry topics` lists many.")
]
Title = Annotated[str | None, Option(metavar="TEXT", help="The title to print.")]
Author = Annotated[str | None, Option(metavar="TEXT", help="The author to print.")]


def parse_size(text: str) -> tuple[int, int]:
    """Width and height."""
    if not (found := re.fullmatch(r"(\d{1,9})(?:\s*[x×]\s*(\d{1,9}))?", text.strip().lower())):
        raise BadInput(f"A size is a number or WIDTHxHEIGHT, such as 15 or 13x11, not {text!r}.")
    return int(found[1]), int(found[2] or found[1])


def announced(seed: int | None) -> int:
    """The seed to use. One that we chose is printed, so that the result can be had again."""
    chosen = choose_seed(seed)
    if seed is None:
        session.note(f"Seed {chosen}")
    return chosen


class GeneratorOptions(Protocol):
    """A dataclass whose fields are a kind's own options."""

    def keywords(self) -> dict[str, Any]:
        """The generator's. What can be refused without the words is refused here, at once."""


@dataclass(frozen=True)
class ListOptions:
    """How to read a user's list. They are the keywords of `read_words`."""

    columns: Annotated[
        str | None, Option(metavar="LIST", help="What each column of the file holds, such as word,-,clue.")
    ] = None
    header: Annotated[
        bool | None, Option("--header/--no-header", help="Whether the file's first row names its columns.")
    ] = None
    sheet: Annotated[str | None, Option(metavar="NAME", help="Which sheet of a workbook.")] = None
    encoding: Annotated[str | None, Option(metavar="NAME", help="The file's encoding, such as cp1254.")] = (
        None
    )
    language: Annotated[
        str | None,
        Option(metavar="CODE", help="The list's language, such as es: its letters, and the labels."),
    ] = None
    keep_letters: Annotated[
        str, Option(metavar="LETTERS", help="Accented letters not to fold, such as ÑÄ.")
    ] = ""

    def reading(self) -> dict[str, Any]:
        """Those that were given."""
        return {x.name: value for x in fields(ListOptions) if (value := getattr(self, x.name)) != x.default}


@dataclass(frozen=True)
class WordSource(ListOptions):
    """Where a command's words come from."""

    profile: Profile = None
    kinds: Kinds = None
    words: Annotated[
        Path | None, Option(metavar="FILE", help="Use your own list, as given, in place of the lexicon.")
    ] = None
    frequencies: Annotated[
        Path | None, Option(metavar="FILE", help="Ranks your list; otherwise its order does.")
    ] = None

    def for_kind(self, kind: str, options: Mapping[str, Any]) -> WordList:
        recipe = recipe_of(kind)
        return self.load(recipe.vocabulary(options), clued=recipe.needs_clues)

    def for_batch(self, kind: str, options: Mapping[str, Any]) -> list[WordList]:
        """The lists that a batch takes in turn."""
        return [self.for_kind(kind, options)]

    def load(self, usual: Vocabulary, *, clued: bool = False) -> WordList:
        """`usual` is the command's default. If `clued`, a list with no clues borrows some."""
        if self.words is None:
            given = list(self.reading())
            if self.frequencies:
                given.append("frequencies")
            if given and not self.names_a_file:
                raise BadInput(
                    f"--{given[0].replace('_', '-')} describes a list of your own. Add --words FILE."
                )
            if self.profile or self.kinds:
                return session.lexicon().words(self.profile or usual.profile, kinds=self.kinds or None)
            return usual.words(session.lexicon())
        if self.profile or self.kinds:
            raise BadInput("--words uses your list as given, so it cannot go with --profile or --kinds.")
        words = self.read(self.words)
        if clued and not (words := self.clued(words)).clues:
            why = "has none for its words" if words.language.is_english else "lends none to another language"
            raise BadInput(
                f"{self.words} has no clues, and the English lexicon {why}. "
                "Put a comma and a clue after each word, or use `wordquarry fill-in`."
            )
        return words

    def clued(self, words: WordList) -> WordList:
        return words if words.clues or not words.language.is_english else session.lexicon().with_clues(words)

    @property
    def names_a_file(self) -> bool:
        return self.words is not None

    def read(self, path: Path) -> WordList:
        from lexicon.inputs.lists import read_words

        return read_words(path, frequencies=self.frequencies, report=session.note, **self.reading())


@dataclass(frozen=True)
class BatchCommand:
    """A kind's part in this layer, which gives it `batch KIND`. Its other commands are its module's `app`."""

    options: type[GeneratorOptions]
    plural: str
    example: str  # options for the example in the help
    source: type[WordSource] = WordSource
