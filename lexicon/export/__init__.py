"""Puzzles as text, JSON, PDF and the formats that solving programs read."""
