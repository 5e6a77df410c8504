"""What a curator decides about a clue or its word, and the corrections that say so."""

from dataclasses import dataclass

from lexicon import limits
from lexicon.curation.clues.rules import DEFECTS, defects
from lexicon.curation.corrections import Correction, to_correction
from lexicon.curation.screening import text_level
from lexicon.errors import BadInput
from lexicon.review.reference import Reference
from lexicon.schema import LEVELS, TIERS

VERDICTS = ("keep", "drop", "block", *TIERS, *LEVELS)


@dataclass(frozen=True)
class Decision:
    word: str
    clue: str = ""  # the one that was in doubt
    verdict: str = ""
    new_clue: str = ""
    note: str = ""

    def corrections(self, reference: Reference) -> list[Correction]:
        """A new clue replaces the one in doubt, unless that is kept."""
        self._check(reference)
        rows = []
        if self.verdict in TIERS:
            rows.append((self.word, "tier", self.verdict))
        elif self.verdict in LEVELS:
            rows.append((self.word, "offensive", self.verdict))
        elif self.verdict == "block":
            rows.append((self.word, "block", ""))
        elif self.verdict == "keep":
            rows.append((self.word, "keep", self.clue))
        is_replaced = self.new_clue and self.verdict != "keep" and self._new_text != self.clue
        if self.clue and (self.verdict == "drop" or is_replaced):
            rows.append((self.word, "drop", self.clue))
            rows += [(form, "drop", clue) for form, clue in reference.inflected(self.word, self.clue)]
        if self.new_clue:
            rows.append((self.word, "best", self.new_clue))
        return [
            to_correction(
                {"word": word, "action": action, "value": _one_line(value), "note": _one_line(self.note)}
            )
            for word, action, value in rows
        ]

    def warnings(self) -> list[str]:
        """The new clue is taken all the same: the curator has the last word."""
        if not self.new_clue:
            return []
        found = list(defects(self.word, self._new_text))
        if text_level(self._new_text) != "none":
            found.append("offensive")
        return [f"The new clue for {self.word.upper()} has a defect ({x}). {DEFECTS[x]}" for x in found]

    @property
    def _new_text(self) -> str:
        return self.new_clue.partition("|")[0].strip()

    def _check(self, reference: Reference) -> None:
        if self.verdict and self.verdict not in VERDICTS:
            raise BadInput(
                f"{self.verdict[:40]!r} is not a verdict. Use keep, drop or block, a tier or a level."
            )
        if reference.entry(self.word) is None:
            raise BadInput(f"The lexicon has no word {self.word[:40]!r}. Add it in corrections.csv.")
        if self.verdict == "drop" and not self.clue:
            raise BadInput(f"{self.word.upper()} has no clue here to drop. To remove the word, use block.")
        if self.verdict == "block" and self.new_clue:
            raise BadInput(f"{self.word.upper()} is both blocked and given a new clue. Choose one.")
        if max(map(len, (self.clue, self.new_clue, self.note))) > limits.DECISION_LENGTH:
            raise BadInput(f"A clue or a note may have at most {limits.DECISION_LENGTH:,} characters.")
        if not _one_line(f"{self.new_clue} {self.note}").replace("\u200d", "").isprintable():
            raise BadInput("A clue or a note holds a character that cannot be printed.")


def _one_line(text: str) -> str:
    return " ".join(text.split())
