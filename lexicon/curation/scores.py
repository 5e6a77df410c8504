"""How welcome a word is in a grid. Each tier has its own band, so a least score also picks tiers."""

from math import log10

from lexicon.curation.evidence import Evidence
from lexicon.schema import BARRED

_BANDS = {"common": (50, 100), "uncommon": (25, 49), "obscure": (1, 24), "rejected": (0, 0)}
_KIND_WEIGHTS = {"word": 1.0, "phrase": 0.9, "name": 0.6, "abbreviation": 0.2}
_LEVEL_WEIGHTS = {"none": 1.0, "mild": 0.1}
_INFLECTION_WEIGHT = 0.9
_BELOW_COMMON = 0.5  # few words outside that tier are more familiar, so this tops their bands


def band(tier: str, level: str) -> tuple[int, int]:
    """The least and the most that a word may score."""
    return (0, 0) if level in BARRED else _BANDS[tier]


def score(evidence: Evidence, lemma: Evidence, tier: str, kind: str, level: str) -> int:
    least, most = band(tier, level)
    if least == most or not (evidence.seen or lemma.seen or evidence.meanings or evidence.other_meanings):
        return least
    share = _frequency(evidence, kind)
    if lemma is not evidence:  # an inflection is as familiar as its lemma lets it be, and a little duller
        share = _INFLECTION_WEIGHT * (share + _frequency(lemma, kind)) / 2
    if tier != "common":
        share = min(1.0, share / _BELOW_COMMON)
    return least + round(share * _KIND_WEIGHTS[kind] * _LEVEL_WEIGHTS[level] * (most - least))


def _frequency(evidence: Evidence, kind: str) -> float:
    """From 0 to 1: the mean of its frequency on the web and in WordNet's edited prose, on log scales."""
    web = _scaled(evidence.count, 4.0, 7.5)
    if kind != "word":
        prose = _scaled(evidence.other_uses + sum(m.tags for m in evidence.other_meanings), 0.0, 1.5)
        return (min(1.0, 2 * web if kind == "phrase" else web) + prose) / 2  # few phrases are run together
    prose = _scaled(evidence.uses + evidence.tags(), 0.0, 2.0)
    if len(evidence.word) <= 4 or evidence.scowl_name:  # the web's count is partly a name's or an acronym's
        web = min(web, prose + (0.4 if evidence.meanings else 0.1))
    return (web + prose) / 2


def _scaled(count: int, least: float, most: float) -> float:
    return min(1.0, max(0.0, (log10(count + 1) - least) / (most - least))) if count else 0.0
