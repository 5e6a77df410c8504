"""Subjects: their words, and the clues that give those words the subject's sense."""
