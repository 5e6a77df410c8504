"""The `clues` table."""

import gc
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

import pandas as pd

from lexicon.curation.clues.choosing import Candidate, Chooser
from lexicon.curation.clues.dictionary import Dictionary
from lexicon.schema import CLUES, TIERS

_MOST_LEMMAS = 4  # that may share a clue


@contextmanager
def _collector_paused() -> Iterator[None]:
    """We make millions of objects and next to no cycles; searching them for cycles took a third of the time."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


@_collector_paused()
def make_clues(words: pd.DataFrame, senses: pd.DataFrame, wordnet: pd.DataFrame) -> pd.DataFrame:
    """Ranked clues for every word that has a definition, from the curated tables and the parsed WordNet."""
    dictionary = Dictionary(words, senses, wordnet)
    chooser = Chooser(dictionary)
    # In alphabetical order a lemma's forms come together, and find its drafts still cached.
    clues = {word: found for word in sorted(dictionary.entries) if (found := chooser.clues(word))}
    _drop_vague(clues, dictionary)
    rows = [
        (word, order, each.text, each.short, each.sense.source, each.sense.id, each.defects, round(100 * each.score))
        for word, found in clues.items()
        for order, each in enumerate(sorted(found, key=lambda each: bool(each.defects)), 1)
    ]
    return pd.DataFrame(rows, columns=CLUES.column_names).astype({"order": int, "sense": "Int64", "score": int})


def _drop_vague(clues: dict[str, list[Candidate]], dictionary: Dictionary) -> None:
    """A clue that many lemmas claim is left to the few that are best known and that it fits best."""
    claims = defaultdict(list)
    for word, found in clues.items():
        for candidate in found:
            if not candidate.defects:
                claims[candidate.text.lower()].append((dictionary.entries[word], candidate))
    for rivals in claims.values():
        if len(rivals) > _MOST_LEMMAS:
            rivals.sort(key=lambda claim: (TIERS.index(claim[0].tier), -claim[1].score, claim[0].rank))
            owners = list(dict.fromkeys(entry.lemma for entry, _ in rivals))[:_MOST_LEMMAS]
            for entry, candidate in rivals:
                if entry.lemma not in owners:
                    candidate.defects, candidate.short = ("vague",), None
