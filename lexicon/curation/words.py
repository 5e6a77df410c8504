"""From the parsed sources to the `words` and `senses` tables."""

from collections.abc import Mapping

import pandas as pd

from lexicon.curation.amend import amend_words
from lexicon.curation.corrections import own_corrections
from lexicon.curation.evidence import Evidence, gather
from lexicon.curation.families import find_bases, find_root
from lexicon.curation.kinds import Entry, find_kinds
from lexicon.curation.lemmas import choose_lemmas, find_readings
from lexicon.curation.offensive import find_offences
from lexicon.curation.scores import familiarity, score
from lexicon.curation.senses import senses_table
from lexicon.curation.tiers import Judge
from lexicon.normalize import anagram_key, letter_mask, letter_set
from lexicon.schema import SENSES, WORDS


def curate(parsed: Mapping[str, pd.DataFrame]) -> tuple[pd.DataFrame, pd.DataFrame]:
    """`parsed` has a table for each of the six sources, empty for one that was left out."""
    senses = senses_table(parsed["webster"], parsed["wordnet"])
    dossier = gather(parsed)
    readings = find_readings(dossier, parsed["webster"])
    lemmas = choose_lemmas(dossier, readings)
    kinds = find_kinds(dossier, lemmas)
    bases = find_bases(dossier, parsed, readings)
    parents = bases | {word: reading.lemma for word, reading in lemmas.items()}
    offences = find_offences(dossier, parsed, senses, kinds, readings)
    judge = Judge(dossier, kinds, lemmas, bases)

    def row(evidence: Evidence) -> tuple[object, ...]:
        word = evidence.word
        kind, display = kinds.get(word) or Entry("word", word)
        lemma, form, *_ = lemmas.get(word, (word, "base"))
        tier, reason = judge.verdict(word)
        level, offence = offences.get(word, ("none", None))
        known = familiarity(evidence, kind)
        if lemma != word:
            known = 0.9 * (known + familiarity(dossier[lemma], kind)) / 2
        rank, count = (evidence.rank, evidence.count) if evidence.seen else (None, None)
        return (
            *(word, display, len(word), rank, count, letter_set(word), letter_mask(word), anagram_key(word)),
            *(lemma, form, find_root(word, parents), evidence.sources, kind, tier, reason),
            *(score(known, tier, kind, level), level, offence, ()),
        )

    ordered = sorted(dossier.values(), key=lambda evidence: (evidence.rank, evidence.word))
    words = pd.DataFrame(map(row, ordered), columns=WORDS.column_names).astype(
        {"rank": "Int64", "count": "Int64"}
    )
    own = [correction for correction in own_corrections() if correction.word in dossier]
    return amend_words(words, own), senses[SENSES.column_names]
