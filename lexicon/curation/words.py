"""From the parsed sources to the `words` and `senses` tables."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice

import pandas as pd

from lexicon.curation.amend import amend_words
from lexicon.curation.corrections import own_corrections
from lexicon.curation.evidence import BATCH, gather
from lexicon.curation.families import find_bases, find_root
from lexicon.curation.kinds import find_kinds
from lexicon.curation.lemmas import choose_lemmas, find_readings
from lexicon.curation.offensive import find_offences
from lexicon.curation.scores import score
from lexicon.curation.senses import senses_table
from lexicon.curation.tiers import Judge
from lexicon.normalize import anagram_key, letter_mask, letter_set
from lexicon.schema import SENSES, WORDS

_TYPES = {c.name: {"text": "str", "integer": "Int64", "texts": "object"}[c.type] for c in WORDS.columns}


def curate(parsed: Mapping[str, pd.DataFrame]) -> tuple[pd.DataFrame, pd.DataFrame]:
    """`parsed` has a table for each of the six sources, empty for one that was left out."""
    senses = senses_table(parsed["webster"], parsed["wordnet"])
    rows = _rows(parsed, senses)
    batches = iter(lambda: list(islice(rows, BATCH)), [])
    frames = [pd.DataFrame(batch, columns=WORDS.column_names).astype(_TYPES) for batch in batches]
    words = pd.concat(frames, ignore_index=True)
    corrections = own_corrections()
    listed = set(words.loc[words["word"].isin({correction.word for correction in corrections}), "word"])
    words = amend_words(words, [correction for correction in corrections if correction.word in listed])
    return words, senses[SENSES.column_names]


def _rows(parsed: Mapping[str, pd.DataFrame], senses: pd.DataFrame) -> Iterator[tuple[object, ...]]:
    """The words, the most frequent first, in the schema's columns."""
    dossier = gather(parsed)
    readings = find_readings(dossier, parsed["webster"])
    lemmas = choose_lemmas(dossier, readings)
    kinds = find_kinds(dossier, lemmas)
    bases = find_bases(dossier, parsed, readings, lemmas)
    parents = bases | {word: reading.lemma for word, reading in lemmas.items()}
    offences = find_offences(dossier, parsed, senses, kinds, readings)
    judge = Judge(dossier, kinds, lemmas, bases)
    mask_of = cache(letter_mask)
    for word in sorted(sorted(dossier), key=lambda word: dossier[word].rank):
        evidence = dossier[word]
        rank, count = (evidence.rank, evidence.count) if evidence.seen else (None, None)
        kind, display = kinds.get(word, ("word", word))
        lemma, form = lemmas.get(word, (word, "base"))[:2]
        tier, reason = judge.verdict(evidence)
        level, offence = offences.get(word, ("none", None))
        points = score(evidence, dossier[lemma], tier, kind, level)
        letters = letter_set(word)
        yield (
            word, display, len(word), rank, count, letters, mask_of(letters), anagram_key(word), lemma, form,
            find_root(word, parents), evidence.sources, kind, tier, reason, points, level, offence, (),
        )  # fmt: skip
