"""Changing a crossword: its answers, its clues, and the drafts of the editor."""
