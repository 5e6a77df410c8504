"""Clean English lexicons, and word lists for puzzles."""

from lexicon.errors import BadInput, Impossible, NoLexicon, OutOfBudget, WordquarryError
from lexicon.inputs.lists import read_words
from lexicon.inputs.patterns import read_pattern
from lexicon.languages import Language
from lexicon.store.changes import diff
from lexicon.store.explain import explain
from lexicon.store.lexicon import Lexicon
from lexicon.store.profiles import Profile
from lexicon.topics.borrowing import borrow_clues
from lexicon.topics.curated import curated_topics
from lexicon.topics.finding import topic_words
from lexicon.wordlist import Clue, WordList

__all__ = [
    "BadInput",
    "Clue",
    "Impossible",
    "Language",
    "Lexicon",
    "NoLexicon",
    "OutOfBudget",
    "Profile",
    "WordList",
    "WordquarryError",
    "borrow_clues",
    "curated_topics",
    "diff",
    "explain",
    "read_pattern",
    "read_words",
    "topic_words",
]
