"""The editorial source's judgement of each word, which wins over the rules."""

from collections.abc import Mapping
from typing import NamedTuple

from lexicon.curation.parsed import Parsed, rows

PARTS_OF_SPEECH = {"n ": "noun", "v ": "verb", "a ": "adjective"}  # the marks of a clue that can be inflected


class Label(NamedTuple):
    """What is None has not been judged."""

    spelling: str
    kind: str = "word"
    tier: str | None = None
    note: str = ""
    level: str | None = None
    harmless: bool = False
    unwelcome: bool = False
    age: int | None = None
    lemma: str | None = None
    form: str | None = None  # None for a usual form, whose ending tells which it is
    parts_of_speech: frozenset[str] = frozenset()


Labels = Mapping[str, Label]


def read_labels(parsed: Parsed) -> Labels:
    """A form that its lemma's line names has a label too, unless it has a line of its own."""
    lines, forms = {}, {}
    columns = "word", "clues", "usual_forms", "unusual_forms", *Label._fields[:-1]
    for word, clues, usual, unusual, *facts in rows(parsed.table("editorial"), *columns):
        parts = frozenset(PARTS_OF_SPEECH[clue[:2]] for clue in clues if clue[:2] in PARTS_OF_SPEECH)
        label = lines[word] = Label._make([*facts, parts])
        for form in usual:
            forms[form] = Label(form, label.kind, label.tier, lemma=word)
        for form in unusual:
            forms.setdefault(form, Label(form, label.kind, "uncommon", "a form that is seldom written"))
    return forms | lines
