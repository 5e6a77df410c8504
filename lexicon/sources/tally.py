"""What became of each row that a parser read, so that nothing is dropped silently."""

from collections import Counter
from dataclasses import dataclass, field

from lexicon import limits
from lexicon.normalize import to_word


@dataclass
class Tally:
    """Each is counted on its own, so the gate that asks for read = kept + merged + dropped can fail."""

    read: int = 0
    kept: int = 0
    merged: Counter[str] = field(default_factory=Counter)
    dropped: Counter[str] = field(default_factory=Counter)

    def admit(self, spelling: str) -> str:
        """The word that this spells; if there is none, the row is counted as dropped."""
        if not (word := english_word(spelling)):
            self.dropped[NOT_A_WORD] += 1
        return word


NOT_A_WORD = "not a word in the letters a to z"


def english_word(spelling: str) -> str:
    """Empty unless the spelling comes down to the letters a to z, which are all that a lexicon holds."""
    word = to_word(spelling)
    return word if word.isascii() and len(word) <= limits.WORD_LENGTH else ""


def lines_of(text: str) -> list[str]:
    """The rows of a plain list: lines, less padding, blanks and comments."""
    return [row for line in text.split("\n") if (row := line.strip()) and not row.startswith("#")]
