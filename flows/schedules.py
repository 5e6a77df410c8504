"""Flows to deploy: their parameters are plain values that Prefect can store, and they leave artifacts."""

import os
from datetime import date
from pathlib import Path
from typing import Any

os.environ.setdefault("DO_NOT_TRACK", "1")  # Prefect reads this as it is imported

from prefect import flow
from prefect.artifacts import create_markdown_artifact
from prefect.runtime import flow_run

from flows.auditing import audit
from flows.batching import batch
from flows.building import build
from lexicon.batches.daily import RECENT_DAYS, write_daily
from lexicon.batches.order import Batch, KindName, extensions, storable, words_hash
from lexicon.errors import WordquarryError
from lexicon.export import load, to_text
from lexicon.puzzles.recipes import recipe_of
from lexicon.store.lexicon import Lexicon
from lexicon.topics.finding import topic_words
from lexicon.wordlist import WordList


@flow
def refresh_lexicon(workspace: str | None = None, download: bool = True) -> str:
    """Downloads the sources that have changed, rebuilds and audits. Gives the build's id."""
    lexicon = build(workspace, refresh=download)
    summary = audit(lexicon).to_markdown()
    create_markdown_artifact(summary, key="lexicon-audit", description=f"Audit of build {lexicon.id}")
    return lexicon.id


@flow
def daily_puzzle(
    folder: str,
    kind: KindName = "crossword",
    seed: int = 0,
    options: dict[str, Any] | None = None,
    formats: str = "pdf",
    day: date | None = None,
    profile: str | None = None,
    workspace: str | None = None,
    recent_days: int = RECENT_DAYS,
) -> str:
    """Writes the puzzle of a day, by default the day that the run was scheduled for. Gives its JSON file.

    It avoids the answers and clues of the `recent_days`.
    """
    words, day = _words(kind, workspace, profile, options or {}), day or flow_run.scheduled_start_time.date()
    batch = Batch(
        kind=kind,
        count=1,
        seed=seed,
        lexicon=words.origin,
        words=words_hash(words),
        options=storable(options or {}),
        title=f"{day.day} {day:%B %Y}",
        formats=extensions(formats),
        variety=True,
    )
    path = write_daily(batch, words, Path(folder).expanduser(), day, recent_days)
    create_markdown_artifact(f"```\n{to_text(load(path))}\n```", key="daily-puzzle", description=str(path))
    return str(path)


@flow
def puzzle_batch(
    folder: str,
    count: int,
    kind: KindName = "crossword",
    seed: int | None = None,
    options: dict[str, Any] | None = None,
    formats: str = "json",
    scheduler: str | None = None,
    profile: str | None = None,
    workspace: str | None = None,
    topics: list[str] | None = None,
    max_uses: int | None = None,
    avoid: list[str] | None = None,
) -> int:
    """Runs `batch` on the lexicon. It fails if any puzzle does, and a retry resumes. Gives the seed."""
    words = _words(kind, workspace, profile, options or {})
    lexicon, level = Lexicon.open(workspace), profile or recipe_of(kind).vocabulary(options or {}).profile
    result = batch(
        kind,
        [words.preferring(topic_words(lexicon, topic, level)) for topic in topics or ()] or words,
        folder,
        count=count,
        seed=seed,
        options=options,
        formats=formats,
        scheduler=scheduler,
        max_uses=max_uses,
        avoid=avoid or (),
    )
    if result.failures:
        number, error = next(iter(result.failures.items()))
        raise WordquarryError(f"{len(result.failures):,} puzzles failed. The first was {number}: {error}")
    return result.seed


def _words(kind: str, workspace: str | None, profile: str | None, options: dict[str, Any]) -> WordList:
    """The words that the command would use."""
    lexicon = Lexicon.open(workspace)
    return lexicon.words(profile) if profile else recipe_of(kind).vocabulary(options).words(lexicon)
