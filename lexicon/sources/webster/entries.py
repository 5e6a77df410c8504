"""What both editions of the dictionary are read into."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Definition:
    text: str = ""
    labels: list[str] = field(default_factory=list)
    quotations: list[str] = field(default_factory=list)
    grammar: str | None = None


@dataclass(slots=True)
class Article:
    """All that is printed under one headword."""

    spellings: list[str]
    location: str
    definitions: list[Definition] = field(default_factory=list)
    inflections: list[str] = field(default_factory=list)
