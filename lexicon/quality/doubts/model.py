"""A doubt, its reasons, and the corrections that settle it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from math import prod
from typing import Any, NamedTuple

from lexicon.curation.corrections import Correction

KINDS = {
    "meaning": "The clue's meaning is far from its word's.",
    "lesser sense": "The clue gives a sense that few would think of.",
    "rival": "The clue fits another common word of the same length as well, or better.",
    "hard wording": "The clue is harder to read than its answer.",
    "inflection": "The clue was inflected into a form that is seldom written.",
    "dictionary-speak": "The clue reads like a dictionary.",
    "adult": "The subject may not suit a family.",
    "tier": "The sources disagree with the word's tier.",
    "missing": "A frequent word is in no usual profile.",
    "unclued": "A common word has no clue.",
}
# Beside `keep`, the actions that answer a doubt about the word itself.
_ANSWERS = {
    "adult": {"offensive", "allow", "add"},
    "tier": {"tier", "kind", "allow", "add"},
    "missing": {"tier", "kind", "allow", "add"},
    "unclued": {"clue", "best", "tier"},
}


class Reason(NamedTuple):
    kind: str
    text: str
    strength: float  # from 0 to 1: roughly, the chance that a curator would act on it


@dataclass(frozen=True)
class Doubt:
    word: str
    clue: str  # empty if the word has none
    reasons: tuple[Reason, ...]
    exposure: float
    lemma: str
    row: int | None = None  # in a user's file

    @property
    def strength(self) -> float:
        return 1 - prod(1 - reason.strength for reason in self.reasons)

    @cached_property
    def urgency(self) -> float:
        """The root keeps a sure fault in a rare word ahead of a faint doubt about a frequent one."""
        return float(round(self.strength * self.exposure**0.5, 3))

    def to_dict(self) -> dict[str, Any]:
        place = {} if self.row is None else {"row": self.row}
        return {
            "word": self.word,
            "clue": self.clue,
            "reasons": [reason.text for reason in self.reasons],
            "kinds": [reason.kind for reason in self.reasons],
            "urgency": self.urgency,
            **place,
        }


def unsettled(doubts: Iterable[Doubt], corrections: Iterable[Correction]) -> list[Doubt]:
    """The doubts that the user has yet to decide, whether or not the decisions have been built."""
    decided: dict[str, list[Correction]] = defaultdict(list)
    blocked = set()
    for correction in corrections:
        decided[correction.word].append(correction)
        if correction.action == "block":
            blocked.add(correction.word)
    remaining = []
    for doubt in doubts:
        if doubt.word in blocked or doubt.lemma in blocked:
            continue
        if doubt.word not in decided:
            remaining.append(doubt)
        elif reasons := _open_reasons(doubt, decided[doubt.word]):
            remaining.append(replace(doubt, reasons=reasons))
    return sorted(remaining, key=lambda doubt: -doubt.urgency)


def _open_reasons(doubt: Doubt, corrections: list[Correction]) -> tuple[Reason, ...]:
    for correction in corrections:
        text = correction.value.partition("|")[0].strip().lower()
        if correction.action in ("keep", "drop", "unclue", "best") and text == doubt.clue.lower():
            return ()
    actions = {correction.action for correction in corrections}
    return tuple(reason for reason in doubt.reasons if actions.isdisjoint(_ANSWERS.get(reason.kind, ())))
