"""The `clues` table, which can be made in parts on several cores."""

from collections import defaultdict
from collections.abc import Sequence

import pandas as pd

from lexicon.curation.clues.choosing import Chooser
from lexicon.curation.clues.dictionary import Dictionary
from lexicon.schema import CLUES

_MOST_LEMMAS = 4  # that may share a clue


def make_part(
    words: pd.DataFrame, senses: pd.DataFrame, wordnet: pd.DataFrame, part: int, parts: int
) -> pd.DataFrame:
    """Ranked clues for one of `parts` stretches of the alphabet, counted from 0.

    `words` and `senses` are the curated tables, and `wordnet` is the parsed source.
    """
    chooser = Chooser(Dictionary(words, senses, wordnet))
    # In alphabetical order a lemma's forms come together, and find its drafts still cached.
    ordered = sorted(chooser.dictionary.entries)
    rows = [
        (
            word,
            order,
            each.text,
            each.short,
            each.sense.source,
            each.sense.id,
            each.defects,
            round(100 * each.score),
        )
        for word in ordered[len(ordered) * part // parts : len(ordered) * (part + 1) // parts]
        for order, each in enumerate(chooser.clues(word), 1)
    ]
    return pd.DataFrame(rows, columns=CLUES.column_names).astype(
        {"order": int, "sense": "Int64", "score": int}
    )


def join_parts(parts: Sequence[pd.DataFrame], words: pd.DataFrame) -> pd.DataFrame:
    """One table, in which a clue that many lemmas claim is left to the few that it fits best.

    Of `words` it needs `word`, `lemma` and `tier`.
    """
    clues = pd.concat(parts, ignore_index=True)
    defects = [tuple(found) for found in clues["defects"].tolist()]
    claims = clues[pd.Series([not found for found in defects], dtype=bool)].reset_index()
    claims = claims.merge(words[["word", "lemma", "tier"]], on="word")
    claims = claims.sort_values(["tier", "score", "word"], ascending=[True, False, True])
    owners: dict[str, set[str]] = defaultdict(set)
    for row, text, lemma in zip(*(claims[name].tolist() for name in ("index", "text", "lemma")), strict=True):
        if len(owners[text]) < _MOST_LEMMAS:
            owners[text].add(lemma)
        elif lemma not in owners[text]:
            defects[row] = ("vague",)
    clues = clues.assign(
        defects=pd.Series(defects, dtype=object), dropped=pd.Series(map(bool, defects), dtype=bool)
    )
    clues = clues.sort_values(["word", "dropped", "order"], ignore_index=True)
    clues = clues.assign(
        order=clues.groupby("word").cumcount() + 1, short=clues["short"].mask(clues["dropped"])
    )
    return clues[CLUES.column_names]
