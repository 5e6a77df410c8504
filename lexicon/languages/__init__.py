"""All that is particular to a language: its letters, its capitals, its direction, and what a sheet says.

Each language is a file beside this one, named by its code. en.toml explains the keys.
"""

import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from lexicon.errors import BadInput

_FOLDER = Path(__file__).parent


@dataclass(frozen=True, eq=False)
class Language:
    """`Language.named("es")`. With no arguments, it is the one for a list whose language was not given."""

    code: str = ""
    name: str = "English"
    kept: str = ""  # accented letters that have squares of their own; the other accents are dropped
    spelled: Mapping[str, str] = field(default_factory=dict)  # letters that a grid writes as others
    capitals: Mapping[str, str] = field(default_factory=dict)  # where they are not the usual ones
    right_to_left: bool = False
    hyphenation: str = "en_US"  # Pyphen's name for it; empty if words are not hyphenated
    spelling_note: str = ""  # explains `spelled`, where a list shows the words as they are written
    finals: str = ""  # the `spelled` letters that end a written word
    alphabet: str = ""  # in order, if that is not Unicode's

    @staticmethod
    @cache
    def named(code: str | None) -> "Language":
        """By its code, such as `es` or `pt-BR`, or by its name in English."""
        if not code:
            return UNNAMED
        wanted = code.strip().lower().replace("_", "-").partition("-")[0]
        for known in codes():
            if wanted == known or (len(wanted) > len(known) and wanted == _data(known)["name"].lower()):
                return Language(
                    known, **{key: value for key, value in _data(known).items() if key != "labels"}
                )
        raise BadInput(
            f"There is no language {code[:20]!r}. Use one of {', '.join(codes())}, "
            "or name the letters to keep with --keep-letters."
        )

    @property
    def is_english(self) -> bool:
        return self.code in ("", "en")

    def keeping(self, letters: str) -> "Language":
        """With these letters unfolded too. Whoever keeps a dotless ı is writing Turkish, or its like."""
        more = [
            x for x in unicodedata.normalize("NFC", letters).lower() if x.isalpha() and x not in self.kept
        ]
        if not more:
            return self
        language = Language.named("tr") if "ı" in more and not self.code else self
        spelled = {letter: spelling for letter, spelling in language.spelled.items() if letter not in more}
        return replace(language, kept=self.kept + "".join(more), spelled=spelled)

    def label(self, key: str, *values: object) -> str:
        """A printed label or instruction, with the values in its gaps. `one|many` follows the first value."""
        one, _, many = _data(self.code or "en")["labels"][key].partition("|")
        shown = (f"{value:,}" if isinstance(value, int) and self.is_english else value for value in values)
        return str((many if many and values[0] != 1 else one).format(*shown))


UNNAMED = Language()


@cache
def codes() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.toml"))


@cache
def _data(code: str) -> dict[str, Any]:
    return tomllib.loads((_FOLDER / f"{code}.toml").read_text(encoding="utf-8"))


def is_right_to_left(text: str) -> bool:
    """Whether its first letter is of such a script."""
    directions = (unicodedata.bidirectional(x) for x in text if x.isalpha())
    return not text.isascii() and next(directions, "") in ("R", "AL")


def with_script_of(text: str, language: Language) -> Language:
    """The language, right to left if this text is. Hebrew and Arabic, if not named, fold nothing."""
    if language.right_to_left or not is_right_to_left(text):
        return language
    for code, first, last in ("he", "א", "ת"), ("ar", "ء", "ي"):
        if not language.code and all(first <= x <= last for x in text if not x.isascii()):
            return replace(Language.named(code), spelled={})
    return replace(language, right_to_left=True)
