"""Shortening a statement, only in ways that leave a whole phrase. The letters are the tags of `grammar`."""

import re
from collections.abc import Iterator

from lexicon.curation.english.grammar import CLOSED, Phrase

# How a definition of each part of speech may open.
_OPENINGS = {
    "noun": re.compile(r"[DNSAMREG]"),
    "verb": re.compile(r"R?V"),
    "adjective": re.compile(r"[AEGPOWRKM]"),
    "adverb": re.compile(r"[PTRKAJD]"),
}
# Where a phrase may end, and how much of its worth survives ending there.
_AFTERTHOUGHT, _SECOND_DESCRIPTION, _PLACE_OF_ORIGIN, _CLAUSE, _PREPOSITION = 0.97, 0.92, 0.88, 0.86, 0.8
_CUTS = {
    re.compile(r"(?<=[NSARKM])(?=,?H[PTJDW])|(?<=[NSAREGVZKM])(?=,[HJW]|,[PT](?![C,]))"): _AFTERTHOUGHT,
    re.compile(r"(?<=[NS])(?=,?C[RH]?[EGWPZH])"): _SECOND_DESCRIPTION,
    re.compile(r"(?<=[NSM])(?=,?[RH]?(?:[WJ]|PW|[EG][PTDK]|G[ANSRM]|A[PTO]))"): _CLAUSE,
    re.compile(r"(?<=[NS])(?=H?P|TV)"): _PREPOSITION,
}
# The worth that survives keeping one of several. A dictionary puts the best first.
_FIRST_ALTERNATIVE, _LAST_ALTERNATIVE = 0.95, 0.85
_FIRST_OF_SERIES, _LAST_OF_SERIES = 0.96, 0.8
_LAST_ADJECTIVES = 0.93
_MOST_WORDS = 13
_LIGHT_VERBS = frozenset("be become bring come get give go have hold keep make put set take turn".split())
_ORIGIN = re.compile(r"[^OPW]*[AE][NS]+(?=OD?A*M)")  # `flightless bird | of eastern Asia`
_ALTERNATIVES = {
    "verb": re.compile(r"(?<=[NSAR]),?C(?=V[^C,]+$)"),
    "adjective": re.compile(r"(?<=[NS]),?C(?=[GEA][PTODN][^C,]*$)"),
    "noun": re.compile(r"(?<=[NS]),?C(?=D[^C,]*[OPW][^C,]+$)"),
}
_SERIES = re.compile(r"([NSAVZEGR])(?:,\1)*(?:,?C\1)+")
_PILE = re.compile(r"D?((?:(?:R?[AE]|M+)[,C]?)+)(?<![R,C])(?=[AE][NS]+(?![AE][NS]))")
_UNFINISHED = re.compile(r"[WJ][^VZX]*$|X[RH]*$|,[^C]*$")
# After these, a reader waits for more: `between` wants its `and`, and `same` its `as`.
_EXPECTANT = frozenset(
    "between both either neither same such so too more less than whether as from enough".split()
)
# Nouns that say nothing until they are followed by `of` or the like.
EMPTY_NOUNS = frozenset(
    "ability act action activity amount anything area aspect body branch capacity characteristic "
    "class condition degree event fact form group instance item kind lack line manner material means member "
    "object one order part people period person piece place point portion position process property "
    "quality quantity result series set situation someone something sort state substance system "
    "tendency term thing type unit variety way".split()
)


def opens_as(phrase: Phrase, part_of_speech: str) -> bool:
    """Whether a phrase could stand in for a word of that part of speech."""
    opening = _OPENINGS.get(part_of_speech)
    if not opening or not opening.match(phrase.tags):
        return False
    return part_of_speech != "noun" or phrase.tags[0] in "GM" or bool(phrase.heads())


def cuts(phrase: Phrase, part_of_speech: str) -> dict[Phrase, float]:
    """The phrase and its shorter forms, each with the share of its worth that the cut leaves."""
    found: dict[Phrase, float] = {}
    for whole, worth in _alternatives(phrase, part_of_speech):
        for thinned, kept in _thinnings(whole):
            for cut, left in _beginnings(thinned, part_of_speech):
                found[cut] = max(found.get(cut, 0), worth * kept * left)
    return found


def _alternatives(phrase: Phrase, part_of_speech: str) -> Iterator[tuple[Phrase, float]]:
    """`make a mistake or be wrong` says the same thing twice."""
    yield phrase, 1
    joint = _ALTERNATIVES[part_of_speech].search(phrase.tags) if part_of_speech in _ALTERNATIVES else None
    if joint and phrase.words[joint.end() - 1] == "or":
        left, right = phrase.part(0, joint.start()), phrase.part(joint.end())
        if _is_whole(left) and not re.search("[TWJ]", left.tags):
            yield left, _FIRST_ALTERNATIVE
            if right.tags[-1] in "NSAR" and not {"it", "them", "its", "such"}.intersection(right.words):
                yield right, _LAST_ALTERNATIVE


def _thinnings(phrase: Phrase) -> Iterator[tuple[Phrase, float]]:
    """`sea or ocean shore` gives `sea shore` and `ocean shore`."""
    yield phrase, 1
    first = last = phrase
    for series in reversed(list(_SERIES.finditer(phrase.tags))):
        start, stop = series.span()
        if _can_thin(phrase, start, stop):
            last = last.without(start, stop - 1)
            # In `corrupt or make impure`, what follows belongs to the last verb alone.
            after = phrase.tags[stop:] if series[1] not in "NS" else ""
            bound = after and (after[0] in "PTKO" or phrase.words[stop - 1] in _LIGHT_VERBS)
            first = first.without(start, stop - 1) if bound else first.without(start + 1, stop)
    if first != phrase:
        yield last, _LAST_OF_SERIES
        yield first, _FIRST_OF_SERIES
    # Of `Old World tropical aromatic herb`, the last adjective or two will do.
    if pile := _PILE.match(first.tags):
        yield first.without(*pile.span(1)), _LAST_ADJECTIVES


def _can_thin(phrase: Phrase, start: int, stop: int) -> bool:
    words, tags = phrase
    joints = {words[place] for place in range(start, stop) if tags[place] == "C"}
    before, tag, after = tags[:start], tags[start], tags[stop:]
    # In `occupation or line of work`, the last noun is not whole without what follows.
    if after.startswith("O") and (words[stop - 1] in EMPTY_NOUNS) != (words[start] in EMPTY_NOUNS):
        return False
    if (
        joints != {"or"}
        or before.endswith(",")
        or {"one", "either", "whether", "more"}.intersection(words[:stop])
    ):
        return False
    if tag in "NS":
        # In `pattern of weaving or structure of a fabric`, the two nouns are not a pair.
        between_prepositions = re.search("[OP]", before) and re.match("[OPT]", after)
        return not (between_prepositions or before.endswith("N") or after.startswith(("N", "S")))
    return tag in "AR" or not after.startswith("T")


def _beginnings(phrase: Phrase, part_of_speech: str) -> Iterator[tuple[Phrase, float]]:
    if phrase.tags[-1] not in "DCWJH," and len(phrase.tags) <= _MOST_WORDS:
        yield phrase, 1
    ends = [(found.start(), worth) for cut, worth in _CUTS.items() for found in cut.finditer(phrase.tags)]
    if part_of_speech == "noun" and (origin := _ORIGIN.match(phrase.tags)):
        ends.append((origin.end(), _PLACE_OF_ORIGIN))
    for end, worth in ends:
        if end > _MOST_WORDS:
            continue
        beginning = phrase.part(0, end)
        if _is_whole(beginning) and (worth >= _SECOND_DESCRIPTION or _can_stop(beginning, phrase.words[end])):
            yield beginning, worth


def _is_whole(phrase: Phrase) -> bool:
    return not _UNFINISHED.search(phrase.tags) and (
        "C" in phrase.tags[-3:] or _EXPECTANT.isdisjoint(phrase.words[-5:-1])
    )


def _can_stop(beginning: Phrase, following: str) -> bool:
    """Whether the last noun can do without the clause or the preposition that followed it."""
    words, tags = beginning
    start = len(tags.rstrip("NSAMCRE"))
    # `The` promises more, unless the noun only says where: `sore on the foot`.
    definite = start and words[start - 1] in ("the", "any", "those") and "M" not in tags[start:]
    if definite and (CLOSED.get(following) in ("W", "J") or not tags[: start - 1].endswith(("P", "T"))):
        return False
    if words[-1].removesuffix("s") in EMPTY_NOUNS or words[-1] in EMPTY_NOUNS:
        return False
    if "had" in words or (words[-1].endswith("ing") and tags[-2:-1] in ("M", "N")):
        return False  # `one who has had a limb | removed`, `dynasty of China ruling | from 220`
    # A verb's preposition is part of what it means: `put money | into a bank`.
    takes_more = following in ("to", "into", "from", "on", "with", "between", "upon", "out", "over")
    return following not in ("as", "than", "between") and not (takes_more and re.search("[VZG][^PO]*$", tags))
