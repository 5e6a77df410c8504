"""What adapters give: one kind of row for each role, whatever the source's own format."""

from collections.abc import Sequence
from typing import NamedTuple


class SpellingRow(NamedTuple):
    word: str
    spelling: str
    affixed: bool = False  # the list gives it endings, or makes it with one
    possessive: bool = False  # the list gives it 's
    taboo: bool = False


class SenseRow(NamedTuple):
    word: str
    spelling: str
    text: str
    part_of_speech: str | None = None
    homograph: int = 1
    order: int = 1
    labels: Sequence[str] = ()
    quotations: Sequence[str] = ()
    inflections: Sequence[str] = ()
    location: str = ""  # in the source's file
    is_name: bool = False  # for a dictionary whose spellings do not show it
    # The rest is known only to a dictionary that links its senses, as WordNet does.
    synset: str | None = None  # names the meaning, which synonyms share
    tags: int = 0  # how often the dictionary's corpus uses the word in this sense
    category: str = ""  # such as `noun.animal`
    synonyms: Sequence[str] = ()
    broader: Sequence[str] = ()  # the synsets that it is a kind, or a shade, of
    antonyms: Sequence[str] = ()
    derivations: Sequence[str] = ()  # words that it is made from, or that are made from it
    links: Sequence[str] = ()  # its synset's, as `part of:SYNSET`; one sense gives them for all its synonyms


class FrequencyRow(NamedTuple):
    word: str
    rank: int
    uses: int | None = None


class OffenceRow(NamedTuple):
    word: str
    spelling: str


class EditorialRow(NamedTuple):
    """What is None has not been judged."""

    word: str
    spelling: str
    location: str = ""
    clues: Sequence[str] = ()
    difficulties: Sequence[str] = ()  # one for each clue
    definition: str = ""
    kind: str = "word"
    tier: str | None = None
    note: str = ""  # why it has that tier
    level: str | None = None
    harmless: bool = False  # though an offensive list may name it
    unwelcome: bool = False  # in a grid, though it is a fair word
    age: int | None = None
    lemma: str | None = None
    form: str | None = None
    usual_forms: Sequence[str] = ()
    unusual_forms: Sequence[str] = ()


ROWS: dict[str, type] = {
    "dictionary": SenseRow,
    "words": SpellingRow,
    "frequencies": FrequencyRow,
    "offensive": OffenceRow,
    "editorial": EditorialRow,
}
