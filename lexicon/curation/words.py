"""From the parsed sources to the `words` table."""

from collections.abc import Mapping

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexicon.curation.evidence import gather, listed_words
from lexicon.curation.families import find_bases, find_root
from lexicon.curation.frequencies import ranked_words
from lexicon.curation.kinds import find_kinds
from lexicon.curation.labels import Labels, read_labels
from lexicon.curation.lemmas import Inflection, choose_lemmas, find_inflections
from lexicon.curation.letter_sets import letter_columns
from lexicon.curation.offensive import Screen
from lexicon.curation.parsed import Parsed
from lexicon.curation.scores import score
from lexicon.curation.tiers import Judge
from lexicon.schema import WORDS
from lexicon.store.tables import arrow_schema

_NO_TEXT, _NO_NUMBER = pa.scalar(None, pa.string()), pa.scalar(None, pa.int64())


def words_table(parsed: Parsed, mentions: pa.Table, warnings: pa.Table) -> pa.Table:
    """The words, the most frequent first. `mentions` and `warnings` are drawn from the senses."""
    labels, ranked = read_labels(parsed), ranked_words(parsed)
    listed = listed_words(parsed, labels)
    known = gather(parsed, listed, ranked, labels, mentions)
    inflections = find_inflections(known, parsed, labels)
    lemmas = choose_lemmas(known, inflections, labels)
    kinds = find_kinds(known, lemmas, labels)
    bases = find_bases(known, parsed, inflections, lemmas)
    parents = bases | {word: inflection.lemma for word, inflection in lemmas.items()}
    offences = Screen(known, parsed, labels, kinds, inflections, parents).offences(warnings)
    verdicts = Judge(known, parsed, labels, kinds, lemmas, bases).verdicts()
    ages = _ages(labels, lemmas)
    ages = {
        word: age for word, age in ages.items() if verdicts[word].tier == "common" and word not in offences
    }
    scores = {
        word: score(
            known[word],
            known[lemmas[word].lemma] if word in lemmas else known[word],
            verdict.tier,
            kinds[word].kind if word in kinds else "word",
            offences[word].level if word in offences else "none",
            ages.get(word),
        )
        for word, verdict in verdicts.items()
        if verdict.tier != "rejected"
    }
    words = pa.array(known, pa.string())

    def column(given: Mapping[str, object], otherwise: pa.Array | pa.Scalar) -> pa.Array:
        """Most words take the default, so only the others are handled one by one."""
        places = pc.index_in(words, pa.array(given, pa.string()))
        return pc.coalesce(pa.array(given.values(), otherwise.type).take(places), otherwise)

    published = parsed.table("frequencies", gives_rank=True)
    published = published.take(pc.index_in(words, published["word"]))
    columns = {
        "word": words,
        "display": column({word: each.display for word, each in kinds.items()}, words),
        "rank": published["rank"],
        "count": published["uses"],
        **letter_columns(list(known)),
        "lemma": column({word: each.lemma for word, each in lemmas.items()}, words),
        "form": column({word: each.form for word, each in lemmas.items()}, pa.scalar("base")),
        "root": column({word: find_root(word, parents) for word in parents}, words),
        "sources": _sources(words, listed),
        "kind": column({word: each.kind for word, each in kinds.items()}, pa.scalar("word")),
        "tier": [verdict.tier for verdict in verdicts.values()],
        "reason": [verdict.reason for verdict in verdicts.values()],
        "score": column(scores, pa.scalar(0)),
        "offensive": column({word: each.level for word, each in offences.items()}, pa.scalar("none")),
        "offensive_reason": column({word: each.reason for word, each in offences.items()}, _NO_TEXT),
        "corrections": pa.repeat(pa.scalar([], pa.list_(pa.string())), len(words)),
        "frequency_rank": pc.add(pc.index_in(words, ranked), 1),
        "age": column(ages, _NO_NUMBER),
    }
    table = pa.table(columns, arrow_schema(WORDS))
    return table.sort_by([("frequency_rank", "ascending"), ("score", "descending"), ("word", "ascending")])


def _ages(labels: Labels, lemmas: Mapping[str, Inflection]) -> dict[str, int]:
    """An inflection is learned with its lemma, unless it has a meaning, and so a label, of its own."""
    own = {word: label.age for word, label in labels.items() if label.age}
    inherited = {
        word: own[each.lemma]
        for word, each in lemmas.items()
        if each.lemma in own and not (word in labels and labels[word].level and not labels[word].lemma)
    }
    return inherited | own


def _sources(words: pa.Array, listed: Mapping[str, pa.Array]) -> pa.Array:
    """The names of the sources that list each word."""
    holds = np.column_stack([pc.is_in(words, its_words) for its_words in listed.values()])
    offsets = np.cumulative_sum(holds.sum(axis=1), include_initial=True)
    return pa.ListArray.from_arrays(offsets, pa.array(listed).take(np.nonzero(holds)[1]))
