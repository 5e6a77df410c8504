"""`status`, `topics` and `words`: looking at the lexicon."""

import json
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from lexicon.cli import session
from lexicon.cli.options import Json, Kinds, Match, MaxLength, MinLength, MinScore, OutputFile, Profile, Topic
from lexicon.errors import BadInput, WordquarryError
from lexicon.export.wordlists import WordFormat, encode_words, format_of, save_words
from lexicon.puzzles.pangrams.finding import read_alphabet
from lexicon.store.builds import MEND
from lexicon.topics.curated import curated_topics
from lexicon.topics.finding import MOST_WORDS, topic_words
from lexicon.wordlist import WordList

_ALIASES_SHOWN = 3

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
def topics(as_json: Json = False) -> None:
    """List the curated topics, for --topic. Any other text works too, through a sentence model.

    Example: wordquarry topics --json
    """
    for topic in curated_topics():
        if as_json:
            facts = {"title": topic.title, "aliases": topic.aliases, "words": len(topic.words)}
            print(json.dumps({"name": topic.name} | facts, ensure_ascii=False))
        else:
            print(f"{topic.name:<27}{len(topic.words):>4} words  {', '.join(topic.aliases[:_ALIASES_SHOWN])}")


@app.command()
def words(
    profile: Profile = None,
    kinds: Kinds = None,
    topic: Topic = None,
    limit: Annotated[
        int | None, Option(metavar="N", min=1, help="The first N. A topic is extended to reach so many.")
    ] = None,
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
    """List a profile's words, the most frequent first, or a topic's, the closest first.

    The default profile is standard.

    Example: wordquarry words --profile family --pattern 'c?t'
    """
    chosen = word_format or (format_of(output) if output else "txt")
    if chosen == "parquet" and not output and sys.stdout.isatty():
        raise BadInput("Parquet is not for reading on a terminal. Add -o FILE.")
    lexicon = session.lexicon()

    def narrowed(found: WordList) -> WordList:
        found = found.filter(min_length=min_length, max_length=max_length, min_score=min_score, match=match)
        found = found.like(pattern) if pattern is not None else found
        found = found.anagrams(anagram) if anagram is not None else found
        return found.spelled_from(read_alphabet(letters)) if letters is not None else found

    if topic is None:
        found = narrowed(lexicon.words(profile or "standard", kinds=kinds))
    else:
        of_topic = partial(
            topic_words, lexicon, topic, profile or "standard", kinds=kinds, report=session.note
        )
        found = narrowed(of_topic())
        if limit and len(found) < limit:
            found = narrowed(of_topic(limit=max(limit, MOST_WORDS)))
    found = replace(found, words=found.words[:limit])
    if output:
        save_words(found, output, format=chosen, lexicon=lexicon)
        session.note(f"Wrote {len(found):,} words to {output}")
    else:
        sys.stdout.buffer.write(encode_words(found, chosen, lexicon))
        if not found:
            session.note("No word fits.")
