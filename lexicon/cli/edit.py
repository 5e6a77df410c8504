"""`edit`: changes a crossword's answers and clues."""

import dataclasses
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Annotated

import typer

from lexicon.cli import session
from lexicon.cli.groups import grouped
from lexicon.cli.options import Port, Timeout, WordSource
from lexicon.cli.output import Output
from lexicon.errors import BadInput, NoLexicon
from lexicon.export.saved import load_grid
from lexicon.export.wording import fault_warnings, plain
from lexicon.puzzles.crosswords.editing.clues import next_clue, set_clue
from lexicon.puzzles.crosswords.editing.drafts import empty
from lexicon.puzzles.crosswords.editing.replacing import replace_answers
from lexicon.puzzles.crosswords.model import Crossword, GridPuzzle, places
from lexicon.puzzles.model import style_of
from lexicon.puzzles.recipes import Vocabulary, recipe_of
from lexicon.wordlist import WordList

app = typer.Typer()


@app.command()
@grouped
def edit(
    source: WordSource,
    output: Output,
    file: Annotated[
        Path | None, typer.Argument(metavar="[PUZZLE]", help="A .json, .puz, .ipuz or .xd file.")
    ] = None,
    replace: Annotated[
        list[str] | None,
        typer.Option(
            metavar="OLD[=NEW]", help="Put NEW, or the best other word, in OLD's place. Repeatable."
        ),
    ] = None,
    clue: Annotated[
        list[str] | None,
        typer.Option(metavar="ANSWER[=TEXT]", help="Set a clue, or take the word's next one. Repeatable."),
    ] = None,
    timeout: Timeout = 30,
    port: Port = None,
    browser: Annotated[bool, typer.Option(help="Open the editor in your browser.")] = True,
) -> None:
    """Change a crossword or a fill-in. With no change named, edit it or an empty grid in your browser.

    Example: wordquarry edit monday.json --replace ETUI --clue "OTTER=River hunter" -o monday.json
    """
    if not (replace or clue):
        _serve(file, source, output, port, browser)
        return
    if port is not None:
        raise BadInput("--replace and --clue serve nothing, so they cannot go with --port.")
    if file is None:
        raise BadInput("Name the puzzle to change: wordquarry edit PUZZLE --replace OLD -o FILE.")
    before = load_grid(file)
    output.require_fit(style_of(before))
    after = _changed(before, source, replace or [], clue or [], timeout)
    _report(before, after)
    output.keep_original(file)
    output.emit(after)
    for warning in fault_warnings(after):
        session.note(f"Warning: {warning}")


def _serve(file: Path | None, source: WordSource, output: Output, port: int | None, browser: bool) -> None:
    from lexicon.web import serve_editor

    if output != Output(output=output.output):
        raise BadInput("The editor takes only -o of the output options. For the others, use `export`.")
    opened = file or (output.output if output.output and output.output.exists() else None)
    puzzle = load_grid(opened) if opened else empty(2, 2)
    # The page has a minimum score of its own, so it is given the rarer words too.
    words = _in_language_of(puzzle, source).load(_vocabulary(puzzle)._replace(profile="standard"))
    lexicon = None
    with suppress(NoLexicon):  # a list of the user's own needs none
        lexicon = session.lexicon(build=False)
    serve_editor(
        lexicon.with_clues(words) if lexicon and not words.clues else words,
        file,
        output=output.output,
        lexicon=lexicon,
        workspace=session.workspace(),
        port=port,
        browser=browser,
        report=session.announcing("The editor is at that address. The draft is kept as you work."),
    )


def _in_language_of(puzzle: GridPuzzle, source: WordSource) -> WordSource:
    if not (source.words or puzzle.locale.is_english):
        raise BadInput(
            f"The puzzle is in {puzzle.locale.name}, and the lexicon is English. Add --words FILE."
        )
    return (
        dataclasses.replace(source, language=source.language or puzzle.language) if source.words else source
    )


def _vocabulary(puzzle: GridPuzzle) -> Vocabulary:
    """The words that such a puzzle would be made from."""
    return recipe_of(puzzle.kind).vocabulary({"style": style_of(puzzle), "difficulty": puzzle.difficulty})


def _changed(
    puzzle: GridPuzzle, source: WordSource, replaced: list[str], clues: list[str], timeout: float
) -> GridPuzzle:
    """Answers first, so that a new one can be given its clue in the same command."""

    @cache
    def words() -> WordList:  # a clue of the user's own needs none
        return _in_language_of(puzzle, source).load(_vocabulary(puzzle), clued=isinstance(puzzle, Crossword))

    if replaced:
        changes = {old: new if sign else None for old, sign, new in (x.partition("=") for x in replaced)}
        puzzle = replace_answers(words(), puzzle, changes, timeout=timeout)
    for answer, sign, text in (given.partition("=") for given in clues):
        if not isinstance(puzzle, Crossword):
            raise BadInput("A fill-in has no clues. Leave out --clue.")
        puzzle = set_clue(puzzle, answer, text) if sign else next_clue(words(), puzzle, answer)
    return puzzle


def _report(before: GridPuzzle, after: GridPuzzle) -> None:
    for old, (new, place) in zip(before.entries, places(after).items(), strict=True):
        if old != new:
            answer = new.answer if old.answer == new.answer else f"{old.answer} is now {new.answer}"
            session.note(plain(f"{place}: {answer}" + (f": {new.clue}" if new.clue else "")))
