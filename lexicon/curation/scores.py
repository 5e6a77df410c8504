"""How welcome a word is in a grid. Each tier has its own band, so a least score also picks tiers."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from lexicon.curation.evidence import Known
from lexicon.schema import BARRED

_BANDS = {"common": (50, 100), "uncommon": (25, 49), "obscure": (1, 24), "rejected": (0, 0)}
_KIND_WEIGHTS = {"word": 1.0, "phrase": 0.9, "name": 0.6, "abbreviation": 0.2}
_LEVEL_WEIGHTS = {"none": 1.0, "mild": 0.1, "strong": 0.0, "slur": 0.0}
_INFLECTION_WEIGHT = 0.9
_BELOW_COMMON = 0.5  # few words outside that tier are more familiar, so this tops their bands
_ADULT = 20  # years; a word learned at half this age is at least half as familiar as any
_LABELLED_COMMON = 0.6  # the least familiarity of a name or a phrase that an editor chose
# The powers of ten at which a count starts to tell, and at which a word is as familiar as any.
_WEB_COUNTS = (4.0, 7.5)
_PROSE_COUNTS = (0.0, 2.0)
_OTHER_PROSE_COUNTS = (0.0, 1.5)
# How far a doubtful count from the web may run ahead of the one from edited prose.
_DEFINED_LEAD, _UNDEFINED_LEAD = 0.4, 0.1


def band(tier: str, level: str) -> tuple[int, int]:
    """The least and the most that a word may score."""
    return (0, 0) if level in BARRED else _BANDS[tier]


def scores(known: Known, words: pa.Table) -> NDArray[np.int64]:
    """`words` has a row for each that is known, with its lemma, tier, kind, level of offence and age."""
    own, kinds = _usage(known, words), words["kind"]
    places = pc.index_in(words["lemma"], words["word"]).to_numpy()
    lemma = {name: column[places] for name, column in own.items()}
    share = _familiarity(own, kinds)
    # An inflection is as familiar as its lemma lets it be, and a little duller.
    inflected = _INFLECTION_WEIGHT * (share + _familiarity(lemma, kinds)) / 2
    share = np.where(pc.equal(words["lemma"], words["word"]), share, inflected)
    share = np.maximum(share, 1 - pc.fill_null(words["age"], _ADULT).to_numpy() / _ADULT)
    share = np.where(pc.equal(words["tier"], "common"), share, np.minimum(1.0, share / _BELOW_COMMON))
    share = share * _look_up(kinds, _KIND_WEIGHTS) * _look_up(words["offensive"], _LEVEL_WEIGHTS)
    share = np.where(own["unwelcome"] | lemma["unwelcome"], 0.0, share)
    least, most = _look_up(words["tier"], _BANDS).T
    is_attested = (
        (own["web"] > 0) | (lemma["web"] > 0) | own["defined"] | own["defined_otherwise"] | own["labelled"]
    )
    earned = np.where(is_attested, np.round(share * (most - least)), 0).astype(np.int64)
    return np.where(pc.is_in(words["offensive"], pa.array(BARRED)), 0, least + earned)


def _usage(known: Known, words: pa.Table) -> dict[str, NDArray[Any]]:
    """The evidence that counts, as columns."""

    def column(field: str, kind: type) -> NDArray[Any]:
        return np.fromiter(map(kind, map(attrgetter(field), known.values())), kind, len(known))

    def tags(field: str) -> list[int]:
        all_senses = map(attrgetter(field), known.values())
        return [sum(sense.tags for sense in senses) if senses else 0 for senses in all_senses]

    return {
        "web": column("count", int),
        "prose": column("mentions", int) + tags("senses"),
        "other_prose": column("other_mentions", int) + tags("other_senses"),
        "defined": column("senses", bool),
        "defined_otherwise": column("other_senses", bool),
        "labelled": column("labelled_common", bool),
        "unwelcome": column("unwelcome", bool),
        # The web's count is partly a name's or an acronym's.
        "doubtful": (pc.binary_length(words["word"]).to_numpy() <= 4) | column("speller_name", bool),
    }


def _familiarity(usage: Mapping[str, NDArray[Any]], kinds: pa.Array) -> NDArray[np.float64]:
    """From 0 to 1: the mean of its frequency on the web and in edited prose, on log scales."""
    web, prose = _scaled(usage["web"], *_WEB_COUNTS), _scaled(usage["prose"], *_PROSE_COUNTS)
    lead = np.where(usage["defined"], _DEFINED_LEAD, _UNDEFINED_LEAD)
    as_word = (np.where(usage["doubtful"], np.minimum(web, prose + lead), web) + prose) / 2
    # Few phrases are run together.
    other_web = np.where(pc.equal(kinds, "phrase"), np.minimum(1.0, 2 * web), web)
    as_other = (other_web + _scaled(usage["other_prose"], *_OTHER_PROSE_COUNTS)) / 2
    # Counts miss most phrases, and an old dictionary's prose most names.
    as_other = np.where(usage["labelled"], np.maximum(web, _LABELLED_COMMON), as_other)
    return np.where(pc.equal(kinds, "word"), as_word, as_other)


def _scaled(counts: NDArray[np.int64], least: float, most: float) -> NDArray[np.float64]:
    return np.asarray(np.clip((np.log10(counts + 1) - least) / (most - least), 0.0, 1.0))


def _look_up(keys: pa.Array, values: Mapping[str, Any]) -> NDArray[Any]:
    places: NDArray[np.int32] = pc.index_in(keys, pa.array(values)).to_numpy()
    return np.array(list(values.values()))[places]
