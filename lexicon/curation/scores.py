"""How welcome a word is in a grid. Each tier has its own band, so a least score also picks tiers."""

from math import log10

from lexicon.curation.evidence import Evidence

BANDS = {"common": (50, 100), "uncommon": (25, 49), "obscure": (1, 24), "rejected": (0, 0)}

_KIND_WEIGHTS = {"word": 1.0, "phrase": 1.0, "name": 0.7, "abbreviation": 0.3}
_LEVEL_WEIGHTS = {"none": 1.0, "mild": 0.1, "strong": 0.0, "slur": 0.0}
_TYPICAL_BEST = {"common": 1.0, "uncommon": 0.6, "obscure": 0.4, "rejected": 1.0}


def familiarity(evidence: Evidence, kind: str) -> float:
    """From 0 to 1: the mean of its frequency on the web and in WordNet's edited prose, on log scales."""
    web = _scaled(log10(evidence.count + 1), 4.0, 7.5)
    if kind == "word":
        prose = _scaled(log10(evidence.uses + evidence.tags() + 1), 0.0, 2.0)
        if (
            len(evidence.word) <= 4 or evidence.scowl_name
        ):  # the web's count is partly a name's or an acronym's
            web = min(web, prose + 0.3)
        return (web + prose) / 2
    prose = _scaled(log10(evidence.other_uses + sum(m.tags for m in evidence.other_meanings) + 1), 0.0, 1.5)
    return (min(1.0, 2 * web) + prose) / 2 if kind == "phrase" else (web + prose) / 2


def score(known: float, tier: str, kind: str, level: str) -> int:
    least, most = BANDS[tier]
    share = min(1.0, known / _TYPICAL_BEST[tier]) * _KIND_WEIGHTS[kind] * _LEVEL_WEIGHTS[level]
    return least + round(share * (most - least))


def _scaled(value: float, least: float, most: float) -> float:
    return min(1.0, max(0.0, (value - least) / (most - least)))
