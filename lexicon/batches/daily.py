"""A puzzle a day, in a folder of files named by date."""

from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path

from lexicon import files
from lexicon.batches.ledger import Ledger
from lexicon.batches.order import ATTEMPTS, Batch, Order, fingerprint, make, rendered
from lexicon.batches.schedule import FUSSY_ATTEMPTS
from lexicon.errors import BadInput, OutOfBudget
from lexicon.export import load
from lexicon.wordlist import WordList

RECENT_DAYS = 30


def write_daily(
    batch: Batch, words: WordList, folder: Path, day: date, recent_days: int = RECENT_DAYS
) -> Path:
    """The day's JSON file. Once it is there, it never changes.

    Its puzzle repeats none in the folder, and avoids the answers and clues of the recent days.
    """
    if (path := folder / f"{day}.json").exists():
        return path
    names = {str(day - timedelta(days)) for days in range(1, recent_days + 1)}
    seen, recent = set(), []
    for earlier in sorted(folder.glob("*.json")):
        with suppress(BadInput):  # the folder may hold other JSON
            seen.add(fingerprint(puzzle := load(earlier)))
            if earlier.stem in names:
                recent.append(puzzle)
    ledger, number = Ledger(batch, recent), day.toordinal()
    for attempt in range(ATTEMPTS):
        ledger.deal(words, number, attempt)
        wear = ledger.wear(words, number) if batch.takes_wear else ""
        puzzle = make(batch, words, Order(number, attempt, wear))
        if fingerprint(puzzle) in seen or (attempt < FUSSY_ATTEMPTS and ledger.nearly_repeats(puzzle)):
            continue
        for extension, content in rendered(
            batch, ledger.refreshed(puzzle, words), (*batch.formats, "json")
        ).items():
            files.write_whole(path.with_suffix(f".{extension}"), content)
        return path
    raise OutOfBudget(f"Every try repeated a puzzle in {folder}. Loosen the options.")
