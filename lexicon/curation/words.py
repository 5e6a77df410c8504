"""From the parsed sources to the `words` table."""

from collections.abc import Mapping

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexicon.curation.evidence import Known, Listing, gather, list_words
from lexicon.curation.families import find_bases, find_root
from lexicon.curation.kinds import find_kinds
from lexicon.curation.labels import Labels, read_labels
from lexicon.curation.lemmas import Inflection, choose_lemmas, find_inflections
from lexicon.curation.letter_sets import letter_columns
from lexicon.curation.offensive import Screen
from lexicon.curation.parsed import Parsed
from lexicon.curation.scores import scores
from lexicon.curation.tiers import Judge
from lexicon.schema import WORDS
from lexicon.store.tables import arrow_schema

_NO_TEXT, _NO_NUMBER = pa.scalar(None, pa.string()), pa.scalar(None, pa.int64())


def words_table(parsed: Parsed, mentions: pa.Table, warnings: pa.Table) -> pa.Table:
    """The words, the most frequent first. `mentions` and `warnings` are drawn from the senses."""
    labels = read_labels(parsed)
    listing = list_words(parsed, labels)
    judged = _judge(listing.words, gather(parsed, listing, labels, mentions), parsed, labels, warnings)
    table = pa.table(judged | _facts(parsed, listing), arrow_schema(WORDS))
    unranked = table.slice(listing.ranked).sort_by([("score", "descending"), ("word", "ascending")])
    return pa.concat_tables([table.slice(0, listing.ranked), unranked])


def _facts(parsed: Parsed, listing: Listing) -> dict[str, pa.Array]:
    """The columns that need no judgement."""
    words = listing.words
    published = parsed.table("frequencies", gives_rank=True)
    published = published.take(pc.index_in(words, published["word"]))
    places = np.arange(1, len(words) + 1)
    return {
        "rank": published["rank"],
        "count": published["uses"],
        "frequency_rank": pa.array(places, mask=places > listing.ranked),
        "sources": _sources(listing),
        "corrections": pa.repeat(pa.scalar([], pa.list_(pa.string())), len(words)),
        **letter_columns(words),
    }


def _judge(
    words: pa.Array, known: Known, parsed: Parsed, labels: Labels, warnings: pa.Table
) -> dict[str, pa.Array]:
    """The columns that the rules decide."""
    inflections = find_inflections(known, parsed, labels)
    lemmas = choose_lemmas(known, inflections, labels)
    kinds = find_kinds(known, lemmas, labels)
    bases = find_bases(known, parsed, inflections, lemmas)
    parents = bases | {word: inflection.lemma for word, inflection in lemmas.items()}
    offences = Screen(known, parsed, labels, kinds, inflections, parents).offences(warnings)
    tiers, reasons = Judge(known, parsed, labels, kinds, lemmas, bases).verdicts()
    roots = {word: (find_root(word, parents),) for word in parents}
    ages = {word: (age,) for word, age in _ages(labels, lemmas).items()}
    columns = {
        "word": words,
        "tier": pa.array(tiers, pa.string()),
        "reason": pa.array(reasons, pa.string()),
        **_columns(words, kinds, kind=pa.scalar("word"), display=words),
        **_columns(words, lemmas, lemma=words, form=pa.scalar("base")),
        **_columns(words, roots, root=words),
        **_columns(words, offences, offensive=pa.scalar("none"), offensive_reason=_NO_TEXT),
        **_columns(words, ages, age=_NO_NUMBER),
    }
    suits_a_child = pc.and_(pc.equal(columns["tier"], "common"), pc.equal(columns["offensive"], "none"))
    columns["age"] = pc.if_else(suits_a_child, columns["age"], _NO_NUMBER)
    return columns | {"score": pa.array(scores(known, pa.table(columns)))}


def _columns(
    words: pa.Array, given: Mapping[str, tuple[object, ...]], **defaults: pa.Array | pa.Scalar
) -> dict[str, pa.Array]:
    """Most words take the defaults. The others are `given`, with a field for each column in turn."""
    places = pc.index_in(words, pa.array(given, pa.string()))
    columns = {}
    for field, (name, default) in enumerate(defaults.items()):
        values = pa.array([fields[field] for fields in given.values()], default.type)
        columns[name] = pc.coalesce(values.take(places), default)
    return columns


def _ages(labels: Labels, lemmas: Mapping[str, Inflection]) -> dict[str, int]:
    """An inflection is learned with its lemma, unless it has a meaning, and so a label, of its own."""
    own = {word: label.age for word, label in labels.items() if label.age}
    inherited = {
        word: own[each.lemma]
        for word, each in lemmas.items()
        if each.lemma in own and not (word in labels and labels[word].level and not labels[word].lemma)
    }
    return inherited | own


def _sources(listing: Listing) -> pa.Array:
    """The names of the sources that list each word."""
    holds = np.column_stack(list(listing.sources.values()))
    offsets = np.cumulative_sum(holds.sum(axis=1), include_initial=True)
    return pa.ListArray.from_arrays(offsets, pa.array(listing.sources).take(np.nonzero(holds)[1]))
