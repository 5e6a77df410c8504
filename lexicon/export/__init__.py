"""Puzzles as text, JSON, PDF and the formats that solving programs read."""

from lexicon.export.formats import save
from lexicon.export.saved import from_json, load, to_json
from lexicon.export.text import to_text

__all__ = ["from_json", "load", "save", "to_json", "to_text"]
