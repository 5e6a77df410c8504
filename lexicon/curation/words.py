"""From the parsed sources to the `words` table."""

from collections.abc import Mapping

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexicon.curation.amend import amend_words
from lexicon.curation.corrections import Correction
from lexicon.curation.evidence import Evidence, gather, listed_words
from lexicon.curation.families import find_bases, find_root
from lexicon.curation.kinds import find_kinds
from lexicon.curation.lemmas import choose_lemmas, find_inflections
from lexicon.curation.letter_sets import letter_columns
from lexicon.curation.offensive import find_offences
from lexicon.curation.parsed import Parsed, rows
from lexicon.curation.scores import score
from lexicon.curation.tiers import Judge
from lexicon.schema import WORDS
from lexicon.store.tables import arrow_schema

_NO_TEXT = pa.scalar(None, pa.string())


def words_table(parsed: Parsed, mentions: pa.Table, warnings: pa.Table) -> pa.Table:
    """The words, the most frequent first. `mentions` and `warnings` are drawn from the senses."""
    known = gather(parsed, mentions)
    inflections = find_inflections(known, parsed)
    lemmas = choose_lemmas(known, inflections)
    kinds = find_kinds(known, lemmas)
    bases = find_bases(known, parsed, inflections, lemmas)
    parents = bases | {word: inflection.lemma for word, inflection in lemmas.items()}
    offences = find_offences(known, parsed, warnings, kinds, inflections)
    judge = Judge(known, parsed, kinds, lemmas, bases)
    verdicts = [judge.verdict(evidence) for evidence in known.values()]
    words = pa.array(known, pa.string())

    def column(given: Mapping[str, object], otherwise: object) -> pa.Array:
        """Most words take the default, so only the others are handled one by one."""
        places = pc.index_in(words, pa.array(given, pa.string()))
        return pc.coalesce(pa.array(given.values(), pa.string()).take(places), otherwise)

    def score_of(evidence: Evidence, tier: str) -> int:
        if tier == "rejected":
            return 0
        word = evidence.word
        lemma = known[lemmas[word].lemma] if word in lemmas else evidence
        kind = kinds[word].kind if word in kinds else "word"
        return score(evidence, lemma, tier, kind, offences[word].level if word in offences else "none")

    tiers = [verdict.tier for verdict in verdicts]
    ranked = parsed.table("frequencies", gives_rank=True).select(["word", "rank", "uses"])
    ranked = ranked.take(pc.index_in(words, ranked["word"]))
    columns = {
        "word": words,
        "display": column({word: each.display for word, each in kinds.items()}, words),
        "rank": ranked["rank"],
        "count": ranked["uses"],
        **letter_columns(list(known)),
        "lemma": column({word: each.lemma for word, each in lemmas.items()}, words),
        "form": column({word: each.form for word, each in lemmas.items()}, "base"),
        "root": column({word: find_root(word, parents) for word in parents}, words),
        "sources": _sources(words, listed_words(parsed)),
        "kind": column({word: each.kind for word, each in kinds.items()}, "word"),
        "tier": tiers,
        "reason": [verdict.reason for verdict in verdicts],
        "score": list(map(score_of, known.values(), tiers)),
        "offensive": column({word: each.level for word, each in offences.items()}, "none"),
        "offensive_reason": column({word: each.reason for word, each in offences.items()}, _NO_TEXT),
        "corrections": pa.repeat(pa.scalar([], pa.list_(pa.string())), len(words)),
    }
    table = pa.table(columns, arrow_schema(WORDS)).sort_by([("rank", "ascending"), ("word", "ascending")])
    corrections = [
        Correction(word, word, action, value, note, by=source.title)
        for source in parsed.sources("editorial")
        for word, action, value, note in rows(parsed.tables[source], "word", "action", "value", "note")
        if action != "clue" and word in known
    ]
    return amend_words(table, corrections)


def _sources(words: pa.Array, listed: Mapping[str, pa.Array]) -> pa.Array:
    """The names of the sources that list each word."""
    holds = np.column_stack([pc.is_in(words, its_words) for its_words in listed.values()])
    offsets = np.cumulative_sum(holds.sum(axis=1), include_initial=True)
    return pa.ListArray.from_arrays(offsets, pa.array(listed).take(np.nonzero(holds)[1]))
