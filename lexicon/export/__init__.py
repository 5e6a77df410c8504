"""Puzzles as text, JSON, PDF and the formats that solving programs read."""

from lexicon.export.books import Book, save_book
from lexicon.export.formats import save, to_pdf
from lexicon.export.saved import from_json, load, to_json
from lexicon.export.text import to_text
from lexicon.export.wordlists import save_words

__all__ = ["Book", "from_json", "load", "save", "save_book", "save_words", "to_json", "to_pdf", "to_text"]
