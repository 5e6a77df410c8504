"""Gathering the reasons for doubt, and ranking them by how often puzzles would show the fault."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any

from lexicon import limits
from lexicon.curation.corrections import read_corrections
from lexicon.embeddings import NoModel, SentenceModel
from lexicon.inputs.lists import Listed
from lexicon.quality.doubts import rules
from lexicon.quality.doubts.facts import Facts, Shown, exposure, shown_clues
from lexicon.quality.doubts.meaning import Meanings, is_borne_out
from lexicon.quality.doubts.model import KINDS, Doubt, Reason, unsettled
from lexicon.quality.findings import percent
from lexicon.store.builds import Build
from lexicon.workspace import Workspace

_LEFT_OUT = 0.2  # a word that is wrongly left out does less harm than a fault that is printed
_SERIOUS = 0.25  # the strength from which a doubt counts in the figures


@dataclass(frozen=True)
class Ranking:
    doubts: list[Doubt]  # the most urgent first
    clues: int
    exposure: float  # of all those clues together
    compared: int  # clues whose meaning a dictionary or the model has checked
    no_model: str | None  # why it was not used

    def findings(self, count: int) -> dict[str, Any]:
        """The worst doubts, and figures on the serious ones."""
        serious = [doubt for doubt in self.doubts if doubt.strength >= _SERIOUS]
        kinds = Counter(doubt.reasons[0].kind for doubt in serious)
        doubted = sum(doubt.exposure for doubt in serious if doubt.clue)
        return {
            "doubts": [doubt.to_dict() for doubt in self.doubts[:count]],
            "doubted": {
                "open": len(self.doubts),
                "serious": len(serious),
                "percent_shown": percent(doubted, self.exposure),
                "kinds": {kind: {"count": n, "means": KINDS[kind]} for kind, n in kinds.most_common()},
                "clues": self.clues,
                "compared": self.compared,
                "no_model": self.no_model,
            },
        }


def open_doubts(build: Build, workspace: Workspace, no_model: str | None = None) -> Ranking:
    """A lexicon's doubts, less those that the workspace's corrections settle."""
    corrections = read_corrections(workspace.corrections)
    ranking = of_lexicon(build, workspace, no_model)
    return replace(ranking, doubts=unsettled(ranking.doubts, corrections))


def of_lexicon(build: Build, workspace: Workspace, no_model: str | None = None) -> Ranking:
    """`no_model` is the reason, if it is already known that the model cannot be had."""
    clues, facts = shown_clues(build)
    total = sum(shown.exposure for shown in clues)
    for shown in clues:
        if shown.inflects:
            shown.inflects.exposure += shown.exposure
    found = [(shown, reason) for shown in clues for reason in rules.about_clue(shown, facts)]
    found += rules.shared_clues(clues, facts)
    best = {shown.word: shown for shown in clues if shown.is_best}
    for word in facts.words.values():
        if reasons := list(rules.about_word(word, facts, is_clued=word.word in best)):
            shown = best.get(word.word) or Shown(word.word, word.display, "", 0.0)
            at_stake = _LEFT_OUT * exposure(word, "common")
            shown.exposure = max(shown.exposure, at_stake)
            found += [(shown, reason) for reason in reasons]

    compared = 0
    model, no_model = _load(workspace.cache, no_model)
    if model:
        asked, compared = _to_compare(clues, facts)
        meanings = Meanings(asked, facts, model)
        found += [*meanings.far(), *meanings.rivals()]
    return Ranking(_ranked(found, facts), len(clues), total, compared, no_model)


def of_file(listed: Sequence[Listed], build: Build | None, no_model: str | None = None) -> Ranking:
    """Every row weighs the same. A lexicon, if there is one, lends its definitions and frequencies."""
    clues = [Shown(each.word, each.written.lower(), each.clue, row=each.row) for each in listed if each.clue]
    facts = Facts.read(build, {shown.word for shown in clues}) if build else Facts()
    found = [(shown, reason) for shown in clues for reason in rules.about_clue(shown, facts)]
    found += rules.shared_clues(clues, facts)
    # Style is the author's own affair, so it ranks below a clue that may be wrong.
    found = [(shown, reason._replace(strength=reason.strength / 2)) for shown, reason in found]

    asked: list[Shown] = []
    model, no_model = _load(None, no_model)
    if model:
        asked = [shown for shown in clues if shown.word.isascii()][: limits.EMBEDDED_CLUES]
        meanings = Meanings(asked, facts, model)
        for shown, reason in [*meanings.far(), *meanings.rivals(), *meanings.misplaced()]:
            strength = reason.strength / 2 if is_borne_out(shown, facts) else reason.strength
            found.append((shown, reason._replace(strength=strength)))
    return Ranking(_ranked(found, facts), len(clues), len(clues), len(asked), no_model)


def _load(cache: Path | None, no_model: str | None) -> tuple[SentenceModel | None, str | None]:
    try:
        return (None, no_model) if no_model else (SentenceModel(cache=cache), None)
    except NoModel as error:
        return None, str(error)


def _to_compare(clues: list[Shown], facts: Facts) -> tuple[list[Shown], int]:
    """The clues to embed, the user's own and the most shown first; and how many clues that covers.

    A hard clue is left out, since it takes an unlikely sense on purpose.
    """
    heads = [shown for shown in clues if not shown.inflects and (shown.is_best or shown.difficulty != "hard")]
    heads.sort(key=lambda shown: (shown.source != "correction", -shown.exposure))
    seen = set()

    def needs_model(shown: Shown) -> bool:
        seen.add(id(shown))
        return shown.sense is not None or shown.source == "correction" or not is_borne_out(shown, facts)

    asked = list(islice(filter(needs_model, heads), limits.EMBEDDED_CLUES))
    return asked, sum(id(shown.inflects or shown) in seen for shown in clues)


def _ranked(found: Iterable[tuple[Shown, Reason]], facts: Facts) -> list[Doubt]:
    gathered = defaultdict(list)
    for shown, reason in found:
        gathered[shown.word, shown.clue, shown.exposure, shown.row].append(reason)
    doubts = [
        Doubt(word, clue, tuple(sorted(reasons, key=lambda x: -x.strength)), often, facts.lemma(word), row)
        for (word, clue, often, row), reasons in gathered.items()
    ]
    return sorted(doubts, key=lambda doubt: (-doubt.urgency, doubt.word, doubt.clue))
