"""The `letter_sets` table, in which a Spelling Bee's answers are a few look-ups."""

from collections import defaultdict

import pandas as pd

from lexicon.normalize import letter_mask


def letter_sets(words: pd.DataFrame) -> pd.DataFrame:
    """Each set's words keep their order, the most frequent first."""
    kept = words.loc[words["tier"] != "rejected", ["letter_set", "word"]]
    members: dict[str, list[str]] = defaultdict(list)
    for letters, word in zip(kept["letter_set"].tolist(), kept["word"].tolist(), strict=True):
        members[letters].append(word)
    rows = [(letters, letter_mask(letters), members[letters]) for letters in sorted(members)]
    return pd.DataFrame(rows, columns=["letter_set", "letter_mask", "words"])
