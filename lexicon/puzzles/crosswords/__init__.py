"""Crosswords in four styles, fill-ins, and the fill engine."""
