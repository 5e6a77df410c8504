"""`wordquarry pangrams`."""

import json as jsonlib
from dataclasses import asdict, dataclass, replace
from itertools import islice
from typing import Annotated

import typer
from typer import Option

from lexicon import limits
from lexicon.cli import session
from lexicon.cli.groups import grouped as with_groups
from lexicon.cli.options import Include, Json, MaxLength, MinLength, Seed, WordSource, announced
from lexicon.errors import BadInput, Impossible
from lexicon.normalize import to_word
from lexicon.puzzles import Pangram, Pangrams
from lexicon.puzzles.pangrams.finding import read_alphabet

app = typer.Typer()


@dataclass(frozen=True)
class Wanted:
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
        words = source.load("standard")
        found = Pangrams(words, **asdict(self) | {"include": self.include or ()})
        for word in self.include or ():
            if to_word(word, words.keep_letters) not in words:
                session.note(f"Note: {word} is not in the word list, but is included as asked.")
        return found


@app.command()
@with_groups
def pangrams(
    wanted: Wanted,
    source: WordSource,
    limit: Annotated[int, Option(metavar="N", help="How many solutions to list.")] = 20,
    grouped: Annotated[bool, Option("--grouped", help="List anagrams together, as one solution.")] = False,
    random: Annotated[bool, Option("--random", help="Draw solutions uniformly at random.")] = False,
    total: Annotated[bool, Option("--total", help="Count all the solutions, and list none.")] = False,
    seed: Seed = None,
    json: Json = False,
) -> None:
    """Find sets of words that use each letter exactly once, the most familiar first.

    Example: wordquarry pangrams --spare 2 --include jumpy --grouped
    """
    limits.require_between("The limit", limit, 1, limits.COUNT)
    if total and random:
        raise BadInput("--total counts the solutions and --random lists some. Choose one.")
    found = wanted.find(source)
    if total:
        counts = found.total()
        text = (
            f"{counts.word_solutions:,} solutions, or {counts.letter_set_solutions:,} with anagrams grouped"
        )
        print(jsonlib.dumps(counts._asdict()) if json else text)
        return
    listed = (
        found.random(seed=announced(seed), grouped=grouped) if random else found.familiar(grouped=grouped)
    )
    pangram = None
    for pangram in islice(listed, limit):
        print(_json(pangram, grouped) if json else _text(pangram), flush=True)
    if pangram is None:
        raise Impossible(
            "These words make no such pangram. Allow shorter words, a --spare letter, or a larger word list."
        )


def _json(pangram: Pangram, grouped: bool) -> str:
    record = {"words": pangram.anagrams if grouped else pangram.words, "spare": pangram.spare}
    return jsonlib.dumps(record, ensure_ascii=False)


def _text(pangram: Pangram) -> str:
    return " ".join("/".join(group) for group in pangram.anagrams) + f"  (spare: {pangram.spare})" * bool(
        pangram.spare
    )
