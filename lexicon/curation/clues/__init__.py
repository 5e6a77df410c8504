"""Cutting dictionary definitions down to crossword clues, and ranking them.

A word's senses are weighed (`meanings`). Each is worded in several ways (`tidying`, `cutting`, `drafts`), and
the best wordings are made to agree with the answer (`english.agreement`) and judged (`rules`, `leaks`).
"""
