"""Loose grids, where words cross but never lie side by side: arrow, freeform and fill-in."""
