"""Readers of users' files: word lists, sheets, patterns, boards and histories."""
