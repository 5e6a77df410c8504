"""The `clues` table, which can be made in parts on several cores."""

from collections import defaultdict
from collections.abc import Sequence

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from lexicon.curation.clues.choosing import Chooser
from lexicon.curation.dictionary import Dictionary, Sense
from lexicon.curation.parsed import Parsed, rows
from lexicon.schema import CLUES
from lexicon.store.tables import arrow_schema

_MOST_LEMMAS = 4  # that may share a clue
_PARTS_OF_SPEECH = {"n ": "noun", "v ": "verb", "a ": "adjective"}


def make_part(words: pa.Table, senses: pa.Table, parsed: Parsed, part: int, parts: int) -> pa.Table:
    """Ranked clues for one of `parts` stretches of the alphabet, counted from 0."""
    chooser = Chooser(Dictionary(words, senses, parsed), _written_senses(parsed))
    # In alphabetical order a lemma's forms come together, and find its drafts still cached.
    ordered = sorted(chooser.dictionary.headwords)
    records = [
        {
            "word": word,
            "order": order,
            "text": clue.text,
            "short": clue.short,
            "source": clue.sense.source,
            "sense": clue.sense.id,
            "defects": clue.defects,
            "score": round(100 * clue.score),
        }
        for word in ordered[len(ordered) * part // parts : len(ordered) * (part + 1) // parts]
        for order, clue in enumerate(chooser.clues(word), 1)
    ]
    return pa.Table.from_pylist(records, arrow_schema(CLUES))


def _written_senses(parsed: Parsed) -> dict[str, list[Sense]]:
    """Each word's written clues, the best first. One with no part of speech is never inflected."""
    written: dict[str, list[Sense]] = defaultdict(list)
    for source in parsed.sources("editorial"):
        for word, action, clue in rows(parsed.tables[source], "word", "action", "value"):
            if action == "clue":
                part, order = _PARTS_OF_SPEECH.get(clue[:2], ""), len(written[word]) + 1
                text = clue[2:] if part else clue
                written[word].append(Sense(None, source.name, word, part, text, order, written=True))
    return dict(written)


def join_parts(parts: Sequence[pa.Table], words: pa.Table) -> pa.Table:
    """One table, in which a clue that many lemmas claim is left to the few that it fits best.

    Of `words` it needs `word`, `lemma` and `tier`.
    """
    clues = pa.concat_tables(parts).to_pandas(types_mapper=pd.ArrowDtype)
    clues["dropped"] = clues["defects"].list.len() > 0
    claims = clues[~clues["dropped"]].reset_index().merge(words.to_pandas(), on="word")
    claims = claims.sort_values(["tier", "score", "word"], ascending=[True, False, True])
    owners = claims.drop_duplicates(["text", "lemma"])
    late = owners.loc[owners.groupby("text").cumcount() >= _MOST_LEMMAS, ["text", "lemma"]]
    vague = clues.index.isin(claims.merge(late)["index"])
    clues["dropped"] |= vague
    clues["defects"] = pd.arrays.ArrowExtensionArray(
        pc.if_else(vague, pa.scalar(["vague"]), pa.array(clues["defects"]))
    )
    clues["short"] = clues["short"].mask(clues["dropped"])
    clues = clues.sort_values(["word", "dropped", "order"])
    clues["order"] = clues.groupby("word").cumcount() + 1
    return pa.Table.from_pandas(clues, arrow_schema(CLUES), preserve_index=False)
