"""Every table and column of a build, described once. The gates and the docs derive from this."""

from dataclasses import dataclass
from typing import Literal

TIERS = ("common", "uncommon", "obscure", "rejected")
KINDS = ("word", "name", "phrase", "abbreviation")
LEVELS = ("none", "mild", "strong", "slur")
BARRED = ("strong", "slur")
DIFFICULTIES = ("easy", "medium", "hard")
FORMS = ("base", "plural", "present", "past", "participle", "gerund", "comparative", "superlative")
RELATION_NAMES = (
    "kind of", "instance of", "part of", "member of", "substance of", "topic", "region", "similar to",
    "opposite of", "derivation",
)  # fmt: skip

CLUE_LENGTH = 60
SHORT_CLUE_LENGTH = 28


@dataclass(frozen=True)
class Column:
    name: str
    type: Literal["text", "integer", "texts"]
    description: str
    nullable: bool = False
    values: tuple[str, ...] = ()
    pattern: str = ""
    between: tuple[int, int | None] | None = None
    refers_to: tuple[str, str] | None = None


@dataclass(frozen=True)
class Table:
    name: str
    description: str
    key: tuple[str, ...]
    columns: tuple[Column, ...]

    @property
    def column_names(self) -> list[str]:
        return [column.name for column in self.columns]


_AGES = (1, 18)
_WORD = Column("word", "text", "The word", refers_to=("words", "word"))

WORDS = Table(
    "words",
    "One row a word, the most frequent first.",
    ("word",),
    (
        Column("word", "text", "Lower-case letters only, as in a grid", pattern="^[a-z]+$"),
        Column("display", "text", "As it is written: `ice cream`, `London`"),
        Column("length", "integer", "Number of letters", between=(1, 100)),
        Column("rank", "integer", "Place in Norvig's list; 1 is `the`", nullable=True, between=(1, None)),
        Column("count", "integer", "Occurrences in Norvig's corpus", nullable=True, between=(0, None)),
        Column("letter_set", "text", "Distinct letters, sorted"),
        Column("letter_mask", "integer", "Bit 0 for `a` to bit 25 for `z`", between=(1, 2**26 - 1)),
        Column("anagram_key", "text", "All letters, sorted"),
        Column("lemma", "text", "The word that it inflects, or itself", refers_to=("words", "word")),
        Column("form", "text", "Which inflection of the lemma it is", values=FORMS),
        Column("root", "text", "Head of its family: `run` for `runners`", refers_to=("words", "word")),
        Column("sources", "texts", "The sources that list it"),
        Column("kind", "text", "What sort of entry it is", values=KINDS),
        Column("tier", "text", "How widely it is known", values=TIERS),
        Column("reason", "text", "Why it has that tier"),
        Column("score", "integer", "How welcome it is in a grid", between=(0, 100)),
        Column("offensive", "text", "How offensive it is", values=LEVELS),
        Column("offensive_reason", "text", "Why it has that level", nullable=True),
        Column("corrections", "texts", "Your corrections that were applied to it"),
        Column(
            "frequency_rank",
            "integer",
            "Place by all the frequency sources together; lists and difficulty follow it",
            nullable=True,
            between=(1, None),
        ),
        Column(
            "age",
            "integer",
            "Age by which most native speakers know it, model-labelled; null for an adult's word",
            nullable=True,
            between=_AGES,
        ),
    ),
)

SENSES = Table(
    "senses",
    "One row a definition, as its source gives it.",
    ("sense",),
    (
        Column("sense", "integer", "Identifies the sense within this build", between=(0, None)),
        _WORD,
        Column("spelling", "text", "The headword as the source writes it"),
        Column("source", "text", "The name of the dictionary that gives it"),
        Column("synset", "text", "WordNet's id for the meaning", nullable=True),
        Column("part_of_speech", "text", "`noun`, `verb`, `adjective`, `adverb` and so on", nullable=True),
        Column("homograph", "integer", "Which of the word's entries in that source", between=(1, None)),
        Column("order", "integer", "Place among that entry's senses", between=(1, None)),
        Column("text", "text", "The definition, without quotations or authors"),
        Column("labels", "texts", "Currency, field and usage: `obsolete`, `botany`, `slang`"),
        Column("quotations", "texts", "Examples of use, with their authors"),
        Column("offensive", "text", "How offensive this meaning or its wording is", values=LEVELS),
        Column("location", "text", "Where it stands in the source's file", nullable=True),
    ),
)

CLUES = Table(
    "clues",
    "One row a candidate clue. Puzzles use only those with no defect.",
    ("word", "order"),
    (
        _WORD,
        Column("order", "integer", "Place among the word's clues; 1 is the best", between=(1, None)),
        Column("text", "text", "The clue"),
        Column("short", "text", "A form that fits inside a cell", nullable=True),
        Column("source", "text", "A source's name (`editorial` is model-written), or `correction` for yours"),
        Column("sense", "integer", "The sense it was cut from", nullable=True, refers_to=("senses", "sense")),
        Column("defects", "texts", "Why it was dropped; empty if it was kept"),
        Column("score", "integer", "How fair a clue it is", between=(0, 100)),
        Column("difficulty", "text", "Model-labelled if the clue is editorial", values=DIFFICULTIES),
        Column("age", "integer", "Age by which its words are all known", nullable=True, between=_AGES),
    ),
)

LETTER_SETS = Table(
    "letter_sets",
    "One row a sorted set of letters.",
    ("letter_set",),
    (
        Column("letter_set", "text", "Distinct letters, sorted"),
        Column("letter_mask", "integer", "Bit 0 for `a` to bit 25 for `z`", between=(1, 2**26 - 1)),
        Column("words", "texts", "The words, rejected ones aside, that use just these letters"),
    ),
)

RELATIONS = Table(
    "relations",
    "One row a link between two of WordNet's meanings: a petal is `part of` a corolla.",
    ("synset", "relation", "other"),
    (
        Column("synset", "text", "The meaning that the link leads from", refers_to=("senses", "synset")),
        Column("relation", "text", "How it stands to the other", values=RELATION_NAMES),
        Column("other", "text", "The meaning that it leads to", refers_to=("senses", "synset")),
    ),
)

TABLES = {table.name: table for table in (WORDS, SENSES, CLUES, LETTER_SETS, RELATIONS)}
