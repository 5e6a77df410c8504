"""The `clues` table, which can be made in parts on several cores."""

from collections.abc import Iterator, Sequence
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from lexicon.curation.clues.choosing import Chooser
from lexicon.curation.clues.readers import Readers
from lexicon.curation.clues.written import WrittenClues
from lexicon.curation.dictionary import Dictionary
from lexicon.curation.parsed import Parsed, rows
from lexicon.curation.senses import warning_level
from lexicon.schema import CLUES
from lexicon.sources.parsing import from_rows
from lexicon.store.tables import arrow_schema

_MOST_LEMMAS = 4  # that may share a clue


def make_part(words: pa.Table, senses: pa.Table, parsed: Parsed, part: int, parts: int) -> pa.Table:
    """Ranked clues for one of `parts` shares of the words, counted from 0."""
    dictionary = Dictionary(words, _decent(senses, parsed), parsed)
    records = _records(_share(words, part, parts), _worth_cutting(words), dictionary, parsed)
    return from_rows(records, arrow_schema(CLUES))


def _records(
    share: list[str], worth_cutting: set[str], dictionary: Dictionary, parsed: Parsed
) -> Iterator[tuple[Any, ...]]:
    """The user's dictionaries come first, then the editorial clues. Only without those are others cut."""
    chooser, readers = Chooser(dictionary), Readers(dictionary)
    written = WrittenClues(parsed, chooser.tagger)
    for word in share:
        clues = [*chooser.own_clues(word), *written.of(word)]
        if word in worth_cutting and all(clue.defects for clue in clues):
            clues += chooser.clues(word)
        for order, clue in enumerate(clues, 1):
            age, offends = readers.of(clue.text)
            if offends and not clue.defects and dictionary.headwords[word].offensive == "none":
                clue.defects = ("offensive",)
            score = round(100 * clue.score)
            wording = clue.text, clue.short, clue.source, clue.sense, clue.defects
            yield word, order, *wording, score, clue.difficulty, age


def _decent(senses: pa.Table, parsed: Parsed) -> pa.Table:
    """A FEATHER is a `horny structure`: where only one modern word is amiss, a cut may leave it out."""
    modern = {source.name for source in parsed.sources("dictionary", era="modern")}
    mild = rows(senses.filter(pc.field("offensive") == "mild"), "sense", "source", "text", "labels")
    spared = [
        sense
        for sense, source, text, labels in mild
        if source in modern and warning_level(text, labels) == "none"
    ]
    return senses.filter(
        (pc.field("offensive") == "none") | pc.field("sense").isin(pa.array(spared, pa.int64()))
    )


def _share(words: pa.Table, part: int, parts: int) -> list[str]:
    """Families are dealt out in turn. The words of each come together, and find its drafts still cached."""
    roots = words["root"].unique().sort()[part::parts]
    dealt = words.filter(pc.is_in(words["root"], roots))
    share: list[str] = dealt.sort_by([("root", "ascending"), ("lemma", "ascending")])["word"].to_pylist()
    return share


def _worth_cutting(words: pa.Table) -> set[str]:
    """No solver could be asked for an uncommon name or phrase, or for a word that no frequency list has."""
    is_used = pc.field("frequency_rank").is_valid() | (pc.count(words["frequency_rank"]).as_py() == 0)
    wanted = (pc.field("tier") == "common") | (
        (pc.field("tier") == "uncommon") & (pc.field("kind") == "word") & is_used
    )
    return set(words.filter(wanted)["word"].to_pylist())


def join_parts(parts: Sequence[pa.Table], words: pa.Table) -> pa.Table:
    """One table, in which a cut clue that many lemmas claim is left to the few that it fits best.

    A written one stays, since an editor meant it. Of `words` it needs `word`, `lemma` and `tier`.
    """
    clues = pa.concat_tables(parts).to_pandas(types_mapper=pd.ArrowDtype)
    clues["dropped"] = clues["defects"].list.len() > 0
    claims = clues[~clues["dropped"]].reset_index().merge(words.to_pandas(), on="word")
    claims = claims.sort_values(["tier", "score", "word"], ascending=[True, False, True])
    owners = claims.drop_duplicates(["text", "lemma"])
    late = owners.loc[owners.groupby("text").cumcount() >= _MOST_LEMMAS, ["text", "lemma"]]
    vague = clues.index.isin(claims[claims["sense"].notna()].merge(late)["index"])
    clues["dropped"] |= vague
    clues["defects"] = pd.arrays.ArrowExtensionArray(
        pc.if_else(vague, pa.scalar(["vague"]), pa.array(clues["defects"]))
    )
    clues["short"] = clues["short"].mask(clues["dropped"])
    clues = clues.sort_values(["word", "dropped", "order"])
    clues["order"] = clues.groupby("word").cumcount() + 1
    return pa.Table.from_pandas(clues, arrow_schema(CLUES), preserve_index=False)
