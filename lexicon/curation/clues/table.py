"""The `clues` table, which can be made in parts on several cores."""

from collections.abc import Sequence

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from lexicon.curation.clues.choosing import Chooser
from lexicon.curation.clues.readers import Readers
from lexicon.curation.clues.written import WrittenClues
from lexicon.curation.dictionary import Dictionary
from lexicon.curation.parsed import Parsed
from lexicon.schema import CLUES
from lexicon.sources.parsing import from_rows
from lexicon.store.tables import arrow_schema

_MOST_LEMMAS = 4  # that may share a clue


def make_part(words: pa.Table, senses: pa.Table, parsed: Parsed, part: int, parts: int) -> pa.Table:
    """Ranked clues for one of `parts` shares of the words, counted from 0.

    The user's dictionaries come first, then the editorial clues. Only without those are others cut.
    """
    dictionary = Dictionary(words, senses, parsed)
    chooser, readers = Chooser(dictionary), Readers(dictionary)
    written = WrittenClues(parsed, chooser.tagger)
    worth_cutting = _worth_cutting(words)
    # In alphabetical order a lemma's forms come together, and find its drafts still cached.
    ordered = sorted(dictionary.headwords)
    records = []
    for word in ordered[len(ordered) * part // parts : len(ordered) * (part + 1) // parts]:
        clues = [*chooser.own_clues(word), *written.of(word)]
        if word in worth_cutting and all(clue.defects for clue in clues):
            clues += chooser.clues(word)
        for order, clue in enumerate(clues, 1):
            age, offends = readers.of(clue.text)
            if offends and not clue.defects and dictionary.headwords[word].offensive == "none":
                clue.defects = ("offensive",)
            score = round(100 * clue.score)
            records.append(
                (
                    word,
                    order,
                    clue.text,
                    clue.short,
                    clue.source,
                    clue.sense,
                    clue.defects,
                    score,
                    clue.difficulty,
                    age,
                )
            )
    return from_rows(records, arrow_schema(CLUES))


def _worth_cutting(words: pa.Table) -> set[str]:
    """No solver could be asked for an uncommon name or phrase, or for a word that no frequency list has."""
    is_used = pc.field("frequency_rank").is_valid() | (pc.count(words["frequency_rank"]).as_py() == 0)
    wanted = (pc.field("tier") == "common") | (
        (pc.field("tier") == "uncommon") & (pc.field("kind") == "word") & is_used
    )
    return set(words.filter(wanted)["word"].to_pylist())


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
