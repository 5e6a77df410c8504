"""What both editions of the dictionary are read into."""

import re
from dataclasses import dataclass, field

_SYNONYM = re.compile(r"(?:to |an? )?([a-z][a-z' -]{1,30})")


@dataclass(slots=True)
class Definition:
    text: str = ""
    labels: list[str] = field(default_factory=list)
    quotations: list[str] = field(default_factory=list)
    authors: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    grammar: str | None = None
    number: int | None = None
    letter: str | None = None


@dataclass(slots=True)
class Entry:
    spellings: list[str]
    location: str
    definitions: list[Definition] = field(default_factory=list)
    inflections: list[str] = field(default_factory=list)
    derivatives: list[str] = field(default_factory=list)
    synonyms: list[str] = field(default_factory=list)


def synonyms(paragraph: str) -> list[str]:
    """`Syn. -- To assent; concur. See Yield.` -> `assent`, `concur`. The essay that may follow is left."""
    listed = paragraph.removeprefix("Syn").lstrip(".:- \n").partition(".")[0].lower()
    items = (_SYNONYM.fullmatch(" ".join(item.split())) for item in re.split("[;,]", listed))
    return [item[1] for item in items if item]
