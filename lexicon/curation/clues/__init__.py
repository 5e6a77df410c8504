"""Cutting dictionary definitions down to crossword clues, and ranking them."""

from lexicon.curation.clues.rules import DEFECTS, defects

__all__ = ["DEFECTS", "defects"]
