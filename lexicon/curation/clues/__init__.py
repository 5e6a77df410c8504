"""Cutting dictionary definitions down to crossword clues, and ranking them.

A word is read (`english`) and its senses are weighed (`meanings`). Each sense is worded in several ways
(`tidying`, `cutting`, `drafts`), and the best wordings are inflected (`agreement`) and judged (`rules`).
"""

from lexicon.curation.clues.rules import DEFECTS, defects
from lexicon.curation.clues.table import join_parts, make_part

__all__ = ["DEFECTS", "defects", "join_parts", "make_part"]
