"""A puzzle a day, in a folder of files named by date."""

from contextlib import suppress
from datetime import date
from pathlib import Path

from lexicon import files
from lexicon.batches.order import Batch, fingerprint, make, rendered
from lexicon.batches.run import ROUNDS
from lexicon.errors import BadInput, OutOfBudget
from lexicon.export import load
from lexicon.wordlist import WordList


def write_daily(batch: Batch, words: WordList, folder: Path, day: date) -> Path:
    """The day's JSON file. Its puzzle repeats none in the folder, and once it is there it never changes."""
    if (path := folder / f"{day}.json").exists():
        return path
    seen = set()
    for earlier in folder.glob("*.json"):
        with suppress(BadInput):  # the folder may hold other JSON
            seen.add(fingerprint(load(earlier)))
    for attempt in range(ROUNDS):
        puzzle = make(batch, words, day.toordinal(), attempt)
        if fingerprint(puzzle) not in seen:
            for extension, content in rendered(batch, puzzle, (*batch.formats, "json")).items():
                files.write_whole(path.with_suffix(f".{extension}"), content)
            return path
    raise OutOfBudget(f"Every try repeated a puzzle in {folder}. Loosen the options.")
