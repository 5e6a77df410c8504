"""How welcome a word is in a grid. Each tier has its own band, so a least score also picks tiers."""

from math import log10

from lexicon.curation.evidence import Evidence
from lexicon.schema import BARRED

_BANDS = {"common": (50, 100), "uncommon": (25, 49), "obscure": (1, 24), "rejected": (0, 0)}
_KIND_WEIGHTS = {"word": 1.0, "phrase": 0.9, "name": 0.6, "abbreviation": 0.2}
_LEVEL_WEIGHTS = {"none": 1.0, "mild": 0.1}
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


def score(evidence: Evidence, lemma: Evidence, tier: str, kind: str, level: str, age: int | None) -> int:
    least, most = band(tier, level)
    is_attested = evidence.seen or lemma.seen or evidence.senses or evidence.other_senses
    if least == most or not (is_attested or evidence.labelled_common):
        return least
    share = _familiarity(evidence, kind)
    if lemma is not evidence:  # an inflection is as familiar as its lemma lets it be, and a little duller
        share = _INFLECTION_WEIGHT * (share + _familiarity(lemma, kind)) / 2
    if age:
        share = max(share, 1 - age / _ADULT)
    if tier != "common":
        share = min(1.0, share / _BELOW_COMMON)
    return least + round(share * _KIND_WEIGHTS[kind] * _LEVEL_WEIGHTS[level] * (most - least))


def _familiarity(evidence: Evidence, kind: str) -> float:
    """From 0 to 1: the mean of its frequency on the web and in edited prose, on log scales."""
    web = _scaled(evidence.count, *_WEB_COUNTS)
    if kind != "word":
        if evidence.labelled_common:  # counts miss most phrases, and an old dictionary's prose most names
            return max(web, _LABELLED_COMMON)
        uses = evidence.other_mentions + sum(sense.tags for sense in evidence.other_senses)
        if kind == "phrase":  # few phrases are run together
            web = min(1.0, 2 * web)
        return (web + _scaled(uses, *_OTHER_PROSE_COUNTS)) / 2
    prose = _scaled(evidence.mentions + evidence.tags(), *_PROSE_COUNTS)
    if len(evidence.word) <= 4 or evidence.speller_name:  # the web's count is partly a name's or an acronym's
        web = min(web, prose + (_DEFINED_LEAD if evidence.senses else _UNDEFINED_LEAD))
    return (web + prose) / 2


def _scaled(count: int, least: float, most: float) -> float:
    return min(1.0, max(0.0, (log10(count + 1) - least) / (most - least))) if count else 0.0
