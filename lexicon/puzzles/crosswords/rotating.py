"""Gives an answer that recurs in a batch another of its clues."""

import math
from collections import Counter
from dataclasses import replace

from lexicon.normalize import to_lower
from lexicon.puzzles.crosswords.cluing import MISMATCH, choose_clues
from lexicon.puzzles.crosswords.making import ARROW_CLUE, with_set_clues
from lexicon.puzzles.crosswords.model import Crossword
from lexicon.wordlist import Clue, WordList, over


def rotate_clues(puzzle: Crossword, words: WordList, uses: Counter[str]) -> Crossword:
    """Each clue that has `uses` gives way to a fair one with fewer. The options record the changes."""
    mismatch = MISMATCH[puzzle.difficulty]

    def least_used(word: str, present: str) -> tuple[Clue, ...]:
        clues = words.clues.get(word, ())
        if not uses[present] or not any(present in (clue.text, clue.short) for clue in clues):
            return (Clue(present, present),)
        # A hard clue in an easy puzzle would be worse than a repeat.
        near = [x for x in clues if mismatch.get(x.difficulty or "", 0) < 2 or present in (x.text, x.short)]
        near.sort(key=lambda x: (uses[x.text] + uses[x.short or ""], mismatch.get(x.difficulty or "", 0)))
        return tuple(replace(clue, difficulty=None) for clue in near)

    choices = {
        to_lower(x.answer, words.language): least_used(to_lower(x.answer, words.language), x.clue or "")
        for x in puzzle.entries
    }
    settled = {word for word, clues in choices.items() if len(clues) == 1}
    if len(settled) == len(choices):
        return puzzle
    cluing = choose_clues(
        puzzle.entries,
        replace(
            words, clues=over(choices, words.clues), custom_policy=replace(words.policy, vary_clues=False)
        ),
        settled,
        short=puzzle.style == "swedish",
        room=ARROW_CLUE if puzzle.style == "arrow" else math.inf,
    )
    changes = {
        new.answer: new.clue
        for old, new in zip(puzzle.entries, cluing.entries, strict=True)
        if new.clue
        and uses[new.clue] < uses[old.clue or ""]
        and to_lower(new.answer, words.language) not in cluing.blamed
    }
    # A clue that one answer was to give up may have stayed after all.
    held = {entry.clue for entry in puzzle.entries}
    return with_set_clues(puzzle, {answer: clue for answer, clue in changes.items() if clue not in held})
