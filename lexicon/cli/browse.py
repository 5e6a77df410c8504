"""`status` and `words`: looking at the lexicon."""

import json
import sys
from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from lexicon.cli import session
from lexicon.cli.options import Json, Kinds, Match, MaxLength, MinLength, MinScore, OutputFile, Profile
from lexicon.errors import BadInput, WordquarryError
from lexicon.export.wordlists import WordFormat, encode_words, format_of, save_words
from lexicon.puzzles.pangrams.finding import read_alphabet
from lexicon.store.builds import MEND

app = Typer()


@app.command()
def status(as_json: Json = False) -> None:
    """Show the current build: its tables, and where its sources came from.

    Example: wordquarry status --json
    """
    report = session.lexicon().status()
    tables, sources = report["tables"], report["sources"]
    if as_json:
        print(json.dumps(report, ensure_ascii=False))
    else:
        print(f"Build {report['build']}, in {Path(tables['words']['path']).parent}\n")
        for name, table in tables.items():
            print(f"  {name:<12}{table['rows']:>10,} rows{'' if table['whole'] else ', DAMAGED'}")
        print()
        for name, source in sources.items():
            print(f"  {name:<12}{source['origin']:<10}{source['sha256'][:12]}  {source['license']}")
    if damaged := [name for name, table in tables.items() if not table["whole"]]:
        raise WordquarryError(f"Missing or damaged: {', '.join(damaged)}. {MEND}")


@app.command()
def words(
    profile: Profile = None,
    kinds: Kinds = None,
    pattern: Annotated[
        str | None, Option(metavar="c?t", help="Words that fit: ? is one letter, and * any number.")
    ] = None,
    anagram: Annotated[str | None, Option(metavar="WORD", help="Words of exactly these letters.")] = None,
    letters: Annotated[
        str | None,
        Option(
            "--letters",
            metavar="LETTERS",
            help="Words of these letters only, repeats allowed; a-g is a range.",
        ),
    ] = None,
    match: Match = None,
    min_length: MinLength = 1,
    max_length: MaxLength = None,
    min_score: MinScore = 0,
    word_format: Annotated[
        WordFormat | None, Option("--format", help="By default, that of the file's extension, or txt.")
    ] = None,
    output: OutputFile = None,
) -> None:
    """List a profile's words, the most frequent first. The default profile is standard.

    Example: wordquarry words --profile family --pattern 'c?t'
    """
    chosen = word_format or (format_of(output) if output else "txt")
    if chosen == "parquet" and not output and sys.stdout.isatty():
        raise BadInput("Parquet is not for reading on a terminal. Add -o FILE.")
    lexicon = session.lexicon()
    found = lexicon.words(
        profile or "standard",
        kinds=kinds,
        min_length=min_length,
        max_length=max_length,
        min_score=min_score,
        match=match,
    )
    found = found.like(pattern) if pattern is not None else found
    found = found.anagrams(anagram) if anagram is not None else found
    found = found.spelled_from(read_alphabet(letters)) if letters is not None else found
    if output:
        save_words(found, output, format=chosen, lexicon=lexicon)
        session.note(f"Wrote {len(found):,} words to {output}")
    else:
        sys.stdout.buffer.write(encode_words(found, chosen, lexicon))
        if not found:
            session.note("No word fits.")
